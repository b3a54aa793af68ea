package network

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

func addTile(sum, inputs *block, weights *tile) {
	if hasAVX2 {
		addTileAVX2(sum, inputs, weights)
	} else {
		addTilePlainly(sum, inputs, weights)
	}
}

func add(sum []float32, factor float32, vector []float32) {
	if hasAVX2 {
		addAVX2(sum, factor, vector[:len(sum)])
	} else {
		addPlainly(sum, factor, vector)
	}
}

func rectify(vector []float32) {
	if hasAVX2 {
		rectifyAVX2(vector)
	} else {
		rectifyPlainly(vector)
	}
}

func addLanes(sums *[lanes]float32, a, b []float32) {
	if hasAVX2 {
		addLanesAVX2(sums, a, b)
	} else {
		addLanesPlainly(sums, a, b)
	}
}

//go:noescape
func addTileAVX2(sum, inputs *block, weights *tile)

//go:noescape
func addAVX2(sum []float32, factor float32, vector []float32)

//go:noescape
func rectifyAVX2(vector []float32)

//go:noescape
func addLanesAVX2(sums *[lanes]float32, a, b []float32)
