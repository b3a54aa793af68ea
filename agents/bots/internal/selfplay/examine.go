package main

import (
	"github.com/sbhost/sbhost/agents/bots/internal/network"
	"github.com/sbhost/sbhost/agents/bots/internal/search"
	"github.com/sbhost/sbhost/engine"
)

const (
	// simulated is the most picks of a choice that are played out.
	simulated = 4
	// So many choices are played out for a second turn. The critic then learns how the first turns really differed.
	deepened = 0.4
	// A loop costs the game nothing, so the square of a simulation's plays has a price.
	playPrice = 0.00003
	// Most mana that is made by hand pays what the engine would have paid, and only makes the simulations longer.
	tapPrice = 0.003
)

// examine plays some picks out in the game itself. That is one fair sample of the
// worlds that the seat cannot tell apart, and the training averages over many.
func (t *trainer) examine(b *batch, g *engine.Game, scores []float32, pick int) {
	var tried [simulated]int32
	var worths [simulated]float32
	var positions *family
	if t.random.Float64() < deepened {
		positions = &family{batch: &t.positions[t.random.IntN(len(t.positions))], later: map[float64]float64{}}
	}
	for i := range tried {
		if pick < 0 {
			tried[i], worths[i] = tried[0], worths[0]
			continue
		}
		t.line.CopyFrom(g)
		plays := t.try(pick)
		chance := t.networks.Chance(&t.line, g.Decision().Seat)
		if positions != nil && !t.line.Over() {
			chance = (chance + t.follow(positions, g.Decision().Seat, chance)) / 2
		}
		worth := search.Worth(chance) - playPrice*float64(plays*plays)
		if g.Actions()[pick].Kind == engine.ActActivateMana {
			worth -= tapPrice
		}
		tried[i], worths[i] = int32(pick), float32(worth)
		scores[pick] = network.Never
		pick = t.draw(scores)
	}
	b.tried, b.worths = append(b.tried, tried), append(b.worths, worths)
}

// try takes an action in the line, and plays to the end of its turn. It returns how often the seat that took it has used its priority.
func (t *trainer) try(action int) (plays int) {
	seat, turn := t.line.Decision().Seat, t.line.Turn()
	take := func(action int) {
		if d := t.line.Decision(); action > 0 && d.Seat == seat && d.Purpose == engine.ForPriority {
			plays++
		}
		t.line.Apply(action)
	}
	take(action)
	search.FinishTurn(&t.line, turn, t.simulatedPick, take)
	return plays
}

func (t *trainer) simulatedPick(g *engine.Game) int {
	t.simulated++
	return t.networks.Pick(g)
}

// A family is the positions that the picks of one choice have led to.
type family struct {
	batch *batch
	// later has the verdict after the next turn by the verdict before it, since picks often lead to the same position.
	later map[float64]float64
}

// follow adds the line's position to a family, and returns a seat's chance after another turn.
func (t *trainer) follow(f *family, seat engine.Seat, chance float64) float64 {
	if later, ok := f.later[chance]; ok {
		return later
	}
	place, active := f.batch.addPosition(new(t.networks.Sides(&t.line)), len(f.later) == 0), t.line.Active()
	search.FinishTurn(&t.line, t.line.Turn(), t.simulatedPick, t.line.Apply)
	later := t.networks.Chance(&t.line, seat)
	f.later[chance] = later
	f.batch.setOutcome(place, active == seat, later)
	return later
}
