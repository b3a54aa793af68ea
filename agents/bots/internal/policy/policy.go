// Package policy is the judgement that the built-in opponents share: a quick
// rule-based pick for any decision, and an estimate of who is winning.
//
// It judges a card by its parts and never by its name. All worths are in one
// unit, in which a card drawn is 3 and a plain 2/2 creature is 4.
package policy

import "github.com/sbhost/sbhost/engine"

// Position is a game at a decision. An [engine.Game] is one, and so is what a
// seat can rebuild from its observation.
//
// A Player reads only what its seat may know: its own library as a set of
// cards, and the opponent's hand and library as one such set.
type Position interface {
	Decision() engine.Decision
	Actions() []engine.Action
	Options() []string

	Turn() int32
	Step() engine.Step
	Active() engine.Seat
	Initiative() engine.Seat
	Prevented() engine.Colors
	Player(engine.Seat) *engine.Player
	Zone(engine.Seat, engine.Zone) []engine.ID
	Object(engine.ID) *engine.Object
	Card(engine.ID) *engine.Card
	HasSubtype(engine.ID, engine.Subtype) bool
	Stack() []engine.StackItem
}

// What a Position of another engine may hold beyond the built-in rules.
const (
	// Unknown is the Value of a cast or an activation that no definition describes.
	Unknown = -1
	// FirstStrike also stands for double strike.
	FirstStrike engine.Keywords = 1 << 63
)

// Player picks for one seat of one game. The zero value is ready.
type Player struct {
	g       Position
	me, foe engine.Seat
	// styles are read once, at the first decision.
	styles [2]style
	styled bool
	// finishing says that the burn at hand is enough to win. It lasts through a play's choices.
	finishing bool
	declared  declaration
	survey

	// Memory for reuse.
	plays                     []play
	dooms                     []doom
	present, trial, crackBack battle
}

// survey is what has been worked out for the current decision.
type survey struct {
	supplies [2]supply
	supplied [2]bool
	// fought and planned say that baseline holds the worth of this turn's combat as things stand.
	fought, planned bool
	baseline        float64
	doomsKnown      bool
	// timely is set by an effect whose worth depends on this very moment.
	timely bool
	// depth counts nested looks at one card's ability from another's.
	depth int
}

// Pick returns the index of one of the position's actions.
func (p *Player) Pick(g Position) int {
	d, actions := g.Decision(), g.Actions()
	p.look(g, d.Seat)
	switch kind := actions[0].Kind; {
	case d.Purpose == engine.ForPriority:
		return p.pickPlay(actions)
	case kind == engine.ActAttack, kind == engine.ActBlock:
		return p.pickDeclaration(&d, actions)
	}
	return p.pickChoice(&d, actions)
}

// Forget drops the plans under way, for when a pick was not followed or the game is another.
func (p *Player) Forget() { p.finishing, p.declared.next = false, 0 }

func (p *Player) look(g Position, seat engine.Seat) {
	p.g, p.me, p.foe, p.survey = g, seat, seat.Other(), survey{}
	if !p.styled {
		p.styles, p.styled = [2]style{styleOf(g, engine.P0), styleOf(g, engine.P1)}, true
	}
}

// sign turns a player's gain into the deciding seat's.
func (p *Player) sign(seat engine.Seat) float64 {
	if seat == p.me {
		return 1
	}
	return -1
}

func (p *Player) size(seat engine.Seat, zone engine.Zone) int32 {
	return int32(len(p.g.Zone(seat, zone)))
}

func (p *Player) myMainPhase() bool { return p.g.Active() == p.me && p.g.Step().IsMain() }

// when is a worth that counts only under a condition.
func when(condition bool, worth float64) float64 {
	if condition {
		return worth
	}
	return 0
}
