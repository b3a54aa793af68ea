package validate

import (
	"github.com/sbhost/sbhost/v2proto"
	"github.com/sbhost/sbhost/v2proto/internal/form"
)

// optional checks a field that is non-null exactly when its flag is true (V8).
func (v *Validator) optional(flag, present bool, field string) {
	if flag != present {
		v.misdeclared(flag, field)
	}
}

// allowed checks a field that may be null with its flag true (V8).
func (v *Validator) allowed(flag, present bool, field string) {
	if present && !flag {
		v.misdeclared(flag, field)
	}
}

func (v *Validator) misdeclared(flag bool, field string) {
	if flag {
		v.fail(Declarations, "%s is null, but its flag is true", field)
	} else {
		v.fail(Declarations, "%s is not null, but its flag is false", field)
	}
}

func vocabulary[T ~string](v *Validator, field string, valid func(T) bool, values ...T) {
	for _, value := range values {
		if !valid(value) {
			v.fail(Schema, "%s: %.40q is not allowed", field, string(value))
		}
	}
}

func isWord[T ~string](value T) bool { return form.IsWord(string(value)) }

func (v *Validator) u32(field string, numbers ...int) {
	for _, n := range numbers {
		if !form.IsU32(n) {
			v.fail(Schema, "%s: %d is out of range", field, n)
		}
	}
}

func (v *Validator) nameOrNull(field, name string) {
	if name != "" && !form.IsCardName(name) {
		v.fail(Schema, "%s: %+.80q is not in Unicode NFC", field, name)
	}
}

func (v *Validator) counterList(counters v2proto.Counters) {
	for i, c := range counters {
		vocabulary(v, "counters", isWord, c.Name)
		v.u32("counters", c.Count)
		v.need(i == 0 || counters[i-1].Name < c.Name, Schema, "counters must be sorted by name, each name once")
	}
}

// observation checks spec 6.2.
func (v *Validator) observation(o *v2proto.Observation) {
	v.at = place{"observation", -1}
	flags := &v.hello.Observation
	pregame := o.Phase == v2proto.PhasePregame
	vocabulary(v, "phase_step", v2proto.Phase.Valid, o.Phase)
	v.need(o.Turn >= 0 && int64(o.Turn) <= v2proto.MaxInt && pregame == (o.Turn == 0), Schema, "turn must be 0 in the pregame, and above 0 after it")
	v.need(o.ActiveSeat.Value.Valid() && o.PrioritySeat.Value.Valid(), Schema, "active_seat or priority_seat is not a seat")
	v.need(pregame || o.ActiveSeat.Valid, Schema, "active_seat is null after the pregame")
	v.need(!pregame || !o.PrioritySeat.Valid, Schema, "priority_seat is not null in the pregame")
	for i, seat := range o.PassedSeats {
		v.need(seat.Valid() && (i == 0 || i == 1 && seat != o.PassedSeats[0]), Schema, "passed_seats must hold distinct seats")
	}
	v.need(o.DayNight == "" || o.DayNight.Valid(), Schema, "day_night must be day, night or none")
	v.optional(flags.PassedSeats, o.PassedSeats != nil, "passed_seats")
	v.optional(flags.DayNight, o.DayNight != "", "day_night")
	v.optional(flags.PendingTriggers, o.PendingTriggers != nil, "pending_triggers")

	v.player(&o.Players[v2proto.P0], v2proto.P0)
	v.player(&o.Players[v2proto.P1], v2proto.P1)
	for i := range o.Stack {
		v.at = place{"stack", i}
		v.stackEntry(&o.Stack[i])
	}
	for i := range o.PendingTriggers {
		v.at = place{"pending_triggers", i}
		t := &o.PendingTriggers[i]
		v.need(t.Controller.Valid(), Schema, "controller_seat is not a seat")
		v.nameOrNull("source_name", t.SourceName)
		v.refer(&t.Source)
	}
	v.known(o)
}

// zoneLists are in the order of [v2proto.Player.Zones].
var zoneLists = [...]struct {
	zone v2proto.Zone
	name [2]string
}{
	{v2proto.ZoneHand, [2]string{"p0's hand", "p1's hand"}},
	{v2proto.ZoneBattlefield, [2]string{"p0's battlefield", "p1's battlefield"}},
	{v2proto.ZoneGraveyard, [2]string{"p0's graveyard", "p1's graveyard"}},
	{v2proto.ZoneExile, [2]string{"p0's exile", "p1's exile"}},
	{v2proto.ZoneCommand, [2]string{"p0's command", "p1's command"}},
}

// player checks spec 6.3.
func (v *Validator) player(p *v2proto.Player, seat v2proto.Seat) {
	v.at = place{"players", int(seat)}
	flags, pool := &v.hello.Observation, &p.ManaPool
	v.need(p.Seat == seat, Schema, "the players must be p0, then p1")
	v.need(form.IsI32(p.Life), Schema, "life is out of range")
	v.u32("mana_pool", pool.W, pool.U, pool.B, pool.R, pool.G, pool.C)
	v.u32("a count", p.Poison.Value, p.LandsPlayed, p.MulligansTaken, p.HandCount, p.LibraryCount)
	v.counterList(p.Counters)
	vocabulary(v, "designations", isWord, p.Designations...)
	if p.Progress != nil {
		v.u32("progress", p.Progress.RingTempted, p.Progress.Speed.Value)
	}
	v.optional(flags.Poison, p.Poison.Valid, "poison")
	v.optional(flags.PlayerCounters, p.Counters != nil, "counters")
	v.optional(flags.Designations, p.Designations != nil, "designations")
	v.optional(flags.PlayerProgress, p.Progress != nil, "progress")
	if seat == v.viewer {
		v.need(p.Hand != nil && len(p.Hand) == p.HandCount, HiddenZones, "the viewer's hand must have hand_count records")
	} else {
		v.need(p.Hand == nil, HiddenZones, "the other seat's hand must be null")
	}
	for z, objects := range p.Zones() {
		v.zoneList(objects, seat, z)
	}
}

// zoneList checks one of a player's lists. Of a record that passed in the same place
// in the seat's last decision, only the id and the references can have gone wrong.
func (v *Validator) zoneList(objects []v2proto.Object, seat v2proto.Seat, z int) {
	h := v.seat
	before, now := h.lists[seat][z], h.lists[seat][z][:0]
	v.at.name = zoneLists[z].name[seat]
	for i := range objects {
		o := &objects[i]
		if v.at.index = i; i < len(before) && v.encoder.Repeats(seat, z, i) && h.sightings[before[i]].step == h.steps-1 {
			h.sightings[before[i]].step, now = h.steps, append(now, before[i])
		} else {
			v.placement(&o.ObjectRef, seat, zoneLists[z].zone)
			now = append(now, v.record(&o.ObjectRef))
			v.object(o)
		}
		v.objectRefs(o)
	}
	h.lists[seat][z] = now
}

// placement checks that an object belongs in the list that holds it.
func (v *Validator) placement(ref *v2proto.ObjectRef, seat v2proto.Seat, zone v2proto.Zone) {
	switch {
	case ref.Zone == v2proto.ZoneLibrary:
		v.fail(HiddenZones, "a card of a library is in a zone's list")
	case ref.Zone != zone:
		v.fail(Schema, "its zone is %.40q", ref.Zone)
	case zone == v2proto.ZoneBattlefield:
		v.need(ref.Controller == seat, Schema, "a permanent must be listed under its controller")
	default:
		v.need(ref.Owner == seat, Schema, "a card must be listed under its owner")
		v.need(ref.Controller == seat || zone == v2proto.ZoneCommand, Schema, "a card in this zone has its owner as controller")
	}
}

// known checks spec 6.7.
func (v *Validator) known(o *v2proto.Observation) {
	inHand := 0
	for i := range o.Known {
		v.at = place{"known", i}
		k := &o.Known[i]
		v.need(k.Owner.Valid(), Schema, "owner_seat is not a seat")
		vocabulary(v, "card_name", form.IsCardName, k.Name)
		vocabulary(v, "zone", v2proto.Zone.Valid, k.Zone)
		vocabulary(v, "how", v2proto.How.Valid, k.How)
		v.u32("position", k.FromTop.Value, k.FromBottom.Value)
		unplaced := !k.FromTop.Valid && !k.FromBottom.Valid
		switch k.Zone {
		case v2proto.ZoneHand:
			inHand++
			v.need(k.Owner != v.viewer, HiddenZones, "the viewer's own hand is not listed here")
			v.need(unplaced, HiddenZones, "a card in a hand has no position")
			v.need(inHand <= o.Opponent().HandCount, HiddenZones, "more cards are known than the hand holds")
		case v2proto.ZoneLibrary:
			v.need(k.FromTop.Valid != k.FromBottom.Valid || unplaced && k.How == v2proto.HowSearching,
				HiddenZones, "a card in a library needs exactly one position")
		default:
			v.fail(HiddenZones, "the zone must be hand or library")
		}
		v.need(i == 0 || v2proto.CompareKnown(o.Known[i-1], *k) <= 0, HiddenZones, "the entries are out of order")
		if ref := k.Ref(); !ref.IsNull() {
			v.record(&ref)
		} else {
			v.need(v.hello.Observation.KnownCards, Declarations, "without the known_cards flag, only cards shown in this decision are listed")
		}
	}
}
