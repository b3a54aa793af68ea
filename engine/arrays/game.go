package arrays

import (
	"encoding/binary"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/card"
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
	e.linking = e.linking[:0]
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
	side[poison], side[energy] = wide(g.CountersOn(seat.ID(), card.Poison)), wide(g.CountersOn(seat.ID(), card.Energy))
	if v2proto.Seat(seat) == e.viewer {
		e.lookAtZone(g, g.Zone(seat, engine.Hand), inHand)
	}
	e.lookAtPermanents(g, seat)
	e.lookAtZone(g, g.Zone(seat, engine.Graveyard), inGraveyard)
	e.lookAtZone(g, g.Zone(seat, engine.Exile), inExile)
	e.lookAtZone(g, g.Zone(seat, engine.Command), inCommand)
}

func (e *Encoder) followLinks(g *engine.Game) {
	for _, id := range e.linking {
		object := g.Object(id)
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
