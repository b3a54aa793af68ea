package validate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
	"github.com/sbhost/sbhost/v2proto/validate"
)

func ExampleValidator_Check() {
	deck, _ := host.CatalogDeck(env.Hello(), "Burn")
	match := host.Match{Config: host.NewConfig(env.Hello(), deck), Seats: [2]host.Seat{{Deck: deck}, {Deck: deck}}}
	response, err := env.New().Reset(context.Background(), match.Reset())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(validate.New(match.Engine, &match.Rules).Check(response))

	response.Decision.Observation.Opponent().Hand = []v2proto.Object{}
	fmt.Println(validate.New(match.Engine, &match.Rules).Check(response))
	// Output:
	// <nil>
	// V5: players[1]: the other seat's hand must be null
}
