package env

import (
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/card"
	"github.com/sbhost/sbhost/v2proto"
)

// Event is something that happened, as one viewer saw it. It is complete in
// itself, so that it can be stored and read after the cards have changed.
type Event struct {
	Kind engine.EventKind `json:"kind"`
	// Player is who acted, or whom it happened to.
	Player v2proto.Seat `json:"player"`
	Object Mention      `json:"object,omitzero"`
	Other  Mention      `json:"other,omitzero"`
	// From and To are set for a move, but for a token or an ability that comes to be or ceases.
	From   v2proto.Zone `json:"from,omitzero"`
	To     v2proto.Zone `json:"to,omitzero"`
	Amount int          `json:"amount,omitzero"`
	// Detail words the field that the kind adds: the method of a cast unless it is the mana cost, the
	// ability, the v2proto.Phase, the color, the option, the v2proto.Mana, the kind of counter, or the loss.
	Detail string `json:"detail,omitzero"`
}

// CostsLife reports whether the event is damage for which a player loses life, as against poison from infect.
func (e *Event) CostsLife() bool {
	return e.Kind == engine.EventDamaged && e.Other.IsPlayer && e.Detail != string(card.Poison)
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

// The details of [engine.EventLost].
const (
	LostOnLife   = "life"
	LostOnDraw   = "draw"
	LostOnPoison = "poison"
)

// event translates an event that has been cut for the viewer.
func (s *sight) event(table *engine.Table, e engine.Event) Event {
	out := Event{
		Kind: e.Kind, Player: v2proto.Seat(e.Player), Amount: int(e.Amount),
		Object: s.mention(table, e.Object), Other: s.mention(table, e.Other),
	}
	if e.Moves {
		out.From, out.To = zones[e.From], zones[e.To]
	}
	switch e.Kind {
	case engine.EventCast:
		if e.Method != card.ByManaCost {
			out.Detail = e.Method.String()
		}
	case engine.EventActivated, engine.EventTriggered:
		out.Detail = table.Script(e.Script).Text()
	case engine.EventStepBegan:
		out.Amount, out.Detail = 0, string(phases[e.Amount])
	case engine.EventChoseColor:
		out.Detail = string(colors[e.Color.Index()])
	case engine.EventChoseOption:
		out.Detail = e.Option
	case engine.EventManaAdded:
		out.Detail = string(manas[e.Color.Index()])
	case engine.EventCounters, engine.EventDamaged:
		out.Detail = string(e.Counter)
	case engine.EventLost:
		out.Amount, out.Detail = 0, [...]string{engine.LostOnLife: LostOnLife, engine.LostOnDraw: LostOnDraw, engine.LostOnPoison: LostOnPoison}[e.Amount]
	default:
	}
	return out
}

func (s *sight) mention(table *engine.Table, m engine.Mention) Mention {
	if !m.IsPlayer && !m.IsObject {
		return Mention{}
	}
	return Mention{
		IsPlayer: m.IsPlayer, IsObject: m.IsObject, Seat: v2proto.Seat(m.Seat),
		Name: table.Card(m.Card).Name, ID: s.idOf(m.Serial),
	}
}
