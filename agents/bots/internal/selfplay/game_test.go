package main

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sbhost/sbhost/agents/bots/internal/network"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/cards"
)

func played(t *testing.T, trace, examined float64) (positions, choices *batch) {
	t.Helper()
	p, err := readPairing("Burn,Rally")
	if err != nil {
		t.Fatal(err)
	}
	player := trainer{
		weights: network.Embedded(), random: rand.New(rand.NewPCG(1, 1)), trace: trace, examined: examined,
		positions: make([]batch, 1), choices: make([]batch, 1),
	}
	player.play(p.decks)
	return &player.positions[0], &player.choices[0]
}

func TestAWholeTraceGivesEachTurnItsPlayersResult(t *testing.T) {
	positions, choices := played(t, 1, 0)
	if len(positions.outcomes) < 5 || len(choices.tried) > 0 {
		t.Fatalf("%d positions and %d choices", len(positions.outcomes), len(choices.tried))
	}
	for i, outcome := range positions.outcomes[1:] {
		if outcome != 0 && outcome != 1 || outcome == positions.outcomes[i] {
			t.Fatalf("the outcomes are %v", positions.outcomes)
		}
	}
}

func TestAChoiceComparesDistinctPicks(t *testing.T) {
	positions, choices := played(t, 0.5, 1)
	differ := 0
	for i, tried := range choices.tried {
		rivals := slices.DeleteFunc(slices.Clone(tried[1:]), func(pick int32) bool { return pick == tried[0] })
		slices.Sort(rivals)
		if len(rivals) == 0 || len(slices.Compact(slices.Clone(rivals))) < len(rivals) || slices.Max(tried[:]) >= choices.actions[i] {
			t.Errorf("of %d actions it tried %v", choices.actions[i], tried)
		}
		if choices.worths[i][0] != choices.worths[i][1] {
			differ++
		}
	}
	if differ < 5 || !slices.Contains(positions.firsts, false) {
		t.Errorf("%d choices made a difference, and the families begin at %v", differ, positions.firsts)
	}
}

func TestInventedMirrorsBringInEveryCard(t *testing.T) {
	p, err := readPairing("invented,invented")
	if err != nil {
		t.Fatal(err)
	}
	unmet, random := slices.Clone(cards.All()), rand.New(rand.NewPCG(1, 1))
	for range 10_000 {
		decks := p.deal(random)
		if !slices.Equal(decks[0], decks[1]) || len(decks[0]) != 60 {
			t.Fatalf("the decks are %v", decks)
		}
		unmet = slices.DeleteFunc(unmet, func(c *engine.Card) bool { return slices.Contains(decks[0], c.ID()) })
	}
	for _, c := range unmet {
		if c.Printed().Colors.Count() <= 2 {
			t.Errorf("%s never came", c.Name)
		}
	}
}
