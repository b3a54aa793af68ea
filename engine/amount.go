package engine

import (
	"fmt"
	"strconv"
)

// Amount is a number that an effect reads as it is applied (CR 608.2h): an [N], a [Count] or a [Quantity].
type Amount interface {
	String() string
	value(g *Game, s scope) int32
}

func (g *Game) amount(a Amount, s scope) int32 {
	if a == nil {
		return 0
	}
	return a.value(g, s)
}

// N is a fixed amount.
type N int32

func (n N) value(*Game, scope) int32 { return int32(n) }
func (n N) String() string           { return strconv.Itoa(int(n)) }

// Count is the number of objects that match, multiplied by Times if that is set.
type Count struct {
	Of    Filter
	Times int32
}

func (c Count) value(g *Game, s scope) int32 { return g.countMatching(&c.Of, s) * max(c.Times, 1) }

func (c Count) String() string {
	return when(c.Times > 1, fmt.Sprintf("%d times ", c.Times)) + "the count of " + c.Of.many()
}

// Quantity is an amount that the game keeps.
type Quantity uint8

// The quantities.
const (
	// PaidManaValue is the mana value of the object chosen to pay the cost.
	PaidManaValue Quantity = iota
	// CardsDrawn counts your draws this turn.
	CardsDrawn
	// CountersOnThis counts the source's +1/+1 counters.
	CountersOnThis
)

func (q Quantity) value(g *Game, s scope) int32 {
	switch q {
	case PaidManaValue:
		return g.table.cards[s.item.Paid].printed.ManaValue
	case CardsDrawn:
		return g.players[s.you].Drawn
	default:
		return g.objects[s.source].Counters[PlusOne]
	}
}

func (q Quantity) String() string {
	return [...]string{
		"the mana value of what paid the extra cost", "the count of your draws this turn", "the count of +1/+1 counters on this",
	}[q]
}
