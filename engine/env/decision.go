package env

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/v2proto"
)

// decide builds the decision that a game poses to the viewer, but for the seat's counters.
func (s *sight) decide(g *engine.Game) *v2proto.SeatDecision {
	s.observe(g)
	d, out, actions := g.Decision(), &s.decision, g.Actions()
	out.ActingSeat = v2proto.Seat(d.Seat)
	out.Group.SubstepIndex, out.Group.SubstepCount = int(d.Index), int(d.Count)
	s.orderActions(actions, d.Seat)
	out.Candidates = resize(out.Candidates, len(actions))
	for i, index := range s.actions {
		c, a := &out.Candidates[i], actions[index]
		*c = v2proto.Candidate{ID: i, DisplayText: s.label(a)}
		c.Semantic.Kind = kinds[a.Kind]
		if d.Purpose == engine.ForPriority {
			s.priorityAction(&c.Semantic, a)
		} else {
			s.choice(&c.Semantic, a, &d)
		}
		if a.Kind == engine.ActOrderTrigger {
			numberInstance(out.Candidates[:i+1])
		}
	}
	out.Context = v2proto.Context{Kind: v2proto.ContextPriority}
	if first := &out.Candidates[0].Semantic; d.Purpose != engine.ForPriority {
		out.Context = v2proto.Context{Kind: v2proto.ContextChoice, Source: first.Source, Purpose: first.Purpose, Text: s.prompt()}
	}
	return out
}

// orderActions puts cards of hidden zones in the order of name and id (spec 7.1). The
// engine has sorted them by name, so only copies of one card change places.
func (s *sight) orderActions(actions []engine.Action, seat engine.Seat) {
	s.actions = s.actions[:0]
	hidden := 0
	for i, a := range actions {
		s.actions = append(s.actions, i)
		if o := s.game.Object(a.Object); o.Zone == engine.Library || o.Zone == engine.Hand && o.Owner != seat {
			hidden++
		}
	}
	slices.SortStableFunc(s.actions[:hidden], func(i, j int) int {
		a, b := s.ref(actions[i].Object), s.ref(actions[j].Object)
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
}

func (s *sight) priorityAction(m *v2proto.Semantic, a engine.Action) {
	m.Source = s.ref(a.Object)
	switch card := s.game.Card(a.Object); a.Kind {
	case engine.ActCast:
		m.Method = methods[card.Ways()[a.Value].Method]
	case engine.ActPlot:
		m.Action = v2proto.ActionPlot
	case engine.ActActivate:
		m.AbilityIndex = int(a.Value)
	case engine.ActActivateMana:
		m.AbilityIndex, m.Target = int(a.Value), s.target(a.Other)
		if s.game.ManaColors(a.Object, card.ManaAbilities()[a.Value]) != a.Color {
			m.Mana = manas[a.Color.Index()]
		}
	}
}

// choice fills the fields that the action's kind has (spec 7.3).
func (s *sight) choice(m *v2proto.Semantic, a engine.Action, d *engine.Decision) {
	purpose := &purposes[d.Purpose]
	picked, least, most := int(d.Picked), int(d.Min), int(d.Max)
	m.Source = s.ref(d.Source)
	switch a.Kind {
	case engine.ActTarget:
		m.Target, m.Selected, m.Minimum, m.Maximum = s.target(a.Object), picked, least, most
	case engine.ActFinishTargets:
		m.Selected = picked
	case engine.ActPayWith:
		m.CostKind, m.Object, m.Selected, m.Minimum, m.Maximum = purpose.costKind, s.ref(a.Object), picked, least, most
	case engine.ActSelect:
		m.Purpose, m.Target, m.Selected, m.Minimum, m.Maximum = purpose.purpose, s.target(a.Object), picked, least, most
	case engine.ActFinishSelect:
		m.Purpose, m.Selected = purpose.purpose, picked
	case engine.ActMode:
		m.Index, m.Count, m.Minimum, m.Maximum = int(a.Value), most, 1, 1
	case engine.ActOption:
		m.Purpose, m.Index, m.Count, m.Label = purpose.purpose, int(a.Value), most, v2proto.Some(s.game.Options()[a.Value])
		if d.Purpose == engine.ForEffect {
			m.Purpose = v2proto.PurposeEffectOption
		}
	case engine.ActColor:
		m.Purpose, m.Color = purpose.purpose, colors[a.Color.Index()]
	case engine.ActNumber:
		m.Purpose, m.Number, m.Minimum, m.Maximum = purpose.purpose, int(a.Value), least, most
	case engine.ActBoolean:
		m.Purpose, m.Yes = purpose.purpose, a.Yes()
	case engine.ActOptionalCost:
		m.Cost, m.Yes = purpose.cost, a.Yes()
	case engine.ActCostOption:
		m.Name = costOptionName(s.costOption(a))
	case engine.ActOptionalCast:
		m.Source, m.Object, m.Method, m.Yes = v2proto.ObjectRef{}, s.ref(a.Object), v2proto.MethodMadness, a.Yes()
	case engine.ActMulligan:
		m.HandSize, m.MulligansTaken, m.Yes = len(s.game.Zone(d.Seat, engine.Hand)), int(s.game.Player(d.Seat).Mulligans), a.Yes()
	case engine.ActOrderCard:
		m.Purpose, m.Object, m.Index, m.Count = purpose.purpose, s.ref(a.Object), picked, most
	case engine.ActOrderTrigger:
		m.Purpose, m.Trigger, m.Index, m.Count = purpose.purpose, s.trigger(&s.game.Triggers()[a.Value]), picked, most
	case engine.ActArrange:
		m.Purpose, m.Object, m.Index, m.Count, m.Destination = purpose.purpose, s.ref(a.Object), picked, most, destinations[a.Value]
	case engine.ActStartingPlayer:
		m.Player = v2proto.Seat(a.Object.Seat())
	case engine.ActAttack:
		m.Attacker, m.Target = s.ref(a.Object), s.target(a.Other)
	case engine.ActBlock:
		m.Blocker, m.Attacker = s.ref(a.Object), s.ref(a.Other)
	case engine.ActAssignDamage:
		m.Purpose, m.Target, m.Number, m.Remaining = purpose.purpose, s.target(a.Object), int(a.Value), most
	}
}

func (s *sight) trigger(item *engine.StackItem) v2proto.Trigger {
	script, source := s.game.Script(item), s.game.SourceCard(item)
	index := int(script.Index)
	if script.Card != source {
		index += len(source.Triggers()) // granted abilities follow the printed ones
	}
	t := v2proto.Trigger{
		Source: s.ref(item.Source), SourceName: source.Name, AbilityIndex: v2proto.Some(index), Label: v2proto.Some(script.Text),
	}
	if subject := s.ref(item.Subject); !subject.IsNull() {
		t.EventObjects = []v2proto.ObjectRef{subject}
	}
	return t
}

// numberInstance tells the last trigger apart from equal ones before it.
func numberInstance(candidates []v2proto.Candidate) {
	last := &candidates[len(candidates)-1].Semantic
	for i := range candidates[:len(candidates)-1] {
		if candidates[i].Semantic.Equal(last) {
			last.Trigger.Instance++
		}
	}
}

// costOption returns the cost that an ActCostOption pays, or nil.
func (s *sight) costOption(a engine.Action) *engine.Cost {
	if effect, ok := s.game.Effect().(engine.MayPay); ok && a.Value != engine.Decline {
		return &effect.Options[a.Value]
	}
	return nil
}

// costOptionName gives words such as "discard" and "sacrifice_land".
func costOptionName(cost *engine.Cost) string {
	switch {
	case cost == nil:
		return "decline"
	case cost.Choose.Count == 0:
		return "pay"
	}
	return v2proto.Normalize(strings.Join(append([]string{cost.Choose.Verb.String()}, cost.Choose.Filter.Types.Names()...), " "))
}
