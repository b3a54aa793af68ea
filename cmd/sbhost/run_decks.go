package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/internal/deckfile"
	"github.com/sbhost/sbhost/internal/runconfig"
	"github.com/sbhost/sbhost/v2proto"
)

// chooseDecks completes a config's decks from the --deck flags or the engine's
// catalog, and returns their lists.
func (e *runEngine) chooseDecks(c *runconfig.Config, flags []string) ([]host.Deck, error) {
	var errs []error
	for _, text := range flags {
		deck, err := e.readDeck(text)
		c.DeckPool, errs = append(c.DeckPool, deck), append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	if c.Extra.OwnDecks && c.Decks == nil {
		c.Decks, c.DeckPool = c.DeckPool, nil
	}
	if c.Decks == nil && c.DeckPool == nil {
		if c.DeckPool = e.defaultPool(); c.DeckPool == nil {
			return nil, errors.New("the engine has no catalog of decks, so give --deck FILE")
		}
	}
	var decks []host.Deck
	for i, given := range slices.Concat(c.Decks, c.DeckPool) {
		deck, err := e.resolve(given)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", c.DeckKey(i), err))
		} else if c.DeckPool != nil && slices.ContainsFunc(decks, func(d host.Deck) bool { return d.List.ID() == deck.List.ID() }) {
			errs = append(errs, fmt.Errorf("%s: the pool has the list of %s twice", c.DeckKey(i), deck.Name))
		}
		decks = append(decks, deck)
	}
	return decks, errors.Join(errs...)
}

// readDeck reads the value of --deck: a catalog id in any letter case, or else a file.
func (e *runEngine) readDeck(text string) (runconfig.Deck, error) {
	ids := e.catalogIDs()
	if slices.Contains(ids, text) {
		return runconfig.Deck{CatalogID: text}, nil
	}
	file, err := deckfile.Read(text, e.playable)
	if errors.Is(err, fs.ErrNotExist) {
		if i := slices.IndexFunc(ids, func(id string) bool { return strings.EqualFold(id, text) }); i >= 0 {
			return runconfig.Deck{CatalogID: ids[i]}, nil
		}
		err = fmt.Errorf("--deck %q is neither a file nor one of the engine's decks: %s", text, strings.Join(ids, ", "))
	}
	return runconfig.Deck{Name: file.Name, Decklist: file.List}, err
}

func (e *runEngine) resolve(deck runconfig.Deck) (host.Deck, error) {
	if deck.CatalogID != "" {
		if found, ok := host.CatalogDeck(e.hello, deck.CatalogID); ok {
			return found, nil
		}
		return host.Deck{}, fmt.Errorf("the engine has no deck %q, only %s", deck.CatalogID, strings.Join(e.catalogIDs(), ", "))
	}
	list := slices.Clone(deck.Decklist)
	var errs []error
	if e.playable != nil {
		// A config for another engine may spell names without accents; the wire has Oracle's.
		for i := range list {
			var err error
			list[i].Name, err = deckfile.Find(list[i].Name, e.playable)
			errs = append(errs, err)
		}
	}
	err := errors.Join(errs...)
	if err == nil {
		err = list.Check()
	}
	return host.Deck{Name: deck.Name, List: list}, err
}

// defaultPool is the decks that SpellBench rates bots on, or the whole catalog
// of an engine that has none of them.
func (e *runEngine) defaultPool() (pool []runconfig.Deck) {
	ids := e.catalogIDs()
	for _, deck := range cards.Decks() {
		if deck.Rated && slices.Contains(ids, deck.ID) {
			pool = append(pool, runconfig.Deck{CatalogID: deck.ID})
		}
	}
	if pool == nil {
		for _, id := range ids {
			pool = append(pool, runconfig.Deck{CatalogID: id})
		}
	}
	return pool
}

func (e *runEngine) catalogIDs() (ids []string) {
	for _, deck := range e.hello.Catalog {
		ids = append(ids, deck.CatalogID)
	}
	return ids
}

// knownCards returns every card that the engine is known to have, some more than once.
func (e *runEngine) knownCards() []string {
	names := slices.Clone(e.playable)
	for _, deck := range e.hello.Catalog {
		names = append(names, deck.Decklist.Names()...)
	}
	return names
}

// pairHiddenDecks makes a pool's decks meet in this order of pairings, unless the
// config says otherwise: in a mirror a hidden list is no secret.
func pairHiddenDecks(c *runconfig.Config, pairing runconfig.Pairing) {
	if c.Rules.OpponentDecklist == v2proto.DecklistHidden && c.DeckPairing == "" && c.Decks == nil && !c.Extra.OwnDecks {
		c.DeckPairing = pairing
	}
}
