package bottest_test

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/bottest"
	"github.com/sbhost/sbhost/v2proto"
)

// recorder takes the failures that are meant for a test.
type recorder struct {
	testing.TB
	said string
}

func (r *recorder) Errorf(format string, args ...any) { r.said += fmt.Sprintf(format, args...) }
func (r *recorder) Fatalf(format string, args ...any) { r.Errorf(format, args...); runtime.Goexit() }
func (r *recorder) Fatal(args ...any)                 { r.Fatalf("%s", fmt.Sprint(args...)) }

func expectFailure(t *testing.T, want string, check func(testing.TB)) {
	t.Helper()
	r, done := &recorder{TB: t}, make(chan struct{})
	go func() {
		defer close(done)
		check(r)
	}()
	if <-done; !strings.Contains(r.said, want) {
		t.Errorf("the check said %q, want %q", r.said, want)
	}
}

const bolt = "p0 hand: Mountain, Lightning Bolt; p1 life: 3"

func TestPositions(t *testing.T) {
	bottest.Expect(t, bots.Heuristic(), bolt, "play Mountain", "cast Lightning Bolt")
	bottest.Expect(t, bots.Heuristic(), "active: p1; p1 battlefield: Guttersnipe", "pass", "pass", "attack Guttersnipe")
	if pick := bottest.Pick(t, bots.Heuristic(), bolt); pick.Semantic.Kind != v2proto.KindPlayLand {
		t.Errorf("picked %+v", pick)
	}
	expectFailure(t, `picked "pass", want "play Mountain"`, func(tb testing.TB) { bottest.Expect(tb, bots.First(), bolt, "play Mountain") })
	expectFailure(t, "ended before", func(tb testing.TB) { bottest.Expect(tb, bots.First(), "p1 library: none", "play Mountain") })
	expectFailure(t, "Lightning Blot", func(tb testing.TB) { bottest.Pick(tb, bots.First(), "p0 hand: Lightning Blot") })
}

func TestGames(t *testing.T) {
	games := bottest.Games{Bot: bots.Heuristic(), Opponent: bots.First(), Decks: []string{"Rally"}}
	if score := games.Play(t); score != (bottest.Score{Wins: 2}) || score.Rate() != 1 {
		t.Errorf("scored %+v", score)
	}
	games.Bot = bots.Uniform(0)
	games.Repeat(t)

	calls := 0
	games.Bot = agents.Bot{Name: "counter", Choose: func(_ context.Context, d *agents.Decision) (int, error) {
		calls++
		return calls / 7 % len(d.Candidates), nil
	}}
	expectFailure(t, "does not repeat", games.Repeat)
	games.Bot = agents.Bot{Name: "wild", Choose: func(context.Context, *agents.Decision) (int, error) { return 99, nil }}
	expectFailure(t, "wild (p0) forfeited", func(tb testing.TB) { games.Play(tb) })
}
