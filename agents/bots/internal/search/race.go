package search

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sbhost/sbhost/engine"
)

// round is the worlds played between two looks at the results.
const round = 4

// caution says what it takes to replace the prior. A rival needs a lead of margin and of so many
// standard errors to win, and is dropped once that many errors would not carry it to the margin.
type caution struct{ margin, errorsToWin, errorsToStay float64 }

// A simulation takes an action in a world, plays on, and returns the chance that the seat that took it wins. It may change the world.
type simulation func(world *engine.Game, action int) float64

// A plan is an action, and the way in which the simulations go on from it.
type plan struct {
	action int
	playOn simulation
}

// race is the memory of a search.
type race struct {
	caution
	// budget is the most simulations for one decision.
	budget      int
	world, line engine.Game
	rivals      []rival
}

// rival is a plan that competes with the prior. It sums its leads over the prior, world by world.
type rival struct {
	plan
	// handicap is taken off each lead.
	handicap       float64
	sum, sumSquare float64
}

// bound is the mean lead over n worlds, moved by so many standard errors.
func (r *rival) bound(n int, errors float64) float64 {
	mean := r.sum / float64(n)
	variance := max(r.sumSquare/float64(n)-mean*mean, 0) / float64(max(n-1, 1))
	return mean + errors*math.Sqrt(variance)
}

// run races the rivals against a prior, beginning in the world at hand, and returns the winner's action.
func (r *race) run(ctx context.Context, snapshot *engine.Snapshot, prior plan, random *rand.Rand) int {
	simulate := func(p plan) float64 {
		r.line.CopyFrom(&r.world)
		return p.playOn(&r.line, p.action)
	}
	rivals, worlds := r.rivals, 0
	for left := r.budget; len(rivals) > 0 && left > len(rivals) && ctx.Err() == nil; {
		base := simulate(prior)
		for i := range rivals {
			v := &rivals[i]
			lead := simulate(v.plan) - base - v.handicap
			v.sum, v.sumSquare = v.sum+lead, v.sumSquare+lead*lead
		}
		left -= 1 + len(rivals)
		if worlds++; worlds%round == 0 {
			rivals = r.cull(rivals, worlds)
			if len(rivals) == 1 && worlds >= 3*round && rivals[0].bound(worlds, -3) > r.margin {
				break
			}
		}
		snapshot.SampleInto(&r.world, random)
	}
	if len(rivals) > 0 && worlds >= round {
		if best := leader(rivals); best.bound(worlds, -r.errorsToWin) > r.margin {
			return best.action
		}
	}
	return prior.action
}

func leader(rivals []rival) rival {
	return slices.MaxFunc(rivals, func(a, b rival) int { return cmp.Compare(a.sum, b.sum) })
}

// cull drops the rivals that are unlikely to beat the prior, or the leader.
func (c *caution) cull(rivals []rival, worlds int) []rival {
	best := leader(rivals)
	bar := max(c.margin, best.bound(worlds, -c.errorsToStay))
	return slices.DeleteFunc(rivals, func(r rival) bool { return r.bound(worlds, c.errorsToStay) < bar })
}
