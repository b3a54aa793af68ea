package policy

import (
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/cards"
)

// doom is a permanent that the opponent's spell or ability is about to take.
type doom struct {
	id engine.ID
	// excess is the damage beyond what it takes.
	excess   int32
	targeted bool
}

const outright = 1000 // the excess of removal that no toughness survives

func scriptOf(item *engine.StackItem) *engine.Script { return cards.Pool().Script(item.Script) }

func (p *Player) item(id engine.ID) *engine.StackItem {
	stack := p.g.Stack()
	for i := range stack {
		if stack[i].Object == id {
			return &stack[i]
		}
	}
	return nil
}

// useOf reads a spell or ability on the stack.
func useOf(item *engine.StackItem) use {
	u := use{source: item.Source, you: item.Controller, target: item.Targets[0], x: item.X}
	if u.source == engine.None {
		u.source = item.Object
	}
	return u
}

// eachHarm reports the damage that a list would deal to each player and object, and outright for removal.
func (p *Player) eachHarm(list []engine.Effect, u *use, harm func(id engine.ID, n int32)) {
	var ids scratch
	for _, effect := range list {
		harmed, n := ids[:0], int32(outright)
		switch e := effect.(type) {
		case engine.Damage:
			harmed, n = p.named(p.named(harmed, e.To, u), e.AlsoTo, u), p.amount(e.Amount, u)
		case engine.Destroy:
			harmed = p.named(harmed, e.What, u)
		case engine.Move:
			if e.To == engine.Exile {
				harmed = p.named(harmed, e.What, u)
			}
		case engine.If:
			if p.holds(e.Condition, u) {
				p.eachHarm(e.Then, u, harm)
			} else {
				p.eachHarm(e.Else, u, harm)
			}
		}
		for _, id := range harmed {
			harm(id, n)
		}
	}
}

// threatened returns how the stack dooms one of the deciding seat's permanents, or nil.
func (p *Player) threatened(id engine.ID) *doom {
	if !p.doomsKnown {
		p.doomsKnown, p.dooms = true, p.dooms[:0]
		stack := p.g.Stack()
		for i := range stack {
			if u := useOf(&stack[i]); u.you == p.foe {
				p.eachHarm(scriptOf(&stack[i]).Effects, &u, func(id engine.ID, n int32) {
					o := p.g.Object(id)
					if o.Zone == engine.Battlefield && !o.Has(engine.Indestructible) && n >= o.Toughness-o.Damage {
						p.dooms = append(p.dooms, doom{id, n - o.Toughness + o.Damage, id == u.target})
					}
				})
			}
		}
	}
	for i := range p.dooms {
		if p.dooms[i].id == id {
			return &p.dooms[i]
		}
	}
	return nil
}

// doomed reports whether a permanent is about to be lost, on the stack or in combat.
func (p *Player) doomed(id engine.ID) bool {
	if p.threatened(id) != nil {
		return true
	}
	if !p.fighting(id) {
		return false
	}
	p.fightBaseline()
	f := p.present.fighter(id)
	return f != nil && f.dead
}

// countering is the worth of a spell's not resolving.
func (p *Player) countering(id engine.ID) float64 {
	item := p.item(id)
	if item == nil {
		return 0
	}
	p.timely = true
	worth := p.potential(id) + 1.8*float64(item.X)
	if item.Controller == p.me {
		return -worth
	}
	if script := scriptOf(item); item.TargetCount > 0 && script.Effects != nil && p.depth == 0 {
		u := useOf(item)
		if target := p.item(u.target); target != nil {
			return max(worth, p.potential(target.Object))
		}
		harm := 0.0
		p.eachHarm(script.Effects, &u, func(id engine.ID, n int32) {
			if id == p.me.ID() {
				harm -= p.lifeChange(p.me, -n)
			} else if p.threatened(id) != nil {
				harm += p.loss(id)
			}
		})
		worth = max(0.8*worth, harm)
	}
	return worth + 0.2*float64(p.g.Object(id).ManaValue)
}

// stackPrevention is the worth of preventing the damage of the opponent's spells and abilities of one color.
func (p *Player) stackPrevention(color engine.Colors) float64 {
	stack, worth, damage := p.g.Stack(), 0.0, int32(0)
	for i := range stack {
		if u := useOf(&stack[i]); u.you == p.foe && p.g.Object(u.source).Colors&color != 0 {
			p.eachHarm(scriptOf(&stack[i]).Effects, &u, func(id engine.ID, n int32) {
				if n < outright && id == p.me.ID() {
					damage += n
				} else if n < outright && p.threatened(id) != nil {
					worth += p.loss(id)
				}
			})
		}
	}
	return worth - p.lifeChange(p.me, -damage)
}
