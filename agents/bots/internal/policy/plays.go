package policy

import "github.com/sbhost/sbhost/engine"

// play is something to do with priority, or to keep mana for.
type play struct {
	// action is its index, or 0 (the pass) for mana that is kept.
	action int
	object engine.ID
	gain   float64
	mana   int32
	// order ranks the plays of one phase: the highest goes first.
	order float64
}

// window is the kind of moment at which a player has priority.
type window uint8

const (
	idle window = iota
	// mainPhase and lastCall, the opponent's end step, are for spending mana.
	mainPhase
	lastCall
	// reaction is for what cannot wait: the opponent's spell, or declared blocks.
	reaction
	// encore is for using again an ability of one's own that is still on the stack.
	encore
)

func (p *Player) window() window {
	if stack := p.g.Stack(); len(stack) > 0 {
		switch top := &stack[len(stack)-1]; {
		case top.Controller == p.foe:
			return reaction
		case stacks(scriptOf(top)):
			return encore
		}
		return idle
	}
	switch step := p.g.Step(); {
	case p.myMainPhase():
		return mainPhase
	case step == engine.StepDeclareBlockers:
		return reaction
	case step == engine.StepEnd && p.g.Active() == p.foe:
		return lastCall
	}
	return idle
}

// Idle reports whether the deciding seat has priority at a moment at which it always passes.
func (p *Player) Idle(g Position) bool {
	d := g.Decision()
	p.look(g, d.Seat)
	return d.Purpose == engine.ForPriority && p.window() == idle
}

func (p *Player) pickPlay(actions []engine.Action) int {
	w := p.window()
	if w == idle {
		return 0
	}
	if land := p.pickLand(actions); land > 0 {
		return land
	}
	p.finishing = p.burnsOut(actions)
	p.plays = p.plays[:0]
	for i, a := range actions {
		p.timely = false
		switch {
		case a.Kind == engine.ActActivate:
			p.weighActivation(i, a, w)
		case w == encore:
		case a.Kind == engine.ActCast:
			p.weighCast(i, a, w)
		case a.Kind == engine.ActPlot && p.facts(a.Object).plot != nil:
			p.plays = append(p.plays, play{action: i, object: a.Object, gain: 0.8, mana: p.facts(a.Object).plot.Mana.Value()})
		}
	}
	if len(p.plays) > 0 && w == mainPhase {
		p.addReserves()
	}
	return p.firstOfBestSet()
}

func (p *Player) pickLand(actions []engine.Action) (pick int) {
	best := 0.0
	for i, a := range actions {
		if a.Kind == engine.ActPlayLand {
			if score := p.landPlay(a.Object); score > best {
				pick, best = i, score
			}
		}
	}
	return pick
}

// consider keeps a play if it gains something and suits the moment.
func (p *Player) consider(c play, u *use, w window) {
	s := p.supply(p.me)
	c.gain -= 1.3 * float64(max(min(u.spent-s.now+s.spending, s.spending), 0))
	if w == mainPhase && u.instant && !u.target.IsObject() && !p.timely && !p.needsLandDrop() {
		c.gain *= 0.25 // it can wait for the opponent's end step
	}
	if c.gain > 0.05 && (w != reaction || p.timely) {
		c.order += min(c.gain, 50) / 100
		p.plays = append(p.plays, c)
	}
}

func (p *Player) weighCast(index int, a engine.Action, w window) {
	o, f := p.g.Object(a.Object), p.facts(a.Object)
	if a.Value == Unknown {
		if p.risksCast(o, w) {
			p.plays = append(p.plays, play{action: index, object: a.Object, gain: p.potential(a.Object), mana: o.ManaValue})
		}
		return
	}
	way := &p.g.Card(a.Object).Ways()[a.Value]
	u := use{source: a.Object, you: p.me, spent: p.price(a.Object, way).Value(), instant: o.Is(engine.Instant) || o.Has(engine.Flash)}
	c := play{action: index, object: a.Object, order: p.castOrder(a.Object, way)}
	weigh := func(u use) {
		c.gain, c.mana = p.castGain(way, &u), max(u.spent-f.refund, 0)
		p.consider(c, &u, w)
	}
	spare := p.supply(p.me).now - u.spent
	if way.Cost.Mana.X {
		u.x = max(spare, 0)
		u.spent += u.x
	}
	weigh(u)
	if f.kicker != nil && f.kicker.Value() <= spare {
		u.kicked, u.spent = true, u.spent+f.kicker.Value()
		weigh(u)
	}
}

// risksCast decides by type and color whether to cast a card that has no definition.
func (p *Player) risksCast(o *engine.Object, w window) bool {
	creatures := func(whose engine.Whose) int32 {
		return p.count(&engine.Filter{Whose: whose, Types: engine.Creature}, &use{you: p.me})
	}
	switch stack := p.g.Stack(); {
	case w != mainPhase: // it may be a counterspell
		return len(stack) > 0 && o.Colors == engine.Blue && !p.g.Object(stack[len(stack)-1].Object).Flagged(engine.FlagAbility)
	case !o.Is(engine.PermanentTypes) && o.Colors&(engine.White|engine.Black) != 0: // it may be removal
		return creatures(engine.Opponents) > 0 || creatures(engine.Yours) == 0
	}
	return true
}

// castGain is how much better it is to cast a card now than to keep it.
func (p *Player) castGain(way *engine.Way, u *use) float64 {
	gain := -p.costLoss(&way.Cost, u)
	switch permanent := way.Face.Printed().Is(engine.PermanentTypes); {
	case way.Method == engine.ByBestow:
		gain += when(p.count(&engine.Filter{Whose: engine.Yours, Types: engine.Creature, Without: engine.Defender}, u) > 0, 4+2*float64(u.x))
	case permanent:
		gain += p.arrival(*u) + p.ownTriggers(engine.OnCast, *u) + 0.4*max(p.facts(u.source).onDeath, 0)
	default:
		best := -gameWorth
		for _, mode := range way.Modes {
			best = max(best, p.aimed(mode, u))
		}
		gain += best
	}
	if u.paid != engine.None && u.paid == u.target {
		return 0
	}
	p.eachCastTrigger(way.Face, func(script *engine.Script, watcher *use) { gain += p.effects(script.Effects, watcher) })
	return gain - p.keep(u.source, way)
}

// eachCastTrigger visits the abilities of the deciding seat's permanents that its casting a spell would trigger.
func (p *Player) eachCastTrigger(spell *engine.Card, visit func(*engine.Script, *use)) {
	for _, id := range p.g.Zone(p.me, engine.Battlefield) {
		if !p.facts(id).watchesCasts {
			continue
		}
		for _, script := range p.g.Card(id).Triggers() {
			t, _ := script.Part.(engine.Triggered)
			if of, ok := t.Of.(engine.Filter); ok && t.On&engine.OnCast != 0 && of.FitsTraits(spell.Printed()) {
				visit(script, &use{source: id, you: p.me})
			}
		}
	}
}

// keep is the worth of not playing a card yet.
func (p *Player) keep(id engine.ID, way *engine.Way) float64 {
	o, f := p.g.Object(id), p.facts(id)
	switch {
	case o.Zone == engine.Exile:
		return 0
	case way.From == engine.Graveyard:
		return 0.6 * f.keep
	case way.Method == engine.ByOmen:
		return 0.8 * p.spellWorth(id)
	case f.millsToLand && p.styles[p.me].thins && !p.holdsAnother(id) && p.g.Player(p.me).Life > 6:
		return 7 // it is the way to win
	case p.size(p.me, engine.Hand) > 7 && p.g.Active() == p.me:
		return 0.3 * f.keep
	}
	return f.keep
}

func (p *Player) holdsAnother(id engine.ID) bool {
	return p.count(&engine.Filter{Zone: engine.Hand, Whose: engine.Yours, SameName: true}, &use{source: id, you: p.me}) > 0
}

// castOrder puts first what makes mana, watches other spells, cheapens them or
// finds more; and last what counts the others or gives up lands.
func (p *Player) castOrder(id engine.ID, way *engine.Way) float64 {
	o, f := p.g.Object(id), p.facts(id)
	switch {
	case way.Cost.Choose.Verb == engine.PaySacrifice && way.Cost.Mana.Value() == 0:
		return -3
	case f.pumpsTeam, way.Cost.Mana.X:
		return -2
	case f.refund > 0:
		return 5
	case f.watchesCasts, f.fetchesLand && p.needsLandDrop():
		return 4
	case f.discounts != nil:
		return -1
	case f.digs && p.needsLandDrop():
		return 3
	case o.Is(engine.Artifact), o.Zone == engine.Exile:
		return 2
	}
	return 0
}

// stacks reports whether an ability hits many creatures, and can be used again before it resolves.
func stacks(script *engine.Script) bool {
	if script.Kind != engine.ActivatedScript || script.Cost.Tap || script.Cost.Self != engine.PayNothing || script.Cost.Mana.Value() > 0 {
		return false
	}
	hit, _ := find[engine.Damage](script.Effects)
	_, sweeps := hit.To.(engine.Filter)
	return sweeps
}

func (p *Player) weighActivation(index int, a engine.Action, w window) {
	c := play{action: index, object: a.Object}
	if a.Value == Unknown {
		// It may cost its source, so a land or a large creature is not risked.
		o := p.g.Object(a.Object)
		if c.gain = 0.1; w == mainPhase && p.g.Step() == engine.StepPostcombatMain && o.Zone != engine.Hand && !o.Is(engine.Land|engine.Creature) {
			p.plays = append(p.plays, c)
		}
		return
	}
	script, f := p.g.Card(a.Object).Activated()[a.Value], p.facts(a.Object)
	ability, _ := script.Part.(engine.Activated)
	u := use{source: a.Object, you: p.me, spent: script.Cost.Mana.Value(), instant: !ability.SorceryTiming}
	if script.Cost.Tap && f.mana != nil {
		u.spent += 1 + script.Cost.Choose.Count
	}
	switch {
	case stacks(script):
		c.gain, p.timely = p.sweepGain(script, u), p.timely || w == encore
	case w == encore, w == reaction && ability.Keyword == engine.Cycling:
		return
	default:
		c.gain = -p.costLoss(&script.Cost, &u)
		c.gain += p.aimed(script, &u) - when(u.paid == u.target && u.paid != engine.None, gameWorth)
		if script.Cost.Tap && w == mainPhase && u.instant && p.g.Object(a.Object).Is(engine.Creature) && !p.timely {
			return // until the opponent's end step it can still block
		}
	}
	c.mana, c.order = u.spent, when(f.fetchesLand, 4)-when(u.target.IsObject() && ability.SorceryTiming, 2)
	p.consider(c, &u, w)
}

// sweepGain is the gain of the best number of uses, beyond those on the stack.
func (p *Player) sweepGain(script *engine.Script, u use) (best float64) {
	waiting, stack := int32(0), p.g.Stack()
	for i := range stack {
		if stack[i].Script == script.ID && stack[i].Controller == p.me {
			waiting++
		}
	}
	u.repeats = waiting
	before := when(waiting > 0, p.effects(script.Effects, &u))
	for more := int32(1); more <= 4; more++ {
		u.repeats = waiting + more
		if worth := p.effects(script.Effects, &u) - before; worth > best {
			u.repeats = more
			best = max(best, worth-max(p.costLoss(&script.Cost, &u), 0)-1)
		}
	}
	return best
}
