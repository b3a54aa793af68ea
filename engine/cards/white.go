package cards

import . "github.com/sbhost/sbhost/engine"

var white = []*Card{
	{Name: "Guardian of the Guildpact", Cost: Mana("{3}{W}"), Type: "Creature - Spirit", Power: 2, Toughness: 3, Abilities: abilities{
		ProtectionFrom{Sources: Filter{Monocolored: true}},
	}},
	{Name: "Journey to Nowhere", Cost: Mana("{1}{W}"), Type: "Enchantment", Abilities: abilities{
		onEnterAt(targetCreature, Move{What: Targets, To: Exile, Linked: true}),
		on(OnLeave, Move{What: ExiledByThis, To: Battlefield}),
	}},
	{Name: "Outlaw Medic", Cost: Mana("{1}{W}"), Type: "Creature - Human Rogue", Power: 1, Toughness: 3, Keywords: Lifelink, Abilities: abilities{
		on(OnDie, drawOne),
	}},
	{Name: "Prismatic Strands", Cost: Mana("{2}{W}"), Type: "Instant", Abilities: abilities{
		spell(PreventColor{}),
		flashback(Cost{Choose: tapOne(Filter{Whose: Yours, Types: Creature, Color: White})}),
	}},
	{Name: "Sacred Cat", Cost: Mana("{W}"), Type: "Creature - Cat", Power: 1, Toughness: 1, Keywords: Lifelink, Abilities: abilities{
		Activated{
			Keyword: Embalm, From: Graveyard, Cost: Cost{Mana: Mana("{W}"), Self: PayExile}, SorceryTiming: true,
			Effects: effects{CreateToken{Token: embalmedCat, Copy: true}},
		},
	}},
	{Name: "Squadron Hawk", Cost: Mana("{1}{W}"), Type: "Creature - Bird", Power: 1, Toughness: 1, Keywords: Flying, Abilities: abilities{
		on(OnEnter, may(Search{For: Filter{SameName: true}, UpTo: 3, To: Hand})),
	}},
	{Name: "Thraben Charm", Cost: Mana("{1}{W}"), Type: "Instant", Abilities: abilities{Modal{
		aimed(targetCreature, Damage{Amount: Count{Of: yourCreatures, Times: 2}, To: Targets}),
		aimed(Target{Objects: &Filter{Types: Enchantment}}, Destroy{What: Targets}),
		aimed(Target{Players: AnyPlayer, UpTo: 2}, Move{What: TargetGraveyards, To: Exile}),
	}}},
}
