package session_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/agents/session"
	"github.com/sbhost/sbhost/v2proto"
)

const p0, p1 = v2proto.P0, v2proto.P1

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T) *session.Session {
	t.Helper()
	s, err := session.New(session.Options{Decks: [2]string{"Rally", "Burn"}, Seed: "1"})
	must(t, err)
	t.Cleanup(s.Close)
	return s
}

func TestWhoHoldsASeatDoesNotChangeTheGame(t *testing.T) {
	ctx := t.Context()
	automatic := open(t)
	must(t, automatic.Attach(ctx, p0, bots.First()), automatic.Attach(ctx, p1, bots.Heuristic()), automatic.Idle(ctx))

	mixed := open(t)
	for answers := range 60 {
		must(t, mixed.Attach(ctx, p1, bots.Heuristic()), mixed.Idle(ctx))
		if mixed.IsBot(p0) || !mixed.IsBot(p1) || mixed.Pending(p1) != nil || mixed.Pending(p0).SeatStep != answers {
			t.Fatalf("after %d answers p0 has %+v", answers, mixed.Pending(p0))
		}
		must(t, mixed.Answer(p0, 0))
		mixed.Detach(p1) // races with the bot's next decision
	}
	must(t, mixed.Attach(ctx, p0, bots.First()), mixed.Attach(ctx, p1, bots.Heuristic()), mixed.Idle(ctx))
	if got, want := mixed.Result(), automatic.Result(); got.Digest != want.Digest || !got.Winner.Is(p1) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if life := mixed.Window(p1).View().Opponent().Life; life > 0 {
		t.Errorf("the loser has %d life", life)
	}
	if mixed.Detach(p0); !errors.Is(mixed.Answer(p0, 0), session.ErrOver) || !errors.Is(mixed.Attach(ctx, p0, bots.First()), session.ErrOver) {
		t.Error("a finished game took an answer or a bot")
	}
}

func TestABotThatLostItsSeatSeesNothingFurther(t *testing.T) {
	for _, how := range []string{"detached", "detached while thinking", "failed to start"} {
		t.Run(how, func(t *testing.T) {
			s, ctx := open(t), t.Context()
			var window *agents.Window
			var kept *agents.Decision
			spy := agents.Bot{Name: "spy",
				Start: func(_ context.Context, game *agents.Game) error {
					if window = game.Window; how == "failed to start" {
						return errors.New("no model")
					}
					return nil
				},
				Choose: func(_ context.Context, d *agents.Decision) (int, error) {
					if kept = d; how == "detached while thinking" {
						s.Detach(p0)
					}
					_, err := d.Snapshot() // its own decision stays open to it
					return 0, err
				}}
			if err := s.Attach(ctx, p0, spy); (err != nil) != (how == "failed to start") {
				t.Fatal(err)
			}
			must(t, s.Idle(ctx))
			s.Detach(p0)
			must(t, s.Attach(ctx, p1, bots.First()), s.Idle(ctx))
			for s.Window(p0).View().Turn < 3 {
				must(t, s.Answer(p0, 0), s.Idle(ctx))
			}
			if window.View() != nil || window.Events(0) != nil {
				t.Error("its window is still open")
			}
			if kept == nil {
				return
			}
			if _, err := kept.Snapshot(); !errors.Is(err, agents.ErrUnavailable) || kept.View().Turn != 0 {
				t.Errorf("its old decision shows turn %d, and its snapshot gives %v", kept.View().Turn, err)
			}
		})
	}
}

func TestRefusalsLeaveTheDecisionPending(t *testing.T) {
	s := open(t)
	broken := bots.First()
	broken.Start = func(context.Context, *agents.Game) error { panic("no model") }
	if err := s.Attach(t.Context(), p0, broken); err == nil || !strings.Contains(err.Error(), "no model") || s.IsBot(p0) {
		t.Errorf("attaching a broken bot: %v", err)
	}
	if s.Answer(p0, 99) == nil || !errors.Is(s.Answer(p1, 0), session.ErrNotPending) || s.Pending(p0) == nil || s.Result() != nil {
		t.Error("a wrong answer was taken")
	}
	must(t, s.Attach(t.Context(), p1, bots.First()))
	if s.Attach(t.Context(), p1, bots.First()) == nil {
		t.Error("a seat took two bots")
	}
	must(t, s.Concede(p0), s.Idle(t.Context()))
	if r := s.Result(); !r.Forfeit.Conceded || !r.Winner.Is(p1) {
		t.Errorf("result %+v", r)
	}
	if _, err := session.New(session.Options{Decks: [2]string{"Nope"}}); err == nil {
		t.Error("an unknown deck was taken")
	}
}

func TestOnlyBotsAreOnTheClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, err := session.New(session.Options{Configure: func(m *host.Match) { m.Time.MaxDecisionMS = 1000 }})
		must(t, err)
		defer s.Close()
		release := make(chan struct{})
		defer close(release)
		stuck := agents.Bot{Name: "stuck", Choose: func(context.Context, *agents.Decision) (int, error) { <-release; return 0, nil }}
		time.Sleep(time.Minute)
		must(t, s.Attach(t.Context(), p1, stuck), s.Answer(p0, 0))
		ctx, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
		defer cancel()
		if err := s.Idle(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("Idle gave %v while the bot thought", err)
		}
		must(t, s.Idle(t.Context()))
		if r := s.Result(); r.Result != v2proto.Forfeit(p1, v2proto.CauseTimeout) || r.Forfeit.Name != "stuck" {
			t.Errorf("result %+v", r)
		}
	})
}

func TestAForfeitNamesTheBotThatMadeIt(t *testing.T) {
	s, ctx := open(t), t.Context()
	leaver := agents.Bot{Name: "leaver", Choose: func(context.Context, *agents.Decision) (int, error) {
		s.Detach(p0)
		return 99, s.Attach(ctx, p0, bots.First())
	}}
	// The leaver comes last, since it ends the game as soon as it is seated.
	must(t, s.Attach(ctx, p1, bots.First()), s.Attach(ctx, p0, leaver), s.Idle(ctx))
	if f := s.Result().Forfeit; f.Name != "leaver" {
		t.Error(f)
	}
}

func TestAnAttachThatIsCalledOffIsNoFaultOfTheBot(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	loading := agents.Bot{Name: "loading", Choose: bots.First().Choose, Start: func(context.Context, *agents.Game) error {
		cancel()
		<-t.Context().Done()
		return nil
	}}
	if err := open(t).Attach(ctx, p0, loading); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestTheNameDomainTellsNothingOfAHiddenList(t *testing.T) {
	domain := func(theirs string, lists v2proto.Visibility) (names []string) {
		s, err := session.New(session.Options{Decks: [2]string{"Burn", theirs}, Configure: func(m *host.Match) {
			m.Rules.OpponentDecklist = lists
			m.Observers = []host.Observer{{Seated: func(_ *v2proto.AgentHello, start *v2proto.GameStart) { names = start.Rules.CardNameDomain.Names }}}
		}})
		must(t, err)
		s.Close()
		return names
	}
	if got := domain("Elves", v2proto.DecklistHidden); !slices.Equal(got, domain("Spy", v2proto.DecklistHidden)) || !slices.Contains(got, "Forest") {
		t.Errorf("the names depend on the hidden deck: %q", got)
	}
	if got := domain("Burn", v2proto.DecklistVisible); slices.Contains(got, "Forest") || !slices.Contains(got, "Mountain") {
		t.Errorf("the names of a Burn mirror are %q", got)
	}
}

func TestCloseGivesNoResult(t *testing.T) {
	s := open(t)
	if s.Close(); s.Result() != nil || s.Pending(p0) != nil || !errors.Is(s.Idle(t.Context()), context.Canceled) {
		t.Errorf("result %+v", s.Result())
	}
}
