package main

import (
	"sync"
	"time"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/internal/latency"
	"github.com/sbhost/sbhost/internal/ledger"
	"github.com/sbhost/sbhost/v2proto"
)

// slowHello is when a silent bot earns a hint, long before its start-up limit ends.
const slowHello = 5 * time.Second

// greetingObserver follows a bot's preflight.
func (r *run) greetingObserver(name string) host.Observer {
	hint := sync.OnceFunc(func() {
		r.console.notef("%s has not answered hello yet. If it is not still loading, make it flush stdout after each answer.", name)
	})
	observer := host.Observer{Waiting: func(wait host.Wait) {
		if r.console.waiting(wait); wait.Elapsed >= slowHello {
			hint()
		}
	}}
	if r.flags.verbose {
		observer.Log = func(_ v2proto.Seat, line string) { r.agentLog(name, line) }
	}
	return observer
}

// A paceWatch says, once for each bot, that its pace will empty its bank.
type paceWatch struct {
	warn   func(format string, args ...any)
	warned sync.Map
}

const (
	// longGame is how many decisions a seat should have time for.
	longGame = 500
	// Fewer answers than steadyAfter show a pace only if the bank is nearly gone.
	steadyAfter = 8
)

func (p *paceWatch) observer(m *host.Match) host.Observer {
	var answers [2]int
	var spent [2]time.Duration
	increment := agents.Milliseconds(m.Time.IncrementMS)
	return host.Observer{Answered: func(ask *host.Ask) {
		n := answers[ask.Seat]
		if answers[ask.Seat]++; n == 0 { // the first answer may include warming up
			return
		}
		spent[ask.Seat] += ask.Elapsed
		pace := spent[ask.Seat] / time.Duration(n)
		if pace <= increment || n < 2 {
			return
		}
		left := ask.Bank / (pace - increment)
		if left >= longGame || n < steadyAfter && left >= longGame/10 {
			return
		}
		name := m.Seats[ask.Seat].Name
		if _, said := p.warned.LoadOrStore(name, true); !said {
			p.warn("%s takes %s a decision and gets %v back, so its bank will be empty in about %s. "+
				"See --bank, --increment, --skip-forced and --clock off.", name, latency.Format(pace), increment, countOf(int(left), "decision"))
		}
	}}
}

// adviseReuse suggests --reuse-agents where it would save most of the time.
func (r *run) adviseReuse() {
	t, c := r.tally, r.config
	if t.Played > 1 && t.Startup > time.Second && 2*t.Startup > t.Elapsed &&
		c.Has(ledger.Subprocess) && !c.Extra.ReuseAgents && !r.flags.sandbox.on {
		r.console.resultf("Starting agents took %d%% of the time. --reuse-agents keeps them up between games.", 100*t.Startup/t.Elapsed)
	}
}
