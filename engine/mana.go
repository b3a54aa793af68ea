package engine

import (
	"fmt"
	"strconv"
	"strings"
)

const manaSymbols = "WUBRGC"

// ManaPool counts mana in the order WUBRGC.
type ManaPool [6]int32

// Total returns the amount of mana of all types.
func (p ManaPool) Total() int32 { return p[0] + p[1] + p[2] + p[3] + p[4] + p[5] }

func (p ManaPool) String() string {
	var text strings.Builder
	for i, n := range p {
		text.WriteString(strings.Repeat("{"+manaSymbols[i:i+1]+"}", int(n)))
	}
	return text.String()
}

// ManaCost is an amount of mana to pay (CR 202.1).
type ManaCost struct {
	Generic int32
	Colored ManaPool
	// Hybrid counts symbols that either of HybridColors pays.
	Hybrid       int32
	HybridColors Colors
	X            bool
}

// Mana reads a cost such as "{X}{1}{R/G}{G}". It is meant for declarations, and panics on other text.
func Mana(text string) ManaCost {
	var cost ManaCost
	for symbol := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '{' || r == '}' }) {
		left, right, hybrid := strings.Cut(symbol, "/")
		generic, err := strconv.ParseUint(symbol, 10, 8)
		switch {
		case err == nil:
			cost.Generic += int32(generic)
		case symbol == "X" && !cost.X:
			cost.X = true
		case hybrid:
			pair := manaType(left) | manaType(right)
			if cost.Hybrid > 0 && pair != cost.HybridColors {
				panic("engine: two kinds of hybrid symbol in " + text)
			}
			cost.Hybrid, cost.HybridColors = cost.Hybrid+1, pair
		default:
			cost.Colored[manaType(symbol).Index()]++
		}
	}
	return cost
}

func manaType(symbol string) Colors {
	i := strings.Index(manaSymbols, symbol)
	if len(symbol) != 1 || i < 0 {
		panic(fmt.Sprintf("engine: %q is no mana symbol", symbol))
	}
	return 1 << i
}

// Value returns the total amount of mana, with X as 0 (CR 202.3).
func (c ManaCost) Value() int32 { return c.Generic + c.Hybrid + c.Colored.Total() }

// Colors returns the types of mana that the symbols name.
func (c ManaCost) Colors() Colors {
	colors := c.HybridColors
	for i, n := range c.Colored {
		if n > 0 {
			colors |= 1 << i
		}
	}
	return colors
}

func (c ManaCost) plus(other ManaCost) ManaCost {
	c.Generic += other.Generic
	c.Hybrid += other.Hybrid
	c.HybridColors |= other.HybridColors
	for i, n := range other.Colored {
		c.Colored[i] += n
	}
	return c
}

func (c ManaCost) String() string {
	text := ""
	if c.X {
		text = "{X}"
	}
	if c.Generic > 0 || c == (ManaCost{}) {
		text += fmt.Sprintf("{%d}", c.Generic)
	}
	hybrid := "{" + strings.Join(c.HybridColors.Symbols(), "/") + "}"
	return text + strings.Repeat(hybrid, int(c.Hybrid)) + c.Colored.String()
}

// Symbols lists the letter of each type of mana in the set.
func (c Colors) Symbols() []string { return bitNames(uint64(c), strings.Split(manaSymbols, "")) }
