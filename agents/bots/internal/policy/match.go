package policy

import (
	"slices"

	"github.com/sbhost/sbhost/engine"
)

// use is a spell or ability as it is being weighed. The engine reads parts only
// in a running game, so this file reads them for plays that are not yet made.
type use struct {
	source engine.ID
	you    engine.Seat
	target engine.ID
	// paid is the object that would pay the cost.
	paid engine.ID
	// spent is the mana that the play takes.
	spent, x int32
	// repeats multiplies the damage of an ability that is used several times at once.
	repeats int32
	kicked  bool
	// instant says that the play could also wait for blocks.
	instant bool
	// entering counts the source as on the battlefield already.
	entering bool
}

// scratch is room on the call stack for a list of objects.
type scratch [32]engine.ID

func covers(f *engine.Filter, seat, you engine.Seat) bool {
	return f.Whose == engine.Anyones || (f.Whose == engine.Yours) == (seat == you)
}

// fits tests a filter without regard to zone and owner.
func (p *Player) fits(f *engine.Filter, id engine.ID, u *use) bool {
	o := p.g.Object(id)
	fits := f.FitsTraits(&o.Traits) &&
		(f.Subtypes == nil || slices.ContainsFunc(f.Subtypes, func(s engine.Subtype) bool { return p.g.HasSubtype(id, s) })) &&
		(f.NotSubtype == "" || !p.g.HasSubtype(id, f.NotSubtype)) &&
		(f.State == engine.AnyState || p.inState(id, f.State, u.source)) &&
		(!f.Other || id != u.source) &&
		(!f.SameName || o.Face == p.g.Object(u.source).Face) &&
		(f.MaxManaValue == nil || o.ManaValue <= p.amount(f.MaxManaValue, u))
	return fits || f.Or != nil && p.fits(f.Or, id, u)
}

func (p *Player) inState(id engine.ID, state engine.State, source engine.ID) bool {
	o := p.g.Object(id)
	switch state {
	case engine.IsUnblockedAttacker:
		return o.Flagged(engine.FlagAttacking) && !o.Flagged(engine.FlagBlocked)
	case engine.IsBlockedByThis:
		return p.g.Object(source).Blocks == id
	}
	return o.Flagged(engine.FlagTapped) == (state == engine.IsTapped)
}

// matching appends the objects that match, with the source where it is about to be.
func (p *Player) matching(found []engine.ID, f *engine.Filter, u *use) []engine.ID {
	if f.Zone == engine.Stack {
		stack := p.g.Stack()
		for i := range stack {
			item := &stack[i]
			spell := !p.g.Object(item.Object).Flagged(engine.FlagAbility)
			if spell && item.Object != u.source && covers(f, item.Controller, u.you) && p.fits(f, item.Object, u) {
				found = append(found, item.Object)
			}
		}
		return found
	}
	for seat := range engine.NoSeat {
		if !covers(f, seat, u.you) {
			continue
		}
		for _, id := range p.g.Zone(seat, f.Zone) {
			if (id != u.source || f.Zone == engine.Battlefield) && p.fits(f, id, u) {
				found = append(found, id)
			}
		}
	}
	if u.entering && f.Zone == engine.Battlefield && covers(f, u.you, u.you) && p.fits(f, u.source, u) {
		found = append(found, u.source)
	}
	return found
}

func (p *Player) count(f *engine.Filter, u *use) int32 {
	var ids scratch
	return int32(len(p.matching(ids[:0], f, u)))
}

func (p *Player) amount(amount engine.Amount, u *use) int32 {
	switch a := amount.(type) {
	case engine.N:
		return int32(a)
	case engine.Count:
		return p.count(&a.Of, u) * max(a.Times, 1)
	case engine.Quantity:
		if a == engine.PaidManaValue {
			return p.g.Object(u.paid).ManaValue
		}
		return 1
	}
	return 0
}

func (p *Player) holds(condition engine.Condition, u *use) bool {
	switch c := condition.(type) {
	case engine.AtLeast:
		return p.count(&c.Of, u) >= c.N
	case engine.NoneOf:
		return p.count(&c.Of, u) == 0
	case engine.Both:
		return p.holds(c[0], u) && p.holds(c[1], u)
	case engine.PaidWith:
		return !p.g.Object(u.paid).Is(c.NotTypes)
	case engine.Fact:
		return c == engine.WasKicked && u.kicked || c == engine.TargetIsOther && u.target != u.source ||
			c == engine.YourTurn && p.g.Active() == u.you || c == engine.NotYourTurn && p.g.Active() != u.you
	}
	return true
}

// named appends what a reference would stand for. Roles that only a resolution fills name nothing.
func (p *Player) named(found []engine.ID, ref engine.Ref, u *use) []engine.ID {
	switch r := ref.(type) {
	case engine.Filter:
		return p.matching(found, &r, u)
	case engine.Role:
		switch {
		case r == engine.This && u.source != engine.None:
			return append(found, u.source)
		case r == engine.Targets && u.target != engine.None:
			return append(found, u.target)
		case r == engine.TargetGraveyards && u.target.IsPlayer():
			return append(found, p.g.Zone(u.target.Seat(), engine.Graveyard)...)
		case r == engine.You, r == engine.Opponent:
			return append(found, p.player(r, u).ID())
		}
	}
	return found
}

func (p *Player) player(role engine.Role, u *use) engine.Seat {
	switch role {
	case engine.Opponent, engine.SubjectController:
		return u.you.Other()
	case engine.Targets, engine.TargetController:
		return p.seatOf(u.target)
	}
	return u.you
}

// seatOf returns a player, or an object's controller.
func (p *Player) seatOf(id engine.ID) engine.Seat {
	if id.IsPlayer() {
		return id.Seat()
	}
	return p.g.Object(id).Owner
}

// targets appends what a script could target.
func (p *Player) targets(found []engine.ID, t *engine.Target, u *use) []engine.ID {
	if t.Objects != nil {
		found = slices.DeleteFunc(p.matching(found, t.Objects, u), func(id engine.ID) bool {
			o := p.g.Object(id)
			return o.Zone == engine.Battlefield && (o.Has(engine.Hexproof) && o.Owner != u.you || p.protected(id, u.source))
		})
	}
	if t.Players != engine.NoPlayer {
		found = append(found, u.you.Other().ID())
	}
	if t.Players == engine.AnyPlayer {
		found = append(found, u.you.ID())
	}
	return found
}

func (p *Player) protected(id, source engine.ID) bool {
	from := p.facts(id).protection
	return from != nil && from.FitsTraits(&p.g.Object(source).Traits)
}
