package env

import (
	"slices"
	"strings"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/card"
	"github.com/sbhost/sbhost/v2proto"
)

// observe builds the viewer's observation of a game (spec 6).
func (s *sight) observe(g *engine.Game) *v2proto.Observation {
	s.game = g
	o := &s.decision.Observation
	holder, afterPass := g.Priority()
	o.Turn, o.Phase, o.DayNight = int(g.Turn()), phases[g.Step()], v2proto.DayNightNone
	o.ActiveSeat, o.PrioritySeat, o.PassedSeats = optSeat(g.Active()), optSeat(holder), reuse(o.PassedSeats)
	if afterPass {
		o.PassedSeats = append(o.PassedSeats, v2proto.Seat(holder.Other()))
	}
	for seat := range engine.NoSeat {
		s.player(&o.Players[seat], seat)
	}
	stack, triggers := g.Stack(), g.Triggers()
	o.Stack, o.PendingTriggers = resize(o.Stack, len(stack)), resize(o.PendingTriggers, len(triggers))
	for i := range stack {
		s.stackEntry(&o.Stack[i], &stack[i])
	}
	for i := range triggers {
		item, script := &triggers[i], g.Script(&triggers[i])
		o.PendingTriggers[i] = v2proto.PendingTrigger{
			Source: s.ref(item.Source), SourceName: g.SourceCard(item).Name, Controller: v2proto.Seat(item.Controller),
			Label: v2proto.Some(script.Text()), Optional: script.Optional(),
		}
	}
	if s.viewer != engine.Public {
		o.Viewer, o.Known = v2proto.Seat(s.viewer), s.knownCards(o.Known[:0])
	}
	return o
}

func (s *sight) player(p *v2proto.Player, seat engine.Seat) {
	g, state := s.game, s.game.Player(seat)
	p.Seat, p.Life, p.ManaPool = v2proto.Seat(seat), int(state.Life), manaPool(state.Mana)
	p.Poison, p.Counters = v2proto.Some(0), reuse(p.Counters)
	for _, c := range s.countersOn(seat.ID()) {
		if c.Kind == card.Poison {
			p.Poison.Value = int(c.N)
		} else {
			p.Counters = p.Counters.Add(CounterName(c.Kind), int(c.N))
		}
	}
	p.LandsPlayed, p.MulligansTaken = int(state.LandsPlayed), int(state.Mulligans)
	p.HandCount, p.LibraryCount = len(g.Zone(seat, engine.Hand)), len(g.Zone(seat, engine.Library))
	p.Designations = reuse(p.Designations)
	for designation, name := range designations {
		if g.Holder(card.Designation(designation)) == seat {
			p.Designations = append(p.Designations, name)
		}
	}
	if p.Progress == nil {
		p.Progress = new(v2proto.Progress)
	}
	*p.Progress = v2proto.Progress{RingTempted: int(state.Temptations)}
	p.Progress.Speed = v2proto.Opt[int]{Value: int(state.Speed), Valid: state.Speed > 0}
	if dungeon := g.Dungeon(seat); dungeon != engine.None {
		p.Progress.Dungeon, p.Progress.DungeonRoom = g.Card(dungeon).Name, g.Room(seat).Name
	}
	if s.viewer == seat.Viewer() {
		p.Hand = s.objects(p.Hand, seat, engine.Hand)
	}
	p.Battlefield = s.objects(p.Battlefield, seat, engine.Battlefield)
	p.Graveyard = s.objects(p.Graveyard, seat, engine.Graveyard)
	p.Exile = s.objects(p.Exile, seat, engine.Exile)
	p.Command = s.objects(p.Command, seat, engine.Command)
}

func (s *sight) objects(records []v2proto.Object, seat engine.Seat, zone engine.Zone) []v2proto.Object {
	ids := s.game.Zone(seat, zone)
	before := len(records)
	records, s.shown[seat][zone] = resize(records, len(ids)), resize(s.shown[seat][zone], len(ids))
	for i, id := range ids {
		o, shown := s.game.Object(id), &s.shown[seat][zone][i]
		if i < before && *o == *shown && standsAlone(o) {
			continue
		}
		*shown = *o
		c, r := s.definition(id), &records[i]
		r.ObjectRef, r.Characteristics, r.ExiledBy = s.ref(id), s.characteristicsOf(id), s.ref(o.ExiledBy)
		r.Token, r.Copy, r.FullName, r.Permanent = o.Flagged(engine.FlagToken), o.Flagged(engine.FlagCopy), "", nil
		r.FaceDown = o.Flagged(engine.FlagFaceDown)
		if strings.Contains(c.FullName(), " // ") {
			r.FullName = c.FullName()
		}
		if zone == engine.Battlefield {
			r.Permanent = s.permanent(id)
		}
	}
	return records
}

// standsAlone reports whether an object's record depends on no other object.
func standsAlone(o *engine.Object) bool {
	return !o.Altered() && !o.Flagged(engine.FlagCounters) && o.AttachedTo == engine.None && o.Blocks == engine.None && o.ExiledBy == engine.None
}

func (s *sight) permanent(id engine.ID) *v2proto.Permanent {
	o := s.game.Object(id)
	seen := bySerial(&s.seen, o.Serial(s.viewer))
	if seen.permanent == nil {
		seen.permanent = new(v2proto.Permanent)
	}
	p := seen.permanent
	p.Tapped, p.SummoningSick, p.Damage = o.Flagged(engine.FlagTapped), o.Flagged(engine.FlagSick), int(o.Damage)
	p.Attacking, p.Blocking = o.Flagged(engine.FlagAttacking), o.Flagged(engine.FlagBlocking)
	p.AttachedTo, p.AttackTarget = s.target(o.AttachedTo), v2proto.TargetRef{}
	p.Counters, p.BlockedAttackers = p.Counters[:0], p.BlockedAttackers[:0]
	p.Statuses, p.Chosen = reuse(p.Statuses), reuse(p.Chosen)
	for _, c := range s.countersOn(id) {
		p.Counters = p.Counters.Add(CounterName(c.Kind), int(c.N))
	}
	if p.Attacking {
		p.AttackTarget = v2proto.PlayerTarget(v2proto.Seat(o.Controller.Other()))
	}
	if o.Blocks != engine.None {
		p.BlockedAttackers = append(p.BlockedAttackers, s.ref(o.Blocks))
	}
	if o.Rules&card.Goaded != 0 {
		p.Statuses = append(p.Statuses, v2proto.StatusGoaded)
	}
	if o.Rules&card.DoesntUntap != 0 {
		p.Statuses = append(p.Statuses, statusFrozen)
	}
	if o.Flagged(engine.FlagPrepared) {
		p.Statuses = append(p.Statuses, statusPrepared)
	}
	if s.game.Partner(id) != engine.None {
		p.Statuses = append(p.Statuses, statusPaired)
	}
	if s.game.Player(o.Controller).RingBearer == id {
		p.Statuses = append(p.Statuses, statusRingBearer)
	}
	if o.Chosen != 0 {
		p.Chosen = append(p.Chosen, v2proto.Chosen{Kind: v2proto.ChosenColor, Value: string(colors[o.Chosen.Index()])})
	}
	return p
}

func (s *sight) countersOn(id engine.ID) []engine.Counters {
	s.counters = s.counters[:0]
	if s.game.Object(id).Flagged(engine.FlagCounters) {
		s.counters = s.game.AppendCounters(s.counters, id)
	}
	return s.counters
}

func (s *sight) stackEntry(e *v2proto.StackEntry, item *engine.StackItem) {
	g, script, o := s.game, s.game.Script(item), s.game.Object(item.Object)
	*e = v2proto.StackEntry{
		ObjectRef: s.ref(item.Object), Kind: stackKinds[script.Kind], Copy: o.Flagged(engine.FlagCopy), FaceDown: o.Flagged(engine.FlagFaceDown),
		Targets: e.Targets[:0],
	}
	s.targets = g.AppendTargets(s.targets[:0], item)
	for _, target := range s.targets {
		e.Targets = append(e.Targets, s.target(target.Object))
		e.Divided = append(e.Divided, int(target.Share))
	}
	if len(e.Divided) == 0 || slices.Contains(e.Divided, 0) {
		e.Divided = nil
	}
	text := script.Text()
	if len(script.Modes) > 1 {
		e.Modes, text = []int{}, ""
		for i, mode := range script.Modes {
			if item.HasMode(i) {
				e.Modes, text = append(e.Modes, i), strings.TrimSpace(text+" "+mode.String())
			}
		}
	}
	e.Text = v2proto.Opt[string]{Value: text, Valid: text != ""}
	if g.Announced(item) {
		e.X = v2proto.Some(int(item.X()))
	}
	if script.Kind == engine.SpellScript {
		e.Characteristics = s.characteristicsOf(item.Object)
	} else {
		e.Source = s.ref(item.Source)
	}
}

func (s *sight) knownCards(list []v2proto.KnownCard) []v2proto.KnownCard {
	s.known = s.game.AppendKnown(s.known[:0], engine.Seat(s.viewer))
	for _, k := range s.known {
		known := v2proto.KnownCard{
			Owner: v2proto.Seat(k.Owner), Zone: zones[k.Zone], Name: s.game.Table().Card(k.Card).Name,
			ID: s.id(k.Object), How: hows[k.How],
		}
		switch {
		case k.Position < 0:
		case k.FromBottom:
			known.FromBottom = v2proto.Some(int(k.Position))
		default:
			known.FromTop = v2proto.Some(int(k.Position))
		}
		list = append(list, known)
	}
	slices.SortFunc(list, v2proto.CompareKnown)
	return list
}
