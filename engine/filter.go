package engine

import "slices"

// Whose limits a filter to one player's objects.
type Whose uint8

// The owners, as the controller of the asking ability sees them.
const (
	Anyones Whose = iota
	Yours
	Opponents
)

// State is a condition of a permanent that a filter can ask for.
type State uint8

// The states.
const (
	AnyState State = iota
	IsTapped
	IsUntapped
	IsUnblockedAttacker
	// IsBlockedByThis is the attacker that the ability's source blocks.
	IsBlockedByThis
)

// Filter describes a class of objects. Its zero value matches every permanent,
// and each field that is set narrows it. On the stack it matches only spells.
// As a [Ref] it stands for all objects that match.
type Filter struct {
	Zone  Zone
	Whose Whose
	// An object must have one of Types, all of Supertypes and none of NotTypes.
	Types, Supertypes, NotTypes Types
	// Subtypes lists those of which it must have one.
	Subtypes      []Subtype
	NotSubtype    Subtype
	Color         Colors
	Monocolored   bool
	With, Without Keywords
	State         State
	// Other leaves out the ability's source; SameName asks for the source's name.
	Other, SameName bool
	MaxManaValue    Amount
	// Or is a second class, in the same zone and of the same player.
	Or *Filter
}

// scope is the point of view from which parts are read.
type scope struct {
	source ID
	you    Seat
	// item is the spell or ability at work, if any. A change to the stack invalidates it.
	item *StackItem
	// it is the object that the last effect made or moved.
	it ID
}

func (f *Filter) covers(seat, you Seat) bool {
	return f.Whose == Anyones || (f.Whose == Yours) == (seat == you)
}

func (g *Game) matches(f *Filter, id ID, s scope) bool {
	o := &g.objects[id]
	return o.Zone == f.Zone && f.covers(o.Owner, s.you) && !o.Flagged(FlagAbility) && g.fits(f, id, s)
}

// fits is matches without regard to zone and owner.
func (g *Game) fits(f *Filter, id ID, s scope) bool {
	o := &g.objects[id]
	fits := f.FitsTraits(&o.Traits) &&
		(f.Subtypes == nil || g.hasAnySubtype(id, f.Subtypes)) &&
		(f.NotSubtype == "" || !g.HasSubtype(id, f.NotSubtype)) &&
		(f.State == AnyState || g.inState(id, f.State, s.source)) &&
		(!f.Other || id != s.source) &&
		(!f.SameName || g.Card(id).Name == g.Card(s.source).Name) &&
		(f.MaxManaValue == nil || o.ManaValue <= g.amount(f.MaxManaValue, s))
	return fits || f.Or != nil && g.fits(f.Or, id, s)
}

// FitsTraits tests only the types, colors and keywords that the filter asks for, and not its Or.
func (f *Filter) FitsTraits(t *Traits) bool {
	return (f.Types == 0 || t.Is(f.Types)) && t.Types&f.Supertypes == f.Supertypes && !t.Is(f.NotTypes) &&
		(f.Color == 0 || t.Colors&f.Color != 0) && (!f.Monocolored || t.Colors.Count() == 1) &&
		t.Keywords&f.With == f.With && !t.Has(f.Without)
}

func (g *Game) hasAnySubtype(id ID, subtypes []Subtype) bool {
	return slices.ContainsFunc(subtypes, func(subtype Subtype) bool { return g.HasSubtype(id, subtype) })
}

func (g *Game) inState(id ID, state State, source ID) bool {
	o := &g.objects[id]
	switch state {
	case IsTapped:
		return o.Flagged(FlagTapped)
	case IsUntapped:
		return !o.Flagged(FlagTapped)
	case IsUnblockedAttacker: // CR 509.1h
		return g.now.Step >= StepDeclareBlockers && o.Flagged(FlagAttacking) && !o.Flagged(FlagBlocked)
	case IsBlockedByThis:
		return g.objects[source].Blocks == id
	default:
		return true
	}
}

// matching appends the objects that match: the opponent's first, then each
// player's in the order of their zone.
func (g *Game) matching(found []ID, f *Filter, s scope) []ID {
	if f.Zone == Stack {
		for i := range slices.Backward(g.stack) {
			if id := g.stack[i].Object; g.matches(f, id, s) {
				found = append(found, id)
			}
		}
		return found
	}
	for _, seat := range [...]Seat{s.you.Other(), s.you} {
		if !f.covers(seat, s.you) {
			continue
		}
		for _, id := range g.zones[seat][f.Zone] {
			if g.fits(f, id, s) {
				found = append(found, id)
			}
		}
	}
	return found
}

func (g *Game) countMatching(f *Filter, s scope) int32 {
	var scratch scratchIDs
	return count(g.matching(scratch[:0], f, s))
}
