package policy

import "github.com/sbhost/sbhost/engine"

// aimed is the worth of a script with its best targets. It leaves the best in u.
func (p *Player) aimed(script *engine.Script, u *use) float64 {
	t := &script.Target
	if t.Max() == 0 {
		return p.effects(script.Effects, u)
	}
	var ids scratch
	best, second, at := 0.0, 0.0, engine.None
	timely, before := false, p.timely
	for _, id := range p.targets(ids[:0], t, u) {
		u.target, p.timely = id, false
		worth := p.onTarget(script, u)
		if at == engine.None || worth > best {
			best, second, at, timely = worth, max(best, 0), id, p.timely
		} else {
			second = max(second, worth)
		}
	}
	u.target, p.timely = at, before || timely
	if t.UpTo > 0 {
		return max(best, 0) + when(t.UpTo > 1, second)
	}
	return best
}

// onTarget is the worth of a script with the target in u.
func (p *Player) onTarget(script *engine.Script, u *use) float64 {
	o := p.g.Object(u.target)
	if o.Has(engine.Ward) && o.Zone == engine.Battlefield && o.Owner != u.you && p.supply(u.you).now-u.spent < 2 {
		return 0
	}
	if script.Effects == nil { // an Aura, or a card without a definition
		return p.guess(u)
	}
	return p.effects(script.Effects, u)
}

// guess aims a spell or ability that has no effects to go by. What attaches or is green mostly helps; the rest mostly harms.
func (p *Player) guess(u *use) float64 {
	source := p.g.Object(u.source)
	helps := source.Colors == engine.Green || p.g.HasSubtype(u.source, "Equipment") || p.g.HasSubtype(u.source, engine.Aura) && source.Face != 0
	worth := 1.0
	if u.target.IsObject() {
		worth = 1 + 0.1*p.potential(u.target) + p.evasion(u.target)
		if helps && p.g.Step() == engine.StepPrecombatMain && canTap(p.g.Object(u.target)) {
			worth += 1.5
		}
		helps = helps || p.g.Object(u.target).Zone == engine.Graveyard
	}
	if helps == (p.seatOf(u.target) == p.me) {
		return worth
	}
	return -worth
}

// ownTriggers is the worth of the source's triggers on what happens to itself.
func (p *Player) ownTriggers(on engine.Occasion, u use) float64 {
	if p.depth > 2 {
		return 0
	}
	p.depth++
	total := 0.0
	for _, script := range p.g.Card(u.source).Triggers() {
		if t, _ := script.Part.(engine.Triggered); t.On&on != 0 && t.Of == nil && p.holds(t.If, &u) {
			total += p.aimed(script, &u)
		}
	}
	p.depth--
	return total
}

// effects is the worth to the deciding seat of what a list would do now.
func (p *Player) effects(list []engine.Effect, u *use) float64 {
	total := 0.0
	for _, effect := range list {
		total += p.effect(effect, u)
	}
	return total
}

func (p *Player) effect(effect engine.Effect, u *use) float64 {
	switch e := effect.(type) {
	case engine.Damage:
		n := p.amount(e.Amount, u) * max(u.repeats, 1)
		hit := func(id engine.ID) float64 { return p.damage(id, n, u) }
		return p.each(e.To, u, hit) + p.each(e.AlsoTo, u, hit)
	case engine.Destroy:
		return p.each(e.What, u, func(id engine.ID) float64 {
			if p.g.Object(id).Has(engine.Indestructible) {
				return 0
			}
			return p.removal(id, p.loss(id))
		})
	case engine.Tuck:
		return p.removal(u.target, 0.8*p.standing(u.target))
	case engine.Move:
		return p.each(e.What, u, func(id engine.ID) float64 { return p.move(id, &e, u) }) +
			when(e.What == engine.ExiledByThis, p.sign(u.you)*roughGain(effect))
	case engine.CounterSpell:
		return p.each(e.What, u, p.countering)
	case engine.Boost:
		return p.boost(&e, u)
	case engine.PreventColor:
		return p.bestPrevention()
	case engine.GainLife:
		return p.gainLife(u.you, p.amount(e.Amount, u))
	case engine.LoseLife:
		return p.lifeChange(p.player(e.Who, u), -e.N)
	case engine.PutCounters:
		return p.each(e.On, u, func(id engine.ID) float64 {
			if e.Kind != engine.PlusOne {
				return -0.25 * p.sign(p.seatOf(id)) * p.standing(id)
			}
			return p.sign(p.seatOf(id)) * float64(e.N) * (1.3 + p.evasion(id))
		})
	case engine.Explore:
		return p.sign(u.you) * (2 + p.evasion(u.target))
	case engine.Attach:
		if p.g.Object(u.source).AttachedTo != engine.None {
			return -1
		}
		return p.sign(u.you) * (1.8 + p.evasion(u.target))
	case engine.Tap:
		return p.each(e.What, u, func(id engine.ID) float64 { return p.tapping(id, e.Freeze) })
	case engine.Untap:
		return p.each(e.What, u, p.untapping)
	case engine.Goad:
		return p.each(e.What, u, func(id engine.ID) float64 {
			return -p.sign(p.seatOf(id)) * (1 + p.facts(id).standing) / float64(1+max(p.g.Object(id).Power, 0))
		})
	case engine.If:
		if p.holds(e.Condition, u) {
			return p.effects(e.Then, u)
		}
		return p.effects(e.Else, u)
	case engine.May:
		sign := p.sign(p.player(e.Who, u))
		return sign * max(sign*p.effects(e.Then, u), 0)
	case engine.MayPay:
		return p.mayPay(&e, u)
	case engine.CopySpell:
		return p.sign(p.player(e.Who, u)) * cardWorth
	case engine.CreateToken:
		return p.sign(u.you) * cardFacts[e.Token.ID()].worth * float64(max(e.N, 1))
	}
	return p.cardEffect(effect, u)
}

func (p *Player) each(ref engine.Ref, u *use, worth func(engine.ID) float64) float64 {
	if ref == nil {
		return 0
	}
	var ids scratch
	total := 0.0
	for _, id := range p.named(ids[:0], ref, u) {
		total += worth(id)
	}
	return total
}

// mayPay takes the payer to do what is best for them.
func (p *Player) mayPay(e *engine.MayPay, u *use) float64 {
	payer := p.player(e.Who, u)
	sign, best := p.sign(payer), p.effects(e.Else, u)
	for i := range e.Options {
		if worth, ok := p.paying(e, &e.Options[i], payer, *u); ok && sign*worth > sign*best {
			best = worth
		}
	}
	return best
}

// paying is the worth of one option of a MayPay, and whether it seems payable.
func (p *Player) paying(e *engine.MayPay, cost *engine.Cost, payer engine.Seat, u use) (float64, bool) {
	s, mana := p.supply(payer), cost.Mana.Value()
	if payer == u.you {
		mana += u.spent
	}
	worth := p.effects(e.Then, &u)
	if payer == p.me {
		u.you, u.target, u.spent = payer, engine.None, mana
		worth -= p.costLoss(cost, &u)
	}
	return worth, mana <= s.now && cost.Mana.Colors()&^s.ready == 0
}

func (p *Player) damage(id engine.ID, n int32, u *use) float64 {
	source := p.g.Object(u.source)
	if n <= 0 || source.Colors&p.g.Prevented() != 0 {
		return 0
	}
	if id.IsPlayer() {
		return p.lifeChange(id.Seat(), -n)
	}
	o := p.g.Object(id)
	switch {
	case o.Has(engine.Indestructible) || p.protected(id, u.source):
		return 0
	case n >= o.Toughness-o.Damage || source.Has(engine.Deathtouch):
		return p.removal(id, p.loss(id))
	}
	return -0.01*p.sign(o.Owner) + p.fightChange(id, func(f *fighter) { f.toughness -= n })
}

// removal is the worth of a permanent's leaving, which costs its controller so much.
func (p *Player) removal(id engine.ID, loss float64) float64 {
	o := p.g.Object(id)
	if o.Owner == p.me && p.threatened(id) != nil {
		p.timely = true
		return p.loss(id) - loss
	}
	return -p.sign(o.Owner)*loss + p.fightChange(id, func(f *fighter) { f.power, f.worth = 0, 0 })
}

func (p *Player) move(id engine.ID, e *engine.Move, u *use) float64 {
	o := p.g.Object(id)
	sign := p.sign(o.Owner)
	switch {
	case e.To == engine.Battlefield:
		p.timely = p.timely || e.Attacking
		hit := when(e.Attacking, p.facts(id).onHit+0.5*float64(o.Power))
		return sign*hit + p.arrival(use{source: id, you: o.Owner, spent: u.spent})
	case o.Zone == engine.Battlefield && e.To == engine.Hand:
		return p.removal(id, p.bounceLoss(id))
	case o.Zone == engine.Battlefield:
		return p.removal(id, p.standing(id)+0.3*p.facts(id).afterlife)
	case e.To == engine.Hand && o.Owner == p.me:
		return p.handWorth(id)
	case e.To == engine.Hand:
		return -cardWorth
	}
	return -sign * (0.02 + 0.7*p.facts(id).afterlife)
}

// arrival is the worth of a card's entering the battlefield.
func (p *Player) arrival(u use) float64 {
	u.entering = true
	worth := p.standing(u.source)
	if f := p.facts(u.source); f.enters.WithX {
		worth += 1.8 * float64(u.x)
	} else if f.mana != nil {
		worth += 0.4 * p.landWorth(u.you, 0)
	}
	return p.sign(u.you)*worth + p.ownTriggers(engine.OnEnter, u)
}

// evasion is a small bonus for the creatures that put more power to use.
func (p *Player) evasion(id engine.ID) float64 {
	o := p.g.Object(id)
	if !o.Is(engine.Creature) {
		return 0
	}
	return when(o.Has(engine.Flying|engine.Protection), 0.5) + when(o.Has(engine.Trample|engine.Lifelink|engine.Hexproof), 0.3) +
		when(canTap(o), 0.2) - when(o.Has(engine.Defender) || p.facts(id).tapsToUse, 0.6) + 0.02*float64(min(o.Toughness, 5))
}

func (p *Player) tapping(id engine.ID, freeze bool) float64 {
	o := p.g.Object(id)
	worth := when(!o.Flagged(engine.FlagTapped), 0.1)
	if o.Is(engine.Creature) {
		worth = (worth + when(freeze, 0.3)) * p.standing(id)
	}
	return -p.sign(o.Owner) * worth
}

// untapping is the worth of using a permanent again.
func (p *Player) untapping(id engine.ID) float64 {
	o, f := p.g.Object(id), p.facts(id)
	switch {
	case !o.Flagged(engine.FlagTapped):
		return 0
	case o.Owner != p.me:
		return -1
	case o.Is(engine.Creature) && o.Flagged(engine.FlagSick):
		return 0.05
	case f.pump != nil && p.depth == 0:
		p.depth++
		defer func() { p.depth-- }()
		return 0.1 + p.aimed(f.pump, &use{source: id, you: p.me, instant: true})
	case f.mana != nil:
		return 0.1 + p.extraMana(p.yield(id))
	}
	return 0.1
}
