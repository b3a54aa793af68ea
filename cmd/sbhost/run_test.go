package main

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/internal/sandbox"
	"github.com/sbhost/sbhost/v2proto"
)

// cmdSandbox is "sandbox": it skips the script on a machine that has none, except in CI.
func cmdSandbox(ts *testscript.TestScript, _ bool, _ []string) {
	tb := ts.Value(testKey{}).(testing.TB)
	_, err := sandbox.New(tb.Context(), sandbox.Config{Bots: []sandbox.Bot{{Argv: []string{"/bin/sh"}}}})
	if err != nil && os.Getenv("CI") != "true" {
		tb.Skip(err)
	}
	ts.Check(err)
}

func TestCommandLabel(t *testing.T) {
	for command, want := range map[string]string{
		"./MyBot":                      "mybot",
		"bots/new.exe --depth 3":       "new",
		".venv/bin/python -u a/bot.py": "bot",
		"python3 -m league.bot":        "league.bot",
		"java -jar Über+Bot.jar":       "ber-bot",
		"env X=1 ./bot":                "bot",
		"./sbhost agent uniform":       "uniform",
		"./機":                          "agent",
	} {
		if got := commandLabel(strings.Fields(command)); got != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
}

func TestProgressLeavesOutStoredGames(t *testing.T) {
	p := progress{before: 40, done: 50, total: 100, began: time.Now()}
	if got, want := p.describe(p.began.Add(time.Minute), true), "[##########          ] 50/100 games, 5m0s left"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPaceIsWarnedOfOnce(t *testing.T) {
	for _, c := range []struct {
		first, others time.Duration
		want          int
	}{
		{time.Minute, time.Second, 0},
		{time.Second, 2100 * time.Millisecond, 0},
		{time.Second, 6 * time.Second, 1},
	} {
		warnings := 0
		watch := &paceWatch{warn: func(string, ...any) { warnings++ }}
		m := &host.Match{Config: host.NewConfig(&v2proto.EngineHello{})}
		for range 2 {
			observer, bank := watch.observer(m), 10*time.Minute
			for i, elapsed := 0, c.first; i < 50; i, elapsed = i+1, c.others {
				bank += 2*time.Second - elapsed
				observer.Answered(&host.Ask{Elapsed: elapsed, Bank: bank})
			}
		}
		if warnings != c.want {
			t.Errorf("%+v: %d warnings", c, warnings)
		}
	}
}
