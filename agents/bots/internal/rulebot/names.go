package rulebot

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sbhost/sbhost/agents/bots/internal/policy"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/v2proto"
)

// blank is the definition of a card that is hidden, or that the built-in pool lacks.
var blank = cards.Pool().Card(0)

// respelled and tokens have the names that other engines use: without accents, or without "Token".
var respelled, tokens, creatureTypes = func() (respelled, tokens map[string]*engine.Card, creatureTypes map[engine.Subtype]bool) {
	respelled, tokens, creatureTypes = map[string]*engine.Card{}, map[string]*engine.Card{}, map[engine.Subtype]bool{}
	for _, card := range cards.Pool().Cards() {
		respelled[strings.Map(dropAccent, norm.NFD.String(card.Name))] = card
		if card.Layout == engine.TokenCard {
			tokens[card.Name], tokens[strings.TrimSuffix(card.Name, " Token")] = card, card
		}
		for _, subtype := range card.Subtypes() {
			creatureTypes[subtype] = card.Printed().Is(engine.Creature)
		}
	}
	return respelled, tokens, creatureTypes
}()

func dropAccent(r rune) rune {
	if unicode.Is(unicode.Mn, r) {
		return -1
	}
	return r
}

func definition(name string, token bool) *engine.Card {
	if token && tokens[name] != nil {
		return tokens[name]
	}
	if card := cards.Lookup(name); card != nil {
		return card
	}
	if card := respelled[name]; card != nil {
		return card
	}
	return blank
}

// bits indexes the members of one of the engine's sets by their words on the wire.
func bits[W ~string, S interface {
	~uint8 | ~uint16 | ~uint64
	Names() []string
}](all S) map[W]S {
	byWord := map[W]S{}
	for i, name := range all.Names() {
		byWord[W(v2proto.Normalize(name))] = 1 << i
	}
	return byWord
}

var (
	typeBits    = bits[string](engine.Dungeon<<1 - 1)
	colorBits   = bits[v2proto.Color](engine.AnyColor)
	keywordBits = func() map[v2proto.Keyword]engine.Keywords {
		known := bits[v2proto.Keyword](engine.Ward<<1 - 1)
		known[v2proto.KeywordFirstStrike], known[v2proto.KeywordDoubleStrike] = policy.FirstStrike, policy.FirstStrike
		known[v2proto.KeywordShroud] = engine.Hexproof
		return known
	}()
)

// traitsOf reads current characteristics. The definition stands in for what the engine leaves out.
func traitsOf(c *v2proto.Characteristics, card *engine.Card) engine.Traits {
	if c == nil {
		return *card.Printed()
	}
	t := engine.Traits{Power: int32(c.Power.Value), Toughness: int32(c.Toughness.Value), ManaValue: int32(min(c.ManaValue, 99))}
	for _, word := range c.Supertypes {
		t.Types |= typeBits[string(word)]
	}
	for _, word := range c.Types {
		t.Types |= typeBits[string(word)]
	}
	for _, word := range c.Colors {
		t.Colors |= colorBits[word]
	}
	for _, word := range c.Keywords {
		t.Keywords |= keywordBits[word]
	}
	if c.Keywords == nil {
		t.Keywords = card.Printed().Keywords
	}
	return t
}

func hasSubtype(c *v2proto.Characteristics, subtype engine.Subtype) bool {
	return c != nil && slices.ContainsFunc(c.Subtypes, func(word v2proto.Subtype) bool { return strings.EqualFold(string(word), string(subtype)) })
}

var steps = map[v2proto.Phase]engine.Step{
	v2proto.PhaseUntap: engine.StepUntap, v2proto.PhaseUpkeep: engine.StepUpkeep, v2proto.PhaseDraw: engine.StepDraw,
	v2proto.PhasePrecombatMain: engine.StepPrecombatMain, v2proto.PhaseBeginningOfCombat: engine.StepBeginCombat,
	v2proto.PhaseDeclareAttackers: engine.StepDeclareAttackers, v2proto.PhaseDeclareBlockers: engine.StepDeclareBlockers,
	v2proto.PhaseCombatDamage: engine.StepCombatDamage, v2proto.PhaseEndOfCombat: engine.StepEndCombat,
	v2proto.PhasePostcombatMain: engine.StepPostcombatMain, v2proto.PhaseEndStep: engine.StepEnd, v2proto.PhaseCleanup: engine.StepCleanup,
}

// purposes has the purposes and kinds of cost that the policy tells apart. Their words do not clash.
var purposes = map[string]engine.Purpose{
	string(v2proto.PurposeDiscard):            engine.ForDiscard,
	string(v2proto.PurposeSacrifice):          engine.ForSacrifice,
	string(v2proto.PurposeDestroy):            engine.ForSacrifice,
	string(v2proto.PurposeExile):              engine.ForExile,
	string(v2proto.PurposeDelve):              engine.ForExile,
	string(v2proto.PurposePutIntoGraveyard):   engine.ForExile,
	string(v2proto.PurposeTap):                engine.ForTap,
	string(v2proto.PurposeUntap):              engine.ForUntap,
	string(v2proto.PurposeReturnToHand):       engine.ForReturn,
	string(v2proto.PurposeSearch):             engine.ForSearch,
	string(v2proto.PurposePutOntoBattlefield): engine.ForBattlefield,
	string(v2proto.PurposeChangeCopyTargets):  engine.ForNewTargets,
	string(v2proto.PurposeXValue):             engine.ForX,
	string(v2proto.PurposeAmount):             engine.ForX,
	string(v2proto.PurposeCostRepetitions):    engine.ForX,
	string(v2proto.PurposeArrangement):        engine.ForArrangement,
	string(v2proto.CostKicker):                engine.ForKicker,
	string(v2proto.CostUnlessPayment):         engine.ForUnless,
}

var destinations = map[v2proto.Destination]engine.Destination{
	v2proto.DestinationTop: engine.ToTop, v2proto.DestinationBottom: engine.ToBottom,
	v2proto.DestinationGraveyard: engine.ToGraveyard, v2proto.DestinationExile: engine.ToBottom,
	v2proto.DestinationHand: engine.ToHand, v2proto.DestinationBattlefield: engine.ToHand,
}
