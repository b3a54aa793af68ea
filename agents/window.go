package agents

import (
	"math/rand/v2"
	"sync"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
)

// Window is an [env.Window] that any goroutine may use while the game runs. It
// shows one viewer's side of the game and nothing else.
//
// A window is shut until the game has begun, and again once its seat has run
// out of time. A nil Window is always shut. A shut one returns zero values.
type Window struct {
	lock   sync.Locker
	source *env.Window
	lender *Window // in place of a source
}

// NewWindow returns a shut window, and the function that opens it on a source
// or shuts it with nil. The caller holds lock for that, and while the game changes.
func NewWindow(lock sync.Locker) (window *Window, set func(*env.Window)) {
	window = &Window{lock: lock}
	return window, func(source *env.Window) { window.source = source }
}

// Lend returns a window that shows what w does, until revoke is called. It is
// for handing a seat to someone who may have to give it back.
func (w *Window) Lend() (loan *Window, revoke func()) {
	if w == nil {
		return nil, func() {}
	}
	loan = &Window{lock: w.lock, lender: w}
	return loan, func() {
		w.lock.Lock()
		defer w.lock.Unlock()
		loan.lender = nil
	}
}

func (w *Window) look(at func(*env.Window)) {
	if w == nil {
		return
	}
	w.lock.Lock()
	defer w.lock.Unlock()
	for w.lender != nil {
		w = w.lender
	}
	if w.source != nil {
		at(w.source)
	}
}

// View returns the game as the viewer sees it now, also between their decisions and after the end.
func (w *Window) View() (view *v2proto.Observation) {
	w.look(func(source *env.Window) { view = source.View() })
	return view
}

// Events returns the game's events from an index on.
func (w *Window) Events(since int) (events []env.Event) {
	w.look(func(source *env.Window) { events = source.Events(since) })
	return events
}

// EventCount returns the number of events so far.
func (w *Window) EventCount() (count int) {
	w.look(func(source *env.Window) { count = source.EventCount() })
	return count
}

// Payment returns the engine's plan for paying for a candidate of the seat's pending decision.
func (w *Window) Payment(candidate int) (payment env.Payment, ok bool) {
	w.look(func(source *env.Window) { payment, ok = source.Payment(candidate) })
	return payment, ok
}

// Preview returns a preview at the seat's pending decision, or nil if it has none.
func (w *Window) Preview(random *rand.Rand) (preview *env.Preview) {
	w.look(func(source *env.Window) { preview = source.Preview(random) })
	return preview
}

// Snapshot returns what the seat knows at its pending decision, or [ErrUnavailable].
func (w *Window) Snapshot() (snapshot *engine.Snapshot, err error) {
	if w.look(func(source *env.Window) { snapshot = source.Snapshot() }); snapshot == nil {
		return nil, ErrUnavailable
	}
	return snapshot, nil
}
