package engine

import (
	"fmt"
	"strings"
)

func (f Filter) String() string { return "each " + f.noun() + f.qualifiers() }

// one words a single object of the class.
func (f Filter) one() string {
	return strings.Replace(counted(1, f.noun()), "an other", "another", 1) + f.qualifiers()
}

// some words n objects of the class.
func (f Filter) some(n int32) string {
	if n == 1 {
		return f.one()
	}
	return fmt.Sprintf("%d %s", n, f.many())
}

func (f Filter) many() string {
	noun := f.noun() + "s"
	if stem, ok := strings.CutSuffix(noun, "lfs"); ok {
		noun = stem + "lves"
	}
	return noun + f.qualifiers()
}

func (f Filter) noun() string {
	words := []string{
		when(f.Other, "other"), when(f.Whose == Opponents && f.controlled(), "opposing"),
		[...]string{"", "tapped", "untapped", "unblocked attacking", ""}[f.State],
		when(f.Monocolored, "one-color"), list(f.Color.Names(), "or"), list(f.Supertypes.Names(), "and"),
		when(f.NotTypes != 0, "non"+list(f.NotTypes.Names(), "or")), when(f.NotSubtype != "", "non-"+string(f.NotSubtype)),
	}
	subtypes := make([]string, len(f.Subtypes))
	for i, subtype := range f.Subtypes {
		subtypes[i] = string(subtype)
	}
	words = append(words, list(subtypes, "or"), list(f.Types.Names(), "or"))
	switch {
	case f.Zone == Stack:
		words = append(words, "spell")
	case f.Zone != Battlefield:
		words = append(words, "card")
	case f.Types == 0 && f.Subtypes == nil:
		words = append(words, "permanent")
	}
	if f.Or != nil {
		words = append(words, "or", f.Or.noun())
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func (f Filter) controlled() bool { return f.Zone == Battlefield || f.Zone == Stack }

// bare returns the filter without its zone and player, for words that imply them.
func (f Filter) bare() Filter {
	if f.Whose = Anyones; !f.controlled() {
		f.Zone = Library
	}
	return f
}

func (f Filter) qualifiers() string {
	text := when(f.Whose == Yours && f.controlled(), " of yours")
	if !f.controlled() && f.Zone != Library { // the effect says whose library
		text = " in " + [...]string{"any", "your", "the opponent's"}[f.Whose] + " " + f.Zone.String()
	}
	text += when(f.SameName, " with this card's name") + when(f.State == IsBlockedByThis, " that this blocks")
	text += when(f.With != 0, " with "+list(f.With.Names(), "and"))
	text += when(f.Without != 0, " without "+list(f.Without.Names(), "and"))
	if f.MaxManaValue != nil {
		text += " whose mana value is at most " + f.MaxManaValue.String()
	}
	return text
}

// exist words that some objects of the class are there.
func (f Filter) exist(verb string, objects func(Filter) string) string {
	if f.Whose == Anyones {
		return "there " + verb + " " + objects(f)
	}
	return [...]string{Yours: "you have ", Opponents: "the opponent has "}[f.Whose] + objects(f.bare()) +
		when(!f.controlled(), " in "+when(f.Zone == Graveyard, "the ")+f.Zone.String())
}
