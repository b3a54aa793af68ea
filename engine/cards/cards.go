// Package cards declares the cards that the built-in engine plays, and its catalog of decks.
//
// Magic: The Gathering and its card names belong to Wizards of the Coast.
package cards

import (
	"slices"

	"github.com/sbhost/sbhost/engine"
)

var (
	table  = engine.NewTable(slices.Concat(lands, white, blue, black, red, green, multicolored, colorless, []*engine.Card{initiative})...)
	byName = index(table)
)

func index(t *engine.Table) map[string]*engine.Card {
	names := map[string]*engine.Card{}
	for _, card := range t.Cards() {
		if card.Layout == engine.DeckCard {
			names[card.Name], names[card.FullName()] = card, card
		} else if names[card.Name] == nil {
			names[card.Name] = card
		}
	}
	return names
}

// Pool returns the table of all definitions, with faces and tokens.
func Pool() *engine.Table { return table }

// Lookup returns the definition with an exact Oracle name, or nil. It knows
// full names and those of faces and tokens. A card wins over a token of the same name.
func Lookup(name string) *engine.Card { return byName[name] }

// All returns the cards that a deck may hold, in the order of their names.
func All() []*engine.Card {
	return slices.DeleteFunc(slices.Clone(table.Cards()), func(c *engine.Card) bool { return c.Layout != engine.DeckCard })
}

// Names returns the full names of [All], sorted.
func Names() []string {
	var names []string
	for _, card := range All() {
		names = append(names, card.FullName())
	}
	slices.Sort(names)
	return names
}
