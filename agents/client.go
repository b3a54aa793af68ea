package agents

import (
	"context"
	"errors"
	"strconv"

	"github.com/sbhost/sbhost/v2proto"
)

// Client is the host's side of the agent protocol (spec 10) over any
// transport. With a Close method it is an [Agent].
type Client struct {
	// Exchange sends one line, which ends in a newline, and returns the answer
	// without one. Neither is kept after the next call. An error that is no
	// [*Fault] counts as a timeout if ctx has ended, else as a transport error.
	Exchange func(ctx context.Context, line []byte) ([]byte, error)

	requests int
	line     []byte
}

// Hello implements [Agent].
func (c *Client) Hello(ctx context.Context) (*v2proto.AgentHello, error) {
	id, answer, err := c.ask(ctx, &v2proto.Hello{})
	if err != nil {
		return nil, err
	}
	hello, err := v2proto.ReadAgentHello(answer, id)
	return hello, answerFault(err, answer, id)
}

// Start implements [Agent].
func (c *Client) Start(ctx context.Context, game *Game) error { return c.tell(ctx, game.GameStart) }

// Choose implements [Agent].
func (c *Client) Choose(ctx context.Context, request *Request) (int, error) {
	id, answer, err := c.ask(ctx, &request.Choose)
	if err != nil {
		return 0, err
	}
	choice, err := v2proto.ReadChoice(answer, id)
	if err != nil {
		return 0, answerFault(err, answer, id)
	}
	if err := choice.Check(request.Decision); err != nil {
		return 0, &Fault{Cause: v2proto.CauseInvalidSelection, Problem: err.Error(), Line: string(answer),
			Hint: "answer with the candidate_id of one of decision.candidates; seat_step and semantic_echo may be left out"}
	}
	return choice.CandidateID, nil
}

// GameOver implements [Agent].
func (c *Client) GameOver(ctx context.Context, over *v2proto.GameOver) error {
	return c.tell(ctx, over)
}

func (c *Client) tell(ctx context.Context, message v2proto.Message) error {
	id, answer, err := c.ask(ctx, message)
	if err != nil {
		return err
	}
	return answerFault(v2proto.ReadAck(answer, id), answer, id)
}

func (c *Client) ask(ctx context.Context, message v2proto.Message) (id string, answer []byte, err error) {
	var text [24]byte
	id = string(strconv.AppendInt(append(text[:0], "r-"...), int64(c.requests), 10))
	c.requests++
	c.line = v2proto.AppendLine(c.line[:0], id, message)
	if answer, err = c.Exchange(ctx, c.line); err == nil {
		return id, answer, nil
	}
	if _, ok := errors.AsType[*Fault](err); ok || errors.Is(err, ErrHost) {
		return "", nil, err
	}
	if ctx.Err() != nil {
		return "", nil, &Fault{Cause: v2proto.CauseTimeout, Problem: err.Error()}
	}
	return "", nil, &Fault{Cause: v2proto.CauseTransportError, Problem: err.Error()}
}

// answerFault turns an error from reading an answer into a Fault. Nil stays nil.
func answerFault(err error, answer []byte, id string) error {
	if err == nil {
		return nil
	}
	refusal, refused := errors.AsType[*v2proto.Error](err)
	switch {
	case !refused:
		return &Fault{Cause: v2proto.CauseMalformedResponse, Problem: err.Error(), Line: string(answer), Hint: hintFor(err, answer, id)}
	case *refusal == concession:
		return ErrConcede
	}
	return &Fault{Cause: v2proto.CauseAgentError, Problem: "it answered with the error " + refusal.Error()}
}

// concession is how [ErrConcede] crosses the wire. To any host it is an agent_error.
var concession = v2proto.Error{Code: v2proto.CodeInternalError, Message: ErrConcede.Error()}
