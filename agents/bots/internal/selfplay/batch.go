package main

import (
	"io"

	"github.com/go-json-experiment/json"

	"github.com/sbhost/sbhost/agents/bots/internal/network"
	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/internal/ndarray"
)

// batch is what one step of training learns from: either positions, of two tables each, or choices. It has no padding.
type batch struct {
	state   [][arrays.StateWidth]int16
	rows    []int32
	cards   []int16
	objects []arrays.Object

	measures []network.Measures
	// outcomes has each position's chance for the active player, as the rest of the game revised it.
	outcomes []float32
	// firsts marks where each family begins. The position of a game is one of its own.
	firsts []bool

	actions    []int32
	candidates []arrays.Candidate
	// tried has the simulated picks of each choice, filled up with the first, which is the policy's.
	tried  [][simulated]int32
	worths [][simulated]float32
}

// addPosition returns the place of its outcome.
func (b *batch) addPosition(sides *[2]network.Side, firstOfFamily bool) int {
	for _, side := range sides {
		before := len(b.cards)
		for row := range side.View.Objects {
			if o := &side.View.Objects[row]; network.IsOwn(o) {
				b.cards, b.objects = append(b.cards, side.View.Cards[row]), append(b.objects, *o)
			}
		}
		b.state, b.rows, b.measures = append(b.state, side.View.State), append(b.rows, int32(len(b.cards)-before)), append(b.measures, side.Measures)
	}
	b.outcomes, b.firsts = append(b.outcomes, 0), append(b.firsts, firstOfFamily)
	return len(b.outcomes) - 1
}

// setOutcome takes the chance of the active player, or of the other one.
func (b *batch) setOutcome(place int, ofActive bool, chance float64) {
	if !ofActive {
		chance = 1 - chance
	}
	b.outcomes[place] = float32(chance)
}

func (b *batch) addChoice(d *arrays.Decision) {
	b.state, b.rows, b.actions = append(b.state, d.State), append(b.rows, int32(len(d.Cards))), append(b.actions, int32(len(d.Candidates)))
	b.cards, b.objects, b.candidates = append(b.cards, d.Cards...), append(b.objects, d.Objects...), append(b.candidates, d.Candidates...)
}

// write gives a line of JSON that says where the arrays lie, and then their memory.
func (b *batch) write(w io.Writer) error {
	if b.state == nil {
		return nil
	}
	block := ndarray.New(func(block *ndarray.Block) {
		place(block, "state", b.state)
		place(block, "rows", b.rows)
		place(block, "cards", b.cards)
		place(block, "objects", b.objects)
		place(block, "measures", b.measures)
		place(block, "outcomes", b.outcomes)
		place(block, "firsts", b.firsts)
		place(block, "actions", b.actions)
		place(block, "candidates", b.candidates)
		place(block, "tried", b.tried)
		place(block, "worths", b.worths)
	})
	line, err := json.Marshal(map[string]any{"arrays": block.Arrays, "bytes": len(block.Memory)})
	if err == nil {
		_, err = w.Write(append(line, '\n'))
	}
	if err == nil {
		_, err = w.Write(block.Memory)
	}
	return err
}

func place[T any](block *ndarray.Block, name string, list []T) {
	if list != nil {
		copy(ndarray.Reserve[T](block, name, len(list)), list)
	}
}
