package engine

import "slices"

// Activation is one use of a mana ability in a payment.
type Activation struct {
	Source  ID
	Ability *Script
	// Amount mana of Color is made.
	Color  Colors
	Amount int32
	// Helper is the permanent tapped for the ability's cost, if it needs one.
	Helper ID
}

// Payment is the planner's way to pay a mana cost.
type Payment struct {
	// Cost is the total, after discounts.
	Cost        ManaCost
	Activations []Activation
	// PoolAfter is the mana that is left floating.
	PoolAfter ManaPool
}

// PaymentFor returns how an offered [ActCast], [ActActivate] or [ActPlot] would
// be paid with X at 0 and no kicker. The targets and the objects chosen for
// the cost can still change it, since the planner avoids using those up.
// It reports false for any other kind of action.
func (g *Game) PaymentFor(a Action) (Payment, bool) {
	var b bill
	switch seat := g.decision.Seat; a.Kind {
	case ActCast:
		b = g.spellBill(&g.Card(a.Object).ways[a.Value], scope{source: a.Object, you: seat})
	case ActActivate:
		b = newBill(&g.Card(a.Object).activated[a.Value].Cost, seat, a.Object)
	case ActPlot:
		b = newBill(g.Card(a.Object).plot, seat, a.Object)
	default:
		return Payment{}, false
	}
	payment := g.plan(&b)
	payment.Activations = slices.Clone(payment.Activations)
	return payment, true
}

// plan chooses the payment of a bill's mana. Its activations hold until the next plan.
func (g *Game) plan(b *bill) Payment {
	payment := Payment{Cost: b.mana, PoolAfter: g.players[b.seat].Mana}
	if b.mana.Value() == 0 {
		return payment
	}
	p := g.loadPlanner(b.seat)
	wanted := g.colorsInHand(b)
	g.reserve(b)
	g.appraise(b, wanted)
	p.narrow(&b.mana)
	p.loaded = false // narrow has reordered the sources
	total := b.mana
	p.activations = p.activations[:0]
	for _, s := range p.sources {
		if y := s.using; y.script != nil {
			p.activations = append(p.activations, Activation{Source: s.id, Ability: y.script, Color: y.colors, Amount: y.amount})
			payment.PoolAfter[y.colors.Index()] += y.amount
			total.Generic += y.script.Cost.Mana.Generic
		}
	}
	for i := range p.activations {
		if p.activations[i].Ability.Cost.Choose.Count > 0 {
			p.activations[i].Helper = g.cheapestHelper(b)
		}
	}
	payment.Activations = p.activations
	payment.PoolAfter.spend(total, wanted)
	return payment
}

// spend takes a cost out of a pool that covers it, keeping the wanted colors where it can.
func (p *ManaPool) spend(cost ManaCost, wanted Colors) {
	for i, n := range cost.Colored {
		p[i] -= n
	}
	for range cost.Hybrid {
		p[p.mostSpare(cost.HybridColors, wanted)]--
	}
	for range cost.Generic {
		p[p.mostSpare(AnyColor|Colorless, wanted)]--
	}
}

func (p *ManaPool) mostSpare(among, wanted Colors) int {
	if among&Colorless != 0 && p[Colorless.Index()] > 0 {
		return Colorless.Index()
	}
	best, bestScore := 0, int32(0)
	for i, n := range p {
		if n == 0 || among&(1<<i) == 0 {
			continue
		}
		if wanted&(1<<i) == 0 {
			return i
		}
		if n > bestScore {
			best, bestScore = i, n
		}
	}
	return best
}

// payMana activates the planned sources and pays. Helpers are tapped first,
// since one may then be sacrificed for its own mana.
func (g *Game) payMana(b *bill) {
	payment := g.plan(b)
	for _, a := range payment.Activations {
		if a.Helper != None {
			g.tap(a.Helper)
		}
	}
	for _, a := range payment.Activations {
		g.makeMana(a)
	}
	g.players[b.seat].Mana = payment.PoolAfter
}

// activateMana carries out a mana ability that a player chose with priority.
func (g *Game) activateMana(a Action) {
	ability := g.Card(a.Object).mana[a.Value]
	b := newBill(&ability.Cost, g.objects[a.Object].Owner, a.Object)
	g.payMana(&b)
	if a.Other != None {
		g.tap(a.Other)
	}
	g.makeMana(Activation{Source: a.Object, Ability: ability, Color: a.Color, Amount: g.ManaAmount(a.Object, ability)})
}

// makeMana resolves a mana ability whose mana and helper are paid. The source
// pays last, so that it is still there to be named.
func (g *Game) makeMana(a Activation) {
	o := &g.objects[a.Source]
	s := scope{source: a.Source, you: o.Owner}
	o.Used |= a.Ability.useBit()
	g.addMana(s.you, a.Source, a.Color, a.Amount)
	for _, effect := range a.Ability.Effects {
		effect.resolve(g, nil, s)
	}
	g.payFromSource(&a.Ability.Cost, s.you, a.Source)
}
