package v2proto

import "bytes"

// The functions of this file mirror those of encode_decision.go. Go evaluates
// the calls in a literal from left to right, so the fields stand in the keys' order.

// scanChoose reads a choose request as this host writes it.
func scanChoose(line []byte) (id string, c *Choose, ok bool) {
	s := &scanner{rest: line}
	c = &Choose{
		Clock:    Clock{MaxDecisionMS: int64(s.number(`{"clock":{"max_decision_ms":`)), RemainingMS: int64(s.number(`,"remaining_ms":`))},
		Decision: s.decision(`},"decision":`), GameID: s.text(`,"game_id":`),
	}
	id = s.text(protocolField + `,"request_id":`)
	return id, c, s.end(`,"request_type":"choose"}`) && id != "" && c.GameID != "" && len(c.Decision.Candidates) > 0
}

// scanResponse reads a decision whose line is its canonical form, and so holds nothing that the schema lacks.
func scanResponse(line []byte) (id string, r *Response, ok bool) {
	s := &scanner{rest: line}
	r = &Response{GameID: s.text(`{"game_id":`), Provenance: Provenance{
		CardPoolIdentity: s.text(protocolField + `,"provenance":{"card_pool_identity":`), EngineName: s.text(`,"engine_name":`),
		EngineVersion: s.text(`,"engine_version":`), RulesSnapshotID: s.text(`,"rules_snapshot_id":`),
	}}
	id = s.text(`},"request_id":`)
	r.Decision, r.Step = s.decision(`,"response_type":"decision","seat_decision":`), s.number(`,"step":`)
	return id, r, s.end("}") && r.Step >= 0 && bytes.Equal(line, appendMessage(make([]byte, 0, len(line)), Some(id), r))
}

func (s *scanner) decision(before string) *SeatDecision {
	s.expect(before)
	d := &SeatDecision{
		ActingSeat: s.seat(`{"acting_seat":`),
		Candidates: scanList(s, `,"candidates":`, (*scanner).candidate),
		Context: Context{
			Kind: ContextKind(s.text(`,"context":{"kind":`)), Purpose: Purpose(s.text(`,"purpose":`)),
			Rewind: s.flag(`,"rewind":`), Source: s.ref(`,"source":`), Text: s.text(`,"text":`),
		},
		Extensions: Extensions{},
		Group: Group{
			ID:           s.number(`},"extensions":{},"group":{"group_id":`),
			SubstepCount: s.number(`,"substep_count":`), SubstepIndex: s.number(`,"substep_index":`),
		},
		Observation: Observation{
			ActiveSeat: s.optSeat(`},"observation":{"active_seat":`), DayNight: DayNight(s.text(`,"day_night":`)),
			Known:           scanList(s, `,"known":`, (*scanner).known),
			PassedSeats:     scanList(s, `,"passed_seats":`, (*scanner).seat),
			PendingTriggers: scanList(s, `,"pending_triggers":`, (*scanner).pendingTrigger),
			Phase:           Phase(s.text(`,"phase_step":`)),
			Players:         [2]Player{s.player(`,"players":[`), s.player(",")},
			PrioritySeat:    s.optSeat(`],"priority_seat":`),
			Stack:           scanList(s, `,"stack":`, (*scanner).stackEntry),
			Turn:            s.number(`,"turn":`), Viewer: s.seat(`,"viewer":`),
		},
		SeatStep: s.number(`},"seat_step":`),
	}
	s.expect("}")
	return d
}

func (s *scanner) candidate(before string) (c Candidate) {
	s.expect(before)
	c.ID, c.DisplayText = s.number(`{"candidate_id":`), s.text(`,"display_text":`)
	s.semantic(`,"semantic":{`, &c.Semantic)
	s.expect("}}")
	return c
}

func (s *scanner) semantic(before string, m *Semantic) {
	s.expect(before)
	// The kind says which keys there are, and some of them precede its own.
	_, ahead, _ := bytes.Cut(s.rest, []byte(`"kind":"`))
	kind, _, _ := bytes.Cut(ahead, []byte(`"`))
	fields := fieldsByKind[Kind(kind)]
	for i := range fields {
		f := &fields[i]
		switch v := f.at(m).(type) {
		case *string:
			*v = s.text(f.before)
		case *int:
			*v = s.number(f.before)
		case *bool:
			*v = s.flag(f.before)
		case *Seat:
			*v = s.seat(f.before)
		case *Opt[string]:
			*v = s.optText(f.before)
		case *ObjectRef:
			*v = s.ref(f.before)
		case *TargetRef:
			*v = s.target(f.before)
		case *[2][]ObjectRef:
			*v = [2][]ObjectRef{scanList(s, f.before+"[", (*scanner).ref), scanList(s, ",", (*scanner).ref)}
			s.expect("]")
		case *orderItem:
			s.orderItem(f.before, v)
		}
	}
	if fields == nil || m.Kind != Kind(kind) {
		s.fail()
	}
}

func (s *scanner) orderItem(before string, item *orderItem) {
	if s.expect(before); s.take(`{"object":`) {
		item.Object = s.ref("")
	} else {
		item.Trigger = Trigger{
			AbilityIndex: s.optNumber(`{"trigger":{"ability_index":`), EventObjects: scanList(s, `,"event_objects":`, (*scanner).ref),
			Instance: s.number(`,"instance":`), Label: s.optText(`,"label":`), Source: s.ref(`,"source":`), SourceName: s.text(`,"source_name":`),
		}
		s.expect("}")
	}
	s.expect("}")
}

func (s *scanner) known(before string) KnownCard {
	s.expect(before)
	k := KnownCard{
		Name: s.text(`{"card_name":`), How: How(s.text(`,"how":`)), ID: s.text(`,"object_id":`), Owner: s.seat(`,"owner_seat":`),
		FromBottom: s.optNumber(`,"position_from_bottom":`), FromTop: s.optNumber(`,"position_from_top":`), Zone: Zone(s.text(`,"zone":`)),
	}
	s.expect("}")
	return k
}

func (s *scanner) pendingTrigger(before string) PendingTrigger {
	s.expect(before)
	t := PendingTrigger{
		Controller: s.seat(`{"controller_seat":`), Label: s.optText(`,"label":`), Optional: s.flag(`,"optional":`),
		Source: s.ref(`,"source":`), SourceName: s.text(`,"source_name":`),
	}
	s.expect("}")
	return t
}

func (s *scanner) player(before string) Player {
	s.expect(before)
	zone := func(before string) []Object { return scanList(s, before, (*scanner).object) }
	p := Player{
		Battlefield: zone(`{"battlefield":`), Command: zone(`,"command":`),
		Counters: s.counters(`,"counters":`), Designations: scanWords[Designation](s, `,"designations":`),
		Exile: zone(`,"exile":`), Graveyard: zone(`,"graveyard":`), Hand: zone(`,"hand":`),
		HandCount: s.number(`,"hand_count":`), LandsPlayed: s.number(`,"lands_played_this_turn":`),
		LibraryCount: s.number(`,"library_count":`), Life: s.number(`,"life":`),
		ManaPool: ManaPool{
			B: s.number(`,"mana_pool":{"B":`), C: s.number(`,"C":`), G: s.number(`,"G":`),
			R: s.number(`,"R":`), U: s.number(`,"U":`), W: s.number(`,"W":`),
		},
		MulligansTaken: s.number(`},"mulligans_taken":`), Poison: s.optNumber(`,"poison":`),
		Progress: s.progress(`,"progress":`), Seat: s.seat(`,"seat":`),
	}
	s.expect("}")
	return p
}

func (s *scanner) progress(before string) *Progress {
	if s.null(before) {
		return nil
	}
	p := &Progress{
		Dungeon: s.text(`{"dungeon":`), DungeonRoom: s.text(`,"dungeon_room":`),
		RingTempted: s.number(`,"ring_tempted":`), Speed: s.optNumber(`,"speed":`),
	}
	s.expect("}")
	return p
}

func (s *scanner) cardStart(before string) (r ObjectRef, c *Characteristics, isCopy bool) {
	s.expect(before)
	r.Name, c, r.Controller = s.text(`{"card_name":`), s.characteristics(`,"characteristics":`), s.seat(`,"controller_seat":`)
	return r, c, s.flag(`,"copy":`)
}

func (s *scanner) object(before string) (o Object) {
	o.ObjectRef, o.Characteristics, o.Copy = s.cardStart(before)
	o.ExiledBy, o.FaceDown, o.FullName = s.ref(`,"exiled_by":`), s.flag(`,"face_down":`), s.text(`,"full_name":`)
	o.ID, o.Owner, o.Permanent = s.text(`,"object_id":`), s.seat(`,"owner_seat":`), s.permanent(`,"permanent":`)
	o.Token, o.Zone = s.flag(`,"token":`), Zone(s.text(`,"zone":`))
	s.expect("}")
	return o
}

func (s *scanner) characteristics(before string) *Characteristics {
	if s.null(before) {
		return nil
	}
	c := &Characteristics{
		Colors: scanWords[Color](s, `{"colors":`), Keywords: scanWords[Keyword](s, `,"keywords":`),
		ManaValue: s.number(`,"mana_value":`), Power: s.optNumber(`,"power":`),
		Subtypes: scanWords[Subtype](s, `,"subtypes":`), Supertypes: scanWords[Supertype](s, `,"supertypes":`),
		Toughness: s.optNumber(`,"toughness":`), Types: scanWords[CardType](s, `,"types":`),
	}
	s.expect("}")
	return c
}

func (s *scanner) permanent(before string) *Permanent {
	if s.null(before) {
		return nil
	}
	p := &Permanent{
		AttachedTo: s.target(`{"attached_to":`), AttackTarget: s.target(`,"attack_target":`), Attacking: s.flag(`,"attacking":`),
		BlockedAttackers: scanList(s, `,"blocked_attackers":`, (*scanner).ref), Blocking: s.flag(`,"blocking":`),
		Chosen: scanList(s, `,"chosen":`, (*scanner).chosen), ClassLevel: s.optNumber(`,"class_level":`),
		Counters: s.counters(`,"counters":`), Damage: s.number(`,"damage":`), PhasedOut: s.flag(`,"phased_out":`),
		Statuses: scanWords[Status](s, `,"statuses":`), SummoningSick: s.flag(`,"summoning_sick":`), Tapped: s.flag(`,"tapped":`),
	}
	s.expect("}")
	return p
}

func (s *scanner) chosen(before string) Chosen {
	s.expect(before)
	c := Chosen{Kind: ChosenKind(s.text(`{"kind":`)), Value: s.text(`,"value":`)}
	s.expect("}")
	return c
}

func (s *scanner) stackEntry(before string) (e StackEntry) {
	e.ObjectRef, e.Characteristics, e.Copy = s.cardStart(before)
	e.Divided, e.FaceDown = scanList(s, `,"divided":`, (*scanner).number), s.flag(`,"face_down":`)
	e.Modes, e.ID, e.Owner = scanList(s, `,"modes":`, (*scanner).number), s.text(`,"object_id":`), s.seat(`,"owner_seat":`)
	e.Source, e.Kind = s.ref(`,"source":`), StackKind(s.text(`,"stack_kind":`))
	e.Targets, e.Text = scanList(s, `,"targets":`, (*scanner).target), s.optText(`,"text":`)
	e.X, e.Zone = s.optNumber(`,"x_value":`), Zone(s.text(`,"zone":`))
	s.expect("}")
	return e
}
