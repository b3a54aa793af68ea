package env

import (
	"math/rand/v2"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/v2proto"
)

// Window is what one viewer may have of one game beyond its decisions. Its
// methods return new values. They must not run during a Step, nor at the same time.
type Window struct {
	game   *game
	viewer engine.Viewer
	sight  *sight
}

// Window returns a viewer's window on the game of the last Reset, or nil if there was none.
func (e *Env) Window(viewer engine.Viewer) *Window {
	if e.game == nil {
		return nil
	}
	return &Window{game: e.game, viewer: viewer, sight: newSight(viewer, e.game.secret)}
}

// View returns the game as the viewer sees it now, also between their
// decisions and after the end. The public and the referee get a view without
// hands and known cards, whose Viewer field has no meaning.
func (w *Window) View() *v2proto.Observation { return w.sight.observe(w.game.Game).Clone() }

// EventCount returns how many events the game has had.
func (w *Window) EventCount() int { return len(w.game.events) }

// Events returns the game's events from an index on. Every viewer gets each
// event, since all are plain to see at a table; only their cards may be hidden.
func (w *Window) Events(since int) []Event {
	raw := w.game.events[min(max(since, 0), len(w.game.events)):]
	events := make([]Event, len(raw))
	for i := range raw {
		events[i] = w.sight.event(w.game.Table(), raw[i].For(w.viewer))
	}
	return events
}

func (w *Window) deciding() bool {
	return w.game.last.Decision != nil && w.game.Decision().Seat.Viewer() == w.viewer
}

// Snapshot returns what the seat knows, for search, or nil unless the seat is
// to decide. Action i of a world sampled from it is candidate i.
func (w *Window) Snapshot() *engine.Snapshot {
	switch {
	case !w.deciding():
		return nil
	case w.game.hiddenLists:
		return w.game.Snapshot(catalogLists())
	}
	return w.game.Snapshot(nil)
}

// Payment is how the engine means to pay a mana cost.
type Payment struct {
	Cost        engine.ManaCost
	Activations []Activation
	// PoolBefore and PoolAfter are the floating mana.
	PoolBefore, PoolAfter v2proto.ManaPool
}

// Activation is one use of a mana ability in a [Payment].
type Activation struct {
	Source  v2proto.ObjectRef
	Ability *engine.Script
	Mana    v2proto.Mana
	Amount  int
	// Helper is the permanent that is tapped for the ability's cost, if any.
	Helper v2proto.ObjectRef
}

// Payment returns the plan for a candidate of the seat's pending decision that
// casts, activates or plots. It is the plan for X = 0 and no kicker, before
// targets and other costs are chosen.
func (w *Window) Payment(candidate int) (Payment, bool) {
	if !w.deciding() {
		return Payment{}, false
	}
	g, s := w.game.Game, w.sight
	actions := w.game.seats[w.viewer].actions
	if candidate < 0 || candidate >= len(actions) {
		return Payment{}, false
	}
	plan, ok := g.PaymentFor(g.Actions()[actions[candidate]])
	payment := Payment{Cost: plan.Cost, PoolBefore: manaPool(g.Player(g.Decision().Seat).Mana), PoolAfter: manaPool(plan.PoolAfter)}
	s.game = g
	for _, a := range plan.Activations {
		payment.Activations = append(payment.Activations, Activation{
			Source: s.ref(a.Source), Ability: a.Ability, Mana: manas[a.Color.Index()], Amount: int(a.Amount), Helper: s.ref(a.Helper),
		})
	}
	return payment, ok
}

// Preview is a world sampled from a seat's snapshot, shown as that seat's
// decisions under its real ids. It tells how a group of decisions would go on
// without touching the real game, and can be used while that game runs. The
// previews that come from one call of [Window.Preview] must not be used at the same time.
type Preview struct {
	// Decision is nil once the game is over or the other seat decides.
	Decision *v2proto.SeatDecision

	world   *engine.Game
	sight   *sight
	actions []int
}

// Preview returns a preview at the seat's pending decision, or nil if it has none.
func (w *Window) Preview(random *rand.Rand) *Preview {
	snapshot := w.Snapshot()
	if snapshot == nil {
		return nil
	}
	seat := &w.game.seats[w.viewer]
	return newPreview(snapshot.Sample(random), newSight(w.viewer, w.game.secret), seat.steps, seat.groups)
}

func newPreview(world *engine.Game, s *sight, steps, groups int) *Preview {
	p := &Preview{world: world, sight: s}
	if !world.Over() && world.Decision().Seat.Viewer() == s.viewer {
		p.Decision = s.decide(world).Clone()
		p.Decision.SeatStep, p.Decision.Group.ID = steps, groups
		p.actions = append(p.actions, s.actions...)
	}
	return p
}

// After returns the preview that follows a candidate of Decision. The receiver stays as it is.
func (p *Preview) After(candidate int) *Preview {
	world, groups := p.world.Clone(), p.Decision.Group.ID
	world.Apply(p.actions[candidate])
	if p.Decision.Group.Last() {
		groups++
	}
	return newPreview(world, p.sight, p.Decision.SeatStep+1, groups)
}
