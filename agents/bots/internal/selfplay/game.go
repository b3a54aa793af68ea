package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sbhost/sbhost/agents/bots/internal/network"
	"github.com/sbhost/sbhost/agents/bots/internal/policy"
	"github.com/sbhost/sbhost/agents/bots/internal/search"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/cards"
)

const (
	// So many choices are drawn at random, so that the critic also knows the positions that a search asks about.
	explored = 0.02
	// So many turns are played by the rules of thumb. They show what takes several picks, such as an attack with everything.
	guided = 0.1
	// A draw divides the policy's scores by this, so that unlikely picks get their turn.
	temperature = 2
	// The moments at which a simulation passes are examined this much less often, since they are many and alike.
	idleShare = 0.25
	// The critic has the last word on a game of more turns or choices.
	mostTurns, mostChoices = 70, 1200
	// A game whose simulations have taken so many choices is examined half as often, and soon hardly at all.
	fairShare = 1200
)

// trainer plays games, and deals what they teach to its batches at random.
type trainer struct {
	weights         *network.Weights
	random          *rand.Rand
	trace, examined float64

	positions, choices []batch

	networks *search.Networks
	line     engine.Game
	// guide plays the turn, if it is a guided one.
	guide    policy.Pilot
	isGuided bool
	// chosen counts the game's choices, and simulated those of its simulations.
	chosen, simulated int
}

// turnStart is a position that waits for its outcome.
type turnStart struct {
	batch  *batch
	place  int
	active engine.Seat
	// chance is the critic's, for the first seat.
	chance float64
}

func (t *trainer) play(decks [2][]engine.CardID) {
	config := engine.Config{Decks: decks, Mulligans: true, First: engine.Seat(t.random.IntN(2)), FirstChooses: t.random.IntN(4) == 0}
	for seat := range config.Seeds {
		config.Seeds[seat] = [2]uint64{t.random.Uint64(), t.random.Uint64()}
	}
	g := engine.NewGame(cards.Pool(), config)
	t.networks, t.chosen, t.simulated = search.NewNetworks(t.weights), 0, 0
	var starts []turnStart
	t.guide = policy.Pilot{}
	for {
		if t.isGuided = t.random.Float64() < guided; t.isGuided {
			t.guide.Begin(g)
		}
		if search.FinishTurn(g, g.Turn(), t.choose, g.Apply); g.Over() || len(starts) == mostTurns || t.chosen > mostChoices {
			break
		}
		b := &t.positions[t.random.IntN(len(t.positions))]
		starts = append(starts, turnStart{b, b.addPosition(new(t.networks.Sides(g)), true), g.Active(), t.networks.Chance(g, engine.P0)})
	}
	// This is TD(λ), with the trace as λ.
	outcome := t.networks.Chance(g, engine.P0)
	for _, s := range slices.Backward(starts) {
		s.batch.setOutcome(s.place, s.active == engine.P0, outcome)
		outcome += (1 - t.trace) * (s.chance - outcome)
	}
}

func (t *trainer) choose(g *engine.Game) int {
	t.chosen++
	pick := t.consider(g)
	if t.isGuided {
		return t.guide[g.Decision().Seat].Quick(g)
	}
	return pick
}

// consider returns the policy's pick, and now and then examines the choice.
func (t *trainer) consider(g *engine.Game) int {
	spent := float64(t.simulated) / fairShare
	luck := t.random.Float64() / t.examined * (1 + spent*spent)
	idle := t.networks.Idle(g)
	if idle && luck >= idleShare {
		return 0
	}
	d := t.networks.Arrays(g)
	scores := t.networks.Scores(d)
	pick := network.Best(scores)
	if !idle && t.random.Float64() < explored {
		return t.draw(scores)
	}
	if idle {
		pick, luck = 0, luck/idleShare
	}
	if luck < 1 && luck < doubt(scores, scores[pick]) {
		b := &t.choices[t.random.IntN(len(t.choices))]
		b.addChoice(d)
		t.examine(b, g, slices.Clone(scores), pick)
	}
	return pick
}

// doubt is 0 without a second pick, and 1 if the others together are a third as likely as the best. A sure pick may be wrong too.
func doubt(scores []float32, top float32) float64 {
	others := -1.0
	for _, score := range scores {
		others += math.Exp(float64(score - top))
	}
	if others == 0 {
		return 0
	}
	return min(0.25+2.25*others, 1)
}

// draw returns a pick by its score, or -1 if all are out of the question.
func (t *trainer) draw(scores []float32) int {
	pick, most := -1, math.Inf(-1)
	for i, score := range scores {
		if drawn := float64(score)/temperature - math.Log(t.random.ExpFloat64()); drawn > most {
			pick, most = i, drawn
		}
	}
	return pick
}
