package search

import (
	"context"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots/internal/network"
	"github.com/sbhost/sbhost/agents/bots/internal/policy"
	"github.com/sbhost/sbhost/agents/bots/internal/rulebot"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/v2proto"
)

// ExpertVersion rises with every change to the weights or to how they are used, since ratings belong to a version.
const ExpertVersion = "3.0.0"

// ExpertBudget takes no more time than the default of "search".
const ExpertBudget = 128

// NewExpert returns "expert", whose prior is the policy's pick. With a budget of 0 it is the policy alone.
func NewExpert(budget int) agents.Bot {
	return agents.Bot{
		Name: "expert", Version: ExpertVersion, Inline: true,
		Start: func(_ context.Context, game *agents.Game) error {
			t := thinker{race: race{caution: expertCaution, budget: budget}, networks: NewNetworks(network.Embedded())}
			if game.EngineProfile.Defaults.ManaPayment.Valid {
				game.State = &expert{thinker: t, guard: newGuard(game.Limits)}
			} else {
				game.State = &payingExpert{thinker: t, Seat: rulebot.NewSeat(game.GameStart)}
			}
			return nil
		},
		Choose: func(ctx context.Context, d *agents.Decision) (int, error) {
			return d.Game.State.(chooser).choose(ctx, d)
		},
	}
}

type chooser interface {
	choose(ctx context.Context, d *agents.Decision) (int, error)
}

// expert is one seat's memory of one game.
type expert struct {
	thinker
	encoder arrays.Encoder
	guard   guard
	// planner gives the advice, and remembers the play that the seat is making mana for.
	planner policy.Player
	// scores are the policy's for the last decision, and chosen is the pick there.
	scores []float32
	chosen int
}

// Suggest returns the policy's pick. With Note, it lets the seat follow a game in which another makes the picks.
func (e *expert) Suggest(d *agents.Decision) int {
	position := e.encoder.Encode(&v2proto.SeatDecision{Group: d.Group, Observation: *d.View(), Candidates: d.Candidates})
	e.guard.follow(d, position)
	e.scores, e.chosen = append(e.scores[:0], e.networks.Scores(position)...), -1
	return network.Best(e.scores)
}

// Note remembers the pick of a decision.
func (e *expert) Note(d *agents.Decision, pick int) {
	if e.guard.note(d, pick); pick != e.chosen {
		e.planner.Forget()
	}
}

func (e *expert) choose(ctx context.Context, d *agents.Decision) (pick int, err error) {
	if len(d.Candidates) == 1 {
		return 0, nil
	}
	if pick = e.Suggest(d); e.budget > 0 && !e.guard.tired {
		pick, err = e.improve(ctx, d, pick, func(ctx context.Context, snapshot *engine.Snapshot, _ int) int {
			action := e.planner.Intended(&e.world, e.world.Actions())
			if action < 0 {
				advice := e.planner.Choose(&e.world, e.world.Decision(), e.world.Actions())
				if action = e.think(ctx, snapshot, advice, d.Rand); action != advice {
					e.planner.Forget()
				}
			}
			return e.planner.Pay(&e.world, e.world.Actions(), action)
		})
	}
	e.chosen, pick = pick, e.guard.check(d, e.scores, pick)
	e.Note(d, pick)
	return pick, err
}

// payingExpert plays on an engine that offers a play only once its mana floats (spec 7.6). The policy never saw
// such decisions, so it picks in the built-in rules' worlds, and "bot" makes the mana.
type payingExpert struct {
	thinker
	*rulebot.Seat
}

func (e *payingExpert) choose(ctx context.Context, d *agents.Decision) (int, error) {
	return e.secondGuess(ctx, d, e.Seat, func(ctx context.Context, snapshot *engine.Snapshot, advice int) int {
		return e.think(ctx, snapshot, advice, d.Rand)
	})
}
