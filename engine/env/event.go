package env

import (
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/v2proto"
)

// Event is something that happened, as one viewer saw it. It is complete in
// itself, so that it can be stored and read after the cards have changed.
type Event struct {
	Kind EventKind `json:"kind"`
	// Player is who acted, or whom it happened to.
	Player v2proto.Seat `json:"player"`
	Object Mention      `json:"object,omitzero"`
	Other  Mention      `json:"other,omitzero"`
	// From and To are set for a move, but for a token or an ability that comes to be or ceases.
	From   v2proto.Zone `json:"from,omitzero"`
	To     v2proto.Zone `json:"to,omitzero"`
	Amount int          `json:"amount,omitzero"`
	Detail string       `json:"detail,omitzero"`
}

// Mention is a player or an object in an [Event].
type Mention struct {
	IsPlayer bool `json:"is_player,omitzero"`
	IsObject bool `json:"is_object,omitzero"`
	// Seat is the player, or the object's owner.
	Seat v2proto.Seat `json:"seat"`
	// Name and ID are empty where the viewer does not see them.
	Name string `json:"name,omitzero"`
	ID   string `json:"id,omitzero"`
}

// EventKind is a kind of [Event]. Records store these words, so none may change.
type EventKind string

// The kinds, with the fields that each adds to Player and Object.
const (
	EventMoved      EventKind = "moved" // From, To; as have all down to EventCompleted
	EventDrew       EventKind = "drew"
	EventPlayed     EventKind = "played"
	EventCast       EventKind = "cast" // Detail: the method, unless it is the mana cost
	EventPlotted    EventKind = "plotted"
	EventActivated  EventKind = "activated" // Detail: the ability
	EventTriggered  EventKind = "triggered" // Detail: the ability
	EventCopied     EventKind = "copied"
	EventResolved   EventKind = "resolved"
	EventCountered  EventKind = "countered"
	EventFizzled    EventKind = "fizzled"
	EventDiscarded  EventKind = "discarded"
	EventSacrificed EventKind = "sacrificed"
	EventDied       EventKind = "died"
	EventMilled     EventKind = "milled"
	EventCreated    EventKind = "created"
	EventCompleted  EventKind = "completed"

	EventTurnBegan      EventKind = "turn_began" // Amount: the turn
	EventStepBegan      EventKind = "step_began" // Detail: the v2proto.Phase
	EventMulliganed     EventKind = "mulliganed" // Amount: mulligans so far
	EventKept           EventKind = "kept"       // Amount: cards
	EventShuffled       EventKind = "shuffled"
	EventRevealed       EventKind = "revealed"
	EventArranged       EventKind = "arranged" // Amount: cards sent to the bottom
	EventResolving      EventKind = "resolving"
	EventTargeted       EventKind = "targeted"     // Other
	EventChoseMode      EventKind = "chose_mode"   // Amount, from 0
	EventChoseX         EventKind = "chose_x"      // Amount
	EventChoseColor     EventKind = "chose_color"  // Detail
	EventChoseOption    EventKind = "chose_option" // Detail
	EventKicked         EventKind = "kicked"
	EventTapped         EventKind = "tapped"
	EventUntapped       EventKind = "untapped"
	EventCounters       EventKind = "counters"     // Amount, negative if removed; Detail: the kind
	EventAttached       EventKind = "attached"     // Other, unless it came off
	EventManaAdded      EventKind = "mana_added"   // Amount; Detail: the v2proto.Mana
	EventAttacked       EventKind = "attacked"     // Other
	EventBlocked        EventKind = "blocked"      // Other
	EventDamaged        EventKind = "damaged"      // Other, Amount
	EventPrevented      EventKind = "prevented"    // Other, Amount
	EventLifeChanged    EventKind = "life_changed" // Amount; not for damage
	EventTookInitiative EventKind = "took_initiative"
	EventLost           EventKind = "lost" // Detail: LostOnLife or LostOnDraw
)

// The details of [EventLost].
const (
	LostOnLife = "life"
	LostOnDraw = "draw"
)

var eventKinds = [...]EventKind{
	engine.EventMoved:          EventMoved,
	engine.EventDrew:           EventDrew,
	engine.EventPlayed:         EventPlayed,
	engine.EventCast:           EventCast,
	engine.EventPlotted:        EventPlotted,
	engine.EventActivated:      EventActivated,
	engine.EventTriggered:      EventTriggered,
	engine.EventCopied:         EventCopied,
	engine.EventResolved:       EventResolved,
	engine.EventCountered:      EventCountered,
	engine.EventFizzled:        EventFizzled,
	engine.EventDiscarded:      EventDiscarded,
	engine.EventSacrificed:     EventSacrificed,
	engine.EventDied:           EventDied,
	engine.EventMilled:         EventMilled,
	engine.EventCreated:        EventCreated,
	engine.EventCompleted:      EventCompleted,
	engine.EventTurnBegan:      EventTurnBegan,
	engine.EventStepBegan:      EventStepBegan,
	engine.EventMulliganed:     EventMulliganed,
	engine.EventKept:           EventKept,
	engine.EventShuffled:       EventShuffled,
	engine.EventRevealed:       EventRevealed,
	engine.EventArranged:       EventArranged,
	engine.EventResolving:      EventResolving,
	engine.EventTargeted:       EventTargeted,
	engine.EventChoseMode:      EventChoseMode,
	engine.EventChoseX:         EventChoseX,
	engine.EventChoseColor:     EventChoseColor,
	engine.EventChoseOption:    EventChoseOption,
	engine.EventKicked:         EventKicked,
	engine.EventTapped:         EventTapped,
	engine.EventUntapped:       EventUntapped,
	engine.EventCounters:       EventCounters,
	engine.EventAttached:       EventAttached,
	engine.EventManaAdded:      EventManaAdded,
	engine.EventAttacked:       EventAttacked,
	engine.EventBlocked:        EventBlocked,
	engine.EventDamaged:        EventDamaged,
	engine.EventPrevented:      EventPrevented,
	engine.EventLifeChanged:    EventLifeChanged,
	engine.EventTookInitiative: EventTookInitiative,
	engine.EventLost:           EventLost,
}

// event translates an event that has been cut for the viewer.
func (s *sight) event(table *engine.Table, e engine.Event) Event {
	out := Event{
		Kind: eventKinds[e.Kind], Player: v2proto.Seat(e.Player), Amount: int(e.Amount),
		Object: s.mention(table, e.Object), Other: s.mention(table, e.Other),
	}
	if e.Kind <= engine.EventCompleted {
		out.From, out.To = zones[e.From], zones[e.To]
	}
	switch e.Kind {
	case engine.EventCast:
		if e.Method != engine.ByManaCost {
			out.Detail = e.Method.String()
		}
	case engine.EventActivated, engine.EventTriggered:
		out.Detail = table.Script(e.Script).Text
	case engine.EventStepBegan:
		out.Amount, out.Detail = 0, string(phases[e.Amount])
	case engine.EventChoseColor:
		out.Detail = string(colors[e.Color.Index()])
	case engine.EventChoseOption:
		out.Detail = e.Option
	case engine.EventManaAdded:
		out.Detail = string(manas[e.Color.Index()])
	case engine.EventCounters:
		out.Detail = e.Counter.String()
	case engine.EventLost:
		out.Amount, out.Detail = 0, [...]string{engine.LostOnLife: LostOnLife, engine.LostOnDraw: LostOnDraw}[e.Amount]
	}
	return out
}

func (s *sight) mention(table *engine.Table, m engine.Mention) Mention {
	if !m.IsPlayer && !m.IsObject {
		return Mention{}
	}
	return Mention{
		IsPlayer: m.IsPlayer, IsObject: m.IsObject, Seat: v2proto.Seat(m.Seat),
		Name: table.Card(m.Card).Name, ID: s.bySerial(m.Serial).id,
	}
}
