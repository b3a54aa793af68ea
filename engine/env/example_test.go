package env_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
)

// A program can drive the environment itself, with no clocks and no agents: here both seats pick the last candidate.
func Example() {
	ctx := context.Background()
	deck, _ := host.CatalogDeck(env.Hello(), "Rally")
	match := host.Match{Config: host.NewConfig(env.Hello(), deck), Secret: host.Secret("1"), Seats: [2]host.Seat{{Deck: deck}, {Deck: deck}}}
	match.Rules.Mulligan = v2proto.MulliganNone

	game := env.New()
	response, err := game.Reset(ctx, match.Reset())
	for err == nil && response.Terminal == nil {
		response, err = game.Step(ctx, response.Pick(len(response.Decision.Candidates)-1))
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(response.Terminal.Classification)
	// Output: natural
}
