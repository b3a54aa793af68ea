package search

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sbhost/sbhost/agents/bots/internal/network"
	"github.com/sbhost/sbhost/agents/bots/internal/policy"
	"github.com/sbhost/sbhost/engine"
)

const (
	// A rival's handicap is doubt for each factor of e by which the policy finds it less likely than its own pick.
	doubt = 0.002
	// From so many factors on, a pick is no rival. The bar for a mana ability is lower, since mana is made for the pick that wins.
	unlikely, unlikelyMana = 4.0, 1.0
	// The policy names two rivals, and one more for each so many simulations.
	simulationsPerRival = 64
	// adviceHandicap is that of the pick of "bot".
	adviceHandicap = 0.003
)

// The critic's verdicts scatter less than those of "search", so a smaller lead counts.
var expertCaution = caution{margin: 0.002, errorsToWin: 0.5, errorsToStay: 1}

// thinker is the search of "expert" in one game.
type thinker struct {
	race
	networks *Networks
	thumbs   policy.Pilot
}

// think is an improver, which takes the pick of "bot" as advice.
func (t *thinker) think(ctx context.Context, snapshot *engine.Snapshot, advice int, random *rand.Rand) int {
	scores := t.networks.Scores(t.networks.Arrays(&t.world))
	prior := network.Best(scores)
	if t.networks.Idle(&t.world) { // such moments are so many that chance would often pass for a lead
		prior = 0
		t.findRivals(scores, prior, 0)
	} else {
		t.findRivals(scores, prior, unlikely)
		t.addAdvice(advice, prior)
	}
	return t.run(ctx, snapshot, plan{prior, t.byPolicy}, random)
}

// findRivals lists the likeliest picks that surprise the policy less than a bar.
func (t *thinker) findRivals(scores []float32, prior int, bar float64) {
	g, actions := &t.world, t.world.Actions()
	t.rivals = t.rivals[:0]
	for i, a := range actions {
		surprise := float64(scores[prior] - scores[i])
		plausible := surprise < bar && (a.Kind != engine.ActActivateMana || surprise < unlikelyMana)
		if plausible && !policy.Twins(g, a, actions[prior]) {
			t.rivals = append(t.rivals, rival{plan: plan{i, t.byPolicy}, handicap: doubt * max(surprise, 0)})
		}
	}
	slices.SortStableFunc(t.rivals, func(a, b rival) int { return cmp.Compare(a.handicap, b.handicap) })
	t.rivals = t.rivals[:min(len(t.rivals), 2+t.budget/simulationsPerRival)]
}

// addAdvice enters the pick of "bot", with the rest of the turn by its rules of thumb. They find what takes
// several picks, such as a lethal attack with everything, where the policy would not follow through.
// So it counts even if it is the prior's own pick, as long as there is a rival to defend that against.
func (t *thinker) addAdvice(advice, prior int) {
	if actions := t.world.Actions(); len(t.rivals) > 0 || !policy.Twins(&t.world, actions[advice], actions[prior]) {
		t.rivals = append(t.rivals, rival{plan: plan{advice, t.byThumb}, handicap: adviceHandicap})
	}
}

func (t *thinker) byPolicy(world *engine.Game, action int) float64 {
	return t.simulate(world, action, t.networks.Pick)
}

func (t *thinker) byThumb(world *engine.Game, action int) float64 {
	return t.simulate(world, action, t.thumbs[world.Decision().Seat].Quick)
}

// simulate has first play the seat's rest of this turn, and the policy its next one. The rules of thumb play the opponent,
// which beats a search that has the policy do so. The critic judges after both turns, since its errors differ from turn to turn.
func (t *thinker) simulate(world *engine.Game, action int, first func(*engine.Game) int) float64 {
	seat, turn, sum := world.Decision().Seat, world.Turn(), 0.0
	t.thumbs.Begin(world)
	world.Apply(action)
	for _, own := range [...]func(*engine.Game) int{first, t.networks.Pick} {
		FinishTurn(world, turn, func(g *engine.Game) int {
			if deciding := g.Decision().Seat; deciding != seat {
				return t.thumbs[deciding].Quick(g)
			}
			return own(g)
		}, world.Apply)
		sum, turn = sum+t.networks.Chance(world, seat), world.Turn()
	}
	return Worth(sum / 2)
}

// After so many real choices in a turn both seats pass, and after twice as many the critic judges a turn that will not end.
const busy = 120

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

// Worth stretches the ends of a chance to win, so that a game which is nearly decided is still played well.
func Worth(chance float64) float64 {
	const stretch, sure = 0.01, 1e-4
	return chance + stretch*math.Log((chance+sure)/(1-chance+sure))
}
