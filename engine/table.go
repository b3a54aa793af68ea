package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Table is a read-only set of card definitions, shared by any number of games.
type Table struct {
	cards      []*Card
	scripts    []*Script
	initiative *Card
	// watchedFrom tells, by zone, the occasions that any card there waits for.
	watchedFrom [Gone]Occasion
}

// NewTable prepares definitions for play, with the faces, tokens and dungeons
// that they name. A definition can be in one table only. It is meant for
// declarations, and panics on one that the rules cannot play.
func NewTable(cards ...*Card) *Table {
	t := &Table{cards: []*Card{{}}, scripts: []*Script{{}}}
	for _, c := range cards {
		t.add(c)
	}
	slices.SortStableFunc(t.cards, func(a, b *Card) int { return cmp.Compare(a.Name, b.Name) })
	for i, c := range t.cards {
		c.id = CardID(i)
		c.require(i == 0 || c.Name != t.cards[i-1].Name || c.Layout != t.cards[i-1].Layout, "two definitions")
	}
	return t
}

// Card returns the definition with an id.
func (t *Table) Card(id CardID) *Card { return t.cards[id] }

// Cards returns all definitions, in the order of their names.
func (t *Table) Cards() []*Card { return t.cards[1:] }

// Script returns the ability or spell mode with an id.
func (t *Table) Script(id ScriptID) *Script { return t.scripts[id] }

// Scripts returns all abilities and spell modes.
func (t *Table) Scripts() []*Script { return t.scripts[1:] }

func (t *Table) add(c *Card) {
	if slices.Contains(t.cards, c) {
		return
	}
	t.cards = append(t.cards, c)
	c.fullName = c.Name
	c.readTypeLine()
	if c.Layout != TokenCard { // a token that stands for a copy keeps the card's labels
		c.requireActing(c.Keywords)
	}
	c.printed.Keywords = c.Keywords
	c.printed.Power, c.printed.Toughness = c.Power, c.Toughness
	c.printed.ManaValue = c.Cost.Value()
	if c.Keywords&Devoid == 0 {
		c.printed.Colors = (c.Colors | c.Cost.Colors()) & AnyColor
	}
	if c.Layout == InitiativeCard {
		t.initiative = c
	}
	if !c.printed.Is(Land) && c.Layout == DeckCard {
		c.ways = []Way{{From: Hand, Cost: Cost{Mana: c.Cost}, Face: c}}
	}
	for _, ability := range c.Abilities {
		ability.install(t, c)
	}
	t.addFaces(c)
	t.completeWays(c)
}

func (t *Table) addFaces(c *Card) {
	for _, face := range []*Card{c.Back, c.Omen} {
		if face != nil {
			face.Layout = FaceCard
			t.add(face)
			c.fullName = c.Name + " // " + face.Name
			face.fullName = c.fullName
		}
	}
	if c.Back != nil {
		c.Back.printed.ManaValue = c.printed.ManaValue // CR 712.8e
	}
	if c.Omen != nil {
		c.ways = append(c.ways, Way{Method: ByOmen, From: Hand, Cost: Cost{Mana: c.Omen.Cost}, Face: c.Omen})
	}
}

// completeWays gives each way what it shares with the others: the spell's
// effects, and its additional cost (CR 118.9d).
func (t *Table) completeWays(c *Card) {
	for i := range c.ways {
		way := &c.ways[i]
		face := way.Face
		if face.modes == nil {
			Spell{}.install(t, face)
		}
		if way.Modes == nil {
			way.Modes = face.modes
		}
		if face.extraCost.Count > 0 {
			c.require(way.Cost.Choose.Count == 0, "two costs that choose objects")
			way.Cost.Choose = face.extraCost
		}
		c.castsFrom |= 1 << way.From
		c.castsAnytime = c.castsAnytime || way.anytime()
	}
}

func (c *Card) readTypeLine() {
	types, subtypes, _ := strings.Cut(c.Type, " - ")
	for word := range strings.FieldsSeq(types) {
		i := slices.Index(typeNames, strings.ToLower(word))
		c.require(i >= 0, "the unknown type "+word)
		c.printed.Types |= 1 << i
	}
	for word := range strings.FieldsSeq(subtypes) {
		c.subtypes = append(c.subtypes, Subtype(word))
	}
	c.require(!c.printed.Is(Legendary), "the type legendary, whose rule is not built")
	c.require(!slices.Contains(c.subtypes, Aura), "the type Aura, whose rules are built only for bestow")
}

func (c *Card) require(ok bool, fault string) {
	if !ok {
		panic(fmt.Sprintf("engine: %s has %s", c.Name, fault))
	}
}

// requireActing refuses keywords that would do nothing, since they only label a part.
func (c *Card) requireActing(keywords Keywords) {
	c.require(keywords&labels == 0, list((keywords&labels).Names(), "and")+" as a keyword, where it takes an ability")
}
