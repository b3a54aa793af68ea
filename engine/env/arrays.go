package env

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/v2proto"
)

// An Encoder is the memory for arrays, which hold until its next use. It serves any games and seats. The zero value is ready.
type Encoder struct {
	encoder arrays.Encoder
	numbers numbers
}

// numbers is a sight as package arrays reads it.
type numbers struct {
	*sight
	// known hides the sight's list, since this one stays in the cache from game to game.
	known    []engine.KnownCard
	semantic v2proto.Semantic
}

// encode returns the arrays of the decision that a sight faces.
func (e *Encoder) encode(s *sight) *arrays.Decision {
	e.numbers.sight = s
	return e.encoder.EncodeGame(s.game, &e.numbers)
}

func (e *Encoder) encodeView(s *sight, g *engine.Game) *arrays.Decision {
	e.numbers.sight, s.game = s, g
	return e.encoder.EncodeView(g, engine.Seat(s.viewer), &e.numbers)
}

// AppendHidden appends the cards that the encoder's last arrays leave out. Their game must not have moved since.
func (e *Encoder) AppendHidden(list []arrays.Hidden) []arrays.Hidden {
	return e.encoder.AppendHidden(list, e.numbers.game)
}

// Known sorts as [v2proto.CompareKnown] would. An id costs a keyed hash, so it is worked out only where it changes the arrays.
func (n *numbers) Known() []engine.KnownCard {
	n.known = n.game.AppendKnown(n.known[:0], engine.Seat(n.viewer))
	table := n.game.Table()
	// A position from the bottom comes first, since it has none from the top.
	place := func(k *engine.KnownCard) int32 {
		if k.Position >= 0 && !k.FromBottom {
			return math.MaxInt16 + k.Position
		}
		return k.Position
	}
	slices.SortFunc(n.known, func(a, b engine.KnownCard) int {
		if a.Owner != b.Owner || a.Zone != b.Zone {
			return cmp.Or(cmp.Compare(a.Owner, b.Owner), cmp.Compare(zones[a.Zone], zones[b.Zone]))
		}
		if a.Card != b.Card {
			if byName := strings.Compare(table.Card(a.Card).Name, table.Card(b.Card).Name); byName != 0 {
				return byName
			}
		}
		if place(&a) != place(&b) || a.How != b.How {
			return cmp.Or(cmp.Compare(place(&a), place(&b)), cmp.Compare(hows[a.How], hows[b.How]))
		}
		if a.How == engine.Searching && !n.offers(a.Card) {
			return 0 // their rows are the same, and nothing points at either
		}
		return strings.Compare(n.id(a.Object), n.id(b.Object))
	})
	return n.known
}

func (n *numbers) offers(c engine.CardID) bool {
	return slices.ContainsFunc(n.game.Actions(), func(a engine.Action) bool { return n.game.Object(a.Object).Face == c })
}

func (n *numbers) Actions() []int { return n.actions }

func (n *numbers) Semantic(candidate int) *v2proto.Semantic {
	a, d := n.game.Actions()[n.actions[candidate]], n.game.Decision()
	n.semantic, n.byHandle = v2proto.Semantic{}, true
	n.describeAction(&n.semantic, a, &d)
	n.byHandle = false
	return &n.semantic
}
