package main

import (
	"math"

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
		plays := t.playout.Try(&t.line, pick)
		chance := t.playout.Chance(&t.line, g.Decision().Seat)
		if positions != nil && !t.line.Over() {
			chance = (chance + positions.follow(t.playout, &t.line, g.Decision().Seat, chance)) / 2
		}
		worth := search.Worth(chance) - playPrice*float64(plays*plays)
		if g.Actions()[pick].Kind == engine.ActActivateMana {
			worth -= tapPrice
		}
		tried[i], worths[i] = int32(pick), float32(worth)
		scores[pick] = float32(math.Inf(-1))
		pick = t.draw(scores)
	}
	b.tried, b.worths = append(b.tried, tried), append(b.worths, worths)
}

// A family is the positions that the picks of one choice have led to.
type family struct {
	batch *batch
	// later has the verdict after the next turn by the verdict before it, since picks often lead to the same position.
	later map[float64]float64
}

// follow adds a position, and returns a seat's chance after another turn.
func (f *family) follow(playout *search.Playout, line *engine.Game, seat engine.Seat, chance float64) float64 {
	if later, ok := f.later[chance]; ok {
		return later
	}
	place, active := f.batch.addPosition(new(playout.Sides(line)), len(f.later) == 0), line.Active()
	playout.PlayTurn(line)
	later := playout.Chance(line, seat)
	f.later[chance] = later
	f.batch.setOutcome(place, active == seat, later)
	return later
}
