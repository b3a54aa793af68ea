package engine

import "fmt"

// Condition is a test of the game: an [AtLeast], a [NoneOf], a [Both], a [PaidWith] or a [Fact].
type Condition interface {
	String() string
	holds(g *Game, s scope) bool
}

func (g *Game) holds(c Condition, s scope) bool { return c == nil || c.holds(g, s) }

// AtLeast holds while N or more objects match.
type AtLeast struct {
	N  int32
	Of Filter
}

func (c AtLeast) holds(g *Game, s scope) bool { return g.countMatching(&c.Of, s) >= c.N }

func (c AtLeast) String() string {
	if c.N == 1 {
		return c.Of.exist("is", Filter.one)
	}
	return c.Of.exist("are", func(f Filter) string { return fmt.Sprintf("%d or more %s", c.N, f.many()) })
}

// NoneOf holds while no object matches.
type NoneOf struct{ Of Filter }

func (c NoneOf) holds(g *Game, s scope) bool { return g.countMatching(&c.Of, s) == 0 }

func (c NoneOf) String() string {
	return c.Of.exist("are", func(f Filter) string { return "no " + f.many() })
}

// Both holds while two conditions do.
type Both [2]Condition

func (c Both) holds(g *Game, s scope) bool { return c[0].holds(g, s) && c[1].holds(g, s) }
func (c Both) String() string              { return c[0].String() + " and " + c[1].String() }

// PaidWith holds if the card chosen to pay the cost had none of NotTypes.
type PaidWith struct{ NotTypes Types }

func (c PaidWith) holds(g *Game, s scope) bool {
	return !g.table.cards[s.item.Paid].printed.Is(c.NotTypes)
}

func (c PaidWith) String() string {
	return "what paid the extra cost was no " + list(c.NotTypes.Names(), "or")
}

// Fact is a condition without parameters.
type Fact uint8

// The facts.
const (
	WasKicked Fact = iota
	YourTurn
	NotYourTurn
	// EnteredEarlier holds unless the source entered the battlefield this turn.
	EnteredEarlier
	// TargetIsOther holds if the target is not the source.
	TargetIsOther
)

func (c Fact) holds(g *Game, s scope) bool {
	switch c {
	case WasKicked:
		return g.objects[s.source].Flagged(FlagKicked)
	case YourTurn:
		return g.now.Active == s.you
	case NotYourTurn:
		return g.now.Active != s.you
	case EnteredEarlier:
		return g.objects[s.source].Turn != g.now.Turn
	default:
		return s.item.Targets[0] != s.source
	}
}

func (c Fact) String() string {
	return [...]string{
		"this was kicked", "it is your turn", "it is the opponent's turn", "this arrived before this turn", "the target is not this",
	}[c]
}
