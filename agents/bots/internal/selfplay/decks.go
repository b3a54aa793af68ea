package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/card"
	"github.com/sbhost/sbhost/engine/cards"
)

// An altered deck has so many of its cards swapped, each with all its copies.
const swaps = 6

// A pairing is written as two deck ids with a comma between them, and then ",altered" or nothing.
type pairing struct {
	decks           [2][]engine.CardID
	mirror, altered bool
}

func readPairing(text string) (p pairing, err error) {
	text, p.altered = strings.CutSuffix(text, ",altered")
	first, second, _ := strings.Cut(text, ",")
	p.mirror = first == second
	known := cards.Decks()
	for i, id := range [...]string{first, second} {
		at := slices.IndexFunc(known, func(d cards.CatalogDeck) bool { return d.ID == id })
		if at < 0 {
			return p, fmt.Errorf("no deck has the id %q", id)
		}
		p.decks[i] = known[at].Cards()
	}
	return p, nil
}

// strangers returns the cards that no pairing has. Users bring their own decks, so the networks must meet those too.
func strangers(pairings []pairing) []*engine.Card {
	met := map[engine.CardID]bool{}
	for _, p := range pairings {
		for _, id := range slices.Concat(p.decks[:]...) {
			met[id] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(cards.All()), func(c *engine.Card) bool { return met[c.ID()] })
}

func (p *pairing) deal(strangers []*engine.Card, random *rand.Rand) [2][]engine.CardID {
	if !p.altered {
		return p.decks
	}
	first := alter(p.decks[0], strangers, random)
	if p.mirror {
		return [...][]engine.CardID{first, first}
	}
	return [...][]engine.CardID{first, alter(p.decks[1], strangers, random)}
}

// alter puts in strangers of the deck's colors: a land for a land, and a spell for a spell.
func alter(deck []engine.CardID, strangers []*engine.Card, random *rand.Rand) []engine.CardID {
	traits := func(id engine.CardID) *engine.Traits { return cards.Pool().Card(id).Printed() }
	var colors card.Colors
	for _, id := range deck {
		colors |= traits(id).Colors
	}
	deck = slices.Clone(deck)
	for swapped, tries := 0, 0; swapped < swaps && tries < 1000 && len(strangers) > 0; tries++ {
		in, out := strangers[random.IntN(len(strangers))], deck[random.IntN(len(deck))]
		if in.Printed().Colors&^colors != 0 || in.Printed().Is(card.Land) != traits(out).Is(card.Land) || slices.Contains(deck, in.ID()) {
			continue
		}
		for range 4 {
			if at := slices.Index(deck, out); at >= 0 {
				deck[at] = in.ID()
			}
		}
		swapped++
	}
	return deck
}
