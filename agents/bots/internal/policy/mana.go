package policy

import "github.com/sbhost/sbhost/engine"

// supply is an estimate of a player's mana. The engine knows exactly, and offers only what can be paid.
type supply struct {
	// now is to be had at once, and spending of that only by giving up a permanent.
	now, spending int32
	// steady is what each turn brings.
	steady int32
	// colors are those of each turn, and ready those to be had now.
	colors, ready engine.Colors
	// sources counts the permanents that make each color.
	sources [5]int32
}

func canTap(o *engine.Object) bool {
	return !o.Flagged(engine.FlagTapped) && (!o.Flagged(engine.FlagSick) || !o.Is(engine.Creature) || o.Has(engine.Haste))
}

func (p *Player) supply(seat engine.Seat) *supply {
	s := &p.supplies[seat]
	if p.supplied[seat] {
		return s
	}
	p.supplied[seat], s.now = true, p.g.Player(seat).Mana.Total()
	for _, id := range p.g.Zone(seat, engine.Battlefield) {
		o := p.g.Object(id)
		f := &cardFacts[o.Face]
		if f.mana == nil && !o.Is(engine.Land) {
			continue
		}
		n, ready := p.yield(id), canTap(o)
		if f.mana != nil {
			ready = ready || !f.mana[0].Cost.Tap
			if f.mana[0].spends {
				if ready {
					s.now, s.spending = s.now+n, s.spending+n
				}
				continue
			}
		}
		if s.steady += n; ready {
			s.now += n
		}
		colors := o.Chosen
		if f.mana != nil {
			colors |= f.mana[0].Colors & engine.AnyColor
		}
		if s.colors |= colors; ready {
			s.ready |= colors
		}
		for ; colors != 0; colors &= colors - 1 {
			s.sources[colors.Index()]++
		}
	}
	return s
}

// yield is the mana that one use of a source makes.
func (p *Player) yield(id engine.ID) int32 {
	if f := p.facts(id); f.mana != nil && f.mana[0].Amount != nil {
		return p.amount(f.mana[0].Amount, &use{source: id, you: p.g.Object(id).Owner})
	}
	return 1
}

// Mana estimates the mana that the deciding seat could spend now.
func (p *Player) Mana(g Position) int32 {
	p.look(g, g.Decision().Seat)
	return p.supply(p.me).now
}

// Price returns the mana cost of casting a card in one of its ways, after discounts.
func (p *Player) Price(g Position, id engine.ID, way *engine.Way) engine.ManaCost {
	p.look(g, g.Decision().Seat)
	return p.price(id, way)
}

func (p *Player) price(id engine.ID, way *engine.Way) engine.ManaCost {
	cost := way.Cost.Mana
	for _, d := range cardFacts[way.Face.ID()].discounts {
		if u := (use{source: id, you: p.me}); p.holds(d.If, &u) {
			cost.Generic = max(cost.Generic-p.amount(d.Amount, &u), 0)
		}
	}
	return cost
}

// extraMana is the worth of n more mana in this phase: that of the best card it would bring within reach.
func (p *Player) extraMana(n int32) float64 {
	if !p.myMainPhase() {
		return 0
	}
	now, best := p.supply(p.me).now, 0.0
	for _, id := range p.g.Zone(p.me, engine.Hand) {
		if f := p.facts(id); f.cost > now && f.cost <= now+n {
			best = max(best, 0.6*(f.worth-f.keep))
		}
	}
	return best
}

// landWorth is that of one more land to a player who counts on so many others beyond those in play.
func (p *Player) landWorth(seat engine.Seat, others int32) float64 {
	have := p.supply(seat).steady + others
	switch spare := have - p.styles[seat].mana; {
	case have < 2:
		return 8
	case spare < -1:
		return 5
	case spare < 0:
		return 3.6
	case spare == 0:
		return 2
	}
	return 1.1
}

// landsInHand counts the lands in hand that come before a card.
func (p *Player) landsInHand(before engine.ID) (n int32) {
	for _, id := range p.g.Zone(p.me, engine.Hand) {
		if id == before {
			break
		}
		if p.g.Object(id).Is(engine.Land) {
			n++
		}
	}
	return n
}

func (p *Player) needsLandDrop() bool {
	return p.myMainPhase() && p.g.Player(p.me).LandsPlayed == 0 && p.landsInHand(engine.None) == 0
}

func (p *Player) landCardWorth(id engine.ID) float64 {
	f := p.facts(id)
	return p.landWorth(p.me, p.landsInHand(id)) + 0.5*p.colorGain(f.colors) + when(f.manaSink, 1.5)
}

// colorGain is the worth of one more source of these colors.
func (p *Player) colorGain(colors engine.Colors) float64 {
	s, gain := p.supply(p.me), 0.0
	for colors &= engine.AnyColor; colors != 0; colors &= colors - 1 {
		i, stuck := colors.Index(), 0.0
		for _, id := range p.g.Zone(p.me, engine.Hand) {
			if p.g.Card(id).Cost.Colored[i] > s.sources[i] {
				stuck = max(stuck+0.2, 1.5)
			}
		}
		gain += stuck + p.styles[p.me].pips[i]/float64(1+s.sources[i]*s.sources[i])
	}
	return gain
}

// landPlay scores playing a land: a tapped one on a turn that can spare the mana, and then by color.
func (p *Player) landPlay(id engine.ID) float64 {
	f := p.facts(id)
	exiled := p.g.Object(id).Zone == engine.Exile
	if !exiled && p.landCardWorth(id) < 2.5 && p.landsInHand(engine.None) == 1 && p.holdsDiscardOutlet() {
		return 0
	}
	colors := p.colorGain(f.colors | f.enters.ChooseFrom)
	if f.mana != nil && f.mana[0].Colors == engine.Colorless {
		colors /= 3 // it takes time or mana to get them
	}
	return 1 + colors + when(exiled, 10) + when(f.enters.Tapped, 1.5) + when(!f.enters.Tapped && p.wouldUseLand(f.colors), 4)
}

func (p *Player) holdsDiscardOutlet() bool {
	for _, id := range p.g.Zone(p.me, engine.Hand) {
		if p.facts(id).discards {
			return true
		}
	}
	return false
}

// wouldUseLand reports whether some cards in hand add up to exactly the mana that an untapped land would give.
func (p *Player) wouldUseLand(colors engine.Colors) bool {
	s, sums := p.supply(p.me), uint64(1)
	for _, id := range p.g.Zone(p.me, engine.Hand) {
		o, f := p.g.Object(id), p.facts(id)
		cost := o.ManaValue
		if ways := p.g.Card(id).Ways(); ways != nil {
			cost = p.price(id, &ways[0]).Value()
		}
		if !o.Is(engine.Land) && o.Colors&^(s.colors|colors) == 0 && (f.keep < 2 || p.g.Turn() > 4) {
			sums |= sums << cost
		}
	}
	return sums>>(s.now+1)&1 != 0
}

// keepsHand decides a mulligan by the hand's mana, and is less choosy with each one taken.
func (p *Player) keepsHand() bool {
	var lands, cheap float64
	hand := p.g.Zone(p.me, engine.Hand)
	for _, id := range hand {
		switch f := p.facts(id); {
		case p.g.Object(id).Is(engine.Land), f.fetchesLand && f.fetchCost == 0:
			lands++
		case f.fetchesLand && f.fetchCost == 1:
			cheap++
		case f.mana != nil && f.cost <= 1:
			cheap += 0.7
		case f.cost == 1:
			cheap += 0.2
		}
	}
	mana := lands + when(lands > 0, cheap)
	switch size := 7 - p.g.Player(p.me).Mulligans; {
	case size >= 7:
		return mana >= 1.95 && lands <= 5
	case size == 6:
		return mana >= 1.5 && lands <= 6
	case size == 5:
		return lands > 0
	}
	return true
}
