package env

import (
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

func (n *numbers) Known() []engine.KnownCard { return n.sortedKnown() }

func (n *numbers) Semantic(candidate int) *v2proto.Semantic {
	a, d := n.game.Actions()[n.actions[candidate]], n.game.Decision()
	n.semantic, n.byHandle = v2proto.Semantic{}, true
	n.describeAction(&n.semantic, a, &d)
	n.byHandle = false
	return &n.semantic
}
