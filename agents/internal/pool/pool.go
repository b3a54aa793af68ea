// Package pool makes agents of child processes, and can keep a process that
// played well for the next game.
package pool

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/internal/child"
	"github.com/sbhost/sbhost/v2proto"
)

// Spec says how to start and reach one kind of process.
type Spec struct {
	Command child.Command
	Reuse   bool
	// Connect returns the link to a process that has just started.
	Connect func(ctx context.Context, process *child.Process) (Link, error)
}

// A Link carries the protocol's lines to a process.
type Link interface {
	// Exchange is [agents.Client.Exchange]. The game is nil unless the line is a decision.
	Exchange(ctx context.Context, line []byte, game *agents.Game) ([]byte, error)
	// Close tells the process to exit, if the end of its input does not.
	Close()
}

// Pool holds the idle processes of one Spec. The zero Pool is empty.
type Pool struct {
	mu     sync.Mutex
	idle   []*worker
	closed bool
}

// worker is a process and the conversation with it, which may span games.
type worker struct {
	process *child.Process
	link    Link
	client  agents.Client
	hello   *v2proto.AgentHello
	asking  *agents.Game                 // the game of the decision under way
	log     atomic.Pointer[func(string)] // where stderr goes in this game
}

// NewAgent returns an agent that takes an idle process or starts one.
func (p *Pool) NewAgent(spec Spec) agents.Agent { return &agent{pool: p, spec: spec} }

// Close ends the idle processes. Those in a game end with it.
func (p *Pool) Close(ctx context.Context) {
	p.mu.Lock()
	idle := p.idle
	p.idle, p.closed = nil, true
	p.mu.Unlock()
	var closing sync.WaitGroup
	for _, w := range idle {
		closing.Go(func() { w.close(ctx) })
	}
	closing.Wait()
}

func (p *Pool) take() *worker {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return nil
	}
	w := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return w
}

func (p *Pool) put(w *worker) (kept bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.closed {
		p.idle = append(p.idle, w)
	}
	return !p.closed
}

func startWorker(spec Spec, log func(string)) (*worker, error) {
	w := &worker{}
	w.log.Store(&log)
	if log != nil || spec.Reuse {
		spec.Command.Stderr = func(line string) {
			if log := *w.log.Load(); log != nil {
				log(line)
			}
		}
	}
	var err error
	w.process, err = child.Start(spec.Command)
	if launch, ok := errors.AsType[*child.LaunchError](err); ok {
		if launch.HostFault {
			return nil, fmt.Errorf("%w: %w", agents.ErrHost, err)
		}
		return nil, &agents.Fault{Cause: v2proto.CauseTransportError, Hint: launch.Hint,
			Problem: fmt.Sprintf("cannot start %q: %s", launch.Program, launch.Reason)}
	}
	if err != nil {
		return nil, err
	}
	w.client.Exchange = func(ctx context.Context, line []byte) ([]byte, error) { return w.link.Exchange(ctx, line, w.asking) }
	return w, nil
}

func (w *worker) exited() bool {
	select {
	case <-w.process.Exited():
		return true
	default:
		return false
	}
}

func (w *worker) close(ctx context.Context) child.Exit {
	if w.link != nil {
		w.link.Close()
	}
	return w.process.Close(ctx)
}
