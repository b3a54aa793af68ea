package v2proto

import (
	"maps"
	"slices"
)

// AppendJSON appends the decision as canonical JSON.
func (d *SeatDecision) AppendJSON(b []byte) []byte { return d.appendJSON(b, nil) }

func (d *SeatDecision) appendJSON(b []byte, memo *observationMemo) []byte {
	b = appendSeat(b, `{"acting_seat":`, d.ActingSeat)
	b = appendList(b, `,"candidates":`, d.Candidates, appendCandidate)
	b = appendString(b, `,"context":{"kind":`, d.Context.Kind)
	b = appendStringOrNull(b, `,"purpose":`, d.Context.Purpose)
	b = appendBool(b, `,"rewind":`, d.Context.Rewind)
	b = appendRef(b, `,"source":`, &d.Context.Source)
	b = appendStringOrNull(b, `,"text":`, d.Context.Text)
	b = append(b, `},"extensions":{`...)
	if len(d.Extensions) > 0 {
		b = appendExtensions(b, d.Extensions)
	}
	b = appendInt(b, `},"group":{"group_id":`, d.Group.ID)
	b = appendInt(b, `,"substep_count":`, d.Group.SubstepCount)
	b = appendInt(b, `,"substep_index":`, d.Group.SubstepIndex)
	b = d.Observation.appendJSON(append(b, `},"observation":`...), memo)
	return append(appendInt(b, `,"seat_step":`, d.SeatStep), '}')
}

func appendExtensions(b []byte, extensions Extensions) []byte {
	for i, name := range slices.Sorted(maps.Keys(extensions)) {
		b = append(append(appendString(b, comma(i), name), ':'), extensions[name]...)
	}
	return b
}

func appendCandidate(b []byte, c *Candidate) []byte {
	b = appendInt(b, `{"candidate_id":`, c.ID)
	b = appendStringOrNull(b, `,"display_text":`, c.DisplayText)
	return append(c.Semantic.AppendJSON(append(b, `,"semantic":`...)), '}')
}

// AppendJSON appends the observation as canonical JSON.
func (o *Observation) AppendJSON(b []byte) []byte { return o.appendJSON(b, nil) }

func (o *Observation) appendJSON(b []byte, memo *observationMemo) []byte {
	b = appendOptSeat(b, `{"active_seat":`, o.ActiveSeat)
	b = appendStringOrNull(b, `,"day_night":`, o.DayNight)
	b = appendList(b, `,"known":`, o.Known, appendKnown)
	b = appendListOrNull(b, `,"passed_seats":`, o.PassedSeats, seatElement)
	b = appendListOrNull(b, `,"pending_triggers":`, o.PendingTriggers, appendPendingTrigger)
	b = appendString(b, `,"phase_step":`, o.Phase)
	b = appendPlayer(append(b, `,"players":[`...), &o.Players[P0], P0, memo)
	b = appendPlayer(append(b, ','), &o.Players[P1], P1, memo)
	b = appendOptSeat(b, `],"priority_seat":`, o.PrioritySeat)
	b = appendList(b, `,"stack":`, o.Stack, appendStackEntry)
	b = appendInt(b, `,"turn":`, o.Turn)
	return append(appendSeat(b, `,"viewer":`, o.Viewer), '}')
}

func appendKnown(b []byte, k *KnownCard) []byte {
	b = appendString(b, `{"card_name":`, k.Name)
	b = appendString(b, `,"how":`, k.How)
	b = appendStringOrNull(b, `,"object_id":`, k.ID)
	b = appendSeat(b, `,"owner_seat":`, k.Owner)
	b = appendOptInt(b, `,"position_from_bottom":`, k.FromBottom)
	b = appendOptInt(b, `,"position_from_top":`, k.FromTop)
	return append(appendString(b, `,"zone":`, k.Zone), '}')
}

func appendPendingTrigger(b []byte, t *PendingTrigger) []byte {
	b = appendSeat(b, `{"controller_seat":`, t.Controller)
	b = appendOptString(b, `,"label":`, t.Label)
	b = appendBool(b, `,"optional":`, t.Optional)
	b = appendRef(b, `,"source":`, &t.Source)
	return append(appendStringOrNull(b, `,"source_name":`, t.SourceName), '}')
}

func appendPlayer(b []byte, p *Player, seat Seat, memo *observationMemo) []byte {
	b = memo.appendZone(b, `{"battlefield":`, seat, onBattlefield, p.Battlefield)
	b = memo.appendZone(b, `,"command":`, seat, inCommand, p.Command)
	if p.Counters == nil {
		b = appendNull(b, `,"counters":`)
	} else {
		b = appendCounters(b, `,"counters":`, p.Counters)
	}
	b = appendStringsOrNull(b, `,"designations":`, p.Designations)
	b = memo.appendZone(b, `,"exile":`, seat, inExile, p.Exile)
	b = memo.appendZone(b, `,"graveyard":`, seat, inGraveyard, p.Graveyard)
	if p.Hand == nil {
		b = appendNull(b, `,"hand":`)
	} else {
		b = memo.appendZone(b, `,"hand":`, seat, inHand, p.Hand)
	}
	b = appendInt(b, `,"hand_count":`, p.HandCount)
	b = appendInt(b, `,"lands_played_this_turn":`, p.LandsPlayed)
	b = appendInt(b, `,"library_count":`, p.LibraryCount)
	b = appendInt(b, `,"life":`, p.Life)
	b = appendInt(b, `,"mana_pool":{"B":`, p.ManaPool.B)
	b = appendInt(b, `,"C":`, p.ManaPool.C)
	b = appendInt(b, `,"G":`, p.ManaPool.G)
	b = appendInt(b, `,"R":`, p.ManaPool.R)
	b = appendInt(b, `,"U":`, p.ManaPool.U)
	b = appendInt(b, `,"W":`, p.ManaPool.W)
	b = appendInt(b, `},"mulligans_taken":`, p.MulligansTaken)
	b = appendOptInt(b, `,"poison":`, p.Poison)
	b = appendProgress(append(b, `,"progress":`...), p.Progress)
	return append(appendSeat(b, `,"seat":`, p.Seat), '}')
}

func appendProgress(b []byte, p *Progress) []byte {
	if p == nil {
		return append(b, "null"...)
	}
	b = appendStringOrNull(b, `{"dungeon":`, p.Dungeon)
	b = appendStringOrNull(b, `,"dungeon_room":`, p.DungeonRoom)
	b = appendInt(b, `,"ring_tempted":`, p.RingTempted)
	return append(appendOptInt(b, `,"speed":`, p.Speed), '}')
}

// appendCardStart writes the keys that objects and stack entries begin with.
func appendCardStart(b []byte, r *ObjectRef, c *Characteristics, isCopy bool) []byte {
	b = appendStringOrNull(b, `{"card_name":`, r.Name)
	b = appendCharacteristics(append(b, `,"characteristics":`...), c)
	b = appendSeat(b, `,"controller_seat":`, r.Controller)
	return appendBool(b, `,"copy":`, isCopy)
}

func appendObject(b []byte, o *Object) []byte {
	b = appendCardStart(b, &o.ObjectRef, o.Characteristics, o.Copy)
	b = appendRef(b, `,"exiled_by":`, &o.ExiledBy)
	b = appendBool(b, `,"face_down":`, o.FaceDown)
	b = appendStringOrNull(b, `,"full_name":`, o.FullName)
	b = appendString(b, `,"object_id":`, o.ID)
	b = appendSeat(b, `,"owner_seat":`, o.Owner)
	b = appendPermanent(append(b, `,"permanent":`...), o.Permanent)
	b = appendBool(b, `,"token":`, o.Token)
	return append(appendString(b, `,"zone":`, o.Zone), '}')
}

func appendCharacteristics(b []byte, c *Characteristics) []byte {
	if c == nil {
		return append(b, "null"...)
	}
	b = appendStrings(b, `{"colors":`, c.Colors)
	b = appendStringsOrNull(b, `,"keywords":`, c.Keywords)
	b = appendInt(b, `,"mana_value":`, c.ManaValue)
	b = appendOptInt(b, `,"power":`, c.Power)
	b = appendStrings(b, `,"subtypes":`, c.Subtypes)
	b = appendStrings(b, `,"supertypes":`, c.Supertypes)
	b = appendOptInt(b, `,"toughness":`, c.Toughness)
	return append(appendStrings(b, `,"types":`, c.Types), '}')
}

func appendPermanent(b []byte, p *Permanent) []byte {
	if p == nil {
		return append(b, "null"...)
	}
	b = appendTarget(b, `{"attached_to":`, &p.AttachedTo)
	b = appendTarget(b, `,"attack_target":`, &p.AttackTarget)
	b = appendBool(b, `,"attacking":`, p.Attacking)
	b = appendList(b, `,"blocked_attackers":`, p.BlockedAttackers, refElement)
	b = appendBool(b, `,"blocking":`, p.Blocking)
	b = appendListOrNull(b, `,"chosen":`, p.Chosen, appendChosen)
	b = appendOptInt(b, `,"class_level":`, p.ClassLevel)
	b = appendCounters(b, `,"counters":`, p.Counters)
	b = appendInt(b, `,"damage":`, p.Damage)
	b = appendBool(b, `,"phased_out":`, p.PhasedOut)
	b = appendStringsOrNull(b, `,"statuses":`, p.Statuses)
	b = appendBool(b, `,"summoning_sick":`, p.SummoningSick)
	return append(appendBool(b, `,"tapped":`, p.Tapped), '}')
}

func appendChosen(b []byte, c *Chosen) []byte {
	return append(appendString(appendString(b, `{"kind":`, c.Kind), `,"value":`, c.Value), '}')
}

func appendStackEntry(b []byte, e *StackEntry) []byte {
	b = appendCardStart(b, &e.ObjectRef, e.Characteristics, e.Copy)
	b = appendListOrNull(b, `,"divided":`, e.Divided, intElement)
	b = appendBool(b, `,"face_down":`, e.FaceDown)
	b = appendListOrNull(b, `,"modes":`, e.Modes, intElement)
	b = appendString(b, `,"object_id":`, e.ID)
	b = appendSeat(b, `,"owner_seat":`, e.Owner)
	b = appendRef(b, `,"source":`, &e.Source)
	b = appendString(b, `,"stack_kind":`, e.Kind)
	b = appendList(b, `,"targets":`, e.Targets, targetElement)
	b = appendOptString(b, `,"text":`, e.Text)
	b = appendOptInt(b, `,"x_value":`, e.X)
	return append(appendString(b, `,"zone":`, e.Zone), '}')
}

// MarshalJSON writes the decision as the wire does.
func (d SeatDecision) MarshalJSON() ([]byte, error) { return d.AppendJSON(nil), nil }

// MarshalJSON writes the observation as the wire does.
func (o Observation) MarshalJSON() ([]byte, error) { return o.AppendJSON(nil), nil }

// MarshalJSON writes the candidate as the wire does.
func (c Candidate) MarshalJSON() ([]byte, error) { return appendCandidate(nil, &c), nil }

// MarshalJSON writes the object as the wire does.
func (o Object) MarshalJSON() ([]byte, error) { return appendObject(nil, &o), nil }

// MarshalJSON writes the reference as the wire does.
func (t TargetRef) MarshalJSON() ([]byte, error) { return appendTarget(nil, "", &t), nil }

// MarshalJSON writes the counters as an object.
func (c Counters) MarshalJSON() ([]byte, error) { return appendCounters(nil, "", c), nil }

// UnmarshalJSON reads counters from an object, or nil from null.
func (c *Counters) UnmarshalJSON(data []byte) error {
	if string(data) == "{}" { // as on most permanents
		*c = Counters{}
		return nil
	}
	var byName map[CounterName]int
	if err := Unmarshal(data, &byName); err != nil || byName == nil {
		*c = nil
		return err
	}
	*c = make(Counters, 0, len(byName))
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		*c = append(*c, Counter{name, byName[name]})
	}
	return nil
}
