package bots

import (
	"math/rand/v2"

	"github.com/sbhost/sbhost/agents/bots/internal/network"
	"github.com/sbhost/sbhost/agents/bots/internal/policy"
	"github.com/sbhost/sbhost/agents/bots/internal/search"
	"github.com/sbhost/sbhost/engine"
)

// JudgeIdentity changes whenever a [Judge] would give other scores, so that results which were kept are made again.
const JudgeIdentity = "expert/" + search.ExpertVersion

const (
	// judgedTurns is how many turns begin before the verdict.
	judgedTurns = 2
	// linearShare is the part of the verdict that comes from the estimate of "search", whose errors are other ones than the critic's.
	linearShare = 0.3
)

// Judge tells what the picks of a decision are worth to the critic of "expert", from what the deciding seat knows.
// The rules of thumb play on and not the policy, which now and then overlooks a plain win: the player would get the blame.
// It serves one game, on one goroutine.
type Judge struct {
	pilot       policy.Pilot
	networks    *search.Networks
	world, line engine.Game
}

// NewJudge returns a judge for a new game.
func NewJudge() *Judge { return &Judge{networks: search.NewNetworks(network.Embedded())} }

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
			j.pilot.PlayOn(&j.line, action, judgedTurns)
			seat := snapshot.Seat()
			scores[i][w] = (1-linearShare)*j.networks.Chance(&j.line, seat) + linearShare*j.pilot.Score(&j.line, seat)
		}
	}
	return scores
}
