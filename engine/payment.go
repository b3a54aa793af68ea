package engine

import "slices"

// Activation is one use of a mana ability in a payment.
type Activation struct {
	Source  ID
	Ability *Script
	Color   Colors
	Amount  int32
	// Helper is the permanent tapped for the ability's cost, if it needs one.
	Helper ID
}

// Payment is the planner's way to pay a mana cost.
type Payment struct {
	Cost        ManaCost
	Activations []Activation
	// PoolAfter is the mana that is left floating.
	PoolAfter ManaPool
}

// PaymentFor returns how an offered [ActCast], [ActActivate] or [ActPlot] would
// be paid with X at 0 and no kicker. The targets and the objects chosen for
// the cost can still change it, since the planner avoids using those up.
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

// colorsInHand returns the colors that the player's other cards may ask for next.
func (g *Game) colorsInHand(b *bill) Colors {
	var colors Colors
	for _, id := range g.zones[b.seat][Hand] {
		if id != b.source {
			colors |= g.Card(id).Cost.Colors()
		}
	}
	return colors
}

// What makes a source worth keeping, from least to most. Each outweighs all before it.
const (
	worthColor       = 1
	worthWantedColor = 1 << 3
	worthLastOfKind  = 1 << 6
	worthOtherUse    = 1 << 7
	worthEachMana    = 1 << 9
	worthHelper      = 1 << 20
	worthHarm        = 1 << 21
	worthPermanent   = 1 << 22
	worthCreature    = 1 << 23
	worthTarget      = 1 << 24
	worthTheGame     = 1 << 25
)

// appraise ranks the sources: those with side effects are kept first, then the flexible ones.
func (g *Game) appraise(b *bill, wanted Colors) {
	var seen Colors
	life := g.players[b.seat].Life - b.cost.Life
	for i := range g.planner.sources {
		s := &g.planner.sources[i]
		s.worth = 0 // if the rest of the bill takes it away anyway
		if !g.verbFor(b, s.id).removes() {
			s.worth = g.laterWorth(s, wanted, seen)
			seen |= s.colors()
		}
		if s.plain.script != nil {
			s.worth += g.sideEffectWorth(s.id, s.plain.script)
			// The pain of all sources adds up, so those beyond what the player survives come last.
			if pain := g.pain(s); pain > 0 && !s.spared {
				if life -= pain; life <= 0 {
					s.worth += worthTheGame
				}
			}
		}
	}
}

// laterWorth values what a source could do if it were kept. The sources before it make the colors seen.
func (g *Game) laterWorth(s *source, wanted, seen Colors) int32 {
	colors := s.colors()
	worth := int32(colors.Count()*worthColor+(colors&wanted).Count()*worthWantedColor) + s.plain.amount*worthEachMana
	if colors&wanted&^seen != 0 {
		worth += worthLastOfKind
	}
	if g.objects[s.id].Is(Creature) || g.Card(s.id).activatesFrom.has(Battlefield) {
		worth += worthOtherUse
	}
	return worth
}

// pain returns the life that a source's controller loses by using it.
func (g *Game) pain(s *source) (total int32) {
	if o := &g.objects[s.id]; s.plain.script == nil || o.Colors&g.now.Prevented != 0 || o.Has(Lifelink) {
		return 0
	}
	for _, effect := range s.plain.script.Effects {
		if damage, ok := effect.(Damage); ok && damage.To == You {
			n, _ := damage.Amount.(N)
			total += int32(n)
		}
	}
	return total
}

func (g *Game) sideEffectWorth(id ID, ability *Script) int32 {
	o, cost := &g.objects[id], &ability.Cost
	lost := cost.Self != PayNothing || cost.Counters > 0 && o.Toughness-o.Damage <= cost.Counters
	switch {
	case lost && len(g.stack) > 0 && slices.Contains(g.stack[len(g.stack)-1].Chosen(), id):
		return worthTarget
	case lost && o.Is(Creature):
		return worthCreature
	case lost:
		return worthPermanent
	case cost.Choose.Count > 0:
		return worthHelper
	case ability.mana.HasSideEffect():
		return worthHarm
	}
	return 0
}

// cheapestHelper returns the free helper that the player would miss least.
func (g *Game) cheapestHelper(b *bill) ID {
	p := &g.planner
	best, least := None, int32(0)
	for _, id := range p.helpers {
		busy := slices.ContainsFunc(p.activations, func(a Activation) bool {
			return a.Helper == id || a.Source == id && a.Ability.Cost.Tap
		})
		if busy || g.verbFor(b, id) == PayTap {
			continue
		}
		o := &g.objects[id]
		loss := int32(0)
		if o.canTap() && !g.verbFor(b, id).removes() {
			loss = 1 + max(o.Power, 0)
			if abilities := g.Card(id).mana; abilities != nil && abilities[0].Cost.Tap {
				loss += g.ManaAmount(id, abilities[0]) * worthEachMana
			}
		}
		if best == None || loss < least {
			best, least = id, loss
		}
	}
	return best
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
