package search_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/bots/internal/search"
	"github.com/sbhost/sbhost/agents/bottest"
	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/v2proto"
)

func TestTheNetworkAloneBeatsHeuristicAndEndsItsGamesWithEveryDeck(t *testing.T) {
	games := bottest.Games{Bot: search.NewExpert(0), Opponent: bots.RuleBased()}
	for _, deck := range cards.Decks() {
		games.Decks = append(games.Decks, deck.ID)
	}
	games.Play(t)
	if score := (bottest.Games{Bot: search.NewExpert(0), Opponent: bots.Heuristic()}).Play(t); score.Wins < 13 {
		t.Errorf("against heuristic: %+v", score)
	}
}

func TestExpertTakesPlainWins(t *testing.T) {
	for position, moves := range map[string]string{
		// No single attacker or spell gains anything.
		"step: beginning of combat; p1 life: 2; p0 battlefield: 4 Llanowar Elves; p1 battlefield: 2 Myr Enforcer":                                 "pass" + strings.Repeat("; attack Llanowar Elves", 4),
		"step: beginning of combat; p1 life: 2; p0 battlefield: Grizzly Bears, Guttersnipe; p1 battlefield: Myr Enforcer":                         "pass; attack Grizzly Bears; attack Guttersnipe",
		"p0 hand: Fireblast, Lightning Bolt; p0 battlefield: 2 Mountain; p1 life: 7; p1 battlefield: Guttersnipe":                                 "cast Lightning Bolt; target p1",
		"p0 hand: Lightning Bolt; p0 battlefield: Mountain, Myr Enforcer; p1 life: 4; p1 battlefield: Gatecreeper Vine, 2 Squadron Hawk (tapped)": "cast Lightning Bolt; target Gatecreeper Vine",
	} {
		bottest.Expect(t, search.NewExpert(search.ExpertBudget), position, strings.Split(moves, "; ")...)
	}
}

func TestExpertRepeatsFromItsSeed(t *testing.T) {
	bottest.Games{Bot: search.NewExpert(16), Opponent: bots.Heuristic(), Decks: []string{"Burn"}}.Repeat(t)
}

// remote is a seat that gets only the messages of an engine, which may be one that does not pay costs itself.
type remote struct {
	agents.Agent
	budget     int
	manualMana bool
}

func (r remote) NewAgent() agents.Agent {
	r.Agent = search.NewExpert(r.budget).NewAgent()
	return r
}

func (r remote) Start(ctx context.Context, game *agents.Game) error {
	start := game.Clone()
	start.EngineProfile.Defaults.ManaPayment.Valid = !r.manualMana
	return r.Agent.Start(ctx, &agents.Game{GameStart: start})
}

func (r remote) Choose(ctx context.Context, request *agents.Request) (int, error) {
	return r.Agent.Choose(ctx, &agents.Request{Choose: request.Choose})
}

func TestExpertPlaysFromMessagesAlone(t *testing.T) {
	moves := func(bot agents.Player) []string {
		return bottest.Games{Bot: bot, Opponent: bots.RuleBased(), Decks: []string{"Faeries"}}.Moves(t, 0)
	}
	alone := moves(search.NewExpert(0))
	if !slices.Equal(moves(remote{}), alone) {
		t.Error("the network plays otherwise")
	}
	if slices.Equal(moves(remote{budget: 60}), alone) {
		t.Error("searching changed no pick")
	}
	for _, budget := range []int{0, 16} {
		if score := (bottest.Games{Bot: remote{budget: budget, manualMana: true}, Opponent: bots.First(), Decks: []string{"Rally"}}).Play(t); score.Wins != 2 {
			t.Errorf("paying by hand, expert:%d has %+v", budget, score)
		}
	}
}

// An engine offers the same play again and again, in a position that stays the same or that keeps changing.
func TestExpertLeavesAnEndlessOffer(t *testing.T) {
	for gain, limit := range []int{1, 200} {
		var d v2proto.SeatDecision
		var start *v2proto.GameStart
		bottest.Pick(t, agents.Bot{Name: "spy", Choose: func(_ context.Context, seen *agents.Decision) (int, error) {
			d.Observation, d.Candidates, start = *seen.View(), seen.Candidates, seen.Game.GameStart
			return 0, nil
		}}, "p0 hand: Mountain, Lightning Bolt")
		agent := search.NewExpert(0).NewAgent()
		if err := agent.Start(t.Context(), &agents.Game{GameStart: start}); err != nil {
			t.Fatal(err)
		}
		for ; d.SeatStep <= 500; d.SeatStep++ {
			d.Observation.Me().MulligansTaken -= gain // the policy reads all that as 0, so only the guard can change the pick
			pick, err := agent.Choose(t.Context(), &agents.Request{Choose: v2proto.Choose{Decision: &d}})
			if err != nil {
				t.Fatal(err)
			}
			if pick == 0 {
				break
			}
		}
		if d.SeatStep != limit {
			t.Errorf("it passed after %d picks, not %d", d.SeatStep, limit)
		}
	}
}
