package cards

import . "github.com/sbhost/sbhost/engine"

var colorless = []*Card{
	{Name: "Hunter's Blowgun", Cost: Mana("{1}"), Type: "Artifact - Equipment", Abilities: abilities{
		Static{Affects: Host, Power: N(1), Toughness: N(1)},
		Static{Affects: Host, If: YourTurn, Keywords: Deathtouch},
		Static{Affects: Host, If: NotYourTurn, Keywords: Reach},
		equip("{2}"),
	}},
	{Name: "Ichor Wellspring", Cost: Mana("{2}"), Type: "Artifact", Abilities: abilities{on(OnEnter|OnDie, drawOne)}},
	{Name: "Lembas", Cost: Mana("{2}"), Type: "Artifact - Food", Abilities: abilities{
		on(OnEnter, Scry{N: 1}, drawOne),
		eatForLife,
		on(OnDie, Move{What: Subject, To: Library}, Shuffle{}),
	}},
	{Name: "Lotus Petal", Cost: Mana("{0}"), Type: "Artifact", Abilities: abilities{sacrificeForAnyColor}},
	{Name: "Myr Enforcer", Cost: Mana("{7}"), Type: "Artifact Creature - Myr", Power: 4, Toughness: 4, Abilities: abilities{affinityForArtifacts}},
	{Name: "Nihil Spellbomb", Cost: Mana("{1}"), Type: "Artifact", Abilities: abilities{
		Activated{Cost: Cost{Tap: true, Self: PaySacrifice}, Target: targetPlayer, Effects: effects{Move{What: TargetGraveyards, To: Exile}}},
		on(OnDie, mayPay(pay("{B}"), drawOne)),
	}},
}
