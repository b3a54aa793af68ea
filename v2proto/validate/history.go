package validate

import (
	"github.com/sbhost/sbhost/v2proto"
	"github.com/sbhost/sbhost/v2proto/internal/form"
)

// history is what one seat's stream has shown so far.
type history struct {
	steps int           // its decisions, the one being checked included
	next  v2proto.Group // what must follow; SubstepCount is set only within a partial group

	// rewindTo is the game's completed groups when the seat last had priority.
	rewindTo v2proto.Opt[int]

	ids       map[string]int // indexes sightings
	sightings []sighting

	// lists has the sighting of each record that passed in the last decision,
	// by player and in the order of [v2proto.Player.Zones].
	lists [2][len(zoneLists)][]int
}

// sighting is the latest appearance of an object id.
type sighting struct {
	ref  v2proto.ObjectRef
	step int
}

// link is a reference that waits until all of the observation's records are known.
type link struct {
	ref *v2proto.ObjectRef
	at  place
}

func (h *history) forgetLists() {
	for seat := range h.lists {
		for z, list := range h.lists[seat] {
			h.lists[seat][z] = list[:0]
		}
	}
}

func (h *history) partial() bool { return h.next.SubstepIndex > 0 }

// counters checks V3 and advances the seat's counts (spec 8).
func (v *Validator) counters(d *v2proto.SeatDecision) {
	h, other, g := v.seat, &v.seats[d.ActingSeat.Other()], d.Group
	v.need(d.SeatStep >= 0 && g.ID >= 0, Schema, "seat_step or group_id is negative")
	v.need(0 <= g.SubstepIndex && g.SubstepIndex < g.SubstepCount && form.IsU32(g.SubstepCount),
		Schema, "substep_index must be from 0 to substep_count - 1")
	if d.SeatStep != h.steps {
		v.fail(Counters, "seat_step is %d, not %d", d.SeatStep, h.steps)
	}
	h.steps++
	v.need(!other.partial(), Counters, "the other seat's group is partial")
	if d.Context.Rewind {
		v.rewind(d, other)
	}
	if !h.partial() {
		h.next.SubstepCount = g.SubstepCount
	}
	if g != h.next {
		v.fail(Counters, "the group is %+v, not %+v", g, h.next)
	}
	if d.Context.Kind == v2proto.ContextPriority {
		h.rewindTo = v2proto.Some(v.groups)
	}
	h.next.SubstepIndex++
	if g.Last() {
		h.next = v2proto.Group{ID: g.ID + 1}
		v.groups++
	}
}

// rewind abandons the seat's last priority action and every group since.
func (v *Validator) rewind(d *v2proto.SeatDecision, other *history) {
	h := v.seat
	v.need(h.rewindTo.Valid, Counters, "a rewind follows no priority action of this seat")
	v.need(v.hello.Rewind, Declarations, "the engine did not declare rewind")
	v.need(d.Context.Kind == v2proto.ContextPriority, Context, "only a priority decision can be a rewind")
	if h.partial() {
		h.next = v2proto.Group{ID: h.next.ID + 1}
	}
	v.groups = h.rewindTo.Value
	if other.rewindTo.Value > v.groups {
		other.rewindTo = v2proto.Opt[int]{}
	}
}

// terminal lets a halt interrupt a group (spec 8), and a truncation too, since max_steps can fall within one.
func (v *Validator) terminal(t *v2proto.Terminal) {
	v.at = place{"terminal", -1}
	v.need(t.Classification != v2proto.ClassNatural || !v.seats[0].partial() && !v.seats[1].partial(),
		Counters, "the game ends within a partial group")
}

// record notes an object of the observation, checks its id (V4 and V7), and returns its sighting.
func (v *Validator) record(ref *v2proto.ObjectRef) int {
	v.need(!ref.IsNull(), Schema, "object_id is empty")
	v.schema(ref.Check())
	h := v.seat
	i, seen := h.ids[ref.ID]
	if !seen {
		h.ids[ref.ID] = len(h.sightings)
		h.sightings = append(h.sightings, sighting{*ref, h.steps})
		return len(h.sightings) - 1
	}
	last := &h.sightings[i]
	switch {
	case last.step == h.steps:
		v.fail(References, "the id %.40q appears twice", ref.ID)
	case last.ref.Zone != ref.Zone:
		v.fail(Freshness, "the id %.40q was in the zone %s and is now in %s", ref.ID, last.ref.Zone, ref.Zone)
	case last.step != h.steps-1:
		v.fail(Freshness, "the id %.40q has returned after leaving", ref.ID)
	}
	last.ref, last.step = *ref, h.steps
	return i
}

// refer notes a reference, unless it is null.
func (v *Validator) refer(ref *v2proto.ObjectRef) {
	if ref.ID != "" {
		v.links = append(v.links, link{ref, v.at})
	}
}

func (v *Validator) target(t *v2proto.TargetRef) {
	if t.Player.Valid {
		v.schema(t.Check())
	}
}

// resolveLinks checks that each reference equals its record (V4).
func (v *Validator) resolveLinks() {
	h := v.seat
	for _, l := range v.links {
		i, seen := h.ids[l.ref.ID]
		present := seen && h.sightings[i].step == h.steps
		if present && h.sightings[i].ref == *l.ref {
			continue
		}
		v.at = l.at
		v.schema(l.ref.Check())
		if present {
			v.fail(References, "the reference %+.80v differs from the record %+.80v", *l.ref, h.sightings[i].ref)
		} else {
			v.fail(References, "the id %.40q (%.80s) is not in the observation", l.ref.ID, l.ref.Name)
		}
	}
}

func (v *Validator) schema(err error) {
	if err != nil {
		v.fail(Schema, "%v", err)
	}
}
