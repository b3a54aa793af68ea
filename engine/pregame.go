package engine

func (g *Game) chooseStarter(f *frame) bool {
	if a, ok := g.takeAnswer(); ok {
		g.dealOpeningHands(a.Object.Seat())
		return true
	}
	g.offer(Action{Kind: ActStartingPlayer, Object: f.Seat.ID()})
	g.offer(Action{Kind: ActStartingPlayer, Object: f.Seat.Other().ID()})
	g.pose(Decision{Seat: f.Seat})
	return false
}

func (g *Game) dealOpeningHands(first Seat) {
	g.now.Active = first
	for _, seat := range g.turnOrder() {
		g.shuffle(seat)
		g.draw(seat, handSize)
		g.players[seat].Kept = !g.now.Mulligans
	}
	g.spawn(frame{Kind: takingMulligans, Seat: first})
}

// turnOrder is the active player, then the other (CR 101.4).
func (g *Game) turnOrder() [2]Seat { return [2]Seat{g.now.Active, g.now.Active.Other()} }

// takeMulligans has the players declare in turn until both keep (CR 103.5).
// Cards go to the bottom right after the keep (spec 7.5).
func (g *Game) takeMulligans(f *frame) bool {
	for !g.players[P0].Kept || !g.players[P1].Kept {
		if !g.players[f.Seat].Kept && !g.mulliganOnce(f) {
			return false
		}
		f.Seat, f.Stage = f.Seat.Other(), 0
	}
	g.beginTurn(g.now.Active)
	return true
}

func (g *Game) mulliganOnce(f *frame) bool {
	seat, player := f.Seat, &g.players[f.Seat]
	if f.Stage == 0 {
		a, ok := g.takeAnswer()
		if !ok {
			g.offer(Action{Kind: ActMulligan, Value: 1})
			if player.Mulligans < handSize {
				g.offer(Action{Kind: ActMulligan})
			}
			g.pose(Decision{Seat: seat})
			return false
		}
		if !a.Yes() {
			g.redraw(seat)
			return true
		}
		g.note(EventKept, seat, None, handSize-player.Mulligans)
		f.Stage++
	}
	hand := g.zones[seat][Hand]
	n := min(player.Mulligans, count(hand))
	if !g.choose(Decision{Seat: seat, Purpose: ForMulliganBottom, Min: n, Max: n}, ActOrderCard, hand) {
		return false
	}
	g.moveAll(g.takePicks(), arrival{zone: Library, bottom: true})
	player.Kept = true
	return true
}

func (g *Game) redraw(seat Seat) {
	g.players[seat].Mulligans++
	g.note(EventMulliganed, seat, None, g.players[seat].Mulligans)
	var scratch scratchIDs
	g.moveAll(append(scratch[:0], g.zones[seat][Hand]...), arrival{zone: Library, cause: eventNone})
	g.shuffle(seat)
	g.draw(seat, handSize)
}
