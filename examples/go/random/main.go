// Random is the smallest Go bot, as a SpellBench v2 agent.
//
//	go build -o random ./examples/go/random && sbhost -sb-agent ./random
package main

import (
	"context"

	"github.com/sbhost/sbhost/agents"
)

func main() {
	agents.Bot{Name: "random", Choose: func(_ context.Context, d *agents.Decision) (int, error) {
		return d.Rand.IntN(len(d.Candidates)), nil
	}}.Main()
}
