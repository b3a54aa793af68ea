package cards

import . "github.com/sbhost/sbhost/engine"

var cheaperForDeadSpells = Discount{Amount: Count{Of: Filter{Zone: Graveyard, Whose: Yours, Types: Instant | Sorcery}}}

var blue = []*Card{
	{Name: "Brainstorm", Cost: Mana("{U}"), Type: "Instant", Abilities: abilities{spell(Draw{N: 3}, PutBack{N: 2})}},
	{Name: "Counterspell", Cost: Mana("{U}{U}"), Type: "Instant", Abilities: abilities{
		aimed(targetSpell(Filter{}), CounterSpell{What: Targets}),
	}},
	{Name: "Cryogen Relic", Cost: Mana("{1}{U}"), Type: "Artifact", Abilities: abilities{
		on(OnEnter|OnLeave, drawOne),
		Activated{
			Cost:    Cost{Mana: Mana("{1}{U}"), Self: PaySacrifice},
			Target:  Target{Objects: &Filter{Types: Creature, State: IsTapped}, UpTo: 1},
			Effects: effects{PutCounters{On: Targets, Kind: Stun, N: 1}},
		},
	}},
	{Name: "Cryptic Serpent", Cost: Mana("{5}{U}{U}"), Type: "Creature - Serpent", Power: 6, Toughness: 5, Abilities: abilities{
		cheaperForDeadSpells,
	}},
	{Name: "Deem Inferior", Cost: Mana("{3}{U}"), Type: "Sorcery", Abilities: abilities{
		Discount{Amount: CardsDrawn},
		aimed(Target{Objects: &Filter{NotTypes: Land}}, Tuck{}),
	}},
	{Name: "Deep Analysis", Cost: Mana("{3}{U}"), Type: "Sorcery", Abilities: abilities{
		aimed(targetPlayer, Draw{Who: Targets, N: 2}),
		flashback(Cost{Mana: Mana("{1}{U}"), Life: 3}),
	}},
	{Name: "Dispel", Cost: Mana("{U}"), Type: "Instant", Abilities: abilities{
		aimed(targetSpell(Filter{Types: Instant}), CounterSpell{What: Targets}),
	}},
	{Name: "Faerie Miscreant", Cost: Mana("{U}"), Type: "Creature - Faerie Rogue", Power: 1, Toughness: 1, Keywords: Flying, Abilities: abilities{
		Triggered{On: OnEnter, If: AtLeast{N: 1, Of: Filter{Whose: Yours, Types: Creature, Other: true, SameName: true}}, Effects: effects{drawOne}},
	}},
	{Name: "Faerie Seer", Cost: Mana("{U}"), Type: "Creature - Faerie Wizard", Power: 1, Toughness: 1, Keywords: Flying, Abilities: abilities{
		on(OnEnter, Scry{N: 2}),
	}},
	{Name: "Force Spike", Cost: Mana("{U}"), Type: "Instant", Abilities: abilities{
		aimed(targetSpell(Filter{}), counterUnless(TargetController, "{1}", Targets)),
	}},
	{Name: "Harrier Strix", Cost: Mana("{U}"), Type: "Creature - Bird", Power: 1, Toughness: 1, Keywords: Flying, Abilities: abilities{
		onEnterAt(Target{Objects: &Filter{}}, Tap{What: Targets}),
		Activated{Cost: pay("{2}{U}"), Effects: loot},
	}},
	{Name: "Humbling Elder", Cost: Mana("{U}"), Type: "Creature - Human Monk", Power: 1, Toughness: 2, Keywords: Flash, Abilities: abilities{
		onEnterAt(Target{Objects: &Filter{Whose: Opponents, Types: Creature}}, Boost{What: Targets, Power: N(-2)}),
	}},
	{Name: "Lórien Revealed", Cost: Mana("{3}{U}{U}"), Type: "Sorcery", Abilities: abilities{
		spell(Draw{N: 3}),
		cycling("{1}", fetch("Island")),
	}},
	{Name: "Mental Note", Cost: Mana("{U}"), Type: "Instant", Abilities: abilities{spell(Mill{N: 2}, drawOne)}},
	{Name: "Moon-Circuit Hacker", Cost: Mana("{1}{U}"), Type: "Enchantment Creature - Human Ninja", Power: 2, Toughness: 1, Abilities: abilities{
		ninjutsu("{U}"),
		on(OnHitPlayer, may(drawOne, If{Condition: EnteredEarlier, Then: effects{Discard{N: 1}}})),
	}},
	{Name: "Murmuring Mystic", Cost: Mana("{3}{U}"), Type: "Creature - Human Wizard", Power: 1, Toughness: 5, Abilities: abilities{
		Triggered{On: OnCast, Of: yourInstantsOrSorcery, Effects: effects{CreateToken{Token: birdIllusion}}},
	}},
	{Name: "Ninja of the Deep Hours", Cost: Mana("{3}{U}"), Type: "Creature - Human Ninja", Power: 2, Toughness: 2, Abilities: abilities{
		ninjutsu("{1}{U}"),
		on(OnHitPlayer, may(drawOne)),
	}},
	{Name: "Of One Mind", Cost: Mana("{2}{U}"), Type: "Sorcery", Abilities: abilities{
		Discount{Amount: N(2), If: Both{
			AtLeast{N: 1, Of: Filter{Whose: Yours, Types: Creature, Subtypes: []Subtype{"Human"}}},
			AtLeast{N: 1, Of: Filter{Whose: Yours, Types: Creature, NotSubtype: "Human"}},
		}},
		spell(Draw{N: 2}),
	}},
	{Name: "Ponder", Cost: Mana("{U}"), Type: "Sorcery", Abilities: abilities{spell(Reorder{N: 3}, may(Shuffle{}), drawOne)}},
	{Name: "Preordain", Cost: Mana("{U}"), Type: "Sorcery", Abilities: abilities{spell(Scry{N: 2}, drawOne)}},
	{Name: "Saiba Cryptomancer", Cost: Mana("{1}{U}"), Type: "Creature - Moonfolk Ninja", Toughness: 1, Keywords: Flash | Hexproof, Abilities: abilities{
		Triggered{Keyword: Backup, On: OnEnter, Target: targetCreature, Effects: effects{
			PutCounters{On: Targets, Kind: PlusOne, N: 1},
			If{Condition: TargetIsOther, Then: effects{Boost{What: Targets, Keywords: Hexproof}}},
		}},
	}},
	{Name: "Sleep of the Dead", Cost: Mana("{U}"), Type: "Sorcery", Abilities: abilities{
		aimed(targetCreature, Tap{What: Targets, Freeze: true}),
		AltCast{Method: ByEscape, Cost: Cost{
			Mana: Mana("{2}{U}"), Choose: Choice{Verb: PayExile, Count: 3, Filter: Filter{Zone: Graveyard, Whose: Yours, Other: true}},
		}},
	}},
	{Name: "Snap", Cost: Mana("{1}{U}"), Type: "Instant", Abilities: abilities{
		aimed(targetCreature, Move{What: Targets, To: Hand}, UntapChosen{UpTo: 2, Filter: Filter{Types: Land}}),
	}},
	{Name: "Spell Pierce", Cost: Mana("{U}"), Type: "Instant", Abilities: abilities{
		aimed(targetSpell(Filter{NotTypes: Creature}), counterUnless(TargetController, "{2}", Targets)),
	}},
	{Name: "Spellstutter Sprite", Cost: Mana("{1}{U}"), Type: "Creature - Faerie Wizard", Power: 1, Toughness: 1, Keywords: Flash | Flying, Abilities: abilities{
		onEnterAt(targetSpell(Filter{MaxManaValue: Count{Of: your("Faerie")}}), CounterSpell{What: Targets}),
	}},
	{
		Name: "The Modern Age", Cost: Mana("{1}{U}"), Type: "Enchantment - Saga", Abilities: abilities{
			chapter(1, loot...),
			chapter(2, loot...),
			chapter(3, Move{What: This, To: Exile}, Move{What: It, To: Battlefield, Transformed: true}),
		},
		Back: &Card{Name: "Vector Glider", Type: "Enchantment Creature - Spirit", Power: 2, Toughness: 3, Colors: Blue, Keywords: Flying},
	},
	{Name: "Thought Scour", Cost: Mana("{U}"), Type: "Instant", Abilities: abilities{aimed(targetPlayer, Mill{Who: Targets, N: 2}, drawOne)}},
	{Name: "Thoughtcast", Cost: Mana("{4}{U}"), Type: "Sorcery", Abilities: abilities{affinityForArtifacts, spell(Draw{N: 2})}},
	{Name: "Tolarian Terror", Cost: Mana("{6}{U}"), Type: "Creature - Serpent", Power: 5, Toughness: 5, Abilities: abilities{
		cheaperForDeadSpells,
		ward("{2}"),
	}},
}
