package host_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine/env"
)

func ExamplePlay() {
	deck, _ := host.CatalogDeck(env.Hello(), "Rally")
	result, err := host.Play(context.Background(), host.Match{
		Config: host.NewConfig(env.Hello(), deck),
		Env:    env.New(),
		Secret: host.Secret("1"),
		Seats: [2]host.Seat{
			{Agent: bots.Heuristic().NewAgent(), Deck: deck},
			{Agent: bots.First().NewAgent(), Deck: deck},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Outcome, result.Reason)
	// Output: p0_win p1_life_zero
}
