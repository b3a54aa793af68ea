package engine

import "slices"

// bill is a cost as one player has to pay it now. The objects chosen for it so far are in g.picks.
type bill struct {
	cost *Cost
	// mana is the total after X, kicker and discounts (CR 601.2f).
	mana   ManaCost
	seat   Seat
	source ID
}

func newBill(cost *Cost, seat Seat, source ID) bill {
	return bill{cost: cost, mana: cost.Mana, seat: seat, source: source}
}

// canPay reports whether the rest of a bill can be paid, given the objects already chosen.
func (g *Game) canPay(b *bill) bool {
	c := b.cost
	if c.Tap && !g.objects[b.source].canTap() || c.Life > 0 && c.Life > g.players[b.seat].Life || !g.canPayMana(b) {
		return false
	}
	missing := c.Choose.Count - count(g.picks)
	if missing == 0 {
		return true
	}
	var scratch scratchIDs
	options := g.costOptions(scratch[:0], b)
	if count(options) < missing {
		return false
	}
	if c.Choose.Filter.Zone != Battlefield || b.mana.Value() == 0 {
		return true
	}
	// A permanent may be needed for the mana, so the choice matters.
	return slices.ContainsFunc(options, func(id ID) bool { return g.canPayWith(b, id) })
}

func (g *Game) canPayWith(b *bill, id ID) bool {
	g.picks = append(g.picks, id)
	ok := g.canPay(b)
	g.picks = g.picks[:len(g.picks)-1]
	return ok
}

// costOptions appends the objects that could still be chosen for a bill.
func (g *Game) costOptions(found []ID, b *bill) []ID {
	c := b.cost
	// The source cannot pay if it is on its way to the stack, or pays in the same way already.
	sourceBusy := c.Choose.Filter.Zone != Battlefield || c.Choose.Verb == c.Self || c.Choose.Verb == PayTap && c.Tap
	found = g.matching(found, &c.Choose.Filter, scope{source: b.source, you: b.seat})
	return slices.DeleteFunc(found, func(id ID) bool { return id == b.source && sourceBusy || slices.Contains(g.picks, id) })
}

// chooseCostObjects asks for the objects that pay a bill, and reports whether g.picks has them all.
func (g *Game) chooseCostObjects(b *bill, asker ID) bool {
	choice := &b.cost.Choose
	if !g.selecting(choice.Count) {
		return true
	}
	var scratch scratchIDs
	options := slices.DeleteFunc(g.costOptions(scratch[:0], b), func(id ID) bool { return !g.canPayWith(b, id) })
	purpose := [...]Purpose{
		PaySacrifice: ForSacrifice, PayDiscard: ForDiscard, PayExile: ForExile, PayTap: ForTap, PayReturn: ForReturn,
	}[choice.Verb]
	g.offerPicks(Decision{Seat: b.seat, Purpose: purpose, Source: asker, Min: choice.Count, Max: choice.Count}, ActPayWith, options)
	return false
}

// pay pays a whole bill with the objects in g.picks, and returns the card of the first.
func (g *Game) pay(b *bill) (paid CardID) {
	g.payMana(b) // first, so that a permanent can make mana and then be sacrificed (CR 601.2g)
	chosen := g.takePicks()
	if len(chosen) > 0 {
		paid = g.objects[chosen[0]].Face
		g.payWith(b.cost.Choose.Verb, chosen...)
	}
	g.payFromSource(b.cost, b.seat, b.source)
	return paid
}

// payFromSource pays the parts of a cost that need neither mana nor a choice.
func (g *Game) payFromSource(c *Cost, seat Seat, source ID) {
	if c.Tap {
		g.tap(source)
	}
	if c.Counters > 0 {
		g.addCounters(source, c.Counter, c.Counters)
	}
	if c.RevealHand {
		g.revealHand(seat)
	}
	g.changeLife(seat, -c.Life)
	g.payWith(c.Self, source)
}

func (g *Game) payWith(verb Verb, objects ...ID) {
	switch verb {
	case PayNothing:
	case PaySacrifice:
		g.sacrifice(objects...)
	case PayDiscard:
		g.discard(objects...)
	case PayExile:
		g.moveAll(objects, arrival{zone: Exile})
	case PayReturn:
		g.moveAll(objects, arrival{zone: Hand})
	case PayTap:
		for _, id := range objects {
			g.tap(id)
		}
	}
}
