// Embedded runs a game inside a program: a built-in bot holds one seat, and the
// program's own loop answers for the other, where a user interface would.
//
//	go run ./examples/go/embedded
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/session"
	"github.com/sbhost/sbhost/v2proto"
)

func main() {
	if err := play(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func play(ctx context.Context) error {
	game, err := session.New(session.Options{Decks: [2]string{"Rally", "Burn"}, Seed: "example", SkipForced: true})
	if err != nil {
		return err
	}
	defer game.Close()
	if err := game.Attach(ctx, v2proto.P1, bots.Uniform(0)); err != nil {
		return err
	}
	for {
		if err := game.Idle(ctx); err != nil {
			return err
		}
		if result := game.Result(); result != nil {
			fmt.Printf("%s (%s) after %d turns\n", result.Outcome, result.Reason, result.Turns)
			return nil
		}
		decision := game.Pending(v2proto.P0)
		pick := choose(decision)
		if pick.Semantic.Kind != v2proto.KindPass {
			fmt.Printf("turn %d: %s\n", decision.Observation.Turn, pick.DisplayText)
		}
		if err := game.Answer(v2proto.P0, pick.ID); err != nil {
			return err
		}
	}
}

// choose stands in for a person who plays, casts and attacks whenever they can.
func choose(decision *v2proto.SeatDecision) v2proto.Candidate {
	opponent := decision.ActingSeat.Other()
	for _, candidate := range decision.Candidates {
		move := candidate.Semantic
		if move.Kind == v2proto.KindPlayLand || move.Kind == v2proto.KindCastSpell || move.Yes || move.Target.Player.Is(opponent) {
			return candidate
		}
	}
	return decision.Candidates[0]
}
