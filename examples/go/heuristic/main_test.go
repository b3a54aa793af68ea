package main

import (
	"testing"

	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/bottest"
)

func TestBurnsTheOpponent(t *testing.T) {
	bottest.Expect(t, bot, "p0 hand: Lightning Bolt, Mountain; p1 life: 3",
		"play Mountain", "cast Lightning Bolt", "target p1")
}

func TestBlocksWhenItSurvives(t *testing.T) {
	bottest.Expect(t, bot, `active: p1; p1 battlefield: Voldaren Epicure; p0 battlefield: Guttersnipe
		attack Voldaren Epicure; pass`, "pass", "block Voldaren Epicure with Guttersnipe")
}

func TestBeatsRandomPlay(t *testing.T) {
	games := bottest.Games{Bot: bot, Opponent: bots.Uniform(0), Decks: []string{"Burn", "Rally"}, Count: 8}
	if score := games.Play(t); score.Wins <= score.Losses {
		t.Errorf("scored %+v", score)
	}
}

func TestRepeats(t *testing.T) {
	bottest.Games{Bot: bot, Decks: []string{"Rally"}}.Repeat(t)
}
