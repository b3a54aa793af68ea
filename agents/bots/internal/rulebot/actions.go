package rulebot

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots/internal/policy"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
)

// translate lists the candidates as the engine's actions. Those that the policy has no use for are left out.
func (s *Seat) translate(d *agents.Decision) {
	p, first := &s.position, &d.Candidates[0].Semantic
	p.actions, p.candidates, p.options = p.actions[:0], p.candidates[:0], p.options[:0]
	p.decision = engine.Decision{Seat: engine.Seat(p.view.Viewer), Index: int32(d.Group.SubstepIndex), Count: int32(d.Group.SubstepCount)}
	if d.Context.Kind != v2proto.ContextChoice && first.Kind.IsPriority() {
		p.decision.Purpose = engine.ForPriority
		p.offer(0, engine.Action{Kind: engine.ActPass})
		for i := range d.Candidates {
			s.translatePlay(i, &d.Candidates[i].Semantic)
		}
		return
	}
	for i := range d.Candidates {
		m := &d.Candidates[i].Semantic
		if a, ok := p.choice(m); ok {
			p.decision.Source = p.handles[m.Source.ID]
			p.decision.Purpose = cmp.Or(p.decision.Purpose, purposes[string(m.Purpose)], purposes[string(m.CostKind)], purposes[string(m.Cost)])
			p.offer(i, a)
		}
	}
}

func (p *position) offer(candidate int, a engine.Action) {
	p.actions, p.candidates = append(p.actions, a), append(p.candidates, candidate)
}

func (s *Seat) translatePlay(candidate int, m *v2proto.Semantic) {
	p := &s.position
	a := engine.Action{Object: p.handles[m.Source.ID], Value: policy.Unknown}
	if a.Object == engine.None {
		return
	}
	switch card := p.Card(a.Object); {
	case m.Kind == v2proto.KindPlayLand:
		a.Kind = engine.ActPlayLand
	case m.Kind == v2proto.KindSpecialAction && m.Action == v2proto.ActionPlot:
		a.Kind = engine.ActPlot
	case m.Kind == v2proto.KindCastSpell && m.Method == "" && card != blank:
		s.offerWays(candidate, a.Object)
		return
	case m.Kind == v2proto.KindCastSpell:
		a.Kind, a.Value = engine.ActCast, wayIndex(card, m.Method)
	case m.Kind == v2proto.KindActivateAbility:
		if a.Kind = engine.ActActivate; m.AbilityIndex >= 0 && m.AbilityIndex < len(card.Activated()) {
			a.Value = int32(m.AbilityIndex)
		} else if s.byName[m.Source.Name] >= unknownPlaysOfCard {
			return
		}
	default:
		return
	}
	p.offer(candidate, a)
}

// offerWays offers a cast whose method is asked later, in each way that seems payable.
func (s *Seat) offerWays(candidate int, id engine.ID) {
	p := &s.position
	zone, ways := p.Object(id).Zone, p.Card(id).Ways()
	for i := range ways {
		way := &ways[i]
		here := way.From == zone || way.From == engine.Hand && zone == engine.Exile
		if here && s.player.Price(p, id, way).Value() <= s.player.Mana(p) {
			p.offer(candidate, engine.Action{Kind: engine.ActCast, Object: id, Value: int32(i)})
		}
	}
}

func wayIndex(card *engine.Card, method v2proto.Method) int32 {
	// Engines differ in their word for a way that the protocol does not name.
	unnamed := method == v2proto.MethodAdventure || method == v2proto.MethodAlternative || method == v2proto.MethodOther
	found := int32(policy.Unknown)
	for i, way := range card.Ways() {
		switch {
		case env.Method(way.Method) == method:
			return int32(i)
		case unnamed && (way.Method == engine.ByOmen || way.Method == engine.ByBestow):
			found = int32(i)
		}
	}
	return found
}

func (p *position) choice(m *v2proto.Semantic) (a engine.Action, ok bool) {
	object := cmp.Or(p.target(m.Target), p.handles[m.Object.ID])
	answer := func(kind engine.ActionKind) engine.Action {
		if m.Yes {
			return engine.Action{Kind: kind, Object: object, Value: 1}
		}
		return engine.Action{Kind: kind, Object: object}
	}
	switch m.Kind {
	case v2proto.KindChooseTarget:
		return engine.Action{Kind: engine.ActTarget, Object: object}, object != engine.None
	case v2proto.KindChooseCostTarget:
		return engine.Action{Kind: engine.ActPayWith, Object: object}, object != engine.None
	case v2proto.KindSelectObject:
		return engine.Action{Kind: engine.ActSelect, Object: object}, object != engine.None
	case v2proto.KindOrderPick:
		return engine.Action{Kind: engine.ActOrderCard, Object: object}, object != engine.None
	case v2proto.KindArrangeCard:
		return engine.Action{Kind: engine.ActArrange, Object: object, Value: int32(destinations[m.Destination])}, object != engine.None
	case v2proto.KindDistribute:
		return engine.Action{Kind: engine.ActAssignDamage, Object: object, Value: int32(m.Number)}, true
	case v2proto.KindFinishTargetSelection, v2proto.KindFinishSelection:
		return engine.Action{Kind: engine.ActFinishSelect}, true
	case v2proto.KindChooseCastMethod:
		source := p.handles[m.Source.ID]
		return engine.Action{Kind: engine.ActCast, Object: source, Value: wayIndex(p.Card(source), m.Method)}, true
	case v2proto.KindChooseSpellMode:
		return engine.Action{Kind: engine.ActMode, Value: int32(m.Index)}, m.Index >= 0
	case v2proto.KindChooseOption:
		p.options = append(p.options, m.Label.Value)
		return engine.Action{Kind: engine.ActOption, Value: int32(len(p.options) - 1)}, true
	case v2proto.KindChooseColor:
		return engine.Action{Kind: engine.ActColor, Color: colorBits[m.Color]}, colorBits[m.Color] != 0
	case v2proto.KindChooseNumber:
		return engine.Action{Kind: engine.ActNumber, Value: int32(m.Number)}, true
	case v2proto.KindChooseBoolean:
		return answer(engine.ActBoolean), true
	case v2proto.KindOptionalCost:
		return answer(engine.ActOptionalCost), true
	case v2proto.KindOptionalCast:
		return answer(engine.ActOptionalCast), true
	case v2proto.KindMulligan:
		return answer(engine.ActMulligan), true
	case v2proto.KindChooseCostOption:
		return engine.Action{Kind: engine.ActCostOption, Value: p.costOption(m)}, true
	case v2proto.KindChooseStartingPlayer:
		return engine.Action{Kind: engine.ActStartingPlayer, Object: engine.Seat(m.Player).ID()}, true
	case v2proto.KindDeclareAttack:
		return engine.Action{Kind: engine.ActAttack, Object: p.handles[m.Attacker.ID], Other: object}, true
	case v2proto.KindDeclareBlock:
		return engine.Action{Kind: engine.ActBlock, Object: p.handles[m.Blocker.ID], Other: p.handles[m.Attacker.ID]}, true
	default:
		return a, false
	}
}

// costOption finds the option of the asking effect by the verb that the engine's word for it starts with.
func (p *position) costOption(m *v2proto.Semantic) int32 {
	const unlisted = 99
	if m.Name == "decline" {
		return engine.Decline
	}
	at := slices.IndexFunc(p.stack, func(item engine.StackItem) bool { return item.Object == p.handles[m.Source.ID] })
	if at < 0 {
		return unlisted
	}
	for effect := range cards.Pool().Script(p.stack[at].Script).AllEffects() {
		pay, _ := effect.(engine.MayPay)
		for i, option := range pay.Options {
			if strings.HasPrefix(m.Name, cmp.Or(option.Choose.Verb.String(), "pay")) {
				return int32(i)
			}
		}
	}
	return unlisted
}
