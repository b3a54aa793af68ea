package network

import "math"

// The arithmetic is written twice, here and for AVX2. Both round each product and add in the same
// order, so that a seed gives the same game on any processor. A conversion keeps Go from fusing the two.

// A register holds so many numbers, and half of the registers a block. Each vector is one block or more.
const lanes, blockSize = 8, 64

type (
	block = [blockSize]float32
	// A tile has a block of weights for each input of a block.
	tile = [blockSize]block
)

// addTilePlainly adds each input times its weights. About half of all inputs are 0, and cost nothing.
func addTilePlainly(sum, inputs *block, weights *tile) {
	for i, x := range inputs {
		if x != 0 {
			addPlainly(sum[:], x, weights[i][:])
		}
	}
}

func addPlainly(sum []float32, factor float32, vector []float32) {
	for i, x := range vector[:len(sum)] {
		sum[i] += float32(factor * x)
	}
}

// rectifyPlainly sets negative numbers to 0. It masks by the sign, since a branch would be a coin toss.
func rectifyPlainly(vector []float32) {
	for i, x := range vector {
		bits := math.Float32bits(x)
		vector[i] = math.Float32frombits(bits &^ uint32(int32(bits)>>31))
	}
}

func addLanesPlainly(sums *[lanes]float32, a, b []float32) {
	for i, x := range a {
		sums[i%lanes] += float32(x * b[i])
	}
}

func dot(a, b []float32) float32 {
	var s [lanes]float32
	addLanes(&s, a, b[:len(a)])
	return (s[0] + s[1] + (s[2] + s[3])) + (s[4] + s[5] + (s[6] + s[7]))
}
