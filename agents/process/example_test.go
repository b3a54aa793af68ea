//go:build unix

package process_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sbhost/sbhost/agents/process"
	"github.com/sbhost/sbhost/agents/session"
	"github.com/sbhost/sbhost/v2proto"
)

// A program that cannot play is refused with a message for its author.
func ExampleProgram() {
	game, err := session.New(session.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()
	mybot := &process.Program{Argv: []string{"sh", "-c", "echo no model >&2; exit 3"}}
	fmt.Println(game.Attach(context.Background(), v2proto.P0, mybot))
	// Output:
	// the agent failed to start (transport_error)
	//   problem: it exited with status 3
	//   stderr:  no model
}
