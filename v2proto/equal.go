package v2proto

import "slices"

// equal reports whether two records say the same. Most of a decision's records
// are those of the seat's previous one, so this runs far more often than encoding.
func (o *Object) equal(other *Object) bool {
	return o.ObjectRef == other.ObjectRef && o.FullName == other.FullName &&
		o.FaceDown == other.FaceDown && o.Token == other.Token && o.Copy == other.Copy &&
		o.ExiledBy.equal(&other.ExiledBy) && o.Characteristics.equal(other.Characteristics) && o.Permanent.equal(other.Permanent)
}

func (r *ObjectRef) equal(other *ObjectRef) bool {
	return r.ID == "" && other.ID == "" || *r == *other
}

func (c *Characteristics) equal(other *Characteristics) bool {
	if c == nil || other == nil {
		return c == other
	}
	return c.ManaValue == other.ManaValue && c.Power == other.Power && c.Toughness == other.Toughness &&
		slices.Equal(c.Supertypes, other.Supertypes) && slices.Equal(c.Types, other.Types) &&
		slices.Equal(c.Subtypes, other.Subtypes) && slices.Equal(c.Colors, other.Colors) && equalOrNull(c.Keywords, other.Keywords)
}

func (p *Permanent) equal(other *Permanent) bool {
	if p == nil || other == nil {
		return p == other
	}
	return p.Tapped == other.Tapped && p.SummoningSick == other.SummoningSick && p.Damage == other.Damage &&
		p.Attacking == other.Attacking && p.Blocking == other.Blocking && p.PhasedOut == other.PhasedOut && p.ClassLevel == other.ClassLevel &&
		p.AttachedTo.Player == other.AttachedTo.Player && p.AttachedTo.Object.equal(&other.AttachedTo.Object) &&
		p.AttackTarget.Player == other.AttackTarget.Player && p.AttackTarget.Object.equal(&other.AttackTarget.Object) &&
		slices.Equal(p.Counters, other.Counters) && slices.Equal(p.BlockedAttackers, other.BlockedAttackers) &&
		equalOrNull(p.Statuses, other.Statuses) && equalOrNull(p.Chosen, other.Chosen)
}

// equalOrNull compares nullable lists, where nil is not empty.
func equalOrNull[E comparable](a, b []E) bool { return (a == nil) == (b == nil) && slices.Equal(a, b) }
