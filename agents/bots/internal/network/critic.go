package network

import (
	"math"

	"github.com/sbhost/sbhost/engine/arrays"
)

// Measures is what the rules of thumb make of one side of the table. They let the critic weigh cards that it never met.
type Measures [10]float32

type criticWeights struct {
	reader                  readerWeights
	measures, hidden, trunk linear
	value, lead             score
}

func (w *criticWeights) load(f *file) {
	w.reader.load(f, 1)
	w.measures, w.hidden, w.trunk = f.linear(len(Measures{}), width), f.linear(2*width, 2*width), f.linear(2*width, 2*width)
	w.value, w.lead = f.score(2*width), f.score(width)
}

type critic struct {
	*criticWeights
	objects memory
}

// Side is one seat at the start of a turn. Of its view's objects, the critic reads only the seat's own.
type Side struct {
	View     *arrays.Decision
	Measures Measures
}

// IsOwn reports whether a row is one of the viewer's objects.
func IsOwn(o *arrays.Object) bool { return o[0] != 0 && o[1] == 0 }

// Value returns the chance that the first side, whose turn it is, wins.
func (c *critic) Value(sides *[2]Side) float64 {
	var both, hidden [2 * width]float32
	for i := range sides {
		sum, view := (*vector)(both[i*width:]), sides[i].View
		c.objects.makeRoom(len(view.Objects))
		for row := range view.Objects {
			if columns := &view.Objects[row]; IsOwn(columns) {
				c.objects.find(&c.reader, view.Cards[row], columns).addTo(sum)
			}
		}
		c.reader.addState(sum, &view.State)
		var measures block
		for j, measure := range sides[i].Measures {
			measures[j] = 0.25 * measure
		}
		c.measures.addTo(sum[:], measures[:])
	}
	lead := vector(both[:])
	add(lead[:], -1, both[width:])
	rectify(both[:])
	c.hidden.addTo(hidden[:], both[:])
	rectify(hidden[:])
	c.trunk.deepen(hidden[:])
	return 1 / (1 + math.Exp(-float64(c.value.of(hidden[:])+c.lead.of(lead[:]))))
}
