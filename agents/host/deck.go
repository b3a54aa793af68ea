package host

import "github.com/sbhost/sbhost/v2proto"

// Deck is a deck to play with.
type Deck struct {
	Name      string
	CatalogID string // if empty, the engine is sent the list
	List      v2proto.Decklist
}

// CatalogDeck returns the deck that an engine knows by id.
func CatalogDeck(engine *v2proto.EngineHello, id string) (Deck, bool) {
	for _, deck := range engine.Catalog {
		if deck.CatalogID == id {
			return Deck{Name: deck.Name, CatalogID: id, List: deck.Decklist}, true
		}
	}
	return Deck{}, false
}

func (d Deck) spec() v2proto.DeckSpec {
	if d.CatalogID != "" {
		return v2proto.DeckSpec{DeckID: d.List.ID(), CatalogID: d.CatalogID}
	}
	return v2proto.DeckSpec{DeckID: d.List.ID(), Decklist: d.List}
}
