package v2proto

import (
	"cmp"
	"slices"

	"github.com/sbhost/sbhost/v2proto/internal/form"
)

// field ties a key of a semantic to its place in [Semantic]. Encoding,
// decoding and checking all follow the table below.
type field struct {
	key      string
	at       func(*Semantic) any // a pointer to the place; its type selects the wire form
	nullable bool
	signed   bool              // a number that is i32, not u32
	valid    func(string) bool // a string's vocabulary
	before   string            // the encoded comma and key
}

func (f field) as(key string) field { f.key = key; return f }
func (f field) orNull() field       { f.nullable = true; return f }
func (f field) i32() field          { f.signed = true; return f }

func place[T any](key string, at func(*Semantic) *T) field {
	return field{key: key, at: func(s *Semantic) any { return at(s) }}
}

func word[T ~string](key string, at func(*Semantic) *string, valid func(T) bool) field {
	f := place(key, at)
	f.valid = func(s string) bool { return valid(T(s)) }
	return f
}

func purposes(allowed ...Purpose) field {
	return word("purpose", func(s *Semantic) *string { return (*string)(&s.Purpose) },
		func(p Purpose) bool { return p == PurposeOther || slices.Contains(allowed, p) })
}

type kindSpec struct {
	kind   Kind
	fields []field
}

// kindSpecs is spec 7.2 to 7.4, in the spec's order.
var kindSpecs = func() []kindSpec {
	var (
		source   = place("source", func(s *Semantic) *ObjectRef { return &s.Source })
		asker    = source.orNull()
		card     = place("card", func(s *Semantic) *ObjectRef { return &s.Object })
		attacker = place("attacker", func(s *Semantic) *ObjectRef { return &s.Attacker })
		blocker  = place("blocker", func(s *Semantic) *ObjectRef { return &s.Blocker })
		target   = place("target", func(s *Semantic) *TargetRef { return &s.Target })
		item     = place("item", func(s *Semantic) *orderItem { return (*orderItem)(s) })
		piles    = place("piles", func(s *Semantic) *[2][]ObjectRef { return &s.Piles })
		label    = place("option_label", func(s *Semantic) *Opt[string] { return &s.Label })
		player   = place("player", func(s *Semantic) *Seat { return &s.Player })
		yes      = place("value", func(s *Semantic) *bool { return &s.Yes })

		index     = place("", func(s *Semantic) *int { return &s.Index })
		count     = place("count", func(s *Semantic) *int { return &s.Count })
		selected  = place("selected_count", func(s *Semantic) *int { return &s.Selected })
		minimum   = place("minimum", func(s *Semantic) *int { return &s.Minimum })
		maximum   = place("maximum", func(s *Semantic) *int { return &s.Maximum })
		number    = place("value", func(s *Semantic) *int { return &s.Number })
		remaining = place("remaining", func(s *Semantic) *int { return &s.Remaining })
		face      = place("face", func(s *Semantic) *int { return &s.Face })
		ability   = place("ability_index", func(s *Semantic) *int { return &s.AbilityIndex })
		slot      = place("slot", func(s *Semantic) *int { return &s.Slot })
		handSize  = place("hand_size", func(s *Semantic) *int { return &s.HandSize })
		mulligans = place("mulligans_taken", func(s *Semantic) *int { return &s.MulligansTaken })

		method      = word("method", func(s *Semantic) *string { return (*string)(&s.Method) }, Method.Valid)
		mana        = word("mana_choice", func(s *Semantic) *string { return (*string)(&s.Mana) }, Mana.Valid)
		action      = word("action", func(s *Semantic) *string { return (*string)(&s.Action) }, Action.Valid)
		costKind    = word("cost_kind", func(s *Semantic) *string { return (*string)(&s.CostKind) }, CostKind.Valid)
		cost        = word("cost", func(s *Semantic) *string { return (*string)(&s.Cost) }, Cost.Valid)
		color       = word("color", func(s *Semantic) *string { return (*string)(&s.Color) }, Color.Valid)
		destination = word("destination", func(s *Semantic) *string { return (*string)(&s.Destination) }, Destination.Valid)
		event       = word("event", func(s *Semantic) *string { return (*string)(&s.Event) }, Event.Valid)
		name        = word("value", func(s *Semantic) *string { return &s.Name }, form.IsCardName)
		costOption  = word("choice", func(s *Semantic) *string { return &s.Name }, form.IsWord)

		selecting = purposes(PurposeDiscard, PurposeSacrifice, PurposeExile, PurposeDestroy, PurposeReturnToHand,
			PurposeSearch, PurposeReveal, PurposePutOntoBattlefield, PurposePutIntoHand, PurposePutIntoGraveyard,
			PurposeLegendRule, PurposeTap, PurposeUntap, PurposeDelve, PurposeConvoke, PurposeAttach, PurposeKeep,
			PurposeVote, PurposeModes)
	)
	kind := func(kind Kind, fields ...field) kindSpec {
		fields = append(fields, word("kind", func(s *Semantic) *string { return (*string)(&s.Kind) }, form.IsWord))
		slices.SortFunc(fields, func(a, b field) int { return cmp.Compare(a.key, b.key) })
		for i := range fields {
			fields[i].before = comma(i) + `"` + fields[i].key + `":`
		}
		return kindSpec{kind, fields}
	}
	return []kindSpec{
		kind(KindPass),
		kind(KindPlayLand, source, face),
		kind(KindCastSpell, source, method.orNull()),
		kind(KindActivateManaAbility, source, ability, mana.orNull(), target.as("cost_target").orNull()),
		kind(KindActivateAbility, source, ability),
		kind(KindSpecialAction, source, action),
		kind(KindChooseTarget, source, slot, target, selected, minimum, maximum),
		kind(KindFinishTargetSelection, source, slot, selected),
		kind(KindChooseCostTarget, source, costKind, card.as("candidate"), selected, minimum, maximum),
		kind(KindChooseCastMethod, source, method),
		kind(KindChooseSpellMode, source, index.as("mode_index"), count.as("mode_count"), selected, minimum, maximum),
		kind(KindChooseOption, asker, index.as("option_index"), count.as("option_count"), label,
			purposes(PurposeEffectOption, PurposeTopOrBottom, PurposeOddOrEven, PurposeVote)),
		kind(KindChooseColor, asker, color, purposes(PurposeMana, PurposeProtection, PurposeEffect)),
		kind(KindChooseNumber, asker, number.i32(), minimum.i32(), maximum.i32(),
			purposes(PurposeXValue, PurposeAmount, PurposeLifePayment, PurposeCostRepetitions, PurposeVote)),
		kind(KindChooseBoolean, asker, yes, purposes(PurposeMayAbility, PurposeOptionalTrigger, PurposeMayCast,
			PurposeChangeCopyTargets, PurposeOptionalReplacement, PurposeReveal)),
		kind(KindChooseName, asker, name,
			purposes(PurposeCardName, PurposeCreatureType, PurposeCardType, PurposeLandType, PurposeBasicLandType)),
		kind(KindSelectObject, asker, selecting, target.as("choice"), selected, minimum, maximum),
		kind(KindFinishSelection, asker, selecting, selected),
		kind(KindOptionalCost, source, cost, yes.as("pay")),
		kind(KindChooseCostOption, source, costOption),
		kind(KindOptionalCast, card, method, yes.as("cast_it")),
		kind(KindMulligan, handSize, mulligans, yes.as("keep")),
		kind(KindOrderPick, asker, item, index.as("position"), count,
			purposes(PurposeTriggers, PurposeLibraryTop, PurposeLibraryBottom, PurposeMulliganBottom, PurposeArrangement)),
		kind(KindArrangeCard, asker, card, index.as("card_index"), count.as("card_count"), destination,
			purposes(PurposeScry, PurposeSurveil, PurposeDig, PurposeLookAtTop, PurposePileSplit)),
		kind(KindChooseReplacement, target.as("affected"), event, asker.as("replacement_source"),
			index.as("replacement_index"), count.as("replacement_count")),
		kind(KindChooseStartingPlayer, player),
		kind(KindDeclareAttack, attacker, target.as("defender").orNull()),
		kind(KindDeclareBlock, blocker, attacker.orNull()),
		kind(KindDistribute, asker, target.as("recipient"), number.as("amount"), remaining,
			purposes(PurposeDamage, PurposeCombatDamage, PurposeCounters, PurposeMana, PurposeLife)),
		kind(KindChoosePile, asker, index.as("pile_index"), piles, purposes(PurposeEffect)),
	}
}()

var fieldsByKind = func() map[Kind][]field {
	byKind := make(map[Kind][]field, len(kindSpecs))
	for _, spec := range kindSpecs {
		byKind[spec.kind] = spec.fields
	}
	return byKind
}()

// Kinds returns the 30 kinds of v2.0 in the spec's order.
func Kinds() []Kind {
	kinds := make([]Kind, len(kindSpecs))
	for i, spec := range kindSpecs {
		kinds[i] = spec.kind
	}
	return kinds
}

// Valid reports whether k is a kind of v2.0. The reserved kinds are not.
func (k Kind) Valid() bool { return fieldsByKind[k] != nil }

// IsPriority reports whether k is something to do with priority (spec 7.2), not a choice.
func (k Kind) IsPriority() bool {
	switch k {
	case KindPass, KindPlayLand, KindCastSpell, KindActivateManaAbility, KindActivateAbility, KindSpecialAction:
		return true
	default:
		return false
	}
}
