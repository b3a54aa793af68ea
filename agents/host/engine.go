package host

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/v2proto"
	"github.com/sbhost/sbhost/v2proto/validate"
)

// The reasons of the halts that the host records begin with these.
const (
	validatorPrefix   = "host_validator:"
	engineFaultPrefix = "host_engine_fault:"
)

// halt is an ending for which the engine is to blame.
type halt struct {
	error
	reason string
}

func engineFault(kind string, err error) *halt { return &halt{err, engineFaultPrefix + kind} }

// engine makes the calls to the environment, chains them into the digest, and
// lets only sound responses through. Each call returns a [*halt] otherwise.
type engine struct {
	env       Environment
	observers observers
	timer     *timer
	limit     time.Duration
	validator *validate.Validator
	digest    *v2proto.Digest

	opening  *v2proto.Reset
	request  v2proto.Step // ExpectedStep counts the steps sent
	checked  int
	message  []byte // the latest response, canonical
	decision []byte // its seat decision
	scratch  []byte
}

func newEngine(ctx context.Context, m *Match, keeper *timekeeper) *engine {
	opening := m.Reset()
	return &engine{
		env: m.Env, observers: m.Observers, opening: opening, request: v2proto.Step{GameID: opening.GameID},
		timer:     keeper.newTimer(ctx, v2proto.Opt[v2proto.Seat]{}, m.Engine.Engine.Name),
		limit:     agents.Milliseconds(m.Time.EngineStepMS),
		validator: validate.New(m.Engine, &m.Rules),
	}
}

// beginDigest stands apart from reset, since a forfeit at start-up has a digest too.
func (e *engine) beginDigest() {
	e.scratch = v2proto.AppendCanonical(e.scratch[:0], e.opening)
	e.digest = v2proto.NewDigest(e.scratch)
	e.observers.chained(LinkReset, e.scratch)
}

func (e *engine) chain(link Link, message []byte) {
	e.digest.Add(message)
	e.observers.chained(link, message)
}

func (e *engine) reset() (*v2proto.Response, error) { return e.call(CallReset) }

func (e *engine) step(pick *v2proto.Candidate) (*v2proto.Response, error) {
	e.request.Selection = v2proto.Selection{CandidateID: pick.ID, Echo: &pick.Semantic}
	e.scratch = v2proto.AppendCanonical(e.scratch[:0], &e.request)
	e.chain(LinkStep, e.scratch)
	return e.call(CallStep)
}

func (e *engine) call(call Call) (*v2proto.Response, error) {
	e.timer.begin(call, e.limit)
	response, err := e.invoke(call)
	_, late := e.timer.end()
	switch {
	case errors.Is(err, agents.ErrHost):
		return nil, err
	case late:
		return nil, engineFault("timeout", fmt.Errorf("the engine did not answer %s within %v", call, e.limit))
	case errors.Is(err, ErrEngineTransport):
		return nil, engineFault("transport", err)
	case errors.Is(err, ErrEngineMalformed):
		return nil, engineFault("malformed", err)
	case err != nil:
		if refusal, ok := errors.AsType[*v2proto.Error](err); ok {
			e.chain(LinkResponse, v2proto.AppendCanonical(nil, refusal))
		}
		return nil, engineFault("error", err)
	}
	e.message, e.decision = response.Encode(e.message[:0])
	e.chain(LinkResponse, e.message)
	return response, e.check(response)
}

// invoke keeps a bug in an engine that runs in this process from ending the other games.
func (e *engine) invoke(call Call) (response *v2proto.Response, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("the engine panicked: %v\n%s", value, debug.Stack())
		}
	}()
	if call == CallReset {
		return e.env.Reset(e.timer.ctx, e.opening)
	}
	response, err = e.env.Step(e.timer.ctx, &e.request)
	e.request.ExpectedStep++
	return response, err
}

func (e *engine) check(r *v2proto.Response) error {
	steps := e.request.ExpectedStep
	if r.GameID != e.opening.GameID {
		return engineFault("malformed", fmt.Errorf("the engine answered for game %.40q", r.GameID))
	}
	if r.Terminal == nil {
		e.checked++
	}
	if err := e.validator.Check(r); err != nil {
		if violation, ok := errors.AsType[*validate.Violation](err); ok {
			return &halt{err, validatorPrefix + string(violation.Rule)}
		}
		return engineFault("malformed", err)
	}
	if r.Terminal != nil {
		return e.checkTerminal(r.Terminal, steps)
	}
	if r.Step != steps {
		return engineFault("malformed", fmt.Errorf("the engine numbered step %d as %d", steps, r.Step))
	}
	return nil
}

func (e *engine) checkTerminal(t *v2proto.Terminal, steps int) error {
	if err := t.Check(); err != nil {
		return engineFault("malformed", err)
	}
	for _, ours := range []string{"forfeit:", validatorPrefix, engineFaultPrefix, ReasonMandatoryLoop} {
		if strings.HasPrefix(t.Reason, ours) {
			return engineFault("terminal_reason", fmt.Errorf("the engine gave the reason %.60q, which is the host's", t.Reason))
		}
	}
	// An engine that halts in the middle of a step may count that step or not.
	if groups := e.validator.Groups(); t.Classification != v2proto.ClassHalted && (t.StepCount != steps || t.DecisionCount != groups) {
		return engineFault("terminal_counts", fmt.Errorf("the engine counted %d steps and %d decisions, the host %d and %d",
			t.StepCount, t.DecisionCount, steps, groups))
	}
	return nil
}

func (e *engine) discard() {
	if env, ok := e.env.(interface{ Discard() }); ok {
		env.Discard()
	}
}
