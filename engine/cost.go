package engine

import (
	"fmt"
	"slices"
	"strings"
)

// Verb is what a cost does to an object.
type Verb uint8

// The verbs.
const (
	PayNothing Verb = iota
	PaySacrifice
	PayDiscard
	PayExile
	PayTap
	// PayReturn returns a permanent to its owner's hand.
	PayReturn
)

func (v Verb) String() string {
	return [...]string{"", "sacrifice", "discard", "exile", "tap", "take back"}[v]
}

// removes reports whether the verb takes a permanent off the battlefield.
func (v Verb) removes() bool { return v == PaySacrifice || v == PayReturn }

// Cost is what a spell, an ability or an effect asks to be paid (CR 118).
type Cost struct {
	Mana ManaCost
	// Tap is the symbol {T}.
	Tap bool
	// Self is done to the source.
	Self Verb
	// Choose is done to objects that the player picks.
	Choose Choice
	Life   int32
	// Counters of the kind Counter are put on the source.
	Counters   int32
	Counter    Counter
	RevealHand bool
}

// Choice is the part of a cost that is paid with chosen objects.
type Choice struct {
	Verb   Verb
	Count  int32
	Filter Filter
}

func (c Choice) String() string {
	switch c.Verb {
	case PaySacrifice, PayDiscard:
		c.Filter = c.Filter.bare()
	case PayReturn:
		return "take " + c.Filter.some(c.Count) + " back to hand"
	default:
	}
	return c.Verb.String() + " " + c.Filter.some(c.Count)
}

func (c Cost) String() string {
	parts := slices.DeleteFunc([]string{
		when(c.Mana != ManaCost{}, c.Mana.String()),
		when(c.Tap, "{T}"),
		when(c.Life > 0, fmt.Sprintf("pay %d life", c.Life)),
		when(c.Counters > 0, "add "+counted(c.Counters, c.Counter.String()+" counter")+" to this"),
		when(c.RevealHand, "show your hand"),
		when(c.Choose.Count > 0, c.Choose.String()),
		when(c.Self != PayNothing, c.Self.String()+" this"),
	}, func(part string) bool { return part == "" })
	if len(parts) == 0 {
		return "{0}"
	}
	return strings.Join(parts, ", ")
}
