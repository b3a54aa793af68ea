package policy

import (
	"cmp"
	"slices"

	"github.com/sbhost/sbhost/engine"
)

// shot is a play that damages the opponent.
type shot struct {
	// object can make only one of its shots, unless it is None.
	object                   engine.ID
	damage, mana, sacrifices int32
}

// burnsOut reports whether the offered plays together deal the opponent lethal damage.
func (p *Player) burnsOut(actions []engine.Action) bool {
	life := p.g.Player(p.foe).Life
	if life > 16 {
		return false
	}
	var room [16]shot
	shots := room[:0]
	for _, a := range actions {
		if a.Kind == engine.ActActivate && a.Value != Unknown {
			shots = p.appendVolley(shots, a.Object, p.g.Card(a.Object).Activated()[a.Value])
		}
		if a.Kind != engine.ActCast || a.Value == Unknown {
			continue
		}
		ways := p.g.Card(a.Object).Ways()
		shots = append(shots, p.shot(a.Object, &ways[a.Value]))
		for i := range ways {
			if ways[i].Method == engine.ByFlashback && ways[a.Value].From == engine.Hand {
				again := p.shot(a.Object, &ways[i])
				again.object = -a.Object
				shots = append(shots, again)
			}
		}
	}
	slices.SortStableFunc(shots, func(a, b shot) int {
		return cmp.Compare(b.damage*(2*a.mana+a.sacrifices), a.damage*(2*b.mana+b.sacrifices))
	})
	mana := p.supply(p.me).now
	lands := p.count(&engine.Filter{Whose: engine.Yours, Types: engine.Land, Supertypes: engine.Basic}, &use{you: p.me})
	var ids scratch
	used := ids[:0]
	for _, s := range shots {
		if s.damage > 0 && s.mana <= mana && s.sacrifices <= lands && (s.object == engine.None || !slices.Contains(used, s.object)) {
			life, mana, lands, used = life-s.damage, mana-s.mana, lands-s.sacrifices, append(used, s.object)
		}
	}
	return life <= 0
}

func (p *Player) shot(id engine.ID, way *engine.Way) shot {
	s := shot{object: id, mana: p.price(id, way).Value()}
	if way.Cost.Choose.Verb == engine.PaySacrifice {
		s.sacrifices = way.Cost.Choose.Count
	}
	s.damage = p.faceDamage(way.Modes[0], &use{source: id, you: p.me})
	if way.Face.Printed().Is(engine.Creature) {
		s.damage += p.facts(id).burn
	}
	p.eachCastTrigger(way.Face, func(script *engine.Script, u *use) { s.damage += p.faceDamage(script, u) })
	return s
}

// appendVolley adds an ability's shots: one, or one for each object that could pay for it.
func (p *Player) appendVolley(shots []shot, id engine.ID, script *engine.Script) []shot {
	u, cost := use{source: id, you: p.me}, &script.Cost
	s := shot{object: id, mana: cost.Mana.Value(), damage: p.faceDamage(script, &u)}
	switch {
	case s.damage == 0:
		return shots
	case cost.Tap || cost.Self != engine.PayNothing || cost.Choose.Count == 0:
		return append(shots, s)
	}
	s.object = engine.None
	return append(shots, slices.Repeat([]shot{s}, int(p.count(&cost.Choose.Filter, &u)/cost.Choose.Count))...)
}

// faceDamage is what a script can deal to the opponent.
func (p *Player) faceDamage(script *engine.Script, u *use) (damage int32) {
	if script.Target.Players != engine.NoPlayer {
		u.target = p.foe.ID()
	}
	p.eachHarm(script.Effects, u, func(id engine.ID, n int32) {
		if id == p.foe.ID() && p.g.Object(u.source).Colors&p.g.Prevented() == 0 {
			damage += n
		}
	})
	return damage
}
