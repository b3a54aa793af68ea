package cards

import (
	"slices"

	"github.com/sbhost/sbhost/engine"
)

// CatalogDeck is a deck that the engine offers by its id.
type CatalogDeck struct {
	ID string
	// Rated marks the eight decks that SpellBench rates bots on.
	Rated bool
	// List is sorted by name.
	List []Row
}

// Row is a card of a decklist, by its full Oracle name.
type Row struct {
	Count int
	Name  string
}

// Decks returns the catalog. The rated decks come first, in the benchmark's order.
func Decks() []CatalogDeck {
	decks := slices.Clone(catalog)
	for i := range decks {
		decks[i].List = slices.Clone(decks[i].List)
	}
	return decks
}

// Cards returns the deck card by card.
func (d CatalogDeck) Cards() []engine.CardID {
	var ids []engine.CardID
	for _, row := range d.List {
		ids = append(ids, slices.Repeat([]engine.CardID{Lookup(row.Name).ID()}, row.Count)...)
	}
	return ids
}
