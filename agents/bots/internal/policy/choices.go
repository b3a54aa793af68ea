package policy

import (
	"slices"
	"strings"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/cards"
)

// question is a choice, with the spell or ability that asks it.
type question struct {
	*engine.Decision
	// script is empty if nothing on the stack asks, or it has no definition.
	script *engine.Script
	use
}

// pickChoice takes the action with the highest score, the earliest among equals. Declining scores 0.
func (p *Player) pickChoice(d *engine.Decision, actions []engine.Action) int {
	q := question{Decision: d, script: cards.Pool().Script(0), use: use{source: d.Source, you: p.me}}
	if item := p.item(d.Source); item != nil {
		q.script, q.use = scriptOf(item), useOf(item)
		if q.script.Kind != engine.TriggeredScript && (actions[0].Kind == engine.ActTarget || actions[0].Kind == engine.ActPayWith) {
			q.spent = p.unpaid(item, q.script)
		}
	}
	pick, best := 0, 0.0
	for i, a := range actions {
		if score := p.score(a, q); i == 0 || score > best {
			pick, best = i, score
		}
	}
	return pick
}

// unpaid is the mana of a spell or ability whose targets and costs are still being chosen.
func (p *Player) unpaid(item *engine.StackItem, script *engine.Script) int32 {
	if script.Kind == engine.ActivatedScript {
		return script.Cost.Mana.Value()
	}
	if _, resolving := find[engine.MayPay](script.Effects); resolving && script.Target.Max() == 0 {
		return 0
	}
	return p.facts(item.Object).cost
}

func (p *Player) score(a engine.Action, q question) float64 {
	switch a.Kind {
	case engine.ActTarget:
		q.target = a.Object
		return p.onTarget(q.script, &q.use) + 0.001*p.tieBreak(&q)
	case engine.ActPayWith, engine.ActSelect:
		return p.selection(a.Object, &q)
	case engine.ActCast: // the way to cast a card that is on its way to the stack
		if a.Value == Unknown {
			return -gameWorth
		}
		way := &p.g.Card(a.Object).Ways()[a.Value]
		return p.castGain(way, &use{source: a.Object, you: p.me}) - 0.1*float64(way.Cost.Mana.Value())
	case engine.ActMode:
		if ways := p.g.Card(q.source).Ways(); ways != nil && int(a.Value) < len(ways[0].Modes) {
			return p.aimed(ways[0].Modes[a.Value], &q.use)
		}
		return 1
	case engine.ActOption:
		return p.option(p.g.Options()[a.Value], &q)
	case engine.ActColor:
		if _, ok := find[engine.PreventColor](q.script.Effects); ok {
			return p.prevention(a.Color) + 0.01*p.styles[p.foe].pips[a.Color.Index()]
		}
		return p.colorGain(a.Color)
	case engine.ActNumber:
		return float64(a.Value) * (when(q.Purpose == engine.ForX, 2) - 1)
	case engine.ActBoolean, engine.ActOptionalCost, engine.ActOptionalCast:
		if !a.Yes() {
			return 0
		}
		return p.consent(a.Kind, &q)
	case engine.ActCostOption:
		if e, ok := find[engine.MayPay](q.script.Effects); ok && a.Value >= 0 && int(a.Value) < len(e.Options) {
			worth, _ := p.paying(&e, &e.Options[a.Value], p.me, q.use)
			return worth
		}
		return when(a.Value != engine.Decline, 1)
	case engine.ActMulligan:
		return when(a.Yes() == p.keepsHand(), 1)
	case engine.ActStartingPlayer:
		return p.sign(a.Object.Seat())
	case engine.ActOrderCard:
		if q.Purpose == engine.ForArrangement {
			return p.handWorth(a.Object)
		}
		return -p.handWorth(a.Object)
	case engine.ActArrange:
		return p.arranging(a)
	case engine.ActAssignDamage:
		return p.assigning(a, &q)
	}
	return 0
}

// tieBreak leans harm towards the opponent's best, and help towards one's own.
func (p *Player) tieBreak(q *question) float64 {
	worth := 1.0
	if q.target.IsObject() {
		worth = p.potential(q.target)
	}
	boost, boosts := find[engine.Boost](q.script.Effects)
	_, untaps := find[engine.Untap](q.script.Effects)
	if untaps || boosts && p.amount(boost.Power, &q.use) >= 0 {
		return p.sign(p.seatOf(q.target)) * worth
	}
	return -p.sign(p.seatOf(q.target)) * worth
}

var verbs = map[engine.Purpose]engine.Verb{
	engine.ForDiscard: engine.PayDiscard, engine.ForSacrifice: engine.PaySacrifice, engine.ForExile: engine.PayExile,
	engine.ForTap: engine.PayTap, engine.ForReturn: engine.PayReturn,
}

func (p *Player) selection(id engine.ID, q *question) float64 {
	if id.IsPlayer() {
		return -p.sign(id.Seat())
	}
	o := p.g.Object(id)
	verb, loses := verbs[q.Purpose]
	switch {
	case q.Purpose == engine.ForUntap:
		return p.untapping(id)
	case loses && o.Owner == p.foe:
		return 1 + p.potential(id)
	case q.Purpose == engine.ForReturn && o.Zone != engine.Battlefield, !loses && q.Purpose != engine.ForBattlefield:
		to := engine.Hand
		if search, ok := find[engine.Search](q.script.Effects); ok {
			to = search.To
		}
		return when(q.Purpose != engine.ForSearch || p.size(p.me, engine.Library) > 2, p.finding(id, to)+0.1) - 0.01
	case !loses:
		return p.finding(id, engine.Battlefield)
	}
	return -p.payLoss(verb, id, &q.use)
}

// consent is the worth of saying yes. What is not understood is accepted, since most options are benefits.
func (p *Player) consent(kind engine.ActionKind, q *question) float64 {
	if kind == engine.ActOptionalCast || q.Purpose == engine.ForKicker || q.Purpose == engine.ForNewTargets || q.Purpose == engine.ForUnless {
		return 1
	}
	if e, ok := find[engine.MayPay](q.script.Effects); ok && kind == engine.ActOptionalCost {
		worth, _ := p.paying(&e, &e.Options[0], p.me, q.use)
		return worth - p.effects(e.Else, &q.use) - 0.01
	}
	if e, ok := find[engine.May](q.script.Effects); ok {
		if q.you != p.me || q.target == engine.None && e.Who != engine.You {
			return 1 // the opponent's card offers amends, or its target is gone
		}
		return p.effects(e.Then, &q.use) - 0.01
	}
	return 1
}

// option weighs a named option: a type of card to sift for, or a room with the best of those it leads to.
func (p *Player) option(label string, q *question) float64 {
	if e, ok := find[engine.Sift](q.script.Effects); ok {
		for _, types := range e.Among {
			if slices.Contains(types.Names(), strings.ToLower(label)) {
				return p.sifting(types)
			}
		}
	}
	script := rooms[label]
	if script == nil {
		return 0
	}
	room, _ := script.Part.(engine.Room)
	next := 0.0
	for _, name := range room.Next {
		next = max(next, p.option(name, q))
	}
	return p.aimed(script, &use{source: q.source, you: p.me}) + 0.6*next
}

var rooms = func() map[string]*engine.Script {
	byName := map[string]*engine.Script{}
	for _, script := range cards.Pool().Scripts() {
		if room, ok := script.Part.(engine.Room); ok {
			byName[room.Name] = script
		}
	}
	return byName
}()

// arranging keeps a card on top if it is better than an unknown one.
func (p *Player) arranging(a engine.Action) float64 {
	switch engine.Destination(a.Value) {
	case engine.ToHand:
		return gameWorth
	case engine.ToTop:
		return p.sign(p.seatOf(a.Object)) * (p.handWorth(a.Object) - 2.7)
	case engine.ToGraveyard:
		return p.facts(a.Object).afterlife
	}
	return 0
}

// assigning gives a blocker just what kills it, and nothing if it cannot be killed and another could.
func (p *Player) assigning(a engine.Action, q *question) float64 {
	if !a.Object.IsObject() {
		return float64(a.Value)
	}
	o := p.g.Object(a.Object)
	need := o.Toughness - o.Damage
	if p.g.Object(q.Source).Has(engine.Deathtouch) {
		need = 1
	}
	return when(a.Value >= need, gameWorth) - 0.01*float64(a.Value)
}
