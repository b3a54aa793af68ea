package bots

import (
	"math/rand/v2"

	"github.com/sbhost/sbhost/agents/bots/internal/network"
	"github.com/sbhost/sbhost/agents/bots/internal/search"
	"github.com/sbhost/sbhost/engine"
)

// JudgeIdentity changes whenever a [Judge] would give other scores, so that results which were kept are made again.
const JudgeIdentity = "expert/" + search.ExpertVersion

// Judge tells what the picks of a decision are worth to "expert", from what the deciding seat knows.
// It serves one game, on one goroutine.
type Judge struct {
	playout     *search.Playout
	world, line engine.Game
}

// NewJudge returns a judge for a new game.
func NewJudge() *Judge { return &Judge{playout: search.NewPlayout(network.Embedded())} }

// Scores plays each of a decision's actions out in so many sampled worlds, the same ones for all.
// scores[i][w] is the deciding seat's chance to win after actions[i] in world w.
func (j *Judge) Scores(snapshot *engine.Snapshot, actions []int, worlds int, random *rand.Rand) (scores [][]float64) {
	scores = make([][]float64, len(actions))
	for i := range scores {
		scores[i] = make([]float64, worlds)
	}
	for w := range worlds {
		snapshot.SampleInto(&j.world, random)
		for i, action := range actions {
			j.line.CopyFrom(&j.world)
			scores[i][w] = j.playout.Simulate(&j.line, action)
		}
	}
	return scores
}
