package host

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/sbhost/sbhost/v2proto"
)

const (
	// tick is how often a game's calls are checked. Lateness itself is measured exactly.
	tick = 50 * time.Millisecond
	// firstNotice is how long a call goes unanswered before observers hear of it.
	firstNotice = 3 * time.Second
)

var errOutOfTime = errors.New("out of time")

// timekeeper times one game's calls with a single ticker, so that a decision
// needs no timer of its own.
//
// Its time stands still while the host does not run (Ctrl-Z, a paused machine,
// heavy swapping), which it tells by the ticks that are missing. No agent pays for that.
type timekeeper struct {
	observers observers
	done      chan struct{}
	running   sync.WaitGroup

	mu      sync.Mutex
	origin  time.Time
	seen    time.Duration // since origin, at the last look at the clock
	stalled time.Duration
	timers  []*timer
}

// timer times the calls to one agent or engine.
type timer struct {
	keeper *timekeeper
	ctx    context.Context // for those calls; ends with the first that is late
	cancel context.CancelCauseFunc

	wait       Wait // Call is empty between calls
	began      time.Duration
	nextNotice time.Duration
}

func startTimekeeper(list observers) *timekeeper {
	k := &timekeeper{observers: list, done: make(chan struct{}), origin: time.Now()}
	k.running.Go(func() {
		ticker := time.NewTicker(tick)
		defer ticker.Stop()
		for {
			select {
			case <-k.done:
				return
			case <-ticker.C:
				for _, wait := range k.check() {
					notify(k.observers, onWaiting, wait)
				}
			}
		}
	})
	return k
}

func (k *timekeeper) stop() {
	close(k.done)
	k.running.Wait()
	for _, t := range k.timers {
		t.cancel(nil)
	}
}

func (k *timekeeper) newTimer(ctx context.Context, seat v2proto.Opt[v2proto.Seat], name string) *timer {
	t := &timer{keeper: k, wait: Wait{Seat: seat, Name: name}}
	t.ctx, t.cancel = context.WithCancelCause(ctx)
	k.mu.Lock()
	defer k.mu.Unlock()
	k.timers = append(k.timers, t)
	return t
}

// now needs mu.
func (k *timekeeper) now() time.Duration {
	seen := time.Since(k.origin)
	if gap := seen - k.seen; gap > 2*tick {
		k.stalled += gap - tick
	}
	k.seen = seen
	return seen - k.stalled
}

// check ends the calls that are late, and returns the slow ones that are due for a notice.
func (k *timekeeper) check() (slow []Wait) {
	k.mu.Lock()
	defer k.mu.Unlock()
	now := k.now()
	for _, t := range k.timers {
		if t.wait.Call != "" && !t.expire(now) && t.wait.Elapsed >= t.nextNotice {
			t.nextNotice += time.Second
			slow = append(slow, t.wait)
		}
	}
	return slow
}

// begin starts a call, and returns its deadline. A limit of 0 is none.
func (t *timer) begin(call Call, limit time.Duration) time.Time {
	t.keeper.mu.Lock()
	defer t.keeper.mu.Unlock()
	t.wait.Call, t.wait.Limit = call, limit
	t.began, t.nextNotice = t.keeper.now(), firstNotice
	return t.lateAt()
}

// deadline returns when the call under way will be late. It moves only when the host has stood still.
func (t *timer) deadline() time.Time {
	t.keeper.mu.Lock()
	defer t.keeper.mu.Unlock()
	t.keeper.now()
	return t.lateAt()
}

// lateAt needs mu.
func (t *timer) lateAt() time.Time {
	if t.wait.Limit == 0 {
		return time.Time{}
	}
	return t.keeper.origin.Add(t.keeper.stalled + t.began).Add(t.wait.Limit)
}

func (t *timer) end() (elapsed time.Duration, late bool) {
	t.keeper.mu.Lock()
	defer t.keeper.mu.Unlock()
	late = t.expire(t.keeper.now())
	t.wait.Call = ""
	return t.wait.Elapsed, late
}

// expire reports whether the call is late, and then ends its context. Using the whole limit is in time.
func (t *timer) expire(now time.Duration) bool {
	t.wait.Elapsed = now - t.began
	late := t.wait.Limit > 0 && t.wait.Elapsed > t.wait.Limit
	if late {
		t.cancel(errOutOfTime)
	}
	return late
}
