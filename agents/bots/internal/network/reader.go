package network

import (
	"math/bits"
	"slices"
	"unsafe"

	"github.com/sbhost/sbhost/engine/arrays"
)

const (
	// Numbers are cut off at largest, and a size is also given as whether it reaches firstStep and each of the next steps.
	largest          = 20
	firstStep, steps = 2, 5
	// maxRemembered bounds the memory for objects' vectors, of 2 KB each.
	maxRemembered = 4096
)

// readerWeights sum a table up. An object's vectors depend on that object alone, so they are worked out once and then only added.
type readerWeights struct {
	card, place, phase      []vector
	features, object, state linear
	asMember                []linear

	cardFeatures [][]int8
	zones        int
	// The columns that are treated specially.
	phaseColumn, power, toughness, damage, manaValue int
}

func (w *readerWeights) load(f *file, sides int) {
	l := layout()
	column := func(name string) int { return slices.Index(l.Objects, name) }
	w.cardFeatures, w.zones, w.phaseColumn = arrays.CardFeatures(), len(l.Values["zone"]), slices.Index(l.State, "phase")
	w.power, w.toughness, w.damage, w.manaValue = column("power"), column("toughness"), column("damage"), column("mana_value")
	w.card, w.place, w.phase = f.table(f.cards), f.table(sides*w.zones), f.table(len(l.Values["phase"]))
	w.features, w.object, w.state = f.linear(len(l.CardFeatures), width), f.linear(arrays.ObjectWidth-2+3*steps, width), f.linear(2*arrays.StateWidth, width)
	for range w.place {
		w.asMember = append(w.asMember, f.linear(width, width))
	}
}

// object is a row, and what has been worked out for it.
type object struct {
	columns arrays.Object
	card    int16
	// named says that source and target, which it adds to a pick that names it, are filled in.
	named                          bool
	member, hidden, source, target vector
}

// memory finds objects by their rows. Most of a simulation's time would go into a map, so it is a table with linear probing.
type memory struct {
	slots [2 * maxRemembered]*object
	// kept has the objects in use, and beyond its length those to use again.
	kept []*object
}

// makeRoom comes before a table's rows are looked up, so that equal rows are one object throughout it.
func (m *memory) makeRoom(rows int) {
	if len(m.kept)+rows > maxRemembered {
		m.slots, m.kept = [len(m.slots)]*object{}, m.kept[:0]
	}
}

func (m *memory) find(w *readerWeights, card int16, columns *arrays.Object) *object {
	hash := uint64(card)
	for _, part := range (*[arrays.ObjectWidth / 8]uint64)(unsafe.Pointer(columns)) {
		hash = bits.RotateLeft64(hash, 11) ^ part
	}
	slot := (hash ^ hash>>31) * 0x9E3779B97F4A7C15 >> 40 % uint64(len(m.slots))
	for ; m.slots[slot] != nil; slot = (slot + 1) % uint64(len(m.slots)) {
		if o := m.slots[slot]; o.card == card && o.columns == *columns {
			return o
		}
	}
	n := len(m.kept)
	if n == maxRemembered { // a single table with more distinct objects than that
		return w.study(new(object), card, columns)
	}
	if m.kept = slices.Grow(m.kept, 1)[:n+1]; m.kept[n] == nil {
		m.kept[n] = new(object)
	}
	m.slots[slot] = w.study(m.kept[n], card, columns)
	return m.kept[n]
}

func (w *readerWeights) study(o *object, card int16, columns *arrays.Object) *object {
	place := int(columns[0]) + w.zones*int(columns[1])
	*o = object{columns: *columns, card: card, hidden: w.place[place]}
	if int(card) < len(w.card) { // a card that is newer than the weights has only its features
		add(o.hidden[:], 1, w.card[card][:])
	}
	var features, numbers vector
	w.features.addTo(o.hidden[:], scale(features[:], w.cardFeatures[card]))
	reached := scale(numbers[:], columns[2:])[arrays.ObjectWidth-2:]
	for i, size := range [...]int{int(columns[w.power]), int(columns[w.toughness]) - int(columns[w.damage]), int(columns[w.manaValue])} {
		for step := range min(size-firstStep+1, steps) {
			reached[i*steps+step] = 1
		}
	}
	w.object.addTo(o.hidden[:], numbers[:])
	rectify(o.hidden[:])
	w.asMember[place].addTo(o.member[:], o.hidden[:])
	return o
}

func (o *object) addTo(sum *vector) { add(sum[:], 0.25, o.member[:]) }

func (w *readerWeights) addState(sum *vector, state *[arrays.StateWidth]int16) {
	var inputs vector
	for i, n := range state {
		both := &stateInputs[min(max(n, 0), 3*largest)]
		inputs[i], inputs[arrays.StateWidth+i] = both[0], both[1]
	}
	w.state.addTo(sum[:], inputs[:])
	add(sum[:], 1, w.phase[state[w.phaseColumn]][:])
}

// stateInputs gives each number once in proportion, and once with its first steps stressed.
var stateInputs = func() (inputs [3*largest + 1][2]float32) {
	for n := range inputs {
		inputs[n] = [2]float32{0.2 * float32(n), float32(3*n) / float32(n+2)}
	}
	return inputs
}()

// scale keeps 1 as it is, and lets larger numbers grow a quarter as fast.
func scale[N int8 | int16](inputs []float32, numbers []N) []float32 {
	for i, n := range numbers {
		inputs[i] = 0.25 * float32(min(max(n, -largest), largest)+3*min(max(n, -1), 1))
	}
	return inputs
}
