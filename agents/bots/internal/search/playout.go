package search

import (
	"math"
	"slices"

	"github.com/sbhost/sbhost/agents/bots/internal/network"
	"github.com/sbhost/sbhost/agents/bots/internal/policy"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/engine/env"
)

// After so many real choices in a turn both seats pass, and after twice as many the critic judges a turn that will not end.
const busy = 120

// Playout is the simulation of "expert": the policy plays both seats, and the critic judges. It serves one game, on one goroutine.
type Playout struct {
	weights *network.Weights
	lenses  [2]*env.Lens
	thumb   policy.Player
	scores  []float32
	// Choices is how often its simulations have asked the policy.
	Choices int
}

// NewPlayout returns a playout for a new game.
func NewPlayout(weights *network.Weights) *Playout {
	return &Playout{weights: weights, lenses: [2]*env.Lens{env.NewLens(engine.P0), env.NewLens(engine.P1)}}
}

// Simulate takes an action in a world, which it changes, and returns the chance that the deciding seat wins.
// That is the mean of the critic's verdicts at the start of the next two turns, since its errors differ from turn to turn.
func (p *Playout) Simulate(world *engine.Game, action int) float64 {
	seat := world.Decision().Seat
	p.Try(world, action)
	chance := p.Chance(world, seat)
	p.PlayTurn(world)
	return (chance + p.Chance(world, seat)) / 2
}

// Try takes an action, and plays to the end of its turn. It returns how often the seat that took it has used its priority.
func (p *Playout) Try(world *engine.Game, action int) (plays int) {
	seat, turn := world.Decision().Seat, world.Turn()
	take := func(action int) {
		if d := world.Decision(); action > 0 && d.Seat == seat && d.Purpose == engine.ForPriority {
			plays++
		}
		world.Apply(action)
	}
	take(action)
	FinishTurn(world, turn, p.pick, take)
	return plays
}

// PlayTurn plays to the start of the next turn.
func (p *Playout) PlayTurn(world *engine.Game) { FinishTurn(world, world.Turn(), p.pick, world.Apply) }

func (p *Playout) pick(world *engine.Game) int {
	if p.Idle(world) {
		return 0
	}
	p.Choices++
	return best(p.Scores(p.Arrays(world)))
}

// FinishTurn takes actions until a turn is over. It asks for those that are real choices.
func FinishTurn(world *engine.Game, turn int32, choose func(*engine.Game) int, take func(action int)) {
	for choices := 0; !world.Over() && world.Turn() == turn && choices < 2*busy; {
		action := 0
		if len(world.Actions()) > 1 {
			if choices++; choices <= busy || world.Decision().Purpose != engine.ForPriority {
				action = choose(world)
			}
		}
		take(action)
	}
}

// Idle reports whether a simulation passes without asking the policy. That spares it nearly half of all choices.
func (p *Playout) Idle(world *engine.Game) bool { return p.thumb.Idle(world) }

// Arrays returns the decision that a world waits at, as the deciding seat sees it.
func (p *Playout) Arrays(world *engine.Game) *arrays.Decision {
	return p.lenses[world.Decision().Seat].Arrays(world)
}

// Scores returns the policy's scores, which hold until the next call.
func (p *Playout) Scores(d *arrays.Decision) []float32 {
	evaluator := p.weights.Borrow()
	defer evaluator.Return()
	p.scores = append(p.scores[:0], evaluator.Scores(d)...)
	return p.scores
}

// Sides returns the start of a turn as the critic reads it.
func (p *Playout) Sides(world *engine.Game) (sides [2]network.Side) {
	for i, seat := range [...]engine.Seat{world.Active(), world.Active().Other()} {
		sides[i].View = p.lenses[seat].ViewArrays(world)
		for j, measure := range p.thumb.Measures(world, seat) {
			sides[i].Measures[j] = float32(measure)
		}
	}
	return sides
}

// Chance returns a seat's result, or at the start of a turn its chance to win.
func (p *Playout) Chance(world *engine.Game, seat engine.Seat) float64 {
	if world.Over() {
		return policy.Result(world, seat)
	}
	evaluator := p.weights.Borrow()
	defer evaluator.Return()
	chance := evaluator.Value(new(p.Sides(world)))
	if seat != world.Active() {
		return 1 - chance
	}
	return chance
}

// Worth stretches the ends of a chance to win, so that a game which is nearly decided is still played well.
func Worth(chance float64) float64 {
	const stretch, sure = 0.01, 1e-4
	return chance + stretch*math.Log((chance+sure)/(1-chance+sure))
}

func best(scores []float32) int { return slices.Index(scores, slices.Max(scores)) }
