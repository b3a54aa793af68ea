package session_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/session"
	"github.com/sbhost/sbhost/v2proto"
)

// A bot holds p1, and the program answers for p0: always with the first candidate, which passes.
func Example() {
	ctx := context.Background()
	game, err := session.New(session.Options{Decks: [2]string{"Burn", "Rally"}, Seed: "1"})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()
	err = game.Attach(ctx, v2proto.P1, bots.Heuristic())
	for err == nil && game.Idle(ctx) == nil && game.Result() == nil {
		decision := game.Pending(v2proto.P0)
		err = game.Answer(v2proto.P0, decision.Candidates[0].ID)
	}
	fmt.Println(game.IsBot(v2proto.P0), game.IsBot(v2proto.P1), game.Result().Outcome, err)
	// Output: false true p1_win <nil>
}
