package arrays

import (
	"cmp"
	"hash/crc32"
	"math"
	"slices"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/card"
	"github.com/sbhost/sbhost/engine/internal/spelling"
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

	lastKind, lastPurpose, lastWord lastLookup
}

func (e *Encoder) begin(viewer v2proto.Seat) {
	d := &e.out
	e.viewer, *d = viewer, Decision{Cards: d.Cards[:0], Objects: d.Objects[:0], Links: d.Links[:0], Candidates: d.Candidates[:0]}
	e.add(0, &Object{}, 0, viewer)
	e.add(0, &Object{}, ofPlayer, viewer)
	e.add(0, &Object{}, ofPlayer, viewer.Other())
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
	for row := range d.Links {
		if d.Links[row] == (Links{}) {
			continue
		}
		if host := d.Links[row][attachedTo]; host != NoRow {
			d.Objects[host].raise(attachments, 1)
		}
		if attacker := d.Links[row][blocks]; attacker != NoRow {
			d.Objects[attacker].raise(blockers, 1)
			d.Objects[attacker].raise(blockerPower, d.Objects[row][power])
		}
	}
	for row := range d.Objects {
		o := &d.Objects[row]
		if o[zone] != onBattlefield {
			continue
		}
		side, strength := d.State[turnWidth+sideWidth*int(o[theirs]):], max(o[power], 0)
		side[lands] += int16(o[firstType])
		side[untappedLands] += int16(o[firstType] &^ o[tapped])
		side[creatures] += int16(o[firstType+1])
		side[totalPower] = wide(int(side[totalPower]) + int(strength))
		if o[attacking] != 0 && o[blockers] == 0 {
			side[unblockedPower] = wide(int(side[unblockedPower]) + int(strength))
		}
	}
}

// addCandidate folds the fields of all kinds into a few columns (spec 7.2, 7.3).
func (e *Encoder) addCandidate(m *v2proto.Semantic, rowOf func(*v2proto.ObjectRef) int16) {
	c := Candidate{
		kind: e.lastKind.number(kinds, string(m.Kind)), yes: int16(bit(m.Yes)),
		index:    wide(m.Index + m.AbilityIndex + m.Face + m.Slot),
		count:    wide(m.Count + m.Remaining + m.HandSize),
		number:   wide(m.Number + m.MulligansTaken),
		selected: wide(m.Selected), minimum: wide(m.Minimum), maximum: wide(m.Maximum),
	}
	if text := cmp.Or(string(m.Purpose), string(m.CostKind)); text != "" {
		c[purpose] = e.lastPurpose.number(purposes, text)
	}
	if text := cmp.Or(string(m.Method), string(m.Mana), string(m.Color), string(m.Destination), string(m.Cost), string(m.Action), string(m.Event)); text != "" {
		c[word] = e.lastWord.number(words, text)
	}
	from, to := &m.Source, &m.Target.Object
	switch {
	case m.Kind == v2proto.KindDeclareAttack:
		from = &m.Attacker
	case m.Kind == v2proto.KindDeclareBlock:
		from, to = &m.Blocker, &m.Attacker
	case m.Kind == v2proto.KindChooseStartingPlayer:
		c[target] = e.playerRow(m.Player)
	case m.Kind == v2proto.KindChoosePile:
		pile := m.Piles[m.Index&1]
		c[number] = wide(len(pile))
		if len(pile) > 0 {
			to = &pile[0]
		}
	case !m.Object.IsNull():
		to = &m.Object
	case m.Kind == v2proto.KindOrderPick:
		t := &m.Trigger
		from, c[namedCard], c[number], c[selected] = &t.Source, idOf(spelling.Find(t.SourceName)), wide(t.AbilityIndex.Value), wide(t.Instance)
		if len(t.EventObjects) > 0 {
			to = &t.EventObjects[0]
		}
	case m.Name != "":
		c[namedCard], c[nameHash] = idOf(spelling.Find(m.Name)), int16(1+crc32.ChecksumIEEE([]byte(m.Name))%math.MaxInt16)
	}
	if !from.IsNull() {
		c[source] = rowOf(from)
	}
	switch {
	case m.Target.Player.Valid:
		c[target] = e.playerRow(m.Target.Player.Value)
	case !to.IsNull():
		c[target] = rowOf(to)
	}
	e.out.Candidates = append(e.out.Candidates, c)
}

var passKind = kinds[string(v2proto.KindPass)]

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
