package policy

import (
	"slices"

	"github.com/sbhost/sbhost/engine"
)

func (p *Player) afterBlocks() bool { return p.g.Step() == engine.StepDeclareBlockers }

// fighting reports whether an object is in a combat whose damage comes next.
func (p *Player) fighting(id engine.ID) bool {
	return p.g.Object(id).Flagged(engine.FlagAttacking|engine.FlagBlocking) && p.afterBlocks()
}

// fightBaseline is the worth to the deciding seat of the declared combat, which it leaves in p.present.
func (p *Player) fightBaseline() float64 {
	if !p.fought {
		b := &p.present
		p.muster(b)
		b.pump = [2]int32{}
		for i := range b.attackers {
			// A blocked creature stays blocked when its blockers leave (CR 509.1h).
			if a := &b.attackers[i]; a.blockers.n == 0 && !a.has(engine.Trample) && p.g.Object(a.id).Flagged(engine.FlagBlocked) {
				a.in = false
			}
		}
		worth, _ := p.fight(b)
		p.fought, p.baseline = true, p.sign(b.attacker)*worth
	}
	return p.baseline
}

// refight is how much better the declared combat goes after a change.
func (p *Player) refight(change func(*battle)) float64 {
	before := p.fightBaseline()
	p.trial.copyFrom(&p.present)
	change(&p.trial)
	after, _ := p.fight(&p.trial)
	gain := p.sign(p.trial.attacker)*after - before
	p.timely = p.timely || gain > 0
	return gain
}

// fightChange is refight for one creature, and 0 if that is not fighting.
func (p *Player) fightChange(id engine.ID, change func(*fighter)) float64 {
	if !p.fighting(id) {
		return 0
	}
	return p.refight(func(b *battle) {
		if f := b.fighter(id); f != nil {
			change(f)
		}
	})
}

// boost is worth what it saves from the stack, or changes in this turn's combat.
func (p *Player) boost(e *engine.Boost, u *use) float64 {
	var room scratch
	ids := p.named(room[:0], e.What, u)
	inCombat := slices.ContainsFunc(ids, p.fighting)
	beforeCombat := !u.instant && p.g.Active() == p.me && p.g.Step() == engine.StepPrecombatMain
	if !inCombat && !beforeCombat && !slices.ContainsFunc(ids, func(id engine.ID) bool { return p.threatened(id) != nil }) {
		return 0
	}
	power, toughness := p.amount(e.Power, u), p.amount(e.Toughness, u)
	apply := func(b *battle) {
		for _, id := range ids {
			if f := b.fighter(id); f != nil {
				f.power, f.toughness, f.keywords = max(f.power+power, 0), f.toughness+toughness, f.keywords|e.Keywords
				f.boost = [...]int32{power, toughness}
				f.ready = f.ready || e.Keywords&engine.Haste != 0 && !f.has(engine.Defender) && !p.g.Object(id).Flagged(engine.FlagTapped)
			}
		}
	}
	worth := 0.0
	for _, id := range ids {
		worth += 0.01 * p.sign(p.seatOf(id)) * float64(power+toughness+1)
		if d := p.threatened(id); d != nil && (toughness > d.excess || d.targeted && e.Keywords&engine.Hexproof != 0) {
			worth, p.timely = worth+p.loss(id), true
		}
	}
	switch {
	case inCombat:
		return worth + p.refight(apply)
	case !beforeCombat || worth <= 0:
		return worth
	}
	b := &p.present
	if !p.planned {
		p.muster(b)
		p.planned, p.baseline = true, p.planAttack(b)
	}
	p.muster(b)
	if u.entering && p.g.Object(u.source).Is(engine.Creature) {
		b.attackers = append(b.attackers, p.newFighter(u.source))
	}
	apply(b)
	return p.planAttack(b) - p.baseline
}

// prevention is the worth of one color's dealing no damage for the rest of the turn.
func (p *Player) prevention(color engine.Colors) float64 {
	if p.g.Prevented()&color != 0 {
		return 0
	}
	worth := p.stackPrevention(color)
	p.timely = p.timely || worth > 0
	if !p.afterBlocks() {
		return worth
	}
	return worth + p.refight(func(b *battle) {
		for _, side := range [...][]fighter{b.attackers, b.defenders} {
			for i := range side {
				if side[i].colors&color != 0 {
					side[i].power = 0
				}
			}
		}
	})
}

func (p *Player) bestPrevention() (best float64) {
	for color := engine.White; color <= engine.Green; color <<= 1 {
		best = max(best, p.prevention(color))
	}
	return best
}

// gainLife counts for more when it outlasts a lethal attack.
func (p *Player) gainLife(seat engine.Seat, n int32) float64 {
	worth := p.lifeChange(seat, n)
	if p.afterBlocks() && seat == p.me && p.fightBaseline() < -gameWorth/2 {
		worth += p.refight(func(b *battle) { b.life[seat] += n })
		if after, _ := p.fight(&p.trial); after < gameWorth/2 {
			p.timely = true
		}
	}
	return worth
}
