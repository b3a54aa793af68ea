package engine

import (
	"fmt"
	"strings"
)

// Static is a continuous effect of a permanent (CR 604). Its condition and amounts
// may read whose turn it is, which permanents there are, and their counters.
type Static struct {
	// Affects is [This], [Host] or a [Filter].
	Affects          Ref
	If               Condition
	Power, Toughness Amount
	Keywords         Keywords
	// Subtype and Grants are given to the Host only.
	Subtype Subtype
	Grants  *Triggered
}

// static is a Static with its granted ability compiled.
type static struct {
	Static
	granted []*Script
}

func (a Static) install(t *Table, c *Card) {
	c.require(a.Affects == Host || a.Subtype == "" && a.Grants == nil, "a subtype or trigger for others than its host")
	c.requireActing(a.Keywords)
	s := static{Static: a}
	if a.Grants != nil {
		c.require(a.Grants.Of != nil, "a granted trigger without Of")
		a.Grants.register(t, c, &s.granted)
	}
	c.statics = append(c.statics, s)
}

func (a Static) String() string {
	gifts := boost(a.Power, a.Toughness, a.Keywords)
	if a.Subtype != "" {
		gifts = append(gifts, "the type "+string(a.Subtype))
	}
	if a.Grants != nil {
		gifts = append(gifts, `the ability "`+a.Grants.String()+`"`)
	}
	text := a.Affects.String() + " has " + list(gifts, "and") + when(a.Grants == nil, ".")
	if a.If != nil {
		text = "while " + a.If.String() + ", " + text
	}
	return capital(text)
}

// Enters changes how the permanent enters the battlefield (CR 614.1c).
type Enters struct {
	Tapped bool
	// WithX gives it as many +1/+1 counters as the X it was cast with.
	WithX bool
	// ChooseFrom has its controller choose one of these colors for it.
	ChooseFrom Colors
}

func (a Enters) install(_ *Table, c *Card) {
	c.require(c.enters == Enters{}, "two Enters that are not written as one")
	c.enters = a
}

func (a Enters) String() string {
	how := when(a.Tapped, " tapped") + when(a.WithX, " with X +1/+1 counters") +
		when(a.ChooseFrom != 0, when(a.Tapped || a.WithX, ",")+" with a color that you pick: "+list(a.ChooseFrom.Names(), "or"))
	return "Arrives" + how + "."
}

// ProtectionFrom is protection from the sources that match (CR 702.16). The filter's zone is ignored.
type ProtectionFrom struct{ Sources Filter }

func (a ProtectionFrom) install(_ *Table, c *Card) {
	c.printed.Keywords |= Protection
	c.protection = &a.Sources
}

func (a ProtectionFrom) String() string {
	return "Protection against " + strings.TrimSuffix(a.Sources.noun(), "permanent") + "sources."
}

// BlockedByAtLeast is how many creatures it takes to block this one (CR 509.1b).
type BlockedByAtLeast int32

func (a BlockedByAtLeast) install(_ *Table, c *Card) { c.minBlockers = int32(a) }

func (a BlockedByAtLeast) String() string {
	return fmt.Sprintf("It takes %d or more creatures to block this.", a)
}
