package plugin_test

import (
	"context"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/plugin"
)

// This is the body of a plugin's main function. Seat the program with "sbhost --plugin ./mybot".
func ExampleMain() {
	plugin.Main(agents.Bot{Name: "mybot", Choose: func(ctx context.Context, d *agents.Decision) (int, error) {
		snapshot, err := d.Snapshot()
		if err != nil { // an external engine
			return bots.Heuristic().Choose(ctx, d)
		}
		for pick := range d.Candidates {
			world := snapshot.Sample(d.Rand)
			if world.Play(pick); world.Over() && world.Winner() == snapshot.Seat() {
				return pick, nil
			}
		}
		return d.Rand.IntN(len(d.Candidates)), nil
	}})
}
