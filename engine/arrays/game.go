package arrays

import (
	"encoding/binary"
	"slices"
	"sync"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/card"
	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/v2proto"
)

// Sight is what an environment shows the deciding seat beyond the open zones and its own hand.
// It gives each object the id that [HandleID] does.
type Sight interface {
	// Known returns the observation's list of that name, in its order.
	Known() []engine.KnownCard
	// Actions returns, for each candidate, its index among the game's actions.
	Actions() []int
	// Semantic returns what a candidate does. The result need hold only until the next call.
	Semantic(candidate int) *v2proto.Semantic
}

// HandleID returns a handle's bytes as an object id. Those of the wire cost a keyed hash, and the arrays hold no id.
func HandleID(id engine.ID) string {
	if int(id) < len(firstIDs)/4 {
		return firstIDs[4*id:][:4]
	}
	return string(binary.LittleEndian.AppendUint32(nil, uint32(id)))
}

// firstIDs spares nearly all handles an allocation.
var firstIDs = func() string {
	var ids []byte
	for id := range uint32(1024) {
		ids = binary.LittleEndian.AppendUint32(ids, id)
	}
	return string(ids)
}()

func handleOf(id string) engine.ID { return engine.ID(binary.LittleEndian.Uint32([]byte(id))) }

// EncodeGame returns what [Encoder.Encode] would for the decision that a game of the pool waits at, without the
// cost of the message. It is for package env, which has the methods that a bot or a trainer calls.
func (e *Encoder) EncodeGame(g *engine.Game, sight Sight) *Decision {
	d := g.Decision()
	e.EncodeView(g, d.Seat, sight)
	e.out.State[substep], e.out.State[substeps] = wide(d.Index), wide(d.Count)
	e.lookAtActions(g, sight)
	return &e.out
}

// EncodeView is [Encoder.EncodeGame] for a seat that is asked nothing, so there are no candidates.
func (e *Encoder) EncodeView(g *engine.Game, viewer engine.Seat, sight Sight) *Decision {
	e.begin(v2proto.Seat(viewer))
	clear(e.rows)
	e.linking, e.printed = e.linking[:0], printed()
	_, passed := g.Priority()
	copy(e.out.State[:], []int16{
		turn: wide(g.Turn()), phase: 1 + int16(g.Step()), ownTurn: int16(bit(g.Active() == viewer)), afterPass: int16(bit(passed)),
		stackSize: wide(len(g.Stack())), pendingTriggers: wide(len(g.Triggers())),
	})
	e.place(viewer.ID(), OwnRow)
	e.place(viewer.Other().ID(), OpponentRow)
	for _, seat := range [...]engine.Seat{viewer, viewer.Other()} {
		e.lookAtPlayer(g, seat)
	}
	e.lookAtStack(g)
	for _, known := range sight.Known() {
		e.lookAtKnown(&known)
	}
	e.endRows()
	e.followLinks(g)
	e.sumUp()
	return &e.out
}

func (e *Encoder) place(id engine.ID, row int) {
	for int(id) >= len(e.rows) {
		e.rows = append(e.rows, NoRow)
	}
	e.rows[id] = int16(row)
}

func (e *Encoder) row(id engine.ID) int16 {
	if int(id) >= len(e.rows) {
		return NoRow
	}
	return e.rows[id]
}

func (e *Encoder) lookAtPlayer(g *engine.Game, seat engine.Seat) {
	side, p := e.side(v2proto.Seat(seat)), g.Player(seat)
	side[life], side[hand], side[library] = wide(p.Life), wide(len(g.Zone(seat, engine.Hand))), wide(len(g.Zone(seat, engine.Library)))
	side[landsPlayed], side[mulligans], side[ring], side[speed] = wide(p.LandsPlayed), wide(p.Mulligans), wide(p.Temptations), wide(p.Speed)
	side[monarch], side[initiative] = int16(bit(g.Holder(card.Monarch) == seat)), int16(bit(g.Holder(card.Initiative) == seat))
	if dungeon := g.Dungeon(seat); dungeon != engine.None {
		side[room] = roomNumber(g.Card(dungeon), g.Room(seat).Name)
	}
	for i, n := range p.Mana {
		side[firstMana+i] = wide(n)
	}
	for _, c := range e.countersOn(g, seat.ID()) {
		switch c.Kind {
		case card.Poison:
			side[poison] = wide(c.N)
		case card.Energy:
			side[energy] = wide(c.N)
		default:
		}
	}
	if v2proto.Seat(seat) == e.viewer {
		e.lookAtZone(g, g.Zone(seat, engine.Hand), inHand)
	}
	permanents := g.Zone(seat, engine.Battlefield)
	e.beginBattlefield(v2proto.Seat(seat), len(permanents))
	e.lookAtPermanents(g, permanents)
	e.lookAtZone(g, g.Zone(seat, engine.Graveyard), inGraveyard)
	e.lookAtZone(g, g.Zone(seat, engine.Exile), inExile)
	e.lookAtZone(g, g.Zone(seat, engine.Command), inCommand)
}

// unusual marks the objects whose row is not that of their definition, even while no effect changes them.
const unusual = engine.FlagFaceDown | engine.FlagAbility | engine.FlagToken | engine.FlagCopy

// lookAtZone adds the rows of some objects.
func (e *Encoder) lookAtZone(g *engine.Game, ids []engine.ID, in int8) {
	if len(ids) == 0 {
		return
	}
	first := len(e.out.Objects)
	cards, objects := e.addRows(len(ids))
	for i := e.copyPrinted(g, ids, first, in); i < len(ids); i += e.copyPrinted(g, ids[i:], first+i, in) {
		object := g.Object(ids[i])
		cards[i] = e.lookAt(g, object, in, &objects[i])
		e.place(ids[i], first+i)
		if object.ExiledBy != engine.None {
			e.linking = append(e.linking, ids[i])
		}
		i++
	}
}

// copyPrinted fills the rows of objects that are as printed, and returns how many came before any other. Most are,
// and a loop without a call keeps its values in registers.
func (e *Encoder) copyPrinted(g *engine.Game, ids []engine.ID, first int, in int8) int {
	cards, objects := e.out.Cards[first:][:len(ids)], e.out.Objects[first:][:len(ids)]
	for i, id := range ids {
		object := g.Object(id)
		if object.Flagged(unusual) || in == inExile && object.ExiledBy != engine.None || int(object.Face) >= len(e.printed) || uint(id) >= uint(len(e.rows)) {
			return i
		}
		o, shown := &objects[i], &e.printed[object.Face]
		*o = shown.row
		o[zone], o[theirs] = in, bit(v2proto.Seat(object.Controller) != e.viewer)
		cards[i], e.rows[id] = shown.id, int16(first+i)
	}
	return len(ids)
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

func (e *Encoder) lookAtPermanents(g *engine.Game, ids []engine.ID) {
	first, definitions, viewer := len(e.out.Objects), e.printed, engine.Seat(e.viewer)
	cards, objects := e.addRows(len(ids))
	for i, id := range ids {
		o, object := &objects[i], g.Object(id)
		if shown := &definitions[min(int(object.Face), len(definitions)-1)]; !object.Flagged(unusual) && object.Traits == shown.traits {
			cards[i] = shown.id
			*o = shown.row
		} else {
			cards[i] = e.lookAt(g, object, onBattlefield, o)
		}
		o[zone], o[theirs] = onBattlefield, bit(object.Controller != viewer)
		o[tapped], o[summoningSick] = bit(object.Flagged(engine.FlagTapped)), bit(object.Flagged(engine.FlagSick))
		o[attacking], o[blocking] = bit(object.Flagged(engine.FlagAttacking)), bit(object.Flagged(engine.FlagBlocking))
		o[damage], o[frozen] = small(object.Damage), bit(object.Rules&card.DoesntUntap != 0)
		if object.Chosen != 0 {
			o[chosen] = int8(1 + object.Chosen.Index())
		}
		if object.Flagged(engine.FlagCounters) {
			for _, c := range e.countersOn(g, id) {
				o.addCounters(int(c.N), c.Kind == card.PlusOne, c.Kind == card.MinusOne)
			}
		}
		e.place(id, first+i)
		if object.AttachedTo != engine.None || object.Blocks != engine.None {
			e.linking = append(e.linking, id)
		}
	}
}

func (e *Encoder) countersOn(g *engine.Game, id engine.ID) []engine.Counters {
	if !g.Object(id).Flagged(engine.FlagCounters) {
		return nil
	}
	e.counters = g.AppendCounters(e.counters[:0], id)
	return e.counters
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

func (e *Encoder) followLinks(g *engine.Game) {
	for _, id := range e.linking {
		object := g.Object(id)
		e.linked = append(e.linked, int(e.row(id)))
		e.out.Links[e.row(id)] = Links{attachedTo: e.row(object.AttachedTo), blocks: e.row(object.Blocks), linkSource: e.row(object.ExiledBy)}
	}
	for i := range g.Stack() {
		item := &g.Stack()[i]
		row := int(e.row(item.Object))
		if g.Script(item).Kind != engine.SpellScript {
			e.out.Links[row][linkSource] = e.row(item.Source)
		}
		e.targets = g.AppendTargets(e.targets[:0], item)
		for _, t := range e.targets {
			e.aim(row, e.row(t.Object))
		}
	}
}
