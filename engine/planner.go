package engine

import (
	"cmp"
	"slices"
)

// planner decides how a player's sources pay for mana costs (spec 7.6, engine_autopay).
//
// Whether a set of sources can pay is decided exactly: few sources have a
// choice that is more than one of color, so solve tries how many of those to
// use, and covers checks the colors with Hall's theorem. To choose a payment,
// plan leaves out one source after another, the most valuable first, as long as
// the rest can still pay.
type planner struct {
	loaded  bool
	seat    Seat
	pool    ManaPool
	sources []source
	// most is an upper bound of the mana to be had.
	most int32
	// filters and assisted count the sources that can cost mana, and those that tap a helper.
	filters, assisted int32
	// helpers is the permanents that an assisted source could tap, itself included.
	helpers []ID
	// spareHelpers counts the helpers that the bill itself does not tap.
	spareHelpers int32
	activations  []Activation
}

// source is a permanent that can make mana now.
type source struct {
	id ID
	// plain costs no mana and filter does. Either may have no script.
	plain, filter yield
	// using is the one in the payment being tried, with no script if neither.
	using yield
	// spared takes the source out of the payment.
	spared   bool
	isHelper bool
	// worth is how much the player would rather keep the source.
	worth int32
}

func (s *source) colors() Colors { return (s.plain.colors | s.filter.colors) & AnyColor }

type yield struct {
	script *Script
	colors Colors
	amount int32
}

func (y yield) assisted() bool { return y.script != nil && y.script.Cost.Choose.Count > 0 }

// ManaColors returns the types of mana of which a permanent's mana ability makes one.
func (g *Game) ManaColors(id ID, ability *Script) Colors {
	if ability.mana.OrChosen {
		return ability.mana.Colors | g.objects[id].Chosen
	}
	return ability.mana.Colors
}

// ManaAmount returns how much mana a permanent's mana ability would make now.
func (g *Game) ManaAmount(id ID, ability *Script) int32 {
	if ability.mana.Amount == nil {
		return 1
	}
	return ability.mana.Amount.value(g, scope{source: id, you: g.objects[id].Owner})
}

// loadPlanner surveys a player's sources, once for all the costs of a decision.
func (g *Game) loadPlanner(seat Seat) *planner {
	p := &g.planner
	if p.loaded && p.seat == seat {
		return p
	}
	p.loaded, p.seat, p.pool = true, seat, g.players[seat].Mana
	p.sources, p.helpers, p.most, p.filters, p.assisted = p.sources[:0], p.helpers[:0], p.pool.Total(), 0, 0
	for _, id := range g.zones[seat][Battlefield] {
		if abilities := g.Card(id).mana; abilities != nil {
			g.loadSource(id, abilities)
		}
	}
	if p.assisted > 0 {
		for i := range p.sources {
			p.sources[i].isHelper = slices.Contains(p.helpers, p.sources[i].id)
		}
	}
	return p
}

func (g *Game) loadSource(id ID, abilities []*Script) {
	p, o := &g.planner, &g.objects[id]
	var plain, filter yield
	for _, script := range abilities {
		if script.Cost.Tap && !o.canTap() || o.Used&script.useBit() != 0 {
			continue
		}
		y := yield{script, g.ManaColors(id, script), g.ManaAmount(id, script)}
		if script.Cost.Mana.Generic > 0 {
			filter = y
			p.filters++
		} else {
			plain = y
		}
	}
	if plain.script == nil && filter.script == nil {
		return
	}
	if plain.assisted() {
		// All assisted sources of the pool take the same kind of helper.
		p.helpers = g.matching(p.helpers[:0], &plain.script.Cost.Choose.Filter, scope{source: id, you: o.Owner})
		p.assisted++
	}
	p.most += max(plain.amount, filter.amount)
	p.sources = append(p.sources, source{id: id, plain: plain, filter: filter})
}

func (g *Game) canPayMana(b *bill) bool {
	total := b.mana.Value()
	if total == 0 {
		return true
	}
	p := g.loadPlanner(b.seat)
	if total > p.most {
		return false
	}
	g.reserve(b)
	return p.solve(&b.mana)
}

// reserve spares the sources that the rest of the bill needs untapped or on the battlefield, and those that would take life it needs.
func (g *Game) reserve(b *bill) {
	p := &g.planner
	for i := range p.sources {
		s := &p.sources[i]
		verb := g.verbFor(b, s.id)
		consumed := s.plain.script != nil && s.plain.script.Cost.Self != PayNothing
		s.spared = verb == PayTap || verb != PayNothing && consumed
	}
	if b.cost.Life > 0 {
		g.reserveLife(g.players[b.seat].Life - b.cost.Life)
	}
	p.spareHelpers = 0
	for _, id := range p.helpers {
		if g.verbFor(b, id) != PayTap {
			p.spareHelpers++
		}
	}
}

// reserveLife spares the sources whose pain is beyond the life to spare, since mana is made before life is paid (CR 601.2g, 119.4).
func (g *Game) reserveLife(spare int32) {
	for i := range g.planner.sources {
		if s := &g.planner.sources[i]; !s.spared {
			pain := g.pain(s)
			if s.spared = pain > spare; !s.spared {
				spare -= pain
			}
		}
	}
}

// verbFor returns what the bill does to a permanent, apart from its mana.
func (g *Game) verbFor(b *bill, id ID) Verb {
	switch {
	case id == b.source && b.cost.Tap:
		return PayTap
	case slices.Contains(g.picks, id):
		return b.cost.Choose.Verb
	case id == b.source:
		return b.cost.Self
	}
	return PayNothing
}

// solve reports whether the sources that are not spared can pay, and leaves how in their using.
// It tries the fewest filters first, so no filter's mana goes to pay for a filter.
func (p *planner) solve(cost *ManaCost) bool {
	colored := cost.Value() - cost.Generic
	for assisted := range p.assisted + 1 {
		for filters := range min(p.filters, colored) + 1 {
			// A source that helps instead adds no mana, only a color, so few need be tried.
			if lacking := p.arrange(assisted, filters); lacking <= colored && p.coversWithHelpers(cost, lacking, 0) {
				return true
			}
		}
	}
	return false
}

// arrange uses all plain sources, and so many assisted ones and filters. It returns how many helpers are lacking.
func (p *planner) arrange(assisted, filters int32) int32 {
	helpers := p.spareHelpers
	for i := range slices.Backward(p.sources) {
		s := &p.sources[i]
		switch {
		case s.spared, s.plain.assisted() && assisted == 0:
			s.using = yield{}
		case s.plain.assisted():
			s.using = s.plain
			assisted--
			helpers--
		case s.filter.script != nil && filters > 0:
			s.using = s.filter
			filters--
		default:
			s.using = s.plain
		}
		if s.tapsHelper() {
			helpers--
		}
	}
	return max(-helpers, 0)
}

// tapsHelper reports whether using the source taps it, so that it cannot also help another.
func (s *source) tapsHelper() bool {
	return s.isHelper && s.using.script != nil && s.using.script.Cost.Tap
}

// coversWithHelpers is covers after so many sources, from an index on, help instead of making mana.
func (p *planner) coversWithHelpers(cost *ManaCost, lacking int32, from int) bool {
	if covered := p.covers(cost); !covered || lacking == 0 {
		return covered
	}
	for i := from; i < len(p.sources); i++ {
		if s := &p.sources[i]; s.tapsHelper() && !s.using.assisted() {
			using := s.using
			if s.using = (yield{}); p.coversWithHelpers(cost, lacking-1, i+1) {
				return true
			}
			s.using = using
		}
	}
	return false
}

// covers reports whether the pool and the sources in use pay the cost and their own.
func (p *planner) covers(cost *ManaCost) bool {
	surplus := p.pool.Total() - cost.Value()
	for i := range p.sources {
		if y := &p.sources[i].using; y.script != nil {
			surplus += y.amount - y.script.Cost.Mana.Generic
		}
	}
	if surplus < 0 {
		return false
	}
	needed := cost.Colors()
	for set := needed; set != 0; set = (set - 1) & needed {
		if p.surplusOf(set, cost) < 0 {
			return false
		}
	}
	return true
}

// surplusOf returns the mana that can be of a set of colors, less the symbols that only those pay.
func (p *planner) surplusOf(set Colors, cost *ManaCost) int32 {
	surplus := int32(0)
	if cost.HybridColors&^set == 0 {
		surplus -= cost.Hybrid
	}
	for rest := set; rest != 0; rest &^= rest.first() {
		surplus += p.pool[rest.Index()] - cost.Colored[rest.Index()]
	}
	for i := range p.sources {
		if y := &p.sources[i].using; y.colors&set != 0 {
			surplus += y.amount
		}
	}
	return surplus
}

// narrow spares every source that the cost can do without, and picks a color for each of the others.
func (p *planner) narrow(cost *ManaCost) {
	slices.SortStableFunc(p.sources, func(a, b source) int { return cmp.Compare(b.worth, a.worth) })
	for i := range p.sources {
		if s := &p.sources[i]; !s.spared {
			s.spared = true
			s.spared = p.solve(cost)
		}
	}
	if !p.solve(cost) {
		panic("engine: an offered cost cannot be paid")
	}
	for i := range p.sources {
		y := &p.sources[i].using
		for rest := y.colors; rest != 0; rest &^= rest.first() {
			if y.colors = rest.first(); p.covers(cost) {
				break
			}
		}
	}
}
