package arrays

import (
	"math"
	"slices"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/internal/spelling"
	"github.com/sbhost/sbhost/v2proto"
)

// Encode returns the arrays of any valid decision. Row i of the candidates is the candidate with ID i.
// A field that the engine leaves out counts as 0, but for keywords, which are then the printed ones.
func (e *Encoder) Encode(d *v2proto.SeatDecision) *Decision {
	view := &d.Observation
	e.begin(view.Viewer)
	e.ids = append(e.ids[:0], "", "", "")
	copy(e.out.State[:], []int16{
		turn: wide(view.Turn), phase: phases[string(view.Phase)], ownTurn: int16(bit(view.ActiveSeat == v2proto.Some(view.Viewer))),
		afterPass: int16(bit(len(view.PassedSeats) > 0)), stackSize: wide(len(view.Stack)), pendingTriggers: wide(len(view.PendingTriggers)),
		substep: wide(d.Group.SubstepIndex), substeps: wide(d.Group.SubstepCount),
	})
	sides := [...]*v2proto.Player{view.Me(), view.Opponent()}
	for _, p := range sides {
		e.readPlayer(p)
	}
	for i := range view.Stack {
		e.readStackEntry(&view.Stack[i], len(view.Stack)-i)
	}
	for i := range view.Known {
		e.readKnown(&view.Known[i])
		e.ids = append(e.ids, view.Known[i].ID)
	}
	e.endRows()
	e.readLinks(sides, view.Stack)
	e.sumUp()
	for i := range d.Candidates {
		e.addCandidate(&d.Candidates[i].Semantic, e.rowOf)
	}
	return &e.out
}

// Deck returns the card id of each copy in a list, the highest first. So cards that are not in the pool come last, as padding does.
func Deck(list v2proto.Decklist) (ids []int16) {
	for _, row := range list {
		ids = append(ids, slices.Repeat([]int16{idOf(spelling.Find(row.Name))}, row.Count)...)
	}
	slices.Sort(ids)
	slices.Reverse(ids)
	return ids
}

func (e *Encoder) readPlayer(p *v2proto.Player) {
	side, mana := e.side(p.Seat), p.ManaPool
	side[life], side[poison], side[hand], side[library] = wide(p.Life), wide(p.Poison.Value), wide(p.HandCount), wide(p.LibraryCount)
	side[landsPlayed], side[mulligans], side[energy] = wide(p.LandsPlayed), wide(p.MulligansTaken), wide(p.Counters.Get(v2proto.CounterEnergy))
	side[monarch] = int16(bit(slices.Contains(p.Designations, v2proto.DesignationMonarch)))
	side[initiative] = int16(bit(slices.Contains(p.Designations, v2proto.DesignationInitiative)))
	if progress := p.Progress; progress != nil {
		side[room], side[ring], side[speed] = roomNumber(spelling.Find(progress.Dungeon), progress.DungeonRoom), wide(progress.RingTempted), wide(progress.Speed.Value)
	}
	for i, n := range [...]int{mana.W, mana.U, mana.B, mana.R, mana.G, mana.C} {
		side[firstMana+i] = wide(n)
	}
	for in, records := range p.Zones() {
		if inHand+in == onBattlefield {
			e.beginBattlefield(p.Seat, len(records))
		}
		for i := range records {
			r := &records[i]
			o := e.readObject(&r.ObjectRef, r.Characteristics)
			o[token], o[faceDown] = bit(r.Token || r.Copy), bit(r.FaceDown)
			if r.Permanent != nil {
				o.readPermanent(r.Permanent)
			}
		}
	}
}

func (e *Encoder) readObject(ref *v2proto.ObjectRef, shown *v2proto.Characteristics) *Object {
	c := spelling.Find(ref.Name)
	o := e.add(idOf(c), &Object{}, int8(zones[string(ref.Zone)]), ref.Controller)
	e.ids = append(e.ids, ref.ID)
	if shown == nil {
		return o
	}
	if shown.Keywords == nil && c != nil {
		o.setTraits(&engine.Traits{Keywords: c.Printed().Keywords})
	}
	for i := range types {
		o[firstType+i] = bit(shown.Is(v2proto.CardType(types[i].name)))
	}
	for i, color := range colors {
		o[firstColor+i] = bit(slices.Contains(shown.Colors, v2proto.Color(color)))
	}
	for i := range keywords {
		o[firstKeyword+i] |= bit(shown.Has(v2proto.Keyword(keywords[i].name)))
	}
	o[manaValue], o[power], o[toughness] = small(shown.ManaValue), small(shown.Power.Value), small(shown.Toughness.Value)
	return o
}

func (o *Object) readPermanent(p *v2proto.Permanent) {
	o[tapped], o[summoningSick], o[attacking], o[blocking] = bit(p.Tapped), bit(p.SummoningSick), bit(p.Attacking), bit(p.Blocking)
	o[damage], o[frozen] = small(p.Damage), bit(slices.Contains(p.Statuses, "skips_next_untap"))
	for _, c := range p.Counters {
		o.addCounters(c.Count, c.Name == v2proto.CounterP1P1, c.Name == v2proto.CounterM1M1)
	}
	for _, c := range p.Chosen {
		if c.Kind == v2proto.ChosenColor {
			o[chosen] = int8(1 + slices.Index(colors[:], c.Value))
		}
	}
}

func (e *Encoder) readStackEntry(entry *v2proto.StackEntry, fromTop int) {
	o := e.readObject(&entry.ObjectRef, entry.Characteristics)
	o[token], o[faceDown], o[ability] = bit(entry.Copy), bit(entry.FaceDown), bit(entry.Kind != v2proto.StackSpell)
	o[position], o[chosen] = small(fromTop), small(entry.X.Value)
}

// readKnown adds a card of a hidden zone, with its printed characteristics.
func (e *Encoder) readKnown(k *v2proto.KnownCard) {
	id, columns := int16(0), &Object{}
	if c := spelling.Find(k.Name); c != nil {
		id, columns = idOf(c), &definitionOf(c.ID()).row
	}
	o := e.add(id, columns, int8(zones[string(k.Zone)]), k.Owner)
	switch {
	case k.FromTop.Valid:
		o[position] = small(1 + k.FromTop.Value)
	case k.FromBottom.Valid:
		o[position] = small(-1 - k.FromBottom.Value)
	}
}

func (e *Encoder) readLinks(sides [2]*v2proto.Player, stack []v2proto.StackEntry) {
	row := OpponentRow + 1
	for _, p := range sides {
		for _, records := range p.Zones() {
			for i := range records {
				r, links := &records[i], &e.out.Links[row]
				row++
				links[linkSource] = e.rowOf(&r.ExiledBy)
				if r.Permanent == nil {
					continue
				}
				links[attachedTo] = e.rowOfTarget(&r.Permanent.AttachedTo)
				if blocked := r.Permanent.BlockedAttackers; len(blocked) > 0 {
					links[blocks] = e.rowOf(&blocked[0])
				}
			}
		}
	}
	for i := range stack {
		e.out.Links[row+i][linkSource] = e.rowOf(&stack[i].Source)
		for j := range stack[i].Targets {
			e.aim(row+i, e.rowOfTarget(&stack[i].Targets[j]))
		}
	}
}

func (e *Encoder) rowOf(ref *v2proto.ObjectRef) int16 {
	return int16(max(slices.Index(e.ids[:min(len(e.ids), math.MaxInt16)], ref.ID), NoRow))
}

func (e *Encoder) rowOfTarget(t *v2proto.TargetRef) int16 {
	if t.Player.Valid {
		return e.playerRow(t.Player.Value)
	}
	return e.rowOf(&t.Object)
}
