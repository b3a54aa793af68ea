package cards_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/engine/enginetest"
)

const scenarioFiles = "testdata/*.txt"

func TestScenarios(t *testing.T) { enginetest.Run(t, scenarioFiles) }

// use is a way to play a card, or a script that resolved.
type use struct {
	card   *engine.Card
	method engine.Method
	script *engine.Script
}

func (u use) String() string {
	if u.script != nil {
		return fmt.Sprintf("resolves %s: %s", u.script.Card.Name, cmp.Or(u.script.Text, "the spell itself"))
	}
	if u.card.Printed().Is(engine.Land) {
		return "plays " + u.card.Name
	}
	return fmt.Sprintf("casts %s by %s", u.card.Name, u.method)
}

func useOf(g *engine.Game, e engine.Event) use {
	card := g.Table().Card(e.Object.Card)
	switch e.Kind {
	case engine.EventPlayed, engine.EventCast:
		return use{card: card, method: e.Method}
	case engine.EventResolving:
		return use{script: g.Script(&g.Stack()[len(g.Stack())-1])}
	case engine.EventManaAdded:
		// The event names no ability, but the mana abilities of one card differ in their colors.
		abilities := card.ManaAbilities()
		for _, script := range abilities {
			if ability, _ := script.Part.(engine.ManaAbility); len(abilities) == 1 || ability.Colors&e.Color != 0 {
				return use{script: script}
			}
		}
	default:
	}
	return use{}
}

func TestEveryCardAndAbilityHasAScenario(t *testing.T) {
	scenarios, err := enginetest.Load(scenarioFiles)
	if err != nil {
		t.Fatal(err)
	}
	used := map[use]bool{}
	for _, s := range scenarios {
		// TestScenarios reports the failures.
		_, _ = s.Play(enginetest.Observer{Event: func(g *engine.Game, e engine.Event) { used[useOf(g, e)] = true }})
	}
	var all []use
	for _, card := range cards.All() {
		if card.Printed().Is(engine.Land) {
			all = append(all, use{card: card})
		}
		for _, way := range card.Ways() {
			all = append(all, use{card: way.Face, method: way.Method})
		}
	}
	for _, script := range cards.Pool().Scripts() {
		all = append(all, use{script: script})
	}
	for _, u := range all {
		if !used[u] {
			t.Errorf("no scenario %s", u)
		}
	}
}

func TestEveryRulingHasAScenario(t *testing.T) {
	scenarios, err := enginetest.Load("testdata/rulings.txt")
	if err != nil {
		t.Fatal(err)
	}
	for n := 1; n <= 29; n++ {
		if !slices.ContainsFunc(scenarios, func(s enginetest.Scenario) bool { return strings.HasPrefix(s.Name, fmt.Sprint(n, " ")) }) {
			t.Errorf("ruling %d has none", n)
		}
	}
}
