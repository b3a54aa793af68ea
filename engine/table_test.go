package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sbhost/sbhost/engine"
)

// Each of these would otherwise play as something else than it reads.
func TestUnplayableDeclarationsAreRefused(t *testing.T) {
	with := func(abilities ...engine.Ability) []*engine.Card {
		return []*engine.Card{{Name: "Example", Type: "Artifact", Abilities: abilities}}
	}
	for want, declared := range map[string][]*engine.Card{
		"two definitions":        append(with(), with()...),
		"the unknown type":       {{Name: "Example", Type: "Planeswalker"}},
		"the type legendary":     {{Name: "Example", Type: "Legendary Creature - Elf"}},
		"the type Aura":          {{Name: "Example", Type: "Enchantment - Aura"}},
		"flashback as a keyword": {{Name: "Example", Type: "Instant", Keywords: engine.Flashback}},
		"ward as a keyword":      with(engine.Static{Affects: engine.Host, Keywords: engine.Ward | engine.Flying}),
		"protection as a keyword": with(engine.Activated{Effects: []engine.Effect{
			engine.May{Then: []engine.Effect{engine.Boost{What: engine.This, Keywords: engine.Protection}}},
		}}),
		"two spell abilities":                   with(engine.Spell{}, engine.Spell{}),
		"a granted trigger":                     with(engine.Static{Affects: engine.Host, Grants: &engine.Triggered{On: engine.OnDie}}),
		"two Enters":                            with(engine.Enters{Tapped: true}, engine.Enters{WithX: true}),
		"an ability that costs {X}":             with(engine.Activated{Cost: engine.Cost{Mana: engine.Mana("{X}")}}),
		"an ability that works from the exile":  with(engine.Activated{From: engine.Exile}),
		"a trigger whose Of":                    with(engine.Triggered{On: engine.OnEnter, Of: engine.This}),
		"a trigger on what happens to a player": with(engine.Triggered{On: engine.OnUpkeep}),
		"a trigger that watches from the hand":  with(engine.Triggered{On: engine.OnDraw, Of: engine.You, From: engine.Hand}),
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.HasPrefix(got, "engine: Example has "+want) {
					t.Errorf("the refusal is %q", got)
				}
			}()
			engine.NewTable(declared...)
		})
	}
}
