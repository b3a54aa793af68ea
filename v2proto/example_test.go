package v2proto_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/sbhost/sbhost/v2proto"
)

// This is a whole agent without package agents: it always picks the last candidate.
func ExampleServe() {
	requests := strings.NewReader(`{"request_type":"choose","protocol":"spellbench/v2","request_id":"r-2","game_id":"g-1",` +
		`"decision":{"candidates":[{"candidate_id":0,"semantic":{"kind":"pass"}},{"candidate_id":1,"semantic":{"kind":"play_land"}}]}}`)
	err := v2proto.Serve(context.Background(), requests, os.Stdout, func(_ context.Context, line []byte) []byte {
		id, request, err := v2proto.DecodeAgentRequest(line)
		if refusal, ok := errors.AsType[*v2proto.Error](err); ok {
			return v2proto.AppendLine(nil, id, refusal)
		}
		switch request := request.(type) {
		case *v2proto.Hello:
			return v2proto.AppendLine(nil, id, &v2proto.AgentHello{Bot: v2proto.BotInfo{Name: "last", Version: "1"}})
		case *v2proto.Choose:
			return v2proto.AppendLine(nil, id, &v2proto.Choice{CandidateID: len(request.Decision.Candidates) - 1})
		}
		return v2proto.AppendLine(nil, id, &v2proto.Ack{})
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: {"protocol":"spellbench/v2","request_id":"r-2","response_type":"choice","selection":{"candidate_id":1}}
}

func ExampleDecklist_ID() {
	fmt.Println(v2proto.Decklist{{Name: "Mountain", Count: 18}, {Name: "Lightning Bolt", Count: 4}}.ID())
	// Output: sha256:0df0a001e3c4b74b1061b21e319a645f32fbe3173120e432864e14d6d6f2f5d2
}
