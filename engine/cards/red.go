package cards

import . "github.com/sbhost/sbhost/engine"

var red = []*Card{
	{Name: "Chain Lightning", Cost: Mana("{R}"), Type: "Sorcery", Abilities: abilities{
		aimed(anyTarget, hit(3, Targets), MayPay{Who: TargetController, Options: []Cost{pay("{R}{R}")}, Then: effects{
			May{Who: TargetController, Then: effects{CopySpell{Who: TargetController}}},
		}}),
	}},
	{Name: "Cleansing Wildfire", Cost: Mana("{1}{R}"), Type: "Sorcery", Abilities: abilities{
		aimed(Target{Objects: &Filter{Types: Land}},
			Destroy{What: Targets},
			May{Who: TargetController, Then: effects{Search{Who: TargetController, For: basicLand, To: Battlefield, Tapped: true}}},
			drawOne,
		),
	}},
	{Name: "Clockwork Percussionist", Cost: Mana("{R}"), Type: "Artifact Creature - Monkey Toy", Power: 1, Toughness: 1, Keywords: Haste, Abilities: abilities{
		on(OnDie, Impulse{N: 1, NextTurn: true}),
	}},
	{Name: "End the Festivities", Cost: Mana("{R}"), Type: "Sorcery", Abilities: abilities{
		spell(Damage{Amount: N(1), To: Opponent, AlsoTo: Filter{Whose: Opponents, Types: Creature}}),
	}},
	{Name: "Experimental Synthesizer", Cost: Mana("{R}"), Type: "Artifact", Abilities: abilities{
		on(OnEnter|OnLeave, Impulse{N: 1}),
		Activated{Cost: Cost{Mana: Mana("{2}{R}"), Self: PaySacrifice}, SorceryTiming: true, Effects: effects{CreateToken{Token: samurai}}},
	}},
	{Name: "Faithless Looting", Cost: Mana("{R}"), Type: "Sorcery", Abilities: abilities{
		spell(Draw{N: 2}, Discard{N: 2}),
		flashback(pay("{2}{R}")),
	}},
	{Name: "Fanatical Firebrand", Cost: Mana("{R}"), Type: "Creature - Goblin Pirate", Power: 1, Toughness: 1, Keywords: Haste, Abilities: abilities{
		Activated{Cost: Cost{Tap: true, Self: PaySacrifice}, Target: anyTarget, Effects: effects{hit(1, Targets)}},
	}},
	{Name: "Fiery Temper", Cost: Mana("{1}{R}{R}"), Type: "Instant", Abilities: abilities{
		aimed(anyTarget, hit(3, Targets)),
		AltCast{Method: ByMadness, Cost: pay("{R}")},
	}},
	{Name: "Fireblast", Cost: Mana("{4}{R}{R}"), Type: "Instant", Abilities: abilities{
		AltCast{Method: ByAlternative, Cost: Cost{Choose: sacrifice(2, your("Mountain"))}},
		aimed(anyTarget, hit(4, Targets)),
	}},
	{Name: "Galvanic Blast", Cost: Mana("{R}"), Type: "Instant", Abilities: abilities{
		aimed(anyTarget, If{Condition: AtLeast{N: 3, Of: yourArtifacts}, Then: effects{hit(4, Targets)}, Else: effects{hit(2, Targets)}}),
	}},
	{Name: "Goblin Bushwhacker", Cost: Mana("{R}"), Type: "Creature - Goblin Warrior", Power: 1, Toughness: 1, Abilities: abilities{
		KickerCost{Mana: Mana("{R}")},
		Triggered{On: OnEnter, If: WasKicked, Effects: effects{Boost{What: yourCreatures, Power: N(1), Keywords: Haste}}},
	}},
	{Name: "Goblin Tomb Raider", Cost: Mana("{R}"), Type: "Creature - Goblin Pirate", Power: 1, Toughness: 2, Abilities: abilities{
		Static{Affects: This, If: AtLeast{N: 1, Of: yourArtifacts}, Power: N(1), Keywords: Haste},
	}},
	{Name: "Grab the Prize", Cost: Mana("{1}{R}"), Type: "Sorcery", Abilities: abilities{
		Spell{Extra: discardOne, Effects: effects{Draw{N: 2}, If{Condition: PaidWith{NotTypes: Land}, Then: effects{hit(2, Opponent)}}}},
	}},
	{Name: "Guttersnipe", Cost: Mana("{2}{R}"), Type: "Creature - Goblin Shaman", Power: 2, Toughness: 2, Abilities: abilities{
		Triggered{On: OnCast, Of: yourInstantsOrSorcery, Effects: effects{hit(2, Opponent)}},
	}},
	{Name: "Highway Robbery", Cost: Mana("{1}{R}"), Type: "Sorcery", Abilities: abilities{
		spell(MayPay{
			Options: []Cost{{Choose: discardOne}, {Choose: sacrifice(1, Filter{Whose: Yours, Types: Land})}},
			Then:    effects{Draw{N: 2}},
		}),
		AltCast{Method: ByPlot, Cost: pay("{1}{R}")},
	}},
	{Name: "Krark-Clan Shaman", Cost: Mana("{R}"), Type: "Creature - Goblin Shaman", Power: 1, Toughness: 1, Abilities: abilities{
		Activated{Cost: Cost{Choose: sacrifice(1, yourArtifacts)}, Effects: effects{hit(1, Filter{Types: Creature, Without: Flying})}},
	}},
	{Name: "Lava Dart", Cost: Mana("{R}"), Type: "Instant", Abilities: abilities{
		aimed(anyTarget, hit(1, Targets)),
		flashback(Cost{Choose: sacrifice(1, your("Mountain"))}),
	}},
	{Name: "Lightning Bolt", Cost: Mana("{R}"), Type: "Instant", Abilities: abilities{aimed(anyTarget, hit(3, Targets))}},
	{Name: "Makeshift Munitions", Cost: Mana("{1}{R}"), Type: "Enchantment", Abilities: abilities{
		Activated{Cost: Cost{Mana: Mana("{1}"), Choose: sacrificeArtifactOrCreature}, Target: anyTarget, Effects: effects{hit(1, Targets)}},
	}},
	{Name: "Masked Meower", Cost: Mana("{R}"), Type: "Creature - Spider Cat Hero", Power: 1, Toughness: 1, Keywords: Haste, Abilities: abilities{
		Activated{Cost: Cost{Choose: discardOne, Self: PaySacrifice}, Effects: effects{drawOne}},
	}},
	{Name: "Mogg Fanatic", Cost: Mana("{R}"), Type: "Creature - Goblin", Power: 1, Toughness: 1, Abilities: abilities{
		Activated{Cost: Cost{Self: PaySacrifice}, Target: anyTarget, Effects: effects{hit(1, Targets)}},
	}},
	{Name: "Raging Goblin", Cost: Mana("{R}"), Type: "Creature - Goblin Berserker", Power: 1, Toughness: 1, Keywords: Haste},
	{Name: "Rally at the Hornburg", Cost: Mana("{1}{R}"), Type: "Sorcery", Abilities: abilities{
		spell(CreateToken{Token: humanSoldier, N: 2}, Boost{What: your("Human"), Keywords: Haste}),
	}},
	{Name: "Reckless Impulse", Cost: Mana("{1}{R}"), Type: "Sorcery", Abilities: abilities{spell(Impulse{N: 2, NextTurn: true})}},
	{Name: "Voldaren Epicure", Cost: Mana("{R}"), Type: "Creature - Vampire", Power: 1, Toughness: 1, Abilities: abilities{
		on(OnEnter, hit(1, Opponent), CreateToken{Token: blood}),
	}},
}
