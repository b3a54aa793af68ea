package policy_test

import (
	"math"
	"testing"

	"github.com/sbhost/sbhost/agents/bots/internal/policy"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/enginetest"
)

func TestChanceFollowsEachKindOfLead(t *testing.T) {
	chance := func(position string) float64 {
		g, err := enginetest.NewGame(position)
		if err != nil {
			t.Fatal(err)
		}
		var p policy.Player
		mine, theirs := p.Chance(g, engine.P0), p.Chance(g, engine.P1)
		if math.Abs(mine+theirs-1) > 1e-9 {
			t.Errorf("%s: the chances are %v and %v", position, mine, theirs)
		}
		return mine
	}
	even := chance("turn: 1")
	for _, lead := range []string{
		"p1 life: 10", "p0 battlefield: Grizzly Bears", "p0 battlefield: Forest", "p0 battlefield: Clue Token",
		"p0 hand: Lightning Bolt", "p0 graveyard: Sacred Cat", "initiative: p0", "p1 library: 2 Plains",
	} {
		if got := chance(lead); got <= even {
			t.Errorf("%s: %v is no better than %v", lead, got, even)
		}
	}
}
