package main

import (
	"testing"

	"github.com/sbhost/sbhost/agents/bottest"
)

func TestFindsTheKill(t *testing.T) {
	bottest.Expect(t, bot, "step: end step; p0 hand: Lightning Bolt; p0 battlefield: Mountain; p1 life: 3; p1 battlefield: Guttersnipe",
		"cast Lightning Bolt", "target p1")
}

func TestDoesNotPutOffAWin(t *testing.T) {
	bottest.Expect(t, bot, "p0 hand: Lightning Bolt, Mountain; p1 life: 3", "play Mountain", "cast Lightning Bolt", "target p1")
}

func TestBlocksToSurvive(t *testing.T) {
	bottest.Expect(t, bot, `active: p1; p0 life: 2; p1 battlefield: Guttersnipe; p0 battlefield: Voldaren Epicure
		attack Guttersnipe; pass`, "block Guttersnipe with Voldaren Epicure")
}
