package engine

// Viewer is someone who watches a game.
type Viewer uint8

// The viewers. The first two are the seats.
const (
	ViewerP0 Viewer = iota
	ViewerP1
	// Public sees what both seats see.
	Public
	// Referee sees every card that an event names, and shares the public serials.
	Referee

	viewers = int(Referee)
)

// Viewer returns the seat as a viewer.
func (s Seat) Viewer() Viewer { return Viewer(s) }

// EventKind is a kind of event.
type EventKind uint8

// The kinds of event, with what Amount means where it is used.
const (
	// These tell of a move of Object between the zones From and To.
	EventMoved EventKind = iota
	EventDrew
	EventPlayed
	EventCast
	EventPlotted
	EventActivated
	EventTriggered
	EventCopied
	EventResolved
	EventCountered
	EventFizzled
	EventDiscarded
	EventSacrificed
	EventDied
	EventMilled
	EventCreated
	EventCompleted

	EventTurnBegan  // the turn
	EventStepBegan  // the Step
	EventMulliganed // mulligans so far
	EventKept       // cards kept
	EventShuffled
	EventRevealed
	EventArranged // cards sent to the bottom
	EventResolving
	EventTargeted
	EventChoseMode // the mode, from 0
	EventChoseX    // X
	EventChoseColor
	EventChoseOption
	EventKicked
	EventTapped
	EventUntapped
	EventCounters // counters added, or removed if negative
	EventAttached
	EventManaAdded // mana of Color
	EventAttacked
	EventBlocked
	EventDamaged     // damage by Object to Other
	EventPrevented   // likewise
	EventLifeChanged // the change, other than by damage
	EventTookInitiative
	EventLost // the Loss

	eventNone
)

// Event is something that happened in a game. It names hidden cards, so pass it through [Event.For].
type Event struct {
	Kind EventKind
	// Player is who acted, or whom it happened to.
	Player        Seat
	Object, Other Mention
	From, To      Zone
	Amount        int32
	Color         Colors
	Counter       Counter
	Method        Method
	// Script is the ability that was activated or triggered.
	Script ScriptID
	// Option is the name of the option chosen.
	Option string
}

// Mention is an object or a player in an event.
type Mention struct {
	// IsPlayer or IsObject is set, unless nothing is mentioned.
	IsPlayer, IsObject bool
	// Seat is the player, or the object's owner.
	Seat Seat
	// Card is 0 and Serial is 0 where the viewer does not see them.
	Card   CardID
	Serial uint32

	serials  [viewers]uint32
	hiddenTo [viewers]bool
}

// Sink receives a game's events as they happen.
type Sink interface{ Event(Event) }

// For returns the event as a viewer may see it.
func (e Event) For(viewer Viewer) Event {
	e.Object, e.Other = e.Object.cut(viewer), e.Other.cut(viewer)
	return e
}

func (m Mention) cut(viewer Viewer) Mention {
	seen := Mention{IsPlayer: m.IsPlayer, IsObject: m.IsObject, Seat: m.Seat, Serial: m.serials[min(viewer, Public)]}
	if viewer == Referee || !m.hiddenTo[viewer] {
		seen.Card = m.Card
	}
	return seen
}

func (g *Game) mention(id ID) Mention {
	if !id.IsObject() {
		return Mention{IsPlayer: id.IsPlayer(), Seat: g.seatOf(id)}
	}
	o := &g.objects[id]
	return Mention{IsObject: true, Seat: o.Owner, Card: o.Face, serials: o.Serials}
}

func (g *Game) note(kind EventKind, player Seat, object ID, amount int32) {
	if g.sink != nil {
		g.notePair(kind, player, object, None, amount)
	}
}

func (g *Game) notePair(kind EventKind, player Seat, object, other ID, amount int32) {
	if g.sink != nil {
		g.sink.Event(Event{Kind: kind, Player: player, Object: g.mention(object), Other: g.mention(other), Amount: amount})
	}
}

func (g *Game) noteColor(player Seat, object ID, color Colors) {
	if g.sink != nil {
		g.sink.Event(Event{Kind: EventChoseColor, Player: player, Object: g.mention(object), Color: color})
	}
}

func (g *Game) noteOption(d Decision, option int32) {
	if g.sink != nil {
		g.sink.Event(Event{Kind: EventChoseOption, Player: d.Seat, Object: g.mention(d.Source), Option: g.Options()[option]})
	}
}

// noteMove names the new object, or the old one to a viewer who does not see the new.
func (g *Game) noteMove(id ID, old *Object, to arrival) {
	if g.sink == nil || to.cause == eventNone {
		return
	}
	e := Event{Kind: to.cause, Player: old.Owner, Object: g.mention(id), From: old.Zone, To: to.zone, Method: to.method}
	if old.Zone == Battlefield || old.Zone == Stack {
		e.Object.Card = old.Face
	}
	if to.zone == Stack && old.Flagged(FlagAbility) {
		e.Script = g.item(id).Script
	}
	secret := old.Zone.Hidden() && to.zone.Hidden() && !to.revealed
	for v := range Referee {
		e.Object.hiddenTo[v] = secret && v != old.Owner.Viewer()
		if e.Object.serials[v] == 0 && !e.Object.hiddenTo[v] {
			e.Object.serials[v] = old.Serials[v]
		}
	}
	g.sink.Event(e)
}

// Watch sends the game's events from now on to a sink.
func (g *Game) Watch(sink Sink) { g.sink = sink }
