package v2proto

// Kind is the kind of a candidate (spec 7.2 and 7.3).
type Kind string

// The values of [Kind].
const (
	KindPass                  Kind = "pass"
	KindPlayLand              Kind = "play_land"
	KindCastSpell             Kind = "cast_spell"
	KindActivateManaAbility   Kind = "activate_mana_ability"
	KindActivateAbility       Kind = "activate_ability"
	KindSpecialAction         Kind = "special_action"
	KindChooseTarget          Kind = "choose_target"
	KindFinishTargetSelection Kind = "finish_target_selection"
	KindChooseCostTarget      Kind = "choose_cost_target"
	KindChooseCastMethod      Kind = "choose_cast_method"
	KindChooseSpellMode       Kind = "choose_spell_mode"
	KindChooseOption          Kind = "choose_option"
	KindChooseColor           Kind = "choose_color"
	KindChooseNumber          Kind = "choose_number"
	KindChooseBoolean         Kind = "choose_boolean"
	KindChooseName            Kind = "choose_name"
	KindSelectObject          Kind = "select_object"
	KindFinishSelection       Kind = "finish_selection"
	KindOptionalCost          Kind = "optional_cost"
	KindChooseCostOption      Kind = "choose_cost_option"
	KindOptionalCast          Kind = "optional_cast"
	KindMulligan              Kind = "mulligan"
	KindOrderPick             Kind = "order_pick"
	KindArrangeCard           Kind = "arrange_card"
	KindChooseReplacement     Kind = "choose_replacement"
	KindChooseStartingPlayer  Kind = "choose_starting_player"
	KindDeclareAttack         Kind = "declare_attack"
	KindDeclareBlock          Kind = "declare_block"
	KindDistribute            Kind = "distribute"
	KindChoosePile            Kind = "choose_pile"
)

// ContextKind is the family of a decision's candidates (spec 7.1).
type ContextKind string

// The values of [ContextKind].
const (
	ContextPriority ContextKind = "priority"
	ContextChoice   ContextKind = "choice"
)

// Valid reports whether the spec lists v.
func (v ContextKind) Valid() bool {
	switch v {
	case ContextPriority, ContextChoice:
		return true
	}
	return false
}

// Purpose says what a choice is for. Each kind allows its own few (spec 7.4).
type Purpose string

// The values of [Purpose].
const (
	PurposeDiscard             Purpose = "discard"
	PurposeSacrifice           Purpose = "sacrifice"
	PurposeExile               Purpose = "exile"
	PurposeDestroy             Purpose = "destroy"
	PurposeReturnToHand        Purpose = "return_to_hand"
	PurposeSearch              Purpose = "search"
	PurposeReveal              Purpose = "reveal"
	PurposePutOntoBattlefield  Purpose = "put_onto_battlefield"
	PurposePutIntoHand         Purpose = "put_into_hand"
	PurposePutIntoGraveyard    Purpose = "put_into_graveyard"
	PurposeLegendRule          Purpose = "legend_rule"
	PurposeTap                 Purpose = "tap"
	PurposeUntap               Purpose = "untap"
	PurposeDelve               Purpose = "delve"
	PurposeConvoke             Purpose = "convoke"
	PurposeAttach              Purpose = "attach"
	PurposeKeep                Purpose = "keep"
	PurposeVote                Purpose = "vote"
	PurposeModes               Purpose = "modes"
	PurposeMayAbility          Purpose = "may_ability"
	PurposeOptionalTrigger     Purpose = "optional_trigger"
	PurposeMayCast             Purpose = "may_cast"
	PurposeChangeCopyTargets   Purpose = "change_copy_targets"
	PurposeOptionalReplacement Purpose = "optional_replacement"
	PurposeXValue              Purpose = "x_value"
	PurposeAmount              Purpose = "amount"
	PurposeLifePayment         Purpose = "life_payment"
	PurposeCostRepetitions     Purpose = "cost_repetitions"
	PurposeEffectOption        Purpose = "effect_option"
	PurposeTopOrBottom         Purpose = "top_or_bottom"
	PurposeOddOrEven           Purpose = "odd_or_even"
	PurposeMana                Purpose = "mana"
	PurposeProtection          Purpose = "protection"
	PurposeEffect              Purpose = "effect"
	PurposeCardName            Purpose = "card_name"
	PurposeCreatureType        Purpose = "creature_type"
	PurposeCardType            Purpose = "card_type"
	PurposeLandType            Purpose = "land_type"
	PurposeBasicLandType       Purpose = "basic_land_type"
	PurposeTriggers            Purpose = "triggers"
	PurposeLibraryTop          Purpose = "library_top"
	PurposeLibraryBottom       Purpose = "library_bottom"
	PurposeMulliganBottom      Purpose = "mulligan_bottom"
	PurposeArrangement         Purpose = "arrangement"
	PurposeScry                Purpose = "scry"
	PurposeSurveil             Purpose = "surveil"
	PurposeDig                 Purpose = "dig"
	PurposeLookAtTop           Purpose = "look_at_top"
	PurposePileSplit           Purpose = "pile_split"
	PurposeDamage              Purpose = "damage"
	PurposeCombatDamage        Purpose = "combat_damage"
	PurposeCounters            Purpose = "counters"
	PurposeLife                Purpose = "life"
	PurposeManaPayment         Purpose = "mana_payment"
	PurposeOther               Purpose = "other"
)

// Method is a way to cast a card.
type Method string

// The values of [Method].
const (
	MethodNormal      Method = "normal"
	MethodAlternative Method = "alternative"
	MethodFlashback   Method = "flashback"
	MethodEscape      Method = "escape"
	MethodEvoke       Method = "evoke"
	MethodOverload    Method = "overload"
	MethodAdventure   Method = "adventure"
	MethodDisturb     Method = "disturb"
	MethodForetell    Method = "foretell"
	MethodPlot        Method = "plot"
	MethodMDFCBack    Method = "mdfc_back"
	MethodSplitLeft   Method = "split_left"
	MethodSplitRight  Method = "split_right"
	MethodFuse        Method = "fuse"
	MethodPrototype   Method = "prototype"
	MethodMorph       Method = "morph"
	MethodDisguise    Method = "disguise"
	MethodMadness     Method = "madness"
	MethodMiracle     Method = "miracle"
	MethodCascade     Method = "cascade"
	MethodDiscover    Method = "discover"
	MethodRebound     Method = "rebound"
	MethodSuspend     Method = "suspend"
	MethodFree        Method = "free"
	MethodOther       Method = "other"
)

// Valid reports whether the spec lists v.
func (v Method) Valid() bool {
	switch v {
	case MethodNormal, MethodAlternative, MethodFlashback, MethodEscape, MethodEvoke,
		MethodOverload, MethodAdventure, MethodDisturb, MethodForetell, MethodPlot,
		MethodMDFCBack, MethodSplitLeft, MethodSplitRight, MethodFuse, MethodPrototype,
		MethodMorph, MethodDisguise, MethodMadness, MethodMiracle, MethodCascade,
		MethodDiscover, MethodRebound, MethodSuspend, MethodFree, MethodOther:
		return true
	}
	return false
}

// Destination is where an arranged card goes.
type Destination string

// The values of [Destination].
const (
	DestinationTop         Destination = "top"
	DestinationBottom      Destination = "bottom"
	DestinationGraveyard   Destination = "graveyard"
	DestinationExile       Destination = "exile"
	DestinationHand        Destination = "hand"
	DestinationBattlefield Destination = "battlefield"
	DestinationPile0       Destination = "pile_0"
	DestinationPile1       Destination = "pile_1"
)

// Valid reports whether the spec lists v.
func (v Destination) Valid() bool {
	switch v {
	case DestinationTop, DestinationBottom, DestinationGraveyard, DestinationExile, DestinationHand,
		DestinationBattlefield, DestinationPile0, DestinationPile1:
		return true
	}
	return false
}

// Cost is an optional cost.
type Cost string

// The values of [Cost].
const (
	CostKicker        Cost = "kicker"
	CostBuyback       Cost = "buyback"
	CostEntwine       Cost = "entwine"
	CostConspire      Cost = "conspire"
	CostCasualty      Cost = "casualty"
	CostBargain       Cost = "bargain"
	CostGift          Cost = "gift"
	CostOffspring     Cost = "offspring"
	CostCopy          Cost = "copy"
	CostUnlessPayment Cost = "unless_payment"
	CostAdditional    Cost = "additional"
	CostOther         Cost = "other"
)

// Valid reports whether the spec lists v.
func (v Cost) Valid() bool {
	switch v {
	case CostKicker, CostBuyback, CostEntwine, CostConspire, CostCasualty,
		CostBargain, CostGift, CostOffspring, CostCopy, CostUnlessPayment,
		CostAdditional, CostOther:
		return true
	}
	return false
}

// CostKind is what paying a cost does to the chosen object.
type CostKind string

// The values of [CostKind].
const (
	CostKindSacrifice     CostKind = "sacrifice"
	CostKindDiscard       CostKind = "discard"
	CostKindExile         CostKind = "exile"
	CostKindTap           CostKind = "tap"
	CostKindUntap         CostKind = "untap"
	CostKindReturnToHand  CostKind = "return_to_hand"
	CostKindReveal        CostKind = "reveal"
	CostKindRemoveCounter CostKind = "remove_counter"
	CostKindOther         CostKind = "other"
)

// Valid reports whether the spec lists v.
func (v CostKind) Valid() bool {
	switch v {
	case CostKindSacrifice, CostKindDiscard, CostKindExile, CostKindTap, CostKindUntap,
		CostKindReturnToHand, CostKindReveal, CostKindRemoveCounter, CostKindOther:
		return true
	}
	return false
}

// Action is a special action.
type Action string

// The values of [Action].
const (
	ActionTurnFaceUp Action = "turn_face_up"
	ActionPlot       Action = "plot"
	ActionForetell   Action = "foretell"
	ActionSuspend    Action = "suspend"
	ActionUnlockDoor Action = "unlock_door"
	ActionOther      Action = "other"
)

// Valid reports whether the spec lists v.
func (v Action) Valid() bool {
	switch v {
	case ActionTurnFaceUp, ActionPlot, ActionForetell, ActionSuspend, ActionUnlockDoor,
		ActionOther:
		return true
	}
	return false
}

// Event is what a replacement effect replaces.
type Event string

// The values of [Event].
const (
	EventZoneChange       Event = "zone_change"
	EventDamage           Event = "damage"
	EventDraw             Event = "draw"
	EventEnterBattlefield Event = "enter_battlefield"
	EventCounters         Event = "counters"
	EventLife             Event = "life"
	EventOther            Event = "other"
)

// Valid reports whether the spec lists v.
func (v Event) Valid() bool {
	switch v {
	case EventZoneChange, EventDamage, EventDraw, EventEnterBattlefield, EventCounters,
		EventLife, EventOther:
		return true
	}
	return false
}
