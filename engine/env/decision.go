package env

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/card"
	"github.com/sbhost/sbhost/v2proto"
)

// decide builds the decision that a game poses to the viewer, but for the seat's counters.
func (s *sight) decide(g *engine.Game) *v2proto.SeatDecision {
	s.observe(g)
	d, out, actions := g.Decision(), &s.decision, g.Actions()
	out.ActingSeat = v2proto.Seat(d.Seat)
	out.Group.SubstepIndex, out.Group.SubstepCount = int(d.Index), int(d.Count)
	s.face(g)
	out.Candidates = resize(out.Candidates, len(actions))
	for i, index := range s.actions {
		c, a := &out.Candidates[i], actions[index]
		*c = v2proto.Candidate{ID: i, DisplayText: s.label(a, false)}
		s.describeAction(&c.Semantic, a, &d)
	}
	s.distinguish(out.Candidates, actions)
	out.Context = v2proto.Context{Kind: v2proto.ContextPriority}
	if first := &out.Candidates[0].Semantic; d.Purpose != engine.ForPriority {
		out.Context = v2proto.Context{Kind: v2proto.ContextChoice, Source: first.Source, Purpose: first.Purpose, Text: s.prompt()}
	}
	return out
}

// face turns the sight to the decision that a game waits at.
func (s *sight) face(g *engine.Game) {
	s.game = g
	s.orderActions(g.Actions(), g.Decision().Seat)
	if g.Actions()[0].Kind == engine.ActOption {
		s.options = g.Options()
	}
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
		a, b := actions[i].Object, actions[j].Object
		if order := strings.Compare(s.definition(a).Name, s.definition(b).Name); order != 0 {
			return order
		}
		return strings.Compare(s.id(a), s.id(b))
	})
}

func (s *sight) describeAction(m *v2proto.Semantic, a engine.Action, d *engine.Decision) {
	m.Kind = kinds[a.Kind]
	if d.Purpose == engine.ForPriority {
		s.priorityAction(m, a)
	} else {
		s.choice(m, a, d)
	}
}

func (s *sight) priorityAction(m *v2proto.Semantic, a engine.Action) {
	m.Source = s.ref(a.Object)
	switch a.Kind {
	case engine.ActCast:
		m.Method = methods[s.way(a).Method]
	case engine.ActSpecial:
		special, _ := s.game.Ability(a).Part.(card.Special)
		m.Action = specialActions[special.Action]
	case engine.ActActivate:
		m.AbilityIndex = int(a.Value)
	case engine.ActActivateMana:
		m.AbilityIndex, m.Target = int(a.Value), s.target(a.Other)
		if colors, _, _ := s.game.ManaYield(a.Object, s.game.Ability(a)); a.Color != 0 && colors != a.Color {
			m.Mana = manas[a.Color.Index()]
		}
	default:
	}
}

func (s *sight) way(a engine.Action) *engine.Way {
	return &s.game.Table().Card(s.game.Object(a.Object).Front).Ways()[a.Value]
}

// choice fills the fields that the action's kind has (spec 7.3).
func (s *sight) choice(m *v2proto.Semantic, a engine.Action, d *engine.Decision) {
	purpose := &purposes[d.Purpose]
	picked, least, most := int(d.Picked), int(d.Min), int(d.Max)
	m.Source = s.ref(d.Source)
	switch a.Kind {
	case engine.ActTarget:
		m.Slot, m.Target, m.Selected, m.Minimum, m.Maximum = int(d.Slot), s.target(a.Object), picked, least, most
	case engine.ActFinishTargets:
		m.Slot, m.Selected = int(d.Slot), picked
	case engine.ActPayWith:
		m.CostKind, m.Object, m.Selected, m.Minimum, m.Maximum = purpose.costKind, s.ref(a.Object), picked, least, most
	case engine.ActSelect:
		m.Purpose, m.Target, m.Selected, m.Minimum, m.Maximum = purpose.purpose, s.target(a.Object), picked, least, most
	case engine.ActFinishSelect:
		m.Purpose, m.Selected = purpose.purpose, picked
	case engine.ActMode:
		m.Index, m.Count, m.Selected, m.Minimum, m.Maximum = int(a.Value), len(s.game.Script(s.game.Asker()).Modes), picked, least, most
	case engine.ActCastMethod:
		m.Method = methods[s.way(a).Method]
	case engine.ActOption:
		s.option(m, a, d)
	case engine.ActColor:
		m.Purpose, m.Color = purpose.purpose, colors[a.Color.Index()]
	case engine.ActNumber:
		m.Purpose, m.Number, m.Minimum, m.Maximum = purpose.purpose, int(a.Value), least, most
	case engine.ActBoolean:
		m.Purpose, m.Yes = purpose.purpose, a.Yes()
	case engine.ActOptionalCost:
		_, keyword := s.game.CostOptions()
		m.Cost, m.Yes = cmp.Or(extraCosts[keyword], purpose.cost), a.Yes()
	case engine.ActCostOption:
		m.Name = costOptionName(s.costOption(a))
	case engine.ActOptionalCast:
		cast, _ := s.game.Effect().(card.Cast)
		m.Source, m.Object, m.Method, m.Yes = v2proto.ObjectRef{}, s.ref(a.Object), methods[cast.Method], a.Yes()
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
	case engine.ActPass, engine.ActPlayLand, engine.ActCast, engine.ActSpecial, engine.ActActivate, engine.ActActivateMana:
	}
}

// option fills in one of an effect's options, which the protocol asks as a name if it is a subtype.
func (s *sight) option(m *v2proto.Semantic, a engine.Action, d *engine.Decision) {
	m.Purpose = purposes[d.Purpose].purpose
	if d.Purpose == engine.ForCreatureType || d.Purpose == engine.ForBasicLandType {
		m.Kind, m.Name = v2proto.KindChooseName, v2proto.Normalize(s.options[a.Value])
		return
	}
	m.Index, m.Count, m.Label = int(a.Value), int(d.Max), v2proto.Some(s.options[a.Value])
	if d.Purpose == engine.ForEffect {
		m.Purpose = v2proto.PurposeEffectOption
	}
}

func (s *sight) trigger(item *engine.StackItem) v2proto.Trigger {
	script, source := s.game.Script(item), s.game.SourceCard(item)
	index := int(script.Index)
	if script.Card != source {
		index += len(source.Triggers()) // granted abilities follow the printed ones
	}
	t := v2proto.Trigger{
		Source: s.ref(item.Source), SourceName: source.Name, AbilityIndex: v2proto.Some(index), Label: v2proto.Some(script.Text()),
		Instance: s.instance(item),
	}
	if subject := s.ref(s.game.Subject(item)); !subject.IsNull() {
		t.EventObjects = []v2proto.ObjectRef{subject}
	}
	return t
}

// instance tells a trigger from those that look the same. It goes by the order in which
// they triggered, so it stays the same while they are being placed (spec 7.3).
func (s *sight) instance(item *engine.StackItem) (earlier int) {
	g := s.game
	serial := func(id engine.ID) uint32 { return g.Object(id).Serial(s.viewer) }
	for i := range g.Triggers() {
		other := &g.Triggers()[i]
		if other.Timestamp() < item.Timestamp() && other.Controller == item.Controller && g.Script(other).Text() == g.Script(item).Text() &&
			g.SourceCard(other).Name == g.SourceCard(item).Name && serial(other.Source) == serial(item.Source) && serial(g.Subject(other)) == serial(g.Subject(item)) {
			earlier++
		}
	}
	return earlier
}

// costOption returns the cost that an ActCostOption pays, or nil.
func (s *sight) costOption(a engine.Action) *card.Cost {
	if a.Value == engine.Decline {
		return nil
	}
	options, _ := s.game.CostOptions()
	return &options[a.Value]
}

// costOptionName gives words such as "discard" and "sacrifice_land".
func costOptionName(cost *card.Cost) string {
	switch {
	case cost == nil:
		return "decline"
	case cost.Life > 0:
		return "pay_life"
	case cost.Choose == nil:
		return "pay"
	}
	return v2proto.Normalize(strings.Join(append([]string{cost.Choose[0].Verb.String()}, cost.Choose[0].Filter.Types.Names()...), " "))
}
