package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/cards"
)

// byHand tries every way to use a player's mana abilities. It shares no code with the planner.
type byHand struct {
	g       *engine.Game
	seat    engine.Seat
	cost    engine.ManaCost
	sources []engine.ID
	tapped  map[engine.ID]bool
	// kept must still be on the battlefield afterwards.
	kept engine.ID
}

func newByHand(g *engine.Game, seat engine.Seat, cost engine.ManaCost) *byHand {
	h := &byHand{g: g, seat: seat, cost: cost, tapped: map[engine.ID]bool{}}
	var filters []engine.ID
	for _, id := range g.Zone(seat, engine.Battlefield) {
		h.tapped[id] = g.Object(id).Flagged(engine.FlagTapped)
		if n := len(g.Card(id).ManaAbilities()); n > 1 {
			filters = append(filters, id)
		} else if n > 0 {
			h.sources = append(h.sources, id)
		}
	}
	// A filter goes last, when there is mana to feed it, and twice, so that any filter can feed another.
	h.sources = slices.Concat(h.sources, filters, filters)
	return h
}

func (h *byHand) pays(next int, pool engine.ManaPool) bool {
	if next == len(h.sources) {
		return poolPays(pool, h.cost)
	}
	for _, ability := range h.g.Card(h.sources[next]).ManaAbilities() {
		if h.paysUsing(ability, next, pool) {
			return true
		}
	}
	return h.pays(next+1, pool)
}

func (h *byHand) paysUsing(ability *engine.Script, next int, pool engine.ManaPool) bool {
	id, cost := h.sources[next], ability.Cost
	o := h.g.Object(id)
	sick := o.Is(engine.Creature) && o.Flagged(engine.FlagSick) && !o.Has(engine.Haste)
	if cost.Tap && (h.tapped[id] || sick) || o.Used != 0 && cost.Counters > 0 || cost.Self != engine.PayNothing && id == h.kept {
		return false
	}
	if cost.Tap {
		h.tapped[id] = true
		defer func() { h.tapped[id] = false }()
	}
	produce := func(pool engine.ManaPool) bool {
		for color := range pool {
			made := pool
			made[color] += h.g.ManaAmount(id, ability)
			if h.g.ManaColors(id, ability)&(1<<color) != 0 && h.pays(next+1, made) {
				return true
			}
		}
		return false
	}
	switch {
	case cost.Choose.Count > 0:
		return slices.ContainsFunc(h.g.Zone(h.seat, engine.Battlefield), func(helper engine.ID) bool {
			if h.tapped[helper] || !h.g.Object(helper).Is(engine.Creature) {
				return false
			}
			h.tapped[helper] = true
			defer func() { h.tapped[helper] = false }()
			return produce(pool)
		})
	case cost.Mana.Generic > 0:
		for color, n := range pool {
			fed := pool
			if fed[color]--; n > 0 && produce(fed) {
				return true
			}
		}
		return false
	}
	return produce(pool)
}

func poolPays(pool engine.ManaPool, cost engine.ManaCost) bool {
	hybrid := int32(0)
	for color, n := range pool {
		if n < cost.Colored[color] {
			return false
		}
		if cost.HybridColors&(1<<color) != 0 {
			hybrid += n - cost.Colored[color]
		}
	}
	return hybrid >= cost.Hybrid && pool.Total() >= cost.Value()
}

// checkOffers holds each plain spell in the hand to the search by hand. Plain
// spells have no target, no discount, and at most an artifact or creature to sacrifice.
func checkOffers(t *testing.T, g *engine.Game) (offers, refusals int) {
	t.Helper()
	seat := g.Decision().Seat
	for _, id := range g.Zone(seat, engine.Hand) {
		card := g.Card(id)
		discounted := slices.ContainsFunc(card.Abilities, func(a engine.Ability) bool { _, ok := a.(engine.Discount); return ok })
		if card.Ways() == nil || discounted || card.Ways()[0].Modes[0].Target.Max() > 0 || card.Ways()[0].Cost.Choose.Verb == engine.PayDiscard {
			continue
		}
		h, floating := newByHand(g, seat, card.Cost), g.Player(seat).Mana
		payable := h.pays(0, floating)
		if card.Ways()[0].Cost.Choose.Count > 0 {
			payable = slices.ContainsFunc(g.Zone(seat, engine.Battlefield), func(victim engine.ID) bool {
				h.kept = victim
				return g.Object(victim).Is(engine.Artifact|engine.Creature) && h.pays(0, floating)
			})
		}
		if offered := slices.Contains(g.Actions(), engine.Action{Kind: engine.ActCast, Object: id}); offered != payable {
			var board []string
			for _, source := range g.Zone(seat, engine.Battlefield) {
				board = append(board, g.Card(source).Name)
			}
			t.Fatalf("%s: offered %v, payable %v, with %v and %q", card.Name, offered, payable, floating, board)
		} else if offered {
			offers++
		} else {
			refusals++
		}
	}
	return offers, refusals
}

func TestPayableSpellsAreOfferedInGames(t *testing.T) {
	eachDecision(t, 6, func(t *testing.T, g *trial) {
		d := g.Decision()
		sorceryTime := d.Purpose == engine.ForPriority && d.Seat == g.Active() && g.Step().IsMain() && len(g.Stack()) == 0
		if sorceryTime && len(newByHand(g.Game, d.Seat, engine.ManaCost{}).sources) <= 7 {
			checkOffers(t, g.Game)
		}
	})
}

func TestPayableSpellsAreOfferedOnOddBoards(t *testing.T) {
	lookup := func(names ...string) (list []*engine.Card) {
		for _, name := range names {
			list = append(list, cards.Lookup(name))
		}
		return list
	}
	sources := lookup("Saruli Caretaker", "Saruli Caretaker", "Heap Gate", "Heap Gate", "Priest of Titania", "Llanowar Elves",
		"Elves of Deep Shadow", "Overgrown Battlement", "Wall of Roots", "Tinder Wall", "Lotus Petal", "Eldrazi Spawn Token",
		"Drossforge Bridge", "Sea Gate", "Forest", "Basilisk Gate", "Quirion Ranger")
	hand := lookup("Burning-Tree Emissary", "Sneaky Snacker", "Writhing Chrysalis", "Lórien Revealed", "Balustrade Spy",
		"Fanatical Offering", "Lembas", "Sacred Cat", "Lotleth Giant")
	random, offers, refusals := rand.New(rand.NewPCG(1, 1)), 0, 0
	for range 4000 {
		side := engine.Side{Hand: hand}
		side.Mana[random.IntN(6)] = random.Int32N(2)
		for range 1 + random.IntN(5) {
			side.Battlefield = append(side.Battlefield, engine.Permanent{
				Card: sources[random.IntN(len(sources))], Tapped: random.IntN(8) == 0, Sick: random.IntN(6) == 0, Chosen: engine.White,
			})
		}
		g := engine.NewPosition(pool, engine.Position{Sides: [2]engine.Side{side}})
		yes, no := checkOffers(t, g)
		offers, refusals = offers+yes, refusals+no
		for _, action := range g.Actions() {
			checkPlan(t, g, action)
		}
	}
	if offers < 1000 || refusals < 1000 {
		t.Errorf("only %d offers and %d refusals were checked", offers, refusals)
	}
}

// checkPlan checks that a payment taps nothing twice and that its mana adds up.
func checkPlan(t *testing.T, g *engine.Game, action engine.Action) {
	t.Helper()
	payment, ok := g.PaymentFor(action)
	if !ok {
		return
	}
	spent, cost := g.Player(engine.P0).Mana, payment.Cost
	var tapped []engine.ID
	for _, a := range payment.Activations {
		spent[a.Color.Index()] += a.Amount
		cost.Generic += a.Ability.Cost.Mana.Generic
		if a.Ability.Cost.Tap {
			tapped = append(tapped, a.Source)
		}
		if a.Ability.Cost.Choose.Count > 0 {
			tapped = append(tapped, a.Helper)
		}
	}
	for color, left := range payment.PoolAfter {
		spent[color] -= left
	}
	slices.Sort(tapped)
	twice := len(slices.Compact(slices.Clone(tapped))) < len(tapped) || slices.Contains(tapped, engine.None)
	if twice || slices.Min(payment.PoolAfter[:]) < 0 || !poolPays(spent, cost) || spent.Total() != cost.Value() {
		t.Fatalf("%s is paid by %+v", g.Card(action.Object).Name, payment)
	}
}
