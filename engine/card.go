package engine

import "strings"

// CardID is a definition's place in its [Table]. Ids are in the order of the
// cards' names, and 0 is a card that is not known.
type CardID uint16

// Layout says what kind of thing a definition is.
type Layout uint8

// The layouts.
const (
	// DeckCard is a card that a deck may hold.
	DeckCard Layout = iota
	TokenCard
	// FaceCard is the Back or Omen of another card. NewTable sets it.
	FaceCard
	// DungeonCard has only Room abilities (CR 309).
	DungeonCard
	// InitiativeCard holds the triggers of the player who has the initiative (CR 726.2).
	InitiativeCard
)

// Card defines a card, a face of one, or a token. It is read-only once it is in a [Table].
type Card struct {
	Name string
	Cost ManaCost
	// Type is the type line, such as "Artifact Creature - Myr".
	Type             string
	Power, Toughness int32
	// Colors is needed only where no mana cost gives them (CR 204).
	Colors   Colors
	Keywords Keywords
	// Abilities are in the order of the card's text, by which the protocol numbers them.
	Abilities []Ability
	Layout    Layout
	// Back is the face that the card transforms into (CR 712).
	Back *Card
	// Omen is the spell that the card may be cast as instead (CR 720).
	Omen *Card

	compiled
}

// compiled is what NewTable derives from a declaration.
type compiled struct {
	id       CardID
	fullName string
	printed  Traits
	subtypes []Subtype

	ways                             []Way
	modes, activated, mana, triggers []*Script
	rooms                            []*Script
	statics                          []static
	extraCost                        Choice
	kicker                           *KickerCost
	plot                             *Cost
	discounts                        []Discount
	enters                           Enters
	protection                       *Filter
	minBlockers                      int32
	finalChapter                     int32

	// castsFrom and activatesFrom are sets of zones, and watches is what other
	// objects and players do that can trigger the card. They spare most cards a closer look.
	castsFrom, activatesFrom zoneSet
	watches                  Occasion
	// castsAnytime says that some way to cast the card needs no sorcery timing.
	castsAnytime bool
}

type zoneSet uint16

func (s zoneSet) has(z Zone) bool { return s&(1<<z) != 0 }

// ID returns the card's place in its table.
func (c *Card) ID() CardID { return c.id }

// FullName returns the name that decklists use: "A // B" for a card with two faces.
func (c *Card) FullName() string { return c.fullName }

// Printed returns the characteristics that the card has before any effect.
func (c *Card) Printed() *Traits { return &c.printed }

// Subtypes returns the printed subtypes.
func (c *Card) Subtypes() []Subtype { return c.subtypes }

// Ways returns the ways to cast the card, which [ActCast] indexes.
func (c *Card) Ways() []Way { return c.ways }

// Activated returns the activated abilities that are not mana abilities, which [ActActivate] indexes.
func (c *Card) Activated() []*Script { return c.activated }

// ManaAbilities returns the mana abilities, which [ActActivateMana] indexes.
func (c *Card) ManaAbilities() []*Script { return c.mana }

// Triggers returns the triggered abilities.
func (c *Card) Triggers() []*Script { return c.triggers }

// Rooms returns the room abilities of a dungeon.
func (c *Card) Rooms() []*Script { return c.rooms }

// MinBlockers returns how many creatures it takes to block a creature with
// this card and the given keywords (CR 509.1b).
func (c *Card) MinBlockers(keywords Keywords) int32 {
	if keywords&Menace != 0 {
		return max(c.minBlockers, 2)
	}
	return max(c.minBlockers, 1)
}

// Text describes the abilities, one a line. The words come from the parts that
// the engine plays, so they are not the printed text.
func (c *Card) Text() []string {
	var lines []string
	if c.Keywords != 0 {
		lines = append(lines, capital(strings.Join(c.Keywords.Names(), ", "))+".")
	}
	for _, ability := range c.Abilities {
		lines = append(lines, ability.String())
	}
	if c.Omen != nil {
		lines = append(lines, "Omen - Castable as "+c.Omen.Name+" instead, which is shuffled into your library once it resolves.")
	}
	return lines
}
