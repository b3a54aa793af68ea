package cards

import . "github.com/sbhost/sbhost/engine"

var black = []*Card{
	{Name: "Balustrade Spy", Cost: Mana("{3}{B}"), Type: "Creature - Vampire Rogue", Power: 2, Toughness: 3, Keywords: Flying, Abilities: abilities{
		onEnterAt(targetPlayer, Mill{Who: Targets, Until: Land}),
	}},
	{Name: "Black Mage's Rod", Cost: Mana("{1}{B}"), Type: "Artifact - Equipment", Abilities: abilities{
		Triggered{Keyword: JobSelect, On: OnEnter, Effects: effects{CreateToken{Token: hero}, Attach{To: It}}},
		Static{Affects: Host, Power: N(1), Subtype: "Wizard", Grants: &Triggered{
			On: OnCast, Of: Filter{Zone: Stack, Whose: Yours, NotTypes: Creature}, Effects: effects{hit(1, Opponent)},
		}},
		equip("{3}"),
	}},
	{Name: "Blood Fountain", Cost: Mana("{B}"), Type: "Artifact", Abilities: abilities{
		on(OnEnter, CreateToken{Token: blood}),
		Activated{
			Cost:   Cost{Mana: Mana("{3}{B}"), Tap: true, Self: PaySacrifice},
			Target: Target{Objects: &yourDeadCreatures, UpTo: 2}, Effects: effects{Move{What: Targets, To: Hand}},
		},
	}},
	{Name: "Cast Down", Cost: Mana("{1}{B}"), Type: "Instant", Abilities: abilities{
		aimed(Target{Objects: &Filter{Types: Creature, NotTypes: Legendary}}, Destroy{What: Targets}),
	}},
	{Name: "Dread Return", Cost: Mana("{2}{B}{B}"), Type: "Sorcery", Abilities: abilities{
		aimed(Target{Objects: &yourDeadCreatures}, Move{What: Targets, To: Battlefield}),
		flashback(Cost{Choose: sacrifice(3, yourCreatures)}),
	}},
	{Name: "Eviscerator's Insight", Cost: Mana("{1}{B}"), Type: "Instant", Abilities: abilities{
		Spell{Extra: sacrificeArtifactOrCreature, Effects: effects{Draw{N: 2}}},
		flashback(pay("{4}{B}")),
	}},
	{Name: "Fanatical Offering", Cost: Mana("{1}{B}"), Type: "Instant", Abilities: abilities{
		Spell{Extra: sacrificeArtifactOrCreature, Effects: effects{Draw{N: 2}, CreateToken{Token: mapToken}}},
	}},
	{Name: "Lotleth Giant", Cost: Mana("{6}{B}"), Type: "Creature - Zombie Giant", Power: 6, Toughness: 5, Abilities: abilities{
		onEnterAt(targetOpponent, Damage{Amount: Count{Of: yourDeadCreatures}, To: Targets}),
	}},
	{Name: "Mesmeric Fiend", Cost: Mana("{1}{B}"), Type: "Creature - Nightmare Horror", Power: 1, Toughness: 1, Abilities: abilities{
		onEnterAt(targetOpponent, ExileFromHand{Who: Targets, Filter: Filter{NotTypes: Land}}),
		on(OnLeave, Move{What: ExiledByThis, To: Hand}),
	}},
	{Name: "Reckoner's Bargain", Cost: Mana("{1}{B}"), Type: "Instant", Abilities: abilities{
		Spell{Extra: sacrificeArtifactOrCreature, Effects: effects{GainLife{Amount: PaidManaValue}, Draw{N: 2}}},
	}},
	{Name: "Refurbished Familiar", Cost: Mana("{3}{B}"), Type: "Artifact Creature - Zombie Rat", Power: 2, Toughness: 1, Keywords: Flying, Abilities: abilities{
		affinityForArtifacts,
		on(OnEnter, If{
			Condition: AtLeast{N: 1, Of: Filter{Zone: Hand, Whose: Opponents}},
			Then:      effects{Discard{Who: Opponent, N: 1}},
			Else:      effects{drawOne},
		}),
	}},
	{Name: "Toxin Analysis", Cost: Mana("{B}"), Type: "Instant", Abilities: abilities{
		aimed(targetCreature, Boost{What: Targets, Keywords: Deathtouch | Lifelink}, CreateToken{Token: clue}),
	}},
	{Name: "Troll of Khazad-dûm", Cost: Mana("{5}{B}"), Type: "Creature - Troll", Power: 6, Toughness: 5, Abilities: abilities{
		BlockedByAtLeast(3),
		cycling("{1}", fetch("Swamp")),
	}},
}
