package search

import (
	"github.com/sbhost/sbhost/agents/bots/internal/network"
	"github.com/sbhost/sbhost/agents/bots/internal/policy"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/engine/env"
)

// Networks asks the policy and the critic about worlds. It serves one game, on one goroutine.
type Networks struct {
	weights *network.Weights
	lenses  [2]*env.Lens
	thumb   policy.Player
	scores  []float32
}

// NewNetworks returns the networks for a new game.
func NewNetworks(weights *network.Weights) *Networks {
	return &Networks{weights: weights, lenses: [2]*env.Lens{env.NewLens(engine.P0), env.NewLens(engine.P1)}}
}

// Pick returns the action that the policy takes in a simulation.
func (n *Networks) Pick(world *engine.Game) int {
	if n.Idle(world) {
		return 0
	}
	return network.Best(n.Scores(n.Arrays(world)))
}

// Idle reports whether a simulation passes without asking the policy. That spares it nearly half of all choices.
func (n *Networks) Idle(world *engine.Game) bool { return n.thumb.Idle(world) }

// Arrays returns the decision that a world waits at, as the deciding seat sees it.
func (n *Networks) Arrays(world *engine.Game) *arrays.Decision {
	return n.lenses[world.Decision().Seat].Arrays(world)
}

// Scores returns the policy's scores, which hold until the next call.
func (n *Networks) Scores(d *arrays.Decision) []float32 {
	evaluator := n.weights.Borrow()
	defer evaluator.Return()
	n.scores = append(n.scores[:0], evaluator.Scores(d)...)
	return n.scores
}

// Sides returns the start of a turn as the critic reads it.
func (n *Networks) Sides(world *engine.Game) (sides [2]network.Side) {
	for i, seat := range [...]engine.Seat{world.Active(), world.Active().Other()} {
		sides[i].View = n.lenses[seat].ViewArrays(world)
		for j, measure := range n.thumb.Measures(world, seat) {
			sides[i].Measures[j] = float32(measure)
		}
	}
	return sides
}

// Chance returns a seat's result, or at the start of a turn its chance to win.
func (n *Networks) Chance(world *engine.Game, seat engine.Seat) float64 {
	if world.Over() {
		return policy.Result(world, seat)
	}
	evaluator := n.weights.Borrow()
	defer evaluator.Return()
	chance := evaluator.Value(new(n.Sides(world)))
	if seat != world.Active() {
		return 1 - chance
	}
	return chance
}
