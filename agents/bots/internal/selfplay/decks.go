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

// invented stands for a deck that is made up for each game. Users bring their own decks, so the networks must meet all kinds.
const invented = "invented"

// A pairing is written as two deck ids with a comma between them. The same id twice is a mirror.
type pairing struct {
	// decks has nil for an invented one.
	decks  [2][]engine.CardID
	mirror bool
}

func readPairing(text string) (p pairing, err error) {
	first, second, _ := strings.Cut(text, ",")
	p.mirror = first == second
	known := cards.Decks()
	for i, id := range [...]string{first, second} {
		if at := slices.IndexFunc(known, func(d cards.CatalogDeck) bool { return d.ID == id }); at >= 0 {
			p.decks[i] = known[at].Cards()
		} else if id != invented {
			return p, fmt.Errorf("no deck has the id %q", id)
		}
	}
	return p, nil
}

func (p *pairing) deal(random *rand.Rand) [2][]engine.CardID {
	decks := p.decks
	if decks[0] == nil {
		decks[0] = invent(random)
	}
	if p.mirror {
		decks[1] = decks[0]
	} else if decks[1] == nil {
		decks[1] = invent(random)
	}
	return decks
}

var (
	pool       = cards.All()
	basicLands = [...]string{"Plains", "Island", "Swamp", "Mountain", "Forest"}
)

// invent returns a deck of one or two colors: ten sets of four spells, of which four to eight are creatures, one other land, and basic lands.
func invent(random *rand.Rand) (deck []engine.CardID) {
	basics := [...]int{random.IntN(len(basicLands)), random.IntN(len(basicLands))}
	if random.IntN(2) == 0 {
		basics[1] = basics[0]
	}
	colors := card.White<<basics[0] | card.White<<basics[1]
	add := func(copies int, fits func(*engine.Traits) bool) {
		for {
			c := pool[random.IntN(len(pool))]
			// Most spells that people play are cheap.
			if t := c.Printed(); t.Colors&^colors == 0 && fits(t) && random.Int32N(max(t.ManaValue-1, 1)) == 0 && !slices.Contains(deck, c.ID()) {
				deck = append(deck, slices.Repeat([]engine.CardID{c.ID()}, copies)...)
				return
			}
		}
	}
	creatures := 4 + random.IntN(5)
	for set := range 10 {
		add(4, func(t *engine.Traits) bool { return !t.Is(card.Land) && t.Is(card.Creature) == (set < creatures) })
	}
	add(3, func(t *engine.Traits) bool { return t.Is(card.Land) })
	for len(deck) < 60 {
		deck = append(deck, cards.Lookup(basicLands[basics[len(deck)%2]]).ID())
	}
	return deck
}
