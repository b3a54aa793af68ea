package cards

import . "github.com/sbhost/sbhost/engine"

var green = []*Card{
	{Name: "Avenging Hunter", Cost: Mana("{4}{G}"), Type: "Creature - Dragon Ranger", Power: 5, Toughness: 4, Keywords: Trample, Abilities: abilities{
		on(OnEnter, TakeInitiative{}),
	}},
	{Name: "Centaur Courser", Cost: Mana("{2}{G}"), Type: "Creature - Centaur Warrior", Power: 3, Toughness: 3},
	{Name: "Colossal Dreadmaw", Cost: Mana("{4}{G}{G}"), Type: "Creature - Dinosaur", Power: 6, Toughness: 6, Keywords: Trample},
	{Name: "Elves of Deep Shadow", Cost: Mana("{G}"), Type: "Creature - Elf Druid", Power: 1, Toughness: 1, Abilities: abilities{
		ManaAbility{Cost: Cost{Tap: true}, Colors: Black, Effects: effects{hit(1, You)}},
	}},
	manaElf("Elvish Mystic"),
	manaElf("Fyndhorn Elves"),
	{Name: "Gatecreeper Vine", Cost: Mana("{1}{G}"), Type: "Creature - Plant", Toughness: 2, Keywords: Defender, Abilities: abilities{
		on(OnEnter, may(Search{For: Filter{Supertypes: Basic, Types: Land, Or: &Filter{Zone: Library, Subtypes: []Subtype{"Gate"}}}, To: Hand})),
	}},
	{Name: "Generous Ent", Cost: Mana("{5}{G}"), Type: "Creature - Treefolk", Power: 5, Toughness: 7, Keywords: Reach, Abilities: abilities{
		on(OnEnter, CreateToken{Token: food}),
		cycling("{1}", fetch("Forest")),
	}},
	{Name: "Giant Growth", Cost: Mana("{G}"), Type: "Instant", Abilities: abilities{
		aimed(targetCreature, Boost{What: Targets, Power: N(3), Toughness: N(3)}),
	}},
	{Name: "Grizzly Bears", Cost: Mana("{1}{G}"), Type: "Creature - Bear", Power: 2, Toughness: 2},
	{Name: "Land Grant", Cost: Mana("{1}{G}"), Type: "Sorcery", Abilities: abilities{
		AltCast{Method: ByAlternative, Cost: Cost{RevealHand: true}, If: NoneOf{Of: Filter{Zone: Hand, Whose: Yours, Types: Land}}},
		spell(fetch("Forest")),
	}},
	{Name: "Lead the Stampede", Cost: Mana("{2}{G}"), Type: "Sorcery", Abilities: abilities{spell(Dig{N: 5, Take: Filter{Types: Creature}})}},
	manaElf("Llanowar Elves"),
	{Name: "Masked Vandal", Cost: Mana("{1}{G}"), Type: "Creature - Shapeshifter", Power: 1, Toughness: 3, Keywords: Changeling, Abilities: abilities{
		onEnterAt(Target{Objects: &Filter{Whose: Opponents, Types: Artifact | Enchantment}},
			mayPay(Cost{Choose: Choice{Verb: PayExile, Count: 1, Filter: yourDeadCreatures}}, Move{What: Targets, To: Exile}),
		),
	}},
	{Name: "Nyxborn Hydra", Cost: Mana("{X}{G}"), Type: "Enchantment Creature - Hydra", Toughness: 1, Keywords: Reach | Trample, Abilities: abilities{
		AltCast{Method: ByBestow, Cost: pay("{X}{G}{G}")},
		Enters{WithX: true},
		Static{Affects: Host, Power: CountersOnThis, Toughness: CountersOnThis, Keywords: Reach | Trample},
	}},
	{Name: "Overgrown Battlement", Cost: Mana("{1}{G}"), Type: "Creature - Wall", Toughness: 4, Keywords: Defender, Abilities: abilities{
		ManaAbility{Cost: Cost{Tap: true}, Colors: Green, Amount: Count{Of: Filter{Whose: Yours, Types: Creature, With: Defender}}},
	}},
	{Name: "Priest of Titania", Cost: Mana("{1}{G}"), Type: "Creature - Elf Druid", Power: 1, Toughness: 1, Abilities: abilities{
		ManaAbility{Cost: Cost{Tap: true}, Colors: Green, Amount: allElves},
	}},
	{Name: "Pulse of Murasa", Cost: Mana("{2}{G}"), Type: "Instant", Abilities: abilities{
		aimed(Target{Objects: &Filter{Zone: Graveyard, Types: Creature | Land}}, Move{What: Targets, To: Hand}, GainLife{Amount: N(6)}),
	}},
	{Name: "Quirion Ranger", Cost: Mana("{G}"), Type: "Creature - Elf Ranger", Power: 1, Toughness: 1, Abilities: abilities{
		Activated{
			Cost: Cost{Choose: Choice{Verb: PayReturn, Count: 1, Filter: your("Forest")}}, OncePerTurn: true,
			Target: targetCreature, Effects: effects{Untap{What: Targets}},
		},
	}},
	{
		Name: "Sagu Wildling", Cost: Mana("{4}{G}"), Type: "Creature - Dragon", Power: 3, Toughness: 3, Keywords: Flying,
		Abilities: abilities{on(OnEnter, GainLife{Amount: N(3)})},
		Omen:      &Card{Name: "Roost Seek", Cost: Mana("{G}"), Type: "Sorcery - Omen", Abilities: abilities{spell(Search{For: basicLand, To: Hand})}},
	},
	{Name: "Saruli Caretaker", Cost: Mana("{G}"), Type: "Creature - Dryad", Toughness: 3, Keywords: Defender, Abilities: abilities{
		ManaAbility{Cost: Cost{Tap: true, Choose: tapOne(yourCreatures)}, Colors: AnyColor},
	}},
	{Name: "Timberwatch Elf", Cost: Mana("{2}{G}"), Type: "Creature - Elf", Power: 1, Toughness: 2, Abilities: abilities{
		Activated{Cost: Cost{Tap: true}, Target: targetCreature, Effects: effects{Boost{What: Targets, Power: allElves, Toughness: allElves}}},
	}},
	{Name: "Tinder Wall", Cost: Mana("{G}"), Type: "Creature - Plant Wall", Toughness: 3, Keywords: Defender, Abilities: abilities{
		ManaAbility{Cost: Cost{Self: PaySacrifice}, Colors: Red, Amount: N(2)},
		Activated{
			Cost:   Cost{Mana: Mana("{R}"), Self: PaySacrifice},
			Target: Target{Objects: &Filter{Types: Creature, State: IsBlockedByThis}}, Effects: effects{hit(2, Targets)},
		},
	}},
	{Name: "Wall of Roots", Cost: Mana("{1}{G}"), Type: "Creature - Plant Wall", Toughness: 5, Keywords: Defender, Abilities: abilities{
		ManaAbility{Cost: Cost{Counters: 1, Counter: MinusToughness}, OncePerTurn: true, Colors: Green},
	}},
	{Name: "Wellwisher", Cost: Mana("{1}{G}"), Type: "Creature - Elf", Power: 1, Toughness: 1, Abilities: abilities{
		Activated{Cost: Cost{Tap: true}, Effects: effects{GainLife{Amount: allElves}}},
	}},
	{Name: "Winding Way", Cost: Mana("{1}{G}"), Type: "Sorcery", Abilities: abilities{spell(Sift{N: 4, Among: []Types{Creature, Land}})}},
}

func manaElf(name string) *Card {
	return &Card{Name: name, Cost: Mana("{G}"), Type: "Creature - Elf Druid", Power: 1, Toughness: 1, Abilities: abilities{tapFor(Green)}}
}
