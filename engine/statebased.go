package engine

// checkState performs all state-based actions that apply, at once, and reports whether any did (CR 704.3).
func (g *Game) checkState() bool {
	if g.checkLosses() {
		return true
	}
	acted := false
	// No selection is under way, so g.picks can collect what goes to the graveyard.
	for _, seat := range g.turnOrder() {
		for _, id := range g.zones[seat][Battlefield] {
			o := &g.objects[id]
			switch {
			case o.Is(Creature):
				if o.dies() {
					g.picks = append(g.picks, id)
				}
				o.Flags &^= flagDeathtouched
			case o.AttachedTo != None && !g.canAttach(id, o.AttachedTo): // CR 704.5n, 702.103f
				g.attach(id, None)
				acted = true
			case o.Counters[Lore] > 0 && o.Counters[Lore] >= g.Card(id).finalChapter && !g.isSource(id): // CR 704.5s
				g.fire(happening{on: OnSacrifice, object: id, player: seat})
				g.picks = append(g.picks, id)
			}
		}
		if dungeon := g.zones[seat][Command]; len(dungeon) > 0 && g.Room(seat).Next == nil && !g.isSource(dungeon[0]) {
			g.move(dungeon[0], arrival{zone: Nowhere, cause: EventCompleted}) // CR 704.5t
			acted = true
		}
	}
	if len(g.picks) > 0 {
		g.moveAll(g.takePicks(), arrival{zone: Graveyard, cause: EventDied})
		acted = true
	}
	return acted
}

func (o *Object) dies() bool {
	lethal := o.Damage >= o.Toughness || o.Flagged(flagDeathtouched)
	return o.Toughness <= 0 || lethal && !o.Has(Indestructible) // CR 704.5f-h
}

func (g *Game) checkLosses() bool {
	for seat := range NoSeat {
		player := &g.players[seat]
		switch {
		case player.Life <= 0:
			player.Loss = LostOnLife
		case player.DrewFromEmpty:
			player.Loss = LostOnDraw
		default:
			continue
		}
		g.now.Over = true
		g.note(EventLost, seat, None, int32(player.Loss))
	}
	return g.now.Over
}
