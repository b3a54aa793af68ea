package engine

import "math/bits"

// Traits are an object's characteristics (CR 109.3), but for its name, subtypes
// and abilities. On the battlefield they include all continuous effects.
type Traits struct {
	Keywords         Keywords
	Power, Toughness int32
	ManaValue        int32
	Types            Types
	Colors           Colors
	// Augmented says that an attachment gives the object a subtype or a triggered ability.
	Augmented bool
}

// Is reports whether the object has any of the types.
func (t *Traits) Is(types Types) bool { return t.Types&types != 0 }

// Has reports whether the object has any of the keywords.
func (t *Traits) Has(keywords Keywords) bool { return t.Keywords&keywords != 0 }

// Types is a set of supertypes and card types (CR 205).
type Types uint16

// The supertypes and card types, in the order of a type line.
const (
	Basic Types = 1 << iota
	Legendary
	Snow
	Artifact
	Enchantment
	Land
	Creature
	Instant
	Sorcery
	Dungeon

	Supertypes     = Basic | Legendary | Snow
	PermanentTypes = Artifact | Enchantment | Land | Creature
)

var typeNames = []string{
	"basic", "legendary", "snow", "artifact", "enchantment", "land", "creature", "instant", "sorcery", "dungeon",
}

// Names lists the types in lower case.
func (t Types) Names() []string { return bitNames(uint64(t), typeNames) }

// Colors is a set of colors, or of types of mana.
type Colors uint8

// The colors. Colorless is only a type of mana: a colorless object has no color.
const (
	White Colors = 1 << iota
	Blue
	Black
	Red
	Green
	Colorless

	AnyColor = White | Blue | Black | Red | Green
)

var colorNames = []string{"white", "blue", "black", "red", "green", "colorless"}

// Names lists the colors in lower case.
func (c Colors) Names() []string { return bitNames(uint64(c), colorNames) }

// Count returns the number of colors in the set.
func (c Colors) Count() int { return bits.OnesCount8(uint8(c)) }

// Index returns the place of the set's first color in the order WUBRGC.
func (c Colors) Index() int { return bits.TrailingZeros8(uint8(c)) }

func (c Colors) first() Colors { return c & -c }

// Keywords is a set of keyword abilities (CR 702).
type Keywords uint64

// Keywords that the rules act on by themselves.
const (
	Changeling Keywords = 1 << iota
	Deathtouch
	Defender
	Devoid
	Flash
	Flying
	Haste
	Hexproof
	Indestructible
	Lifelink
	Menace
	Reach
	Trample
	Vigilance

	// The rest only label an ability that the card spells out in parts.
	Affinity
	Backup
	Bestow
	Cycling
	Embalm
	Enchant
	Equip
	Escape
	Flashback
	JobSelect
	Kicker
	Madness
	Ninjutsu
	Plot
	Protection
	Ward

	labels = ^(Affinity - 1)
)

var keywordNames = []string{
	"changeling", "deathtouch", "defender", "devoid", "flash", "flying", "haste", "hexproof", "indestructible",
	"lifelink", "menace", "reach", "trample", "vigilance", "affinity", "backup", "bestow", "cycling", "embalm",
	"enchant", "equip", "escape", "flashback", "job select", "kicker", "madness", "ninjutsu", "plot", "protection", "ward",
}

// Names lists the keywords in lower case.
func (k Keywords) Names() []string { return bitNames(uint64(k), keywordNames) }

func bitNames(set uint64, names []string) []string {
	list := make([]string, 0, bits.OnesCount64(set))
	for ; set != 0; set &= set - 1 {
		list = append(list, names[bits.TrailingZeros64(set)])
	}
	return list
}

// Subtype is a subtype as a type line spells it, such as "Elf".
type Subtype string

// Aura is the subtype of a bestowed card.
const Aura Subtype = "Aura"

// isCreatureType tells which subtypes a changeling has (CR 205.3m).
func (s Subtype) isCreatureType() bool {
	switch s {
	case "Plains", "Island", "Swamp", "Mountain", "Forest", "Gate",
		"Blood", "Clue", "Equipment", "Food", "Map", "Treasure", Aura, "Saga", "Omen":
		return false
	}
	return true
}
