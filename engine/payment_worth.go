package engine

import "slices"

// colorsInHand returns the colors that the player's other cards may ask for next.
func (g *Game) colorsInHand(b *bill) Colors {
	var colors Colors
	for _, id := range g.zones[b.seat][Hand] {
		if id != b.source {
			colors |= g.Card(id).Cost.Colors()
		}
	}
	return colors
}

// What makes a source worth keeping, from least to most. Each outweighs all before it.
const (
	worthColor       = 1
	worthWantedColor = 1 << 3
	worthLastOfKind  = 1 << 6
	worthOtherUse    = 1 << 7
	worthEachMana    = 1 << 9
	worthHelper      = 1 << 20
	worthHarm        = 1 << 21
	worthPermanent   = 1 << 22
	worthCreature    = 1 << 23
	worthTarget      = 1 << 24
	worthTheGame     = 1 << 25
)

// appraise ranks the sources: those with side effects are kept first, then the flexible ones.
func (g *Game) appraise(b *bill, wanted Colors) {
	var seen Colors
	life := g.players[b.seat].Life - b.cost.Life
	for i := range g.planner.sources {
		s := &g.planner.sources[i]
		s.worth = 0 // if the rest of the bill takes it away anyway
		if !g.verbFor(b, s.id).removes() {
			s.worth = g.laterWorth(s, wanted, seen)
			seen |= s.colors()
		}
		if s.plain.script != nil {
			s.worth += g.sideEffectWorth(s.id, s.plain.script)
			// The pain of all sources adds up, so those beyond what the player survives come last.
			if pain := g.pain(s); pain > 0 && !s.spared {
				if life -= pain; life <= 0 {
					s.worth += worthTheGame
				}
			}
		}
	}
}

// laterWorth values what a source could do if it were kept. The sources before it make the colors seen.
func (g *Game) laterWorth(s *source, wanted, seen Colors) int32 {
	colors := s.colors()
	worth := int32(colors.Count()*worthColor+(colors&wanted).Count()*worthWantedColor) + s.plain.amount*worthEachMana
	if colors&wanted&^seen != 0 {
		worth += worthLastOfKind
	}
	if g.objects[s.id].Is(Creature) || g.Card(s.id).activatesFrom.has(Battlefield) {
		worth += worthOtherUse
	}
	return worth
}

// pain returns the life that a source's controller loses by using it.
func (g *Game) pain(s *source) (total int32) {
	if o := &g.objects[s.id]; s.plain.script == nil || o.Colors&g.now.Prevented != 0 || o.Has(Lifelink) {
		return 0
	}
	for _, effect := range s.plain.script.Effects {
		if damage, ok := effect.(Damage); ok && damage.To == You {
			n, _ := damage.Amount.(N)
			total += int32(n)
		}
	}
	return total
}

func (g *Game) sideEffectWorth(id ID, ability *Script) int32 {
	o, cost := &g.objects[id], &ability.Cost
	lost := cost.Self != PayNothing || cost.Counters > 0 && o.Toughness-o.Damage <= cost.Counters
	switch {
	case lost && len(g.stack) > 0 && slices.Contains(g.stack[len(g.stack)-1].Chosen(), id):
		return worthTarget
	case lost && o.Is(Creature):
		return worthCreature
	case lost:
		return worthPermanent
	case cost.Choose.Count > 0:
		return worthHelper
	case ability.mana.HasSideEffect():
		return worthHarm
	}
	return 0
}

// cheapestHelper returns the free helper that the player would miss least.
func (g *Game) cheapestHelper(b *bill) ID {
	p := &g.planner
	best, least := None, int32(0)
	for _, id := range p.helpers {
		busy := slices.ContainsFunc(p.activations, func(a Activation) bool {
			return a.Helper == id || a.Source == id && a.Ability.Cost.Tap
		})
		if busy || g.verbFor(b, id) == PayTap {
			continue
		}
		o := &g.objects[id]
		loss := int32(0)
		if o.canTap() && !g.verbFor(b, id).removes() {
			loss = 1 + max(o.Power, 0)
			if abilities := g.Card(id).mana; abilities != nil && abilities[0].Cost.Tap {
				loss += g.ManaAmount(id, abilities[0]) * worthEachMana
			}
		}
		if best == None || loss < least {
			best, least = id, loss
		}
	}
	return best
}
