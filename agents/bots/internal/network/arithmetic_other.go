//go:build !amd64

package network

func addTile(sum, inputs *block, weights *tile) { addTilePlainly(sum, inputs, weights) }

func add(sum []float32, factor float32, vector []float32) { addPlainly(sum, factor, vector) }

func rectify(vector []float32) { rectifyPlainly(vector) }

func addLanes(sums *[lanes]float32, a, b []float32) { addLanesPlainly(sums, a, b) }
