package engine

import "math/bits"

// draw draws cards one at a time (CR 121.2).
func (g *Game) draw(seat Seat, n int32) {
	for range n {
		top := g.topOfLibrary(seat)
		if top == None {
			g.players[seat].DrewFromEmpty = true
			return
		}
		g.move(top, arrival{zone: Hand, cause: EventDrew})
		g.players[seat].Drawn++
		g.fire(happening{on: OnDraw, player: seat, nth: g.players[seat].Drawn})
	}
}

func (g *Game) topOfLibrary(seat Seat) ID {
	library := g.zones[seat][Library]
	if len(library) == 0 {
		return None
	}
	return library[len(library)-1]
}

// topCards appends up to n cards of a library, the top one first.
func (g *Game) topCards(cards []ID, seat Seat, n int32) []ID {
	library := g.zones[seat][Library]
	for i := range min(n, count(library)) {
		cards = append(cards, library[count(library)-1-i])
	}
	return cards
}

func (g *Game) shuffle(seat Seat) {
	library := g.zones[seat][Library]
	for i := len(library) - 1; i > 0; i-- {
		// Not rand.Shuffle, whose use of the stream may change between Go releases.
		j, _ := bits.Mul64(g.shuffles[seat].Uint64(), uint64(i+1))
		library[i], library[j] = library[j], library[i]
	}
	for _, id := range library {
		g.objects[id].Known, g.objects[id].Serials = [2]Knowledge{}, [viewers]uint32{}
	}
	g.note(EventShuffled, seat, None, 0)
}

func (g *Game) discard(cards ...ID) {
	for _, id := range cards {
		if !g.objects[id].Has(Madness) {
			g.move(id, arrival{zone: Graveyard, cause: EventDiscarded})
			continue
		}
		g.move(id, arrival{zone: Exile, cause: EventDiscarded}) // CR 702.35a
		g.fire(happening{on: onMadness, object: id, player: g.objects[id].Owner})
	}
}

// discardChosen has a player choose n cards and discard them, and reports whether that is done.
func (g *Game) discardChosen(seat Seat, n int32, source ID) bool {
	hand := g.zones[seat][Hand]
	n = min(n, count(hand))
	if !g.choose(Decision{Seat: seat, Purpose: ForDiscard, Source: source, Min: n, Max: n}, ActSelect, hand) {
		return false
	}
	g.discard(g.takePicks()...)
	return true
}

func (g *Game) sacrifice(permanents ...ID) {
	for _, id := range permanents {
		g.fire(happening{on: OnSacrifice, object: id, player: g.objects[id].Owner})
	}
	g.moveAll(permanents, arrival{zone: Graveyard, cause: EventSacrificed})
}

func (g *Game) tap(id ID) {
	if o := &g.objects[id]; !o.Flagged(FlagTapped) {
		o.Flags |= FlagTapped
		g.note(EventTapped, o.Owner, id, 0)
	}
}

func (g *Game) untap(id ID) {
	switch o := &g.objects[id]; {
	case !o.Flagged(FlagTapped):
	case o.Counters[Stun] > 0: // CR 122.1d
		g.addCounters(id, Stun, -1)
	default:
		o.Flags &^= FlagTapped
		g.note(EventUntapped, o.Owner, id, 0)
	}
}

func (g *Game) addCounters(id ID, kind Counter, n int32) {
	o := &g.objects[id]
	o.Counters[kind] += n
	if g.sink != nil {
		g.sink.Event(Event{Kind: EventCounters, Player: o.Owner, Object: g.mention(id), Counter: kind, Amount: n})
	}
	g.applyLayers()
	if kind == Lore {
		for chapter := o.Counters[Lore] - n + 1; chapter <= o.Counters[Lore]; chapter++ { // CR 714.2b
			g.fire(happening{on: OnLore, object: id, player: o.Owner, nth: chapter})
		}
	}
}

// attach attaches a permanent to a creature, or to nothing.
func (g *Game) attach(id, host ID) {
	g.objects[id].AttachedTo = host
	g.notePair(EventAttached, g.objects[id].Owner, id, host, 0)
	g.applyLayers()
}

func (g *Game) canAttach(id, host ID) bool {
	return g.objects[host].Is(Creature) && !g.protected(host, id) // CR 702.16c, 702.16d
}

// protected reports whether a permanent has protection from a source.
func (g *Game) protected(id, source ID) bool {
	o := &g.objects[id]
	return o.Has(Protection) && source != None && g.fits(g.Card(id).protection, source, scope{source: id, you: o.Owner})
}

func (g *Game) changeLife(seat Seat, by int32) {
	if by != 0 {
		g.players[seat].Life += by
		g.note(EventLifeChanged, seat, None, by)
	}
}

// damage has a source deal damage to a player or creature, and reports whether any was dealt (CR 120.3).
func (g *Game) damage(source, to ID, n int32) bool {
	if n <= 0 {
		return false
	}
	from := &g.objects[source]
	if from.Colors&g.now.Prevented != 0 || to.IsObject() && g.protected(to, source) {
		g.notePair(EventPrevented, from.Owner, source, to, n)
		return false
	}
	g.notePair(EventDamaged, from.Owner, source, to, n)
	if to.IsPlayer() {
		g.players[to.Seat()].Life -= n
	} else {
		g.objects[to].Damage += n
		if from.Has(Deathtouch) {
			g.objects[to].Flags |= flagDeathtouched
		}
	}
	if from.Has(Lifelink) {
		g.changeLife(from.Owner, n)
	}
	return true
}

func (g *Game) addMana(seat Seat, source ID, color Colors, n int32) {
	g.players[seat].Mana[color.Index()] += n
	if g.sink != nil {
		g.sink.Event(Event{Kind: EventManaAdded, Player: seat, Object: g.mention(source), Color: color, Amount: n})
	}
}
