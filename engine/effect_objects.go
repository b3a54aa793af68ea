package engine

import (
	"slices"

	"github.com/sbhost/sbhost/engine/card"
)

// applyToObjects carries out a verb that asks nothing and acts on each object that it touches.
func (g *Game) applyToObjects(x *execution) {
	s := x.scope
	ids := g.named(x.touched, s)
	defer g.giveBack(ids)
	switch e := x.effect.(type) {
	case card.Remember:
		g.rebind(s.key, rememberedSlot, ids...)
	case card.Destroy:
		ids = slices.DeleteFunc(g.inZone(ids, Battlefield), func(id ID) bool { return g.survivesDestruction(id, !e.NoRegeneration) })
		g.moveAll(ids, arrival{zone: Graveyard, cause: EventDied})
		g.resultOfMove(x, ids)
	case card.Sacrifice:
		ids = g.inZone(ids, Battlefield)
		if !x.script.code[max(x.pc-1, 0)].preparing { // CR 701.21a
			ids = slices.DeleteFunc(ids, func(id ID) bool { return !g.seats(e.Who, s).has(g.objects[id].Controller) })
		}
		g.sacrifice(ids...)
		g.resultOfMove(x, ids)
	case card.Discard:
		ids = g.inZone(ids, Hand)
		g.discard(0, ids...)
		g.resultOfMove(x, ids)
	case card.Look:
		ids = g.inZone(ids, Library)
		for _, id := range ids {
			g.know(s.you, &g.objects[id], Knowledge{How: LookedAt})
		}
		g.result(x, ids)
	case card.Reveal:
		ids = g.inZone(ids, Library)
		g.revealInLibrary(ids...)
		g.result(x, ids)
	case card.Modify:
		g.modify(x, g.inZone(ids, Battlefield), e.Until)
	case card.Allow:
		for _, id := range g.inZone(ids, Exile) {
			p := permission{object: id, expiry: g.expiryOf(e.Until, s.you), method: e.Method, only: e.Only, sorceryTiming: e.SorceryTiming}
			p.firstTurn = g.now.turn + int32(only(e.Later, uint8(1)))
			g.permissions = append(g.permissions, p)
		}
	case card.CounterSpell:
		for _, id := range g.inZone(ids, Stack) {
			if g.objects[id].Rules&card.CantBeCountered == 0 {
				g.removeFromStack(id, EventCountered)
			}
		}
	case card.PutCounters:
		n := g.positive(orOne(e.N), s)
		for _, id := range ids {
			if id.IsPlayer() || g.objects[id].Zone == Battlefield {
				g.addCounters(id, e.Kind, n)
			}
		}
	default:
		for _, id := range g.inZone(ids, Battlefield) {
			g.applyToPermanent(x, id)
		}
	}
}

func (g *Game) applyToPermanent(x *execution, id ID) {
	o, source := &g.objects[id], x.scope.source
	switch x.effect.(type) {
	case card.Tap:
		g.tap(id)
	case card.Untap:
		g.untap(id)
	case card.Attach:
		if g.objects[source].Zone == Battlefield && g.canAttach(source, id) {
			g.attach(source, id)
		}
	case card.Pair:
		g.pair(source, id, x.scope.you)
	case card.Recover:
		o.Damage, o.Flags = 0, o.Flags&^flagDeathtouched
		g.removeFromCombat(id)
		g.tap(id)
	case card.TurnOver:
		g.turnOver(id)
	}
}

// inZone keeps the objects of a list that are in a zone.
func (g *Game) inZone(ids []ID, zone Zone) []ID {
	return slices.DeleteFunc(ids, func(id ID) bool { return g.objects[id].Zone != zone })
}

// resultOfMove is result for objects that have moved. Only those in a public zone can be named again (CR 400.7j).
func (g *Game) resultOfMove(x *execution, moved []ID) {
	done := count(moved)
	g.result(x, slices.DeleteFunc(moved, func(id ID) bool { return id == None || g.objects[id].Zone.Hidden() }))
	x.scope.done = done
}

func (g *Game) turnOver(id ID) {
	o := &g.objects[id]
	switch back := g.table.cards[o.Front].back; {
	case o.Face != o.Front:
		o.Face, o.Flags = o.Front, o.Flags&^FlagFaceDown
	case back != nil:
		o.Face = back.id
	default:
		return
	}
	o.timestamp = g.tick() // CR 613.7f, 613.7g
	g.note(EventTurnedOver, o.Controller, id, 0)
	g.applyLayers()
}

func (g *Game) modify(x *execution, permanents []ID, until card.Duration) {
	m := modification{timestamp: g.tick(), expiry: g.expiryOf(until, x.scope.you), change: x.change.id, color: x.scope.color}
	m.base, m.added = g.sizes(x.change, x.scope)
	for _, m.object = range permanents {
		g.modifications = append(g.modifications, m)
	}
	g.applyLayers()
}

func (g *Game) moveNamed(x *execution, e *card.Move) bool {
	s := x.scope
	ids := g.named(e.What, s)
	defer g.giveBack(ids)
	if e.To == Library && len(ids) > 1 && !e.Shuffled && !g.orderForLibrary(x, e, ids) {
		return false
	}
	to := arrival{
		zone: e.To, cause: EventMoved, transformed: e.Transformed, counters: g.positive(e.Counters, s),
		flags: only(e.Tapped, FlagTapped) | only(e.Attacking && g.now.attacked, FlagAttacking) | only(e.FaceDown, FlagFaceDown),
		depth: e.Depth, bottom: e.Bottom, unplaced: e.Random && len(ids) > 1, revealed: e.Revealed,
	}
	_, to.fromTop = e.What.(card.Top)
	if to.fromTop && e.To == Graveyard {
		to.cause = EventMilled
	}
	if special, ok := x.script.Part.(card.Special); ok && special.Action == card.Plot {
		to.cause = EventPlotted
	}
	if e.Linked {
		to.exiledBy = s.source
	}
	if e.Under != nil {
		to.under = g.seat(e.Under, s).ID()
	}
	if e.AttachedTo != nil {
		to.attachedTo = g.first(e.AttachedTo, s)
	}
	owners := only(e.Shuffled, g.shufflers(x))
	ids = slices.DeleteFunc(ids, func(id ID) bool { return !g.canArrive(id, &to) })
	for _, id := range ids {
		owners |= 1 << g.objects[id].Owner
	}
	if e.To.Hidden() {
		g.result(x, ids) // before the move, which leaves the last known information of those that were public
	}
	g.moveAll(ids, to)
	for _, owner := range only(e.Shuffled, owners).inOrder(g) {
		g.shuffle(owner)
	}
	if !e.To.Hidden() {
		g.resultOfMove(x, ids)
	}
	return true
}

// shufflers returns the players who shuffle even if a move finds none of their cards (CR 701.24d).
func (g *Game) shufflers(x *execution) seatSet {
	move, _ := x.declared.(card.Move)
	if pick, ok := move.What.(card.Pick); ok {
		move.What = pick.From
	}
	if filter, _ := move.What.(card.Filter); filter.Whose != nil {
		return g.seats(filter.Whose, x.scope)
	}
	return 0
}

// canArrive applies CR 400.4a, 303.4i and 712.14a.
func (g *Game) canArrive(id ID, to *arrival) bool {
	front := g.table.cards[g.objects[id].Front]
	switch {
	case id.IsPlayer(), g.objects[id].Zone == to.zone && to.zone != Library:
		return false
	case to.zone != Battlefield:
		return true
	case front.enchant != nil:
		return g.canAttach(id, to.attachedTo)
	}
	return front.printed.Is(card.PermanentTypes) && (!to.transformed || front.back != nil)
}

// orderForLibrary puts cards into the order in which they go to a library, and reports whether that is done (CR 401.4).
func (g *Game) orderForLibrary(x *execution, e *card.Move, cards []ID) bool {
	owner := g.objects[cards[0]].Owner
	if e.Random {
		g.randomize(cards, owner)
		return true
	}
	last := count(cards) - 1 // which is implied (spec 7.5)
	if g.selecting(last) {
		for _, id := range cards {
			g.show(id, owner.Viewer())
		}
		g.sortOptions(cards, owner)
		g.offerUnpicked(ActOrderCard, cards)
		d := Decision{Seat: owner, Purpose: ForLibraryTop, Source: x.object, Index: count(g.picks), Count: last, Picked: count(g.picks), Max: count(cards)}
		if e.Bottom {
			d.Purpose = ForLibraryBottom
		}
		g.pose(d)
		return false
	}
	g.pickRest(cards)
	copy(cards, g.takePicks())
	if !e.Bottom {
		slices.Reverse(cards)
	}
	return true
}

func (g *Game) createTokens(x *execution, e *card.Create) {
	tokens := g.borrow()
	for _, seat := range g.seats(e.Who, x.scope).inOrder(g) {
		for range g.positive(orOne(e.N), x.scope) {
			tokens = append(tokens, g.create(x.cards[0].id, seat, FlagToken|only(e.Copy, FlagCopy)))
		}
	}
	g.moveAll(tokens, arrival{zone: Battlefield, cause: EventCreated, flags: only(e.Tapped, FlagTapped)})
	g.result(x, tokens)
	g.giveBack(tokens)
}

// proliferate applies CR 701.34a.
func (g *Game) proliferate(x *execution) bool {
	options := g.borrow()
	for _, p := range g.piles {
		if g.objects[p.on].Zone != Gone && !slices.Contains(options, p.on) {
			options = append(options, p.on)
		}
	}
	defer g.giveBack(options)
	g.sortOptions(options, x.scope.you)
	if !g.choose(Decision{Seat: x.scope.you, Purpose: ForSelection, Source: x.object, Max: count(options)}, ActSelect, options) {
		return false
	}
	chosen := g.takePicks()
	for _, p := range g.piles {
		if slices.Contains(chosen, p.on) {
			g.addCounters(p.on, g.table.counters[p.kind].name, 1)
		}
	}
	return true
}
