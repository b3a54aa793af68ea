package engine

import "slices"

// TakeInitiative gives a player the initiative (CR 726). The table must hold an [InitiativeCard].
type TakeInitiative struct{ Who Role }

func (e TakeInitiative) resolve(g *Game, _ *frame, s scope) bool {
	seat := g.player(e.Who, s)
	g.now.Initiative = seat
	g.note(EventTookInitiative, seat, None, 0)
	g.fire(happening{on: OnTakeInitiative, player: seat}) // also if they had it already (CR 726.5)
	return true
}

func (e TakeInitiative) String() string { return does(e.Who, "take", "the initiative") }

// Venture moves the controller to the next room of their dungeon, or into the first of this one (CR 701.49).
type Venture struct{ Dungeon *Card }

func (Venture) options(g *Game, seat Seat) []string { return g.Room(seat).Next }

func (e Venture) resolve(g *Game, f *frame, s scope) bool {
	room := g.Room(s.you)
	if room.Next == nil {
		if finished := g.zones[s.you][Command]; len(finished) > 0 {
			g.move(finished[0], arrival{zone: Nowhere, cause: EventCompleted})
		}
		g.move(g.create(e.Dungeon.id, s.you, 0), arrival{zone: Command, cause: EventCreated})
		g.enterRoom(s.you, 0)
		return true
	}
	option, ok := int32(0), true
	if len(room.Next) > 1 {
		option, ok = g.askOption(Decision{Seat: s.you, Purpose: ForRoom, Source: f.Object, Max: count(room.Next)})
	}
	if ok {
		g.enterRoom(s.you, g.Card(g.zones[s.you][Command][0]).roomIndex(room.Next[option]))
	}
	return ok
}

func (e Venture) String() string { return "go one room further in " + e.Dungeon.Name }

func (c *Card) roomIndex(name string) int32 {
	return int32(slices.IndexFunc(c.rooms, func(s *Script) bool {
		room, _ := s.Part.(Room)
		return room.Name == name
	}))
}

// Room returns the room that a player is in, or the zero Room.
func (g *Game) Room(seat Seat) Room {
	var room Room
	if dungeon := g.zones[seat][Command]; len(dungeon) > 0 {
		room, _ = g.Card(dungeon[0]).rooms[g.players[seat].Room].Part.(Room)
	}
	return room
}

func (g *Game) enterRoom(seat Seat, room int32) {
	dungeon := g.zones[seat][Command][0]
	g.players[seat].Room = room
	g.triggers = append(g.triggers, StackItem{Source: dungeon, Script: g.Card(dungeon).rooms[room].ID, Controller: seat})
}
