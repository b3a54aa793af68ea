package v2proto

// Zone is where an object is (spec 5.1).
type Zone string

// The values of [Zone].
const (
	ZoneLibrary     Zone = "library"
	ZoneHand        Zone = "hand"
	ZoneBattlefield Zone = "battlefield"
	ZoneGraveyard   Zone = "graveyard"
	ZoneStack       Zone = "stack"
	ZoneExile       Zone = "exile"
	ZoneCommand     Zone = "command"
)

// Valid reports whether the spec lists v.
func (v Zone) Valid() bool {
	switch v {
	case ZoneLibrary, ZoneHand, ZoneBattlefield, ZoneGraveyard, ZoneStack,
		ZoneExile, ZoneCommand:
		return true
	}
	return false
}

// Phase is a phase or step of the turn (spec 6.2).
type Phase string

// The values of [Phase].
const (
	PhasePregame           Phase = "pregame"
	PhaseUntap             Phase = "untap"
	PhaseUpkeep            Phase = "upkeep"
	PhaseDraw              Phase = "draw"
	PhasePrecombatMain     Phase = "precombat_main"
	PhaseBeginningOfCombat Phase = "beginning_of_combat"
	PhaseDeclareAttackers  Phase = "declare_attackers"
	PhaseDeclareBlockers   Phase = "declare_blockers"
	PhaseCombatDamage      Phase = "combat_damage"
	PhaseEndOfCombat       Phase = "end_of_combat"
	PhasePostcombatMain    Phase = "postcombat_main"
	PhaseEndStep           Phase = "end_step"
	PhaseCleanup           Phase = "cleanup"
)

// Valid reports whether the spec lists v.
func (v Phase) Valid() bool {
	switch v {
	case PhasePregame, PhaseUntap, PhaseUpkeep, PhaseDraw, PhasePrecombatMain,
		PhaseBeginningOfCombat, PhaseDeclareAttackers, PhaseDeclareBlockers, PhaseCombatDamage, PhaseEndOfCombat,
		PhasePostcombatMain, PhaseEndStep, PhaseCleanup:
		return true
	}
	return false
}

// DayNight says whether it is day, night or neither yet.
type DayNight string

// The values of [DayNight].
const (
	DayNightDay   DayNight = "day"
	DayNightNight DayNight = "night"
	DayNightNone  DayNight = "none"
)

// Valid reports whether the spec lists v.
func (v DayNight) Valid() bool {
	switch v {
	case DayNightDay, DayNightNight, DayNightNone:
		return true
	}
	return false
}

// Supertype is a supertype (spec 6.10).
type Supertype string

// The values of [Supertype].
const (
	SupertypeBasic     Supertype = "basic"
	SupertypeLegendary Supertype = "legendary"
	SupertypeOngoing   Supertype = "ongoing"
	SupertypeSnow      Supertype = "snow"
	SupertypeWorld     Supertype = "world"
)

// Valid reports whether the spec lists v.
func (v Supertype) Valid() bool {
	switch v {
	case SupertypeBasic, SupertypeLegendary, SupertypeOngoing, SupertypeSnow, SupertypeWorld:
		return true
	}
	return false
}

// CardType is a card type (spec 6.10).
type CardType string

// The values of [CardType].
const (
	TypeArtifact     CardType = "artifact"
	TypeBattle       CardType = "battle"
	TypeConspiracy   CardType = "conspiracy"
	TypeCreature     CardType = "creature"
	TypeDungeon      CardType = "dungeon"
	TypeEnchantment  CardType = "enchantment"
	TypeInstant      CardType = "instant"
	TypeKindred      CardType = "kindred"
	TypeLand         CardType = "land"
	TypePhenomenon   CardType = "phenomenon"
	TypePlane        CardType = "plane"
	TypePlaneswalker CardType = "planeswalker"
	TypeScheme       CardType = "scheme"
	TypeSorcery      CardType = "sorcery"
	TypeVanguard     CardType = "vanguard"
)

// Valid reports whether the spec lists v.
func (v CardType) Valid() bool {
	switch v {
	case TypeArtifact, TypeBattle, TypeConspiracy, TypeCreature, TypeDungeon,
		TypeEnchantment, TypeInstant, TypeKindred, TypeLand, TypePhenomenon,
		TypePlane, TypePlaneswalker, TypeScheme, TypeSorcery, TypeVanguard:
		return true
	}
	return false
}

// Color is one of the five colors.
type Color string

// The values of [Color].
const (
	ColorWhite Color = "white"
	ColorBlue  Color = "blue"
	ColorBlack Color = "black"
	ColorRed   Color = "red"
	ColorGreen Color = "green"
)

// Valid reports whether the spec lists v.
func (v Color) Valid() bool {
	switch v {
	case ColorWhite, ColorBlue, ColorBlack, ColorRed, ColorGreen:
		return true
	}
	return false
}

// Mana is a mana symbol.
type Mana string

// The values of [Mana].
const (
	ManaW Mana = "W"
	ManaU Mana = "U"
	ManaB Mana = "B"
	ManaR Mana = "R"
	ManaG Mana = "G"
	ManaC Mana = "C"
)

// Valid reports whether the spec lists v.
func (v Mana) Valid() bool {
	switch v {
	case ManaW, ManaU, ManaB, ManaR, ManaG,
		ManaC:
		return true
	}
	return false
}

// StackKind says what a stack entry is (spec 6.5).
type StackKind string

// The values of [StackKind].
const (
	StackSpell            StackKind = "spell"
	StackActivatedAbility StackKind = "activated_ability"
	StackTriggeredAbility StackKind = "triggered_ability"
)

// Valid reports whether the spec lists v.
func (v StackKind) Valid() bool {
	switch v {
	case StackSpell, StackActivatedAbility, StackTriggeredAbility:
		return true
	}
	return false
}

// How says how the viewer came to know a hidden card (spec 6.7).
type How string

// The values of [How].
const (
	HowRevealed       How = "revealed"
	HowLookedAt       How = "looked_at"
	HowFromPublicZone How = "from_public_zone"
	HowOwnPlacement   How = "own_placement"
	HowSearching      How = "searching"
	HowTracked        How = "tracked"
)

// Valid reports whether the spec lists v.
func (v How) Valid() bool {
	switch v {
	case HowRevealed, HowLookedAt, HowFromPublicZone, HowOwnPlacement, HowSearching,
		HowTracked:
		return true
	}
	return false
}

// ChosenKind says what was chosen for a permanent (spec 6.10).
type ChosenKind string

// The values of [ChosenKind].
const (
	ChosenColor        ChosenKind = "color"
	ChosenCardName     ChosenKind = "card_name"
	ChosenCreatureType ChosenKind = "creature_type"
	ChosenCardType     ChosenKind = "card_type"
	ChosenLandType     ChosenKind = "land_type"
	ChosenNumber       ChosenKind = "number"
	ChosenPlayer       ChosenKind = "player"
	ChosenMode         ChosenKind = "mode"
	ChosenOther        ChosenKind = "other"
)

// Valid reports whether the spec lists v.
func (v ChosenKind) Valid() bool {
	switch v {
	case ChosenColor, ChosenCardName, ChosenCreatureType, ChosenCardType, ChosenLandType,
		ChosenNumber, ChosenPlayer, ChosenMode, ChosenOther:
		return true
	}
	return false
}

// Subtype is any subtype, spelled as by [Normalize].
type Subtype string

// The common values of [Subtype].
const (
	SubtypePlains    Subtype = "plains"
	SubtypeIsland    Subtype = "island"
	SubtypeSwamp     Subtype = "swamp"
	SubtypeMountain  Subtype = "mountain"
	SubtypeForest    Subtype = "forest"
	SubtypeAura      Subtype = "aura"
	SubtypeEquipment Subtype = "equipment"
)

// Keyword is any keyword ability of CR 702, spelled as by [Normalize].
type Keyword string

// The common values of [Keyword].
const (
	KeywordDeathtouch     Keyword = "deathtouch"
	KeywordDefender       Keyword = "defender"
	KeywordDoubleStrike   Keyword = "double_strike"
	KeywordFirstStrike    Keyword = "first_strike"
	KeywordFlash          Keyword = "flash"
	KeywordFlying         Keyword = "flying"
	KeywordHaste          Keyword = "haste"
	KeywordHexproof       Keyword = "hexproof"
	KeywordIndestructible Keyword = "indestructible"
	KeywordLifelink       Keyword = "lifelink"
	KeywordMenace         Keyword = "menace"
	KeywordProtection     Keyword = "protection"
	KeywordReach          Keyword = "reach"
	KeywordShroud         Keyword = "shroud"
	KeywordTrample        Keyword = "trample"
	KeywordVigilance      Keyword = "vigilance"
	KeywordWard           Keyword = "ward"
)

// CounterName is any kind of counter, spelled as by [Normalize].
type CounterName string

// The common values of [CounterName].
const (
	CounterP1P1    CounterName = "p1p1"
	CounterM1M1    CounterName = "m1m1"
	CounterLoyalty CounterName = "loyalty"
	CounterLore    CounterName = "lore"
	CounterStun    CounterName = "stun"
	CounterEnergy  CounterName = "energy"
)

// Status is any public status of a permanent.
type Status string

// The common values of [Status].
const (
	StatusGoaded        Status = "goaded"
	StatusSuspected     Status = "suspected"
	StatusMonstrous     Status = "monstrous"
	StatusRenowned      Status = "renowned"
	StatusSaddled       Status = "saddled"
	StatusSolved        Status = "solved"
	StatusUnlockedLeft  Status = "unlocked_left"
	StatusUnlockedRight Status = "unlocked_right"
	StatusFlipped       Status = "flipped"
)

// Designation is any designation of a player.
type Designation string

// The common values of [Designation].
const (
	DesignationMonarch      Designation = "monarch"
	DesignationInitiative   Designation = "initiative"
	DesignationCityBlessing Designation = "city_blessing"
)
