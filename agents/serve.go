package agents

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/sbhost/sbhost/v2proto"
)

// Main plays as a SpellBench v2 agent on stdin and stdout, under any host, and
// returns at the end of the input. What the bot prints to [os.Stdout] goes to stderr.
func (b Bot) Main() {
	answers := os.Stdout
	os.Stdout = os.Stderr
	b.Inline = true // the host ends a process that overruns
	if err := Serve(context.Background(), b, os.Stdin, answers); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// Serve answers the requests in r, one a line, until r ends. Panics are logged to stderr.
func Serve(ctx context.Context, player Player, r io.Reader, w io.Writer) error {
	server := &Server{Player: player, Log: os.Stderr}
	defer server.Close(ctx)
	return v2proto.Serve(ctx, r, w, server.Answer)
}

// Server is the agent's side of the protocol (spec 10) over any transport. It
// plays one game after another, and reads leniently.
type Server struct {
	Player Player
	Log    io.Writer // if set, gets each agent's [Report.Log], such as a panic's stack

	agent  Agent // greeted, and seated if gameID is set
	hello  *v2proto.AgentHello
	gameID string
	answer []byte
}

// Answer returns the line that answers a request. It is valid until the next call.
func (s *Server) Answer(ctx context.Context, line []byte) []byte {
	received := time.Now()
	id, request, err := v2proto.DecodeAgentRequest(line)
	var answer v2proto.Message
	if err == nil {
		answer, err = s.serve(ctx, request, received)
	}
	if err != nil {
		answer = refusalFor(err)
	}
	s.answer = v2proto.AppendLine(s.answer[:0], id, answer)
	return s.answer
}

// Close ends the current game, if there is one.
func (s *Server) Close(ctx context.Context) {
	if s.agent == nil {
		return
	}
	report := s.agent.Close(ctx)
	s.agent, s.gameID = nil, ""
	if s.Log != nil {
		for _, output := range report.Log {
			fmt.Fprint(s.Log, output.Text)
		}
	}
}

func (s *Server) serve(ctx context.Context, request v2proto.Message, received time.Time) (v2proto.Message, error) {
	switch request := request.(type) {
	case *v2proto.Hello:
		err := s.greet(ctx)
		return s.hello, err
	case *v2proto.GameStart:
		return &v2proto.Ack{}, s.start(ctx, request)
	case *v2proto.Choose:
		return s.choose(ctx, request, received)
	case *v2proto.GameOver:
		if err := s.expect(request.GameID); err != nil {
			return nil, err
		}
		defer s.Close(ctx)
		return &v2proto.Ack{}, s.agent.GameOver(ctx, request)
	}
	return nil, v2proto.Errorf(v2proto.CodeMalformedRequest, "not a request for an agent")
}

func (s *Server) greet(ctx context.Context) (err error) {
	if s.agent == nil {
		s.agent = s.Player.NewAgent()
		if s.hello, err = s.agent.Hello(ctx); err != nil {
			s.Close(ctx)
		}
	}
	return err
}

func (s *Server) start(ctx context.Context, start *v2proto.GameStart) error {
	if s.gameID != "" {
		return v2proto.Errorf(v2proto.CodeGameAlreadyActive, "game %s is not over", s.gameID)
	}
	if err := s.greet(ctx); err != nil {
		return err
	}
	if err := s.agent.Start(ctx, &Game{GameStart: start}); err != nil {
		s.Close(ctx)
		return err
	}
	s.gameID = start.GameID
	return nil
}

func (s *Server) choose(ctx context.Context, choose *v2proto.Choose, received time.Time) (v2proto.Message, error) {
	if err := s.expect(choose.GameID); err != nil {
		return nil, err
	}
	request := &Request{Choose: *choose}
	if budget := min(choose.Clock.RemainingMS, choose.Clock.MaxDecisionMS); budget > 0 {
		request.Deadline = received.Add(Milliseconds(budget))
	}
	pick, err := s.agent.Choose(ctx, request)
	if err == nil {
		err = CheckPick(choose.Decision, pick)
	}
	return &v2proto.Choice{CandidateID: pick}, err
}

func (s *Server) expect(gameID string) error {
	if s.gameID == "" || gameID != s.gameID {
		return v2proto.Errorf(v2proto.CodeUnknownGame, "game %q is not being played", gameID)
	}
	return nil
}

func refusalFor(err error) *v2proto.Error {
	if errors.Is(err, ErrConcede) {
		return &concession
	}
	if refusal, ok := errors.AsType[*v2proto.Error](err); ok {
		return refusal
	}
	if fault, ok := errors.AsType[*Fault](err); ok {
		return v2proto.Errorf(v2proto.CodeInternalError, "%s", fault.Problem)
	}
	return v2proto.Errorf(v2proto.CodeInternalError, "%v", err)
}
