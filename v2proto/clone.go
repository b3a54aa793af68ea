package v2proto

import "slices"

// Clone returns a copy that shares no memory that could change. An engine may
// reuse a decision's buffers, so whoever keeps one must clone it.
func (d *SeatDecision) Clone() *SeatDecision {
	c := *d
	c.Observation.detach()
	c.Candidates = cloneEach(c.Candidates, func(c *Candidate) { c.Semantic.detach() })
	if d.Extensions != nil {
		c.Extensions = make(Extensions, len(d.Extensions))
		for name, payload := range d.Extensions {
			c.Extensions[name] = payload.Clone()
		}
	}
	return &c
}

// Clone returns a deep copy.
func (o *Observation) Clone() *Observation { return clonePointer(o, (*Observation).detach) }

// Clone returns a deep copy.
func (g *GameStart) Clone() *GameStart {
	c := *g
	c.OwnDeck.detach()
	c.OpponentDeck = clonePointer(c.OpponentDeck, (*Deck).detach)
	detach(&c.Rules.CardNameDomain.Names)
	detach(&c.Rules.Extensions)
	detach(&c.EngineProfile.RulesSupported.Mulligan)
	detach(&c.EngineProfile.RulesSupported.StartingPlayer)
	detach(&c.EngineProfile.DecisionKinds)
	detach(&c.EngineProfile.Extensions)
	return &c
}

// copyFrom makes o a deep copy of another record, in the storage that o has.
// So o must be the zero Object, or one that shares nothing.
func (o *Object) copyFrom(other *Object) {
	c, p := o.Characteristics, o.Permanent
	*o = *other
	o.Characteristics, o.Permanent = other.Characteristics.copyInto(c), other.Permanent.copyInto(p)
}

// copyInto returns a deep copy, in the given storage unless that is nil.
func (c *Characteristics) copyInto(to *Characteristics) *Characteristics {
	if c == nil {
		return nil
	}
	if to == nil {
		to = new(Characteristics)
	}
	old := *to
	*to = *c
	to.Supertypes, to.Types = refill(old.Supertypes, c.Supertypes), refill(old.Types, c.Types)
	to.Subtypes, to.Colors, to.Keywords = refill(old.Subtypes, c.Subtypes), refill(old.Colors, c.Colors), refill(old.Keywords, c.Keywords)
	return to
}

func (p *Permanent) copyInto(to *Permanent) *Permanent {
	if p == nil {
		return nil
	}
	if to == nil {
		to = new(Permanent)
	}
	old := *to
	*to = *p
	to.Counters, to.BlockedAttackers = refill(old.Counters, p.Counters), refill(old.BlockedAttackers, p.BlockedAttackers)
	to.Statuses, to.Chosen = refill(old.Statuses, p.Statuses), refill(old.Chosen, p.Chosen)
	return to
}

// refill copies a list into storage, and keeps nil apart from empty.
func refill[S ~[]E, E any](storage, list S) S {
	switch {
	case list == nil:
		return nil
	case storage == nil:
		storage = S{}
	}
	return append(storage[:0], list...)
}

// detach, like the methods of that name, gives a shallow copy storage of its own.
func detach[S ~[]E, E any](list *S) { *list = slices.Clone(*list) }

func cloneEach[E any](list []E, detach func(*E)) []E {
	list = slices.Clone(list)
	for i := range list {
		detach(&list[i])
	}
	return list
}

func clonePointer[T any](p *T, detach func(*T)) *T {
	if p == nil {
		return nil
	}
	c := *p
	detach(&c)
	return &c
}

func (d *Deck) detach() { detach(&d.Decklist) }

func (s *Semantic) detach() {
	detach(&s.Trigger.EventObjects)
	detach(&s.Piles[0])
	detach(&s.Piles[1])
}

func (o *Observation) detach() {
	detach(&o.PassedSeats)
	detach(&o.PendingTriggers)
	detach(&o.Known)
	o.Stack = cloneEach(o.Stack, (*StackEntry).detach)
	o.Players[P0].detach()
	o.Players[P1].detach()
}

func (p *Player) detach() {
	detach(&p.Counters)
	detach(&p.Designations)
	p.Progress = clonePointer(p.Progress, func(*Progress) {})
	for _, zone := range [...]*[]Object{&p.Hand, &p.Battlefield, &p.Graveyard, &p.Exile, &p.Command} {
		*zone = cloneEach(*zone, (*Object).detach)
	}
}

func (o *Object) detach() {
	o.Characteristics, o.Permanent = o.Characteristics.copyInto(nil), o.Permanent.copyInto(nil)
}

func (e *StackEntry) detach() {
	e.Characteristics = e.Characteristics.copyInto(nil)
	detach(&e.Targets)
	detach(&e.Divided)
	detach(&e.Modes)
}
