package rulebot

import (
	"slices"
	"strings"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots/internal/policy"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/v2proto"
)

// An engine without autopay may offer a play only once its mana floats (spec 7.1,
// 7.6). So the policy is also offered the plays that the untapped sources could
// pay for, and picking one of those picks the next mana ability for it.

// tap is a candidate that makes mana.
type tap struct {
	candidate int
	source    engine.ID
	colors    engine.Colors
}

func (s *Seat) payByHand(d *agents.Decision) int {
	p := &s.position
	taps := p.taps(d.Candidates)
	switch {
	case len(taps) == 0:
	case p.decision.Purpose == engine.ForPriority:
		s.offerUnpaid(taps)
	case p.actions[0].Kind == engine.ActOptionalCost && !slices.ContainsFunc(p.actions, engine.Action.Yes):
		p.offer(taps[0].candidate, engine.Action{Kind: engine.ActOptionalCost, Value: 1})
	}
	pick := s.player.Pick(p)
	a, candidate := p.actions[pick], p.candidates[pick]
	if a.Kind == engine.ActCast && a.Value != policy.Unknown && d.Candidates[candidate].Semantic.Kind == v2proto.KindCastSpell {
		if next, ok := p.nextTap(taps, s.fullPrice(a)); ok {
			return next
		}
	}
	return candidate
}

// fullPrice is a cast's cost with its kicker, and with all the mana there is for X.
func (s *Seat) fullPrice(a engine.Action) engine.ManaCost {
	p := &s.position
	card := p.Card(a.Object)
	cost := s.player.Price(p, a.Object, &card.Ways()[a.Value])
	if cost.X {
		cost.Generic += max(s.player.Mana(p)-cost.Value(), 0)
	}
	for _, ability := range card.Abilities {
		if kicker, ok := ability.(engine.KickerCost); ok {
			cost.Generic += kicker.Mana.Value()
		}
	}
	return cost
}

// taps lists the mana candidates, those without a side effect first.
func (p *position) taps(candidates []v2proto.Candidate) []tap {
	var plain, costly []tap
	for i := range candidates {
		m := &candidates[i].Semantic
		if m.Kind != v2proto.KindActivateManaAbility {
			continue
		}
		t := tap{candidate: i, source: p.handles[m.Source.ID], colors: engine.AnyColor}
		var ability engine.ManaAbility
		if scripts := p.Card(t.source).ManaAbilities(); m.AbilityIndex >= 0 && m.AbilityIndex < len(scripts) {
			ability, _ = scripts[m.AbilityIndex].Part.(engine.ManaAbility)
			t.colors = ability.Colors
		}
		if at := strings.Index("WUBRGC", string(m.Mana)); m.Mana != "" && at >= 0 {
			t.colors = 1 << at
		}
		if ability.HasSideEffect() || ability.Cost.Mana.Value() > 0 {
			costly = append(costly, t)
		} else {
			plain = append(plain, t)
		}
	}
	return append(plain, costly...)
}

func (s *Seat) offerUnpaid(taps []tap) {
	p, me := &s.position, s.position.decision.Seat
	sorceryTime := p.Active() == me && p.Step().IsMain() && len(p.stack) == 0
	offer := func(a engine.Action, cost engine.ManaCost) {
		if next, ok := p.nextTap(taps, cost); ok && !slices.Contains(p.actions, a) {
			p.offer(next, a)
		}
	}
	for _, zone := range [...]engine.Zone{engine.Hand, engine.Graveyard, engine.Battlefield} {
		for _, id := range p.Zone(me, zone) {
			o, card := p.Object(id), p.Card(id)
			castable := sorceryTime || o.Is(engine.Instant) || o.Has(engine.Flash)
			if castable && card == blank && zone == engine.Hand && !o.Is(engine.Land) {
				offer(engine.Action{Kind: engine.ActCast, Object: id, Value: policy.Unknown}, guessCost(o))
			}
			for i := range card.Ways() {
				if way := &card.Ways()[i]; castable && way.From == zone {
					offer(engine.Action{Kind: engine.ActCast, Object: id, Value: int32(i)}, s.player.Price(p, id, way))
				}
			}
			for i, script := range card.Activated() {
				// An ability that taps its source is left to the engine's own offer: the source may be needed for mana.
				if a, _ := script.Part.(engine.Activated); a.From == zone && !a.Cost.Tap && (sorceryTime || !a.SorceryTiming) {
					offer(engine.Action{Kind: engine.ActActivate, Object: id, Value: int32(i)}, a.Cost.Mana)
				}
			}
		}
	}
}

// guessCost takes a card without a definition to need one mana of each of its colors.
func guessCost(o *engine.Object) (cost engine.ManaCost) {
	for colors := o.Colors; colors != 0; colors &= colors - 1 {
		cost.Colored[colors.Index()] = 1
	}
	cost.Generic = max(o.ManaValue-cost.Value(), 0)
	return cost
}

// nextTap returns a mana candidate towards a cost, if the pool falls short of it and the sources can make up the rest.
func (p *position) nextTap(taps []tap, cost engine.ManaCost) (candidate int, ok bool) {
	pool := p.players[p.decision.Seat].Mana
	missing := cost.Value() - pool.Total()
	var used []engine.ID
	take := func(colors engine.Colors) bool {
		i := slices.IndexFunc(taps, func(t tap) bool { return t.colors&colors != 0 && !slices.Contains(used, t.source) })
		if i < 0 {
			return false
		}
		if used = append(used, taps[i].source); len(used) == 1 {
			candidate = taps[i].candidate
		}
		missing--
		return true
	}
	for i, need := range cost.Colored {
		for range need - pool[i] {
			if !take(1 << i) {
				return 0, false
			}
		}
	}
	for missing > 0 {
		if !take(engine.AnyColor | engine.Colorless) {
			return 0, false
		}
	}
	return candidate, len(used) > 0
}
