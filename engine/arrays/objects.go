package arrays

import (
	"slices"
	"sync"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/card"
	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/v2proto"
)

// unusual marks the objects whose row is not that of their definition, even while no effect changes them.
const unusual = engine.FlagFaceDown | engine.FlagAbility | engine.FlagToken | engine.FlagCopy

// lookAtZone adds the objects of a zone other than the stack, and returns their rows. It is most of the work, so it takes
// an object that is as printed without a call. Effects change characteristics only on the battlefield.
func (e *Encoder) lookAtZone(g *engine.Game, ids []engine.ID, in int8) []Object {
	if len(ids) == 0 {
		return nil
	}
	first, definitions := len(e.out.Objects), printed()
	pool := definitions[:len(definitions)-1]
	cards, objects := e.addRows(len(ids))
	for i, id := range ids {
		o, object := &objects[i], g.Object(id)
		if face := int(object.Face); face < len(pool) && !object.Flagged(unusual) && (in != onBattlefield || object.Traits == pool[face].traits) {
			cards[i] = pool[face].id
			*o = pool[face].row
			o[zone], o[theirs] = in, bit(v2proto.Seat(object.Controller) != e.viewer)
		} else {
			cards[i] = e.lookAt(g, object, in, o)
		}
		e.place(id, first+i)
		if in == inExile && object.ExiledBy != engine.None {
			e.linking = append(e.linking, id)
		}
	}
	return objects
}

// lookAt fills in the columns of an object, and returns its card's id.
func (e *Encoder) lookAt(g *engine.Game, object *engine.Object, in int8, o *Object) int16 {
	face, traits, down := object.Face, &object.Traits, object.Flagged(engine.FlagFaceDown)
	// A face-down card is itself only to its controller, and in exile it has characteristics only for them (spec 6.8).
	switch own := v2proto.Seat(object.Controller) == e.viewer; {
	case down && own && in == inExile:
		face, traits = object.Front, g.Table().Card(object.Front).Printed()
	case down && own:
		face = object.Front
	case down && in == inExile, object.Flagged(engine.FlagAbility):
		traits = &engine.Traits{}
	}
	shown := definitionOf(face)
	if *o = shown.row; *traits != shown.traits {
		clear(o[firstType:])
		o.setTraits(traits)
	}
	o[zone], o[theirs] = in, bit(v2proto.Seat(object.Controller) != e.viewer)
	o[token], o[faceDown] = bit(object.Flagged(engine.FlagToken|engine.FlagCopy)), bit(down)
	return shown.id
}

// definition spares most objects the work of their row.
type definition struct {
	// id is that of the definition's name, which is all that a message tells.
	id     int16
	traits engine.Traits
	row    Object
}

// printed has the pool's definitions by id, and then a blank for all that a tracker adds.
var printed = sync.OnceValue(func() []definition {
	list := make([]definition, cards.Pool().Size()+1)
	for id := range cards.Pool().Size() {
		c, d := cards.Pool().Card(engine.CardID(id)), &list[id]
		d.id, d.traits = idOf(cards.Lookup(c.Name)), *c.Printed()
		d.row.setTraits(&d.traits)
	}
	return slices.Clip(list)
})

func definitionOf(id engine.CardID) *definition {
	list := printed()
	return &list[min(int(id), len(list)-1)]
}

func (e *Encoder) lookAtPermanents(g *engine.Game, seat engine.Seat) {
	ids := g.Zone(seat, engine.Battlefield)
	e.beginBattlefield(v2proto.Seat(seat), len(ids))
	objects := e.lookAtZone(g, ids, onBattlefield)
	for i, id := range ids {
		o, object := &objects[i], g.Object(id)
		o[tapped], o[summoningSick] = bit(object.Flagged(engine.FlagTapped)), bit(object.Flagged(engine.FlagSick))
		o[attacking], o[blocking] = bit(object.Flagged(engine.FlagAttacking)), bit(object.Flagged(engine.FlagBlocking))
		o[damage], o[frozen] = small(object.Damage), bit(object.Rules&card.DoesntUntap != 0)
		if object.Chosen != 0 {
			o[chosen] = int8(1 + object.Chosen.Index())
		}
		if object.Flagged(engine.FlagCounters) {
			e.counters = g.AppendCounters(e.counters[:0], id)
			for _, c := range e.counters {
				o.addCounters(int(c.N), c.Kind == card.PlusOne, c.Kind == card.MinusOne)
			}
		}
		if object.AttachedTo != engine.None || object.Blocks != engine.None {
			e.linking = append(e.linking, id)
		}
	}
}

func (e *Encoder) lookAtStack(g *engine.Game) {
	stack := g.Stack()
	first := len(e.out.Objects)
	cards, objects := e.addRows(len(stack))
	for i := range stack {
		item, o := &stack[i], &objects[i]
		object := g.Object(item.Object)
		cards[i] = e.lookAt(g, object, onStack, o)
		e.place(item.Object, first+i)
		o[ability], o[position] = bit(g.Script(item).Kind != engine.SpellScript), small(len(stack)-i)
		if g.Announced(item) {
			o[chosen] = small(item.X())
		}
	}
}

func (e *Encoder) lookAtKnown(k *engine.KnownCard) {
	if k.Object != engine.None {
		e.place(k.Object, len(e.out.Objects))
	}
	shown, in := definitionOf(k.Card), int8(inLibrary)
	if k.Zone == engine.Hand {
		in = inHand
	}
	o := e.add(shown.id, &definitionOf(engine.CardID(shown.id)).row, in, v2proto.Seat(k.Owner))
	if o[position] = small(1 + k.Position); k.FromBottom {
		o[position] = small(-1 - k.Position)
	}
}
