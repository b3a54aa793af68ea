package arrays

import (
	"cmp"
	"math"
	"slices"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/card"
	"github.com/sbhost/sbhost/v2proto"
)

// An Encoder makes arrays in memory that it uses again: a result holds until its next use. The zero value is ready.
type Encoder struct {
	out    Decision
	viewer v2proto.Seat
	// ids has the id of each row of a message, and rows the row of each handle of a game.
	ids      []string
	rows     []int16
	counters []engine.Counters
	targets  []engine.Target
	// battlefields has the rows of each seat's permanents.
	battlefields [2]struct{ first, end int }
	// linking has the objects of a game, outside the stack, that point at another.
	linking []engine.ID

	lastKind, lastPurpose, lastWord lastLookup
}

var firstRows = []Object{OwnRow: {zone: ofPlayer}, OpponentRow: {zone: ofPlayer, theirs: 1}}

func (e *Encoder) begin(viewer v2proto.Seat) {
	d := &e.out
	e.viewer, *d = viewer, Decision{Cards: d.Cards[:0], Objects: d.Objects[:0], Links: d.Links[:0], Candidates: d.Candidates[:0]}
	d.Cards, d.Objects = append(d.Cards, 0, 0, 0), append(d.Objects, firstRows...)
}

// add begins a row with some columns. The result holds until the next one.
func (e *Encoder) add(id int16, columns *Object, in int8, controller v2proto.Seat) *Object {
	d := &e.out
	d.Cards = append(d.Cards, id)
	d.Objects = append(d.Objects, *columns)
	o := &d.Objects[len(d.Objects)-1]
	o[zone], o[theirs] = in, bit(controller != e.viewer)
	return o
}

// addRows begins so many rows, which hold anything.
func (e *Encoder) addRows(n int) ([]int16, []Object) {
	d, first := &e.out, len(e.out.Objects)
	d.Cards, d.Objects = slices.Grow(d.Cards, n)[:first+n], slices.Grow(d.Objects, n)[:first+n]
	return d.Cards[first:], d.Objects[first:]
}

// beginBattlefield notes that a seat's permanents are the next rows.
func (e *Encoder) beginBattlefield(seat v2proto.Seat, permanents int) {
	rows := &e.battlefields[seat]
	rows.first, rows.end = len(e.out.Objects), len(e.out.Objects)+permanents
}

// endRows gives each row its links, which point at nothing so far.
func (e *Encoder) endRows() {
	e.out.Links = slices.Grow(e.out.Links, len(e.out.Objects))[:len(e.out.Objects)]
	clear(e.out.Links)
}

func (e *Encoder) side(seat v2proto.Seat) []int16 {
	return e.out.State[turnWidth+sideWidth*int(bit(seat != e.viewer)):][:sideWidth]
}

func (e *Encoder) playerRow(seat v2proto.Seat) int16 { return OwnRow + int16(bit(seat != e.viewer)) }

func (o *Object) setTraits(t *engine.Traits) {
	for i := range types {
		o[firstType+i] = bit(t.Is(types[i].flag))
	}
	for i := range colors {
		o[firstColor+i] = int8(t.Colors >> i & 1)
	}
	o[manaValue] = small(t.ManaValue)
	if t.Is(card.Creature) {
		o[power], o[toughness] = small(t.Power), small(t.Toughness)
	}
	if t.Keywords != 0 {
		for i := range keywords {
			o[firstKeyword+i] = bit(t.Has(keywords[i].flag))
		}
	}
}

// addCounters counts +1/+1 counters against -1/-1 counters, and all others together.
func (o *Object) addCounters(n int, plus, minus bool) {
	switch {
	case plus:
		o[plusCounters] = small(int(o[plusCounters]) + n)
	case minus:
		o[plusCounters] = small(int(o[plusCounters]) - n)
	default:
		o[otherCounters] = small(int(o[otherCounters]) + n)
	}
}

// aim notes a target of the spell or ability in a row.
func (e *Encoder) aim(row int, at int16) {
	if at != NoRow {
		e.out.Links[row][linkTarget] = cmp.Or(e.out.Links[row][linkTarget], at)
		e.out.Objects[at].raise(targeted, 1)
	}
}

func (o *Object) raise(column int, by int8) { o[column] = small(int(o[column]) + int(by)) }

// sumUp fills the columns that follow from others. They spare a small network the counting.
func (e *Encoder) sumUp() {
	d := &e.out
	for _, rows := range e.battlefields {
		for row := rows.first; row < rows.end; row++ {
			if host := d.Links[row][attachedTo]; host != NoRow {
				d.Objects[host].raise(attachments, 1)
			}
			if attacker := d.Links[row][blocks]; attacker != NoRow {
				d.Objects[attacker].raise(blockers, 1)
				d.Objects[attacker].raise(blockerPower, d.Objects[row][power])
			}
		}
	}
	for seat, rows := range e.battlefields {
		sumUpSide(e.side(v2proto.Seat(seat)), d.Objects[rows.first:rows.end])
	}
}

func sumUpSide(side []int16, permanents []Object) {
	var landCount, untapped, creatureCount, total, unblocked int
	for i := range permanents {
		o := &permanents[i]
		strength := max(int(o[power]), 0)
		landCount += int(o[firstType])
		untapped += int(o[firstType] &^ o[tapped])
		creatureCount += int(o[firstType+1])
		total += strength
		unblocked += strength * int(o[attacking]&bit(o[blockers] == 0))
	}
	side[lands], side[untappedLands], side[creatures] = wide(landCount), wide(untapped), wide(creatureCount)
	side[totalPower], side[unblockedPower] = wide(total), wide(unblocked)
}

// roomNumber counts a dungeon's rooms from 1.
func roomNumber(dungeon *engine.Card, name string) int16 {
	if dungeon == nil {
		return 0
	}
	return int16(1 + slices.IndexFunc(dungeon.Rooms(), func(s *engine.Script) bool {
		declared, _ := s.Part.(card.Room)
		return declared.Name == name
	}))
}

func idOf(c *engine.Card) int16 {
	if c == nil {
		return 0
	}
	return int16(c.ID())
}

func bit(set bool) int8 {
	if set {
		return 1
	}
	return 0
}

func small[N int | int32](n N) int8 { return int8(min(max(n, math.MinInt8), math.MaxInt8)) }

func wide[N int | int32](n N) int16 { return int16(min(max(n, math.MinInt16), math.MaxInt16)) }
