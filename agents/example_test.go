package agents_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/session"
	"github.com/sbhost/sbhost/v2proto"
)

// winner plays a bot against one that always passes.
func winner(bot agents.Bot) string {
	ctx := context.Background()
	game, err := session.New(session.Options{Decks: [2]string{"Rally"}, Seed: "1"})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()
	_ = game.Attach(ctx, v2proto.P0, bot)
	_ = game.Attach(ctx, v2proto.P1, bots.First())
	_ = game.Idle(ctx)
	return game.Result().Winner.String()
}

func ExampleBot() {
	random := agents.Bot{Name: "random", Choose: func(_ context.Context, d *agents.Decision) (int, error) {
		return d.Rand.IntN(len(d.Candidates)), nil
	}}
	fmt.Println(winner(random))
	// Output: p0
}

// A Bot may play many games at once, so what it remembers goes in the Game.
func ExampleGame() {
	type memory struct{ lowestLife int }
	bot := agents.Bot{
		Name: "diarist",
		Start: func(_ context.Context, game *agents.Game) error {
			game.State = &memory{lowestLife: 20}
			return nil
		},
		Choose: func(ctx context.Context, d *agents.Decision) (int, error) {
			m := d.Game.State.(*memory)
			m.lowestLife = min(m.lowestLife, d.View().Opponent().Life)
			return bots.Heuristic().Choose(ctx, d)
		},
		GameOver: func(_ context.Context, game *agents.Game, end v2proto.SeatTerminal) {
			fmt.Println(end.Reason, game.State.(*memory).lowestLife < 20)
		},
	}
	winner(bot)
	// Output: p1_life_zero true
}

// This bot gives each candidate one random playout, and takes the first that wins.
func ExampleDecision_Snapshot() {
	bot := agents.Bot{Name: "playouts", Choose: func(_ context.Context, d *agents.Decision) (int, error) {
		snapshot, err := d.Snapshot()
		if err != nil {
			return 0, err
		}
		for pick := len(d.Candidates) - 1; pick > 0; pick-- {
			world := snapshot.Sample(d.Rand)
			for world.Play(pick); !world.Over(); {
				world.Play(d.Rand.IntN(len(world.Actions())))
			}
			if world.Winner() == snapshot.Seat() {
				return pick, nil
			}
		}
		return 0, nil
	}}
	fmt.Println(winner(bot))
	// Output: p0
}
