package search

import (
	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots/internal/network"
	"github.com/sbhost/sbhost/agents/bots/internal/rulebot"
	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/v2proto"
)

// guard keeps a network from looping. It never plays the same in the same position
// of a turn, and ends a turn that goes on and on well before the host's cap (spec 11.4).
type guard struct {
	turn, firstStep int
	// patience is the steps of a turn after which the seat only passes. Each turn that
	// reaches it halves it, so that a loop in every turn cannot reach the game's cap either.
	patience int
	tired    bool
	position position
	tried    map[play]bool
}

// position is the same for decisions that look the same, in whatever order their objects are.
type position struct {
	state [arrays.StateWidth]int16
	board uint64
}

type play struct {
	position
	kind    v2proto.Kind
	source  string
	ability int
}

// leastPatience is enough for any fair turn.
const leastPatience = 50

func newGuard(limits v2proto.Limits) guard {
	g := guard{patience: 200, tried: map[play]bool{}}
	if limit := limits.MaxSeatDecisionsPerTurn; limit > 0 {
		g.patience = min(g.patience, limit*2/5)
	}
	return g
}

// follow comes first at each real choice.
func (g *guard) follow(d *agents.Decision, seen *arrays.Decision) {
	if turn := d.View().Turn; turn != g.turn {
		if g.tired {
			g.patience = max(g.patience/2, min(g.patience, leastPatience))
		}
		g.turn, g.firstStep = turn, d.SeatStep
		clear(g.tried)
	}
	g.tired, g.position = d.SeatStep-g.firstStep >= g.patience, position{seen.State, boardSum(seen)}
}

// check returns the pick or, if that could loop, the likeliest one that cannot.
func (g *guard) check(d *agents.Decision, scores []float32, pick int) int {
	if out, ok := rulebot.WayOut(d.Candidates); g.tired && ok {
		return out
	}
	for g.tried[g.playOf(d, pick)] && scores[network.Best(scores)] != network.Never {
		scores[pick] = network.Never
		pick = network.Best(scores)
	}
	return pick
}

func (g *guard) note(d *agents.Decision, pick int) {
	if kind := d.Candidates[pick].Semantic.Kind; kind != v2proto.KindPass && kind.IsPriority() {
		g.tried[g.playOf(d, pick)] = true
	}
}

func (g *guard) playOf(d *agents.Decision, pick int) play {
	m := &d.Candidates[pick].Semantic
	return play{g.position, m.Kind, m.Source.Name, m.AbilityIndex}
}

// boardSum does not depend on the order of the objects, since what leaves and comes back goes to the end.
func boardSum(seen *arrays.Decision) (sum uint64) {
	for row := range seen.Objects {
		hash := uint64(seen.Cards[row])
		for _, n := range seen.Objects[row] {
			hash = (hash + uint64(n) + 1) * 0x9E3779B97F4A7C15
		}
		sum += hash ^ hash>>32
	}
	return sum
}
