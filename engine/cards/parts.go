package cards

import . "github.com/sbhost/sbhost/engine"

// Shorthand for parts that many cards share.

type (
	abilities = []Ability
	effects   = []Effect
)

var (
	anyTarget      = Target{Objects: &Filter{Types: Creature}, Players: AnyPlayer}
	targetCreature = Target{Objects: &Filter{Types: Creature}}
	targetPlayer   = Target{Players: AnyPlayer}
	targetOpponent = Target{Players: OpponentOnly}
	targetYours    = Target{Objects: &yourCreatures}

	yourCreatures         = Filter{Whose: Yours, Types: Creature}
	yourArtifacts         = Filter{Whose: Yours, Types: Artifact}
	yourDeadCreatures     = Filter{Zone: Graveyard, Whose: Yours, Types: Creature}
	yourInstantsOrSorcery = Filter{Zone: Stack, Whose: Yours, Types: Instant | Sorcery}
	basicLand             = Filter{Supertypes: Basic, Types: Land}
	allElves              = Count{Of: Filter{Subtypes: []Subtype{"Elf"}}}

	discardOne                  = Choice{Verb: PayDiscard, Count: 1, Filter: Filter{Zone: Hand, Whose: Yours}}
	sacrificeArtifactOrCreature = sacrifice(1, Filter{Whose: Yours, Types: Artifact | Creature})

	drawOne = Draw{N: 1}
	loot    = effects{drawOne, Discard{N: 1}}

	entersTapped         = Enters{Tapped: true}
	affinityForArtifacts = Discount{Keyword: Affinity, Amount: Count{Of: yourArtifacts}}
	eatForLife           = Activated{Cost: Cost{Mana: Mana("{2}"), Tap: true, Self: PaySacrifice}, Effects: effects{GainLife{Amount: N(3)}}}
	sacrificeForAnyColor = ManaAbility{Cost: Cost{Tap: true, Self: PaySacrifice}, Colors: AnyColor}
)

func pay(mana string) Cost { return Cost{Mana: Mana(mana)} }

func your(subtype Subtype) Filter { return Filter{Whose: Yours, Subtypes: []Subtype{subtype}} }

func sacrifice(n int32, filter Filter) Choice {
	return Choice{Verb: PaySacrifice, Count: n, Filter: filter}
}

func tapOne(filter Filter) Choice {
	filter.State = IsUntapped
	return Choice{Verb: PayTap, Count: 1, Filter: filter}
}

func tapFor(colors Colors) ManaAbility { return ManaAbility{Cost: Cost{Tap: true}, Colors: colors} }

func spell(do ...Effect) Spell { return Spell{Effects: do} }

func aimed(target Target, do ...Effect) Spell { return Spell{Target: target, Effects: do} }

func hit(n N, to Ref) Damage { return Damage{Amount: n, To: to} }

func on(occasion Occasion, do ...Effect) Triggered { return Triggered{On: occasion, Effects: do} }

func onEnterAt(target Target, do ...Effect) Triggered {
	return Triggered{On: OnEnter, Target: target, Effects: do}
}

func may(do ...Effect) May { return May{Then: do} }

func mayPay(cost Cost, do ...Effect) MayPay { return MayPay{Options: []Cost{cost}, Then: do} }

func targetSpell(filter Filter) Target {
	filter.Zone = Stack
	return Target{Objects: &filter}
}

func counterUnless(payer Role, mana string, what Role) MayPay {
	return MayPay{Who: payer, Options: []Cost{pay(mana)}, Else: effects{CounterSpell{What: what}}}
}

func flashback(cost Cost) AltCast { return AltCast{Method: ByFlashback, Cost: cost} }

// cycling is CR 702.29a, and with a Search CR 702.29e.
func cycling(mana string, do Effect) Activated {
	return Activated{Keyword: Cycling, From: Hand, Cost: Cost{Mana: Mana(mana), Self: PayDiscard}, Effects: effects{do}}
}

func fetch(landType Subtype) Search {
	return Search{For: Filter{Subtypes: []Subtype{landType}}, To: Hand}
}

// equip is CR 702.6a.
func equip(mana string) Activated {
	return Activated{Keyword: Equip, Cost: pay(mana), SorceryTiming: true, Target: targetYours, Effects: effects{Attach{To: Targets}}}
}

// ninjutsu is CR 702.49a.
func ninjutsu(mana string) Activated {
	attacker := Choice{Verb: PayReturn, Count: 1, Filter: Filter{Whose: Yours, Types: Creature, State: IsUnblockedAttacker}}
	return Activated{
		Keyword: Ninjutsu, From: Hand, Cost: Cost{Mana: Mana(mana), Choose: attacker},
		Effects: effects{Move{What: This, To: Battlefield, Tapped: true, Attacking: true}},
	}
}

// ward is CR 702.21a.
func ward(mana string) Triggered {
	return Triggered{Keyword: Ward, On: OnTargeted, Effects: effects{counterUnless(SubjectController, mana, Subject)}}
}

func chapter(n int32, do ...Effect) Triggered { return Triggered{On: OnLore, Nth: n, Effects: do} }
