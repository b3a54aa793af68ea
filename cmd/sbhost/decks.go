package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/internal/deckfile"
	"github.com/sbhost/sbhost/internal/safetext"
	"github.com/sbhost/sbhost/v2proto"
)

var decksCommand = &command{
	name:    "decks",
	usage:   "[ID|PATH]",
	summary: "List the built-in decks, or print one deck or deck file",
	details: `A deck file is MTGO's .dek, the text that MTGO, Arena or Moxfield export, or SpellBench's JSON rows.
It is printed as --deck reads it. What is printed is itself a deck file.`,
	examples: []string{"sbhost decks", "sbhost decks Burn > mine.txt", "sbhost decks mine.txt"},
	maxArgs:  1,
	setup: func(*pflag.FlagSet) action {
		return func(_ context.Context, args []string) error {
			catalog := env.Hello().Catalog
			if len(args) == 0 {
				return decksList(catalog)
			}
			// As for --deck: an exact id, else a file, else an id in any letter case.
			i := slices.IndexFunc(catalog, func(d v2proto.CatalogDeck) bool { return strings.EqualFold(d.CatalogID, args[0]) })
			deck, err := deckfile.Read(args[0], cards.Names())
			if i >= 0 && (catalog[i].CatalogID == args[0] || errors.Is(err, fs.ErrNotExist)) {
				return decksPrint(deckfile.Deck{Name: catalog[i].Name, List: catalog[i].Decklist})
			}
			if errors.Is(err, fs.ErrNotExist) {
				return usagef("%q is neither a file nor a deck that \"sbhost decks\" lists", args[0])
			} else if err != nil {
				return usageError{err}
			}
			return decksPrint(deck)
		}
	},
}

func decksList(catalog []v2proto.CatalogDeck) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Deck\tRated\tDeck id")
	for i, deck := range cards.Decks() {
		rated := "no"
		if deck.Rated {
			rated = "yes"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", deck.ID, rated, catalog[i].Decklist.ID())
	}
	return table.Flush()
}

func decksPrint(deck deckfile.Deck) error {
	var rows strings.Builder
	size := 0
	for _, row := range deck.List {
		fmt.Fprintf(&rows, "%d %s\n", row.Count, row.Name)
		size += row.Count
	}
	sideboard := ""
	if deck.Sideboard > 0 {
		sideboard = fmt.Sprintf(", without the sideboard's %d", deck.Sideboard)
	}
	_, err := fmt.Printf("# %s: %d-card deck%s\n# %s\n%s", safetext.Line(deck.Name), size, sideboard, deck.List.ID(), rows.String())
	return err
}
