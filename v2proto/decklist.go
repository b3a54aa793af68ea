package v2proto

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sbhost/sbhost/v2proto/internal/form"
)

// DeckRow is the copies of one card in a deck.
type DeckRow struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Decklist is a main deck, one row for each distinct name (spec 12.1).
type Decklist []DeckRow

// Names returns the name in each row.
func (list Decklist) Names() []string {
	names := make([]string, len(list))
	for i, row := range list {
		names[i] = row.Name
	}
	return names
}

// ID returns the list's deck_id (spec 4.3), which does not depend on the order of its rows.
func (list Decklist) ID() string {
	sorted := slices.SortedFunc(slices.Values(list), func(a, b DeckRow) int { return cmp.Compare(a.Name, b.Name) })
	return hashID(appendList(nil, "", sorted, func(b []byte, row *DeckRow) []byte {
		return append(appendString(appendInt(b, `{"count":`, row.Count), `,"name":`, row.Name), '}')
	}))
}

// Check reports how the list breaks spec 12.1.
func (list Decklist) Check() error {
	for _, row := range list {
		if row.Count < 1 || !form.IsU32(row.Count) {
			return fmt.Errorf("the count of %.80q is out of range", row.Name)
		}
	}
	return need(isFilledSet(list.Names(), form.IsCardName), "a decklist needs one or more rows with distinct names in Unicode NFC")
}

// NameDomain is the card names that a player may name.
type NameDomain struct {
	DomainID string   `json:"domain_id"`
	Names    []string `json:"names"`
}

// NewNameDomain returns the domain of the given names, sorted and without repeats.
func NewNameDomain(names []string) NameDomain {
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	return NameDomain{hashID(appendStrings(nil, "", names)), names}
}
