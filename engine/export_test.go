package engine

import "fmt"

// Dump prints every field of a game's state, whether or not CopyFrom knows of it.
func Dump(g *Game) string {
	state := *g
	state.table, state.work = nil, work{}
	return fmt.Sprint(state)
}

// ApplyLayers recomputes the traits, which must change nothing at a decision.
func ApplyLayers(g *Game) { g.applyLayers() }
