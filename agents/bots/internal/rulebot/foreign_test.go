package rulebot_test

import (
	"testing"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots/internal/rulebot"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/enginetest"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
)

// foreign is p0 at a table of an engine without autopay, whose candidates the test makes up.
type foreign struct {
	t     *testing.T
	agent agents.Agent
	view  *v2proto.Observation
	step  int
}

func sitAt(t *testing.T, position string) *foreign {
	t.Helper()
	game, err := enginetest.NewGame(position)
	if err != nil {
		t.Fatal(err)
	}
	e := env.NewAt(game)
	deck, _ := host.CatalogDeck(env.Hello(), "Burn")
	match := host.Match{Config: host.NewConfig(env.Hello(), deck), Seats: [2]host.Seat{{Deck: deck}, {Deck: deck}}}
	if _, err := e.Reset(t.Context(), match.Reset()); err != nil {
		t.Fatal(err)
	}
	f := &foreign{t: t, agent: rulebot.New().NewAgent(), view: e.Window(engine.ViewerP0).View()}
	start := &v2proto.GameStart{OpponentDeck: &v2proto.Deck{Decklist: v2proto.Decklist{{Name: "Island", Count: 20}, {Name: "Snap", Count: 4}}}}
	if err := f.agent.Start(t.Context(), &agents.Game{GameStart: start}); err != nil {
		t.Fatal(err)
	}
	return f
}

func (f *foreign) pick(offers ...v2proto.Semantic) int {
	f.t.Helper()
	d := &v2proto.SeatDecision{SeatStep: f.step, Observation: *f.view, Group: v2proto.Group{SubstepCount: 2}}
	for i, m := range offers {
		d.Candidates = append(d.Candidates, v2proto.Candidate{ID: i, Semantic: m})
	}
	f.step++
	pick, err := f.agent.Choose(f.t.Context(), &agents.Request{Choose: v2proto.Choose{Decision: d}})
	if err != nil {
		f.t.Fatal(err)
	}
	return pick
}

func (f *foreign) expect(want int, offers ...v2proto.Semantic) {
	f.t.Helper()
	if got := f.pick(offers...); got != want {
		f.t.Errorf("picked %d, want %d: %s", got, want, offers[want].AppendJSON(nil))
	}
}

func (f *foreign) use(kind v2proto.Kind, permanent int) v2proto.Semantic {
	return v2proto.Semantic{Kind: kind, Source: f.view.Me().Battlefield[permanent].ObjectRef}
}

var pass = v2proto.Semantic{Kind: v2proto.KindPass}

const mana = v2proto.KindActivateManaAbility

func TestFloatsManaForWhatItWantsToCast(t *testing.T) {
	f := sitAt(t, "p0 hand: Grizzly Bears; p0 battlefield: 2 Mountain, Forest")
	me := f.view.Me()
	f.expect(3, pass, f.use(mana, 0), f.use(mana, 1), f.use(mana, 2))
	me.Battlefield[2].Permanent.Tapped, me.ManaPool.G = true, 1
	f.expect(1, pass, f.use(mana, 0), f.use(mana, 1))
	me.Battlefield[0].Permanent.Tapped, me.ManaPool.R = true, 1
	f.expect(2, pass, f.use(mana, 1), v2proto.Semantic{Kind: v2proto.KindCastSpell, Source: me.Hand[0].ObjectRef})

	f = sitAt(t, "p0 hand: Grizzly Bears; p0 battlefield: 2 Mountain")
	f.expect(0, pass, f.use(mana, 0), f.use(mana, 1))
}

func TestFloatsManaToPayForItsSpell(t *testing.T) {
	f := sitAt(t, "p0 battlefield: Forest")
	f.expect(1, v2proto.Semantic{Kind: v2proto.KindOptionalCost, Cost: v2proto.CostUnlessPayment}, f.use(mana, 0))
}

func TestChoosesACastMethod(t *testing.T) {
	f := sitAt(t, "p0 hand: Fireblast; p0 battlefield: 6 Mountain")
	by := func(method v2proto.Method) v2proto.Semantic {
		return v2proto.Semantic{Kind: v2proto.KindChooseCastMethod, Source: f.view.Me().Hand[0].ObjectRef, Method: method}
	}
	f.expect(1, by(v2proto.MethodAlternative), by(v2proto.MethodNormal))
}

func TestAnswersKindsThatNoBuiltInCardAsks(t *testing.T) {
	f := sitAt(t, "p0 battlefield: Forest")
	name := func(value string) v2proto.Semantic {
		return v2proto.Semantic{Kind: v2proto.KindChooseName, Purpose: v2proto.PurposeCardName, Name: value}
	}
	f.expect(1, name("Island"), name("Snap"), name("Ponder"))
	piles := [2][]v2proto.ObjectRef{nil, {f.view.Me().Battlefield[0].ObjectRef}}
	f.expect(1, v2proto.Semantic{Kind: v2proto.KindChoosePile, Piles: piles}, v2proto.Semantic{Kind: v2proto.KindChoosePile, Piles: piles, Index: 1})
	share := func(n int) v2proto.Semantic {
		return v2proto.Semantic{Kind: v2proto.KindDistribute, Purpose: v2proto.PurposeCounters, Number: n, Remaining: 4}
	}
	f.expect(1, share(1), share(2), share(3))
	f.expect(0, v2proto.Semantic{Kind: v2proto.KindChooseReplacement}, v2proto.Semantic{Kind: v2proto.KindChooseReplacement, Index: 1})
	f.expect(0, v2proto.Semantic{Kind: "of_a_later_version"}, v2proto.Semantic{Kind: "of_a_later_version", Index: 1})
}

func TestLeavesAnEndlessOffer(t *testing.T) {
	for name, offer := range map[string]func(*foreign) [2]v2proto.Semantic{
		"a play that changes nothing": func(f *foreign) [2]v2proto.Semantic {
			return [...]v2proto.Semantic{pass, f.use(v2proto.KindActivateAbility, 0)}
		},
		"a question that comes back": func(*foreign) [2]v2proto.Semantic {
			return [...]v2proto.Semantic{{Kind: v2proto.KindChooseBoolean}, {Kind: v2proto.KindChooseBoolean, Yes: true}}
		},
	} {
		f := sitAt(t, "p0 battlefield: Clue Token, 2 Island")
		offers := offer(f)
		for f.pick(offers[:]...) != 0 && f.step < 500 {
		}
		if f.step == 1 || f.step > 400 {
			t.Errorf("%s: left after %d picks", name, f.step)
		}
	}
}
