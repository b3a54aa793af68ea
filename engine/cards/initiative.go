package cards

import . "github.com/sbhost/sbhost/engine"

// initiative holds the three triggers of CR 726.2.
var initiative = &Card{Name: "The Initiative", Layout: InitiativeCard, Abilities: abilities{
	Triggered{On: OnUpkeep, Of: You, Effects: effects{Venture{Dungeon: undercity}}},
	Triggered{On: OnBeingHit, Of: You, Effects: effects{TakeInitiative{Who: Opponent}}},
	Triggered{On: OnTakeInitiative, Of: You, Effects: effects{Venture{Dungeon: undercity}}},
}}

var undercity = &Card{Name: "Undercity", Layout: DungeonCard, Type: "Dungeon", Abilities: abilities{
	Room{Name: "Secret Entrance", Next: []string{"Forge", "Lost Well"}, Effects: effects{Search{For: basicLand, To: Hand}}},
	Room{Name: "Forge", Next: []string{"Trap!", "Arena"}, Target: targetCreature, Effects: effects{PutCounters{On: Targets, Kind: PlusOne, N: 2}}},
	Room{Name: "Lost Well", Next: []string{"Arena", "Stash"}, Effects: effects{Scry{N: 2}}},
	Room{Name: "Trap!", Next: []string{"Archives"}, Target: targetPlayer, Effects: effects{LoseLife{Who: Targets, N: 5}}},
	Room{Name: "Arena", Next: []string{"Archives", "Catacombs"}, Target: targetCreature, Effects: effects{Goad{What: Targets}}},
	Room{Name: "Stash", Next: []string{"Catacombs"}, Effects: effects{CreateToken{Token: treasure}}},
	Room{Name: "Archives", Next: []string{"Throne of the Dead Three"}, Effects: effects{drawOne}},
	Room{Name: "Catacombs", Next: []string{"Throne of the Dead Three"}, Effects: effects{CreateToken{Token: skeleton}}},
	Room{Name: "Throne of the Dead Three", Effects: effects{
		Recruit{N: 10, Filter: Filter{Types: Creature}, Counters: 3},
		Boost{What: It, Keywords: Hexproof, Until: UntilYourNextTurn},
	}},
}}
