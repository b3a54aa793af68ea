package bottest_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/bottest"
)

// t stands in for a test's *testing.T, and prints its failures.
var t printer

type printer struct{ testing.TB }

func (printer) Helper()                  {}
func (printer) Context() context.Context { return context.Background() }

func (printer) Errorf(format string, args ...any) {
	failure, _, _ := strings.Cut(fmt.Sprintf(format, args...), ", at\n") // the position follows
	fmt.Println(failure)
}

func ExampleExpect() {
	const position = "p0 hand: Lightning Bolt; p0 battlefield: Mountain; p1 life: 3"
	bottest.Expect(t, bots.RuleBased(), position, "cast Lightning Bolt", "target p1") // holds
	bottest.Expect(t, bots.First(), position, "cast Lightning Bolt")
	// Output: the bot picked "pass", want "cast Lightning Bolt"
}

func ExamplePick() {
	pick := bottest.Pick(t, bots.Heuristic(), "p0 hand: Lightning Bolt, Mountain")
	fmt.Println(pick.Semantic.Kind, pick.Semantic.Source.Name)
	// Output: play_land Mountain
}

func ExampleGames() {
	games := bottest.Games{Bot: bots.Heuristic(), Opponent: bots.First(), Decks: []string{"Rally"}}
	games.Repeat(t)
	fmt.Printf("%+v\n", games.Play(t))
	// Output: {Wins:2 Draws:0 Losses:0}
}
