// Package network is the learned policy and critic of the built-in opponent "expert".
// tools/expert trains them, and has the same networks in PyTorch.
package network

import (
	_ "embed"
	"encoding/binary"
	"math"
	"sync"

	"github.com/sbhost/sbhost/engine/arrays"
)

// width, like the order of the parameters in the file, is that of tools/expert/network.py.
const width = 128

type vector = [width]float32

//go:embed weights.bin
var embedded []byte

// Embedded returns the weights that "expert" plays with.
var Embedded = sync.OnceValue(func() *Weights { return Load(embedded) })

// Weights are those of both networks.
type Weights struct {
	policy policyWeights
	critic criticWeights
	// idle keeps evaluators, since what they remember of objects serves any game.
	idle sync.Pool
}

// Load reads what tools/expert has written.
func Load(data []byte) *Weights {
	f := &file{rest: data}
	f.cards = int(f.numbers(1)[0])
	w := new(Weights)
	w.policy.load(f)
	w.critic.load(f)
	w.idle.New = func() any {
		return &Evaluator{weights: w, policy: policy{policyWeights: &w.policy}, critic: critic{criticWeights: &w.critic}}
	}
	return w
}

// Evaluator works the networks out, on one goroutine.
type Evaluator struct {
	weights *Weights
	policy
	critic
}

// Borrow returns an evaluator. Return it after use.
func (w *Weights) Borrow() *Evaluator { return w.idle.Get().(*Evaluator) }

// Return gives the evaluator back.
func (e *Evaluator) Return() { e.weights.idle.Put(e) }

var layout = sync.OnceValue(arrays.Describe)

// file hands out the parameters in their order.
type file struct {
	rest []byte
	// cards is how many there were at the training.
	cards int
}

func (f *file) numbers(n int) []float32 {
	numbers := make([]float32, n)
	for i := range numbers {
		numbers[i] = math.Float32frombits(binary.LittleEndian.Uint32(f.rest[4*i:]))
	}
	f.rest = f.rest[4*n:]
	return numbers
}

func (f *file) table(rows int) []vector {
	table := make([]vector, rows)
	for i := range table {
		table[i] = vector(f.numbers(width))
	}
	return table
}

// linear is a layer. Its tiles are in the order in which they are used: by block of inputs, and then by block of outputs.
type linear struct {
	tiles []tile
	bias  []float32
}

func (f *file) linear(inputs, outputs int) linear {
	across := outputs / blockSize
	tiles := make([]tile, (inputs+blockSize-1)/blockSize*across)
	for i := range inputs {
		for j := range across {
			tiles[i/blockSize*across+j][i%blockSize] = block(f.numbers(blockSize))
		}
	}
	return linear{tiles, f.numbers(outputs)}
}

// addTo adds the layer's output to a sum. Zeros fill the inputs up to whole blocks.
func (l *linear) addTo(sum, inputs []float32) {
	add(sum, 1, l.bias)
	for tiles := l.tiles; len(tiles) > 0; inputs = inputs[blockSize:] {
		for rest := sum; len(rest) > 0; rest, tiles = rest[blockSize:], tiles[1:] {
			addTile((*block)(rest), (*block)(inputs), &tiles[0])
		}
	}
}

// deepen adds a layer's rectified output to its own input.
func (l *linear) deepen(sum []float32) {
	deeper := make([]float32, 2*width)[:len(sum)]
	l.addTo(deeper, sum)
	rectify(deeper)
	add(sum, 1, deeper)
}

// score is a layer with one output.
type score struct {
	weights []float32
	bias    float32
}

func (f *file) score(inputs int) score { return score{f.numbers(inputs), f.numbers(1)[0]} }

func (s *score) of(inputs []float32) float32 { return s.bias + dot(s.weights, inputs) }
