package network

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// A seed must give the same game on a processor without AVX2.
func TestTheArithmeticGivesThePlainBits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	draw := func(n int) []float32 {
		numbers := make([]float32, n)
		for i := range numbers {
			numbers[i] = float32(random.NormFloat64()) * float32(random.IntN(3))
		}
		return numbers
	}
	for _, length := range []int{blockSize, width, 2 * width} {
		a, b := draw(length), draw(length)
		var weights tile
		for i := range weights {
			weights[i] = block(draw(blockSize))
		}
		for name, both := range map[string][2]func(sum []float32){
			"add":      {func(sum []float32) { add(sum, 0.3, b) }, func(sum []float32) { addPlainly(sum, 0.3, b) }},
			"rectify":  {rectify, rectifyPlainly},
			"addLanes": {func(sum []float32) { addLanes((*[lanes]float32)(sum), a, b) }, func(sum []float32) { addLanesPlainly((*[lanes]float32)(sum), a, b) }},
			"addTile":  {func(sum []float32) { addTile((*block)(sum), (*block)(b), &weights) }, func(sum []float32) { addTilePlainly((*block)(sum), (*block)(b), &weights) }},
		} {
			got, want := slices.Clone(a), slices.Clone(a)
			both[0](got)
			both[1](want)
			if !slices.Equal(got, want) || slices.Equal(got, a) {
				t.Errorf("%s of %d numbers gives %v, not %v", name, length, got, want)
			}
		}
	}
}
