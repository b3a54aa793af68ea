// Package search has the built-in opponents "search" and "expert": Monte Carlo search
// over worlds sampled from what the seat knows.
//
// One pick is the prior. Each rival pick is played out in the same worlds as the
// prior, and replaces it only if it does better by more than chance would explain.
package search

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots/internal/policy"
	"github.com/sbhost/sbhost/agents/bots/internal/rulebot"
	"github.com/sbhost/sbhost/engine"
)

// The budget is the most simulations for one decision.
const (
	DefaultBudget = 200
	MaxBudget     = 1_000_000
)

// horizon is how many turns begin before a simulation by the rules of thumb is judged.
const horizon = 3

// New returns "search", whose prior is the pick of "bot". Its picks follow from the game's seed, unless the clock cuts a search short.
func New(budget int) agents.Bot {
	return agents.Bot{
		Name: "search", Version: rulebot.Version, Inline: true,
		Start: func(_ context.Context, game *agents.Game) error {
			game.State = &searcher{Seat: rulebot.NewSeat(game.GameStart), race: race{caution: caution{margin: 0.004, errorsToWin: 1, errorsToStay: 1}, budget: budget}}
			return nil
		},
		Choose: func(ctx context.Context, d *agents.Decision) (int, error) {
			return d.Game.State.(*searcher).choose(ctx, d)
		},
	}
}

// searcher is one seat's search in one game. With the seat's Suggest and Note it can follow a game in which another makes the picks.
type searcher struct {
	*rulebot.Seat
	race
	players policy.Pilot
}

func (s *searcher) choose(ctx context.Context, d *agents.Decision) (int, error) {
	return s.secondGuess(ctx, d, s.Seat, func(ctx context.Context, snapshot *engine.Snapshot, prior int) int {
		s.findRivals(prior, d.Rand)
		return s.run(ctx, snapshot, plan{prior, s.simulate}, d.Rand)
	})
}

// secondGuess has "bot" pick, and then make the mana for the pick that an improver prefers.
func (r *race) secondGuess(ctx context.Context, d *agents.Decision, seat *rulebot.Seat, better improver) (int, error) {
	pick := seat.Suggest(d)
	if prior, settled := seat.Meant(); !settled && !seat.Tired(d) {
		best, err := r.improve(ctx, d, prior, better)
		if err != nil {
			return 0, err
		}
		pick = seat.Instead(best)
	}
	seat.Note(d, pick)
	return pick, nil
}

// findRivals lists the other picks that are worth a simulation, one of each set of twins. Where there are too many, chance picks among them.
func (s *searcher) findRivals(prior int, random *rand.Rand) {
	g, actions := &s.world, s.world.Actions()
	s.rivals = s.rivals[:0]
	if s.players[g.Decision().Seat].Idle(g) {
		return
	}
	for i, a := range actions {
		twin := func(r rival) bool { return policy.Twins(g, a, actions[r.action]) }
		if worthSimulating(a) && !policy.Twins(g, a, actions[prior]) && !slices.ContainsFunc(s.rivals, twin) {
			s.rivals = append(s.rivals, rival{plan: plan{i, s.simulate}})
		}
	}
	// Each rival needs two rounds to show anything.
	if room := max(s.budget/(2*round)-1, 1); len(s.rivals) > room {
		random.Shuffle(len(s.rivals), func(i, j int) { s.rivals[i], s.rivals[j] = s.rivals[j], s.rivals[i] })
		s.rivals = s.rivals[:room]
	}
}

// simulate is a simulation by the rules of thumb for both seats.
func (s *searcher) simulate(world *engine.Game, action int) float64 {
	seat := world.Decision().Seat
	s.players.PlayOn(world, action, horizon)
	return s.players.Score(world, seat)
}

// worthSimulating is false where little is at stake, or a few turns do not show it. Mana is made for the pick that wins.
func worthSimulating(a engine.Action) bool {
	switch a.Kind {
	case engine.ActActivateMana, engine.ActOrderTrigger, engine.ActAssignDamage, engine.ActStartingPlayer, engine.ActMulligan:
		return false
	default:
		return true
	}
}
