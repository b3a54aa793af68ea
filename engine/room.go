package engine

// room is a game with the memory that its lists begin in. A trainer steps hundreds of games in turn,
// and finds each one out of the cache: lists that lie together then load far sooner than scattered ones.
type room struct {
	game     Game
	actions  [3][16]Action
	frames   [2][4]frame
	stack    [2][4]StackItem
	bindings [8]binding
	free     [16]ID
	zones    [2][Exile + 1][32]ID
	assets   [12]asset
	options  [12]manaOption
	// objects has room for two decks of 60, and for tokens.
	objects [152]Object
}

func emptyGame(table *Table) *Game {
	r := new(room)
	g := &r.game
	g.actions, g.frames, g.spawned, g.stack, g.triggers = r.actions[NoSeat][:0], r.frames[0][:0], r.frames[1][:0], r.stack[0][:0], r.stack[1][:0]
	g.bindings, g.free, g.planner.assets, g.planner.options = r.bindings[:0], r.free[:0], r.assets[:0], r.options[:0]
	for seat := range NoSeat {
		g.offered[seat] = r.actions[seat][:0]
		for _, zone := range [...]Zone{Hand, Battlefield, Graveyard, Exile} {
			g.zones[seat][zone] = r.zones[seat][zone][:0]
		}
	}
	g.objects = r.objects[:0]
	g.empty(table)
	return g
}

// empty takes a game back to before it had cards. Its lists keep their memory.
func (g *Game) empty(table *Table) {
	g.CopyFrom(&Game{table: table, state: state{
		now:     moment{active: NoSeat, priority: NoSeat, holders: [...]Seat{NoSeat, NoSeat}},
		players: [...]Player{{Life: startingLife}, {Life: startingLife}},
	}})
	for range firstObject {
		g.objects = append(g.objects, Object{Zone: Nowhere})
	}
}
