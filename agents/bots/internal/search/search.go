// Package search is the built-in opponent "search": Monte Carlo search over
// worlds sampled from what its seat knows.
//
// The pick of "bot" is the prior. Each rival pick is played out in the same
// worlds as the prior, by the same rules of thumb for both seats, and replaces
// it only if it does better by more than chance would explain.
package search

import (
	"context"
	"errors"
	"time"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots/internal/rulebot"
	"github.com/sbhost/sbhost/v2proto"
)

// The budget is the most simulations for one decision.
const (
	DefaultBudget = 200
	MaxBudget     = 1_000_000
)

// New returns the bot with a budget. Its picks follow from the game's seed,
// unless the clock cuts a search short. Without a snapshot it plays as "bot".
func New(budget int) agents.Bot {
	return agents.Bot{
		Name: "search", Version: rulebot.Version, Inline: true,
		Start: func(_ context.Context, game *agents.Game) error {
			game.State = &searcher{seat: rulebot.NewSeat(game.GameStart), budget: budget}
			return nil
		},
		Choose: func(ctx context.Context, d *agents.Decision) (int, error) {
			return d.Game.State.(*searcher).choose(ctx, d)
		},
	}
}

func (s *searcher) choose(ctx context.Context, d *agents.Decision) (int, error) {
	pick := s.seat.Suggest(d)
	if len(d.Candidates) > 1 && !s.seat.Tired(d) {
		switch snapshot, err := d.Snapshot(); {
		case err == nil:
			ctx, cancel := allowance(ctx, d.Game.TimeControl)
			defer cancel()
			pick = s.improve(ctx, snapshot, pick, d.Rand)
		case !errors.Is(err, agents.ErrUnavailable):
			return 0, err
		}
	}
	s.seat.Note(d, pick)
	return pick, nil
}

// allowance ends a search well before the deadline, so that the bank lasts for the rest of the game.
func allowance(ctx context.Context, control v2proto.TimeControl) (context.Context, context.CancelFunc) {
	deadline, ok := ctx.Deadline()
	if !ok {
		return ctx, func() {}
	}
	left := time.Until(deadline)
	if left < agents.Milliseconds(control.MaxDecisionMS)/2 { // the bank sets the deadline
		left -= min(2*time.Second, agents.Milliseconds(control.BankMS)/2)
	}
	return context.WithTimeout(ctx, left/4)
}
