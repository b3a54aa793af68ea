package engine

import "slices"

// CanAttack reports whether a permanent could be declared as an attacker in its controller's combat now (CR 508.1a).
func (g *Game) CanAttack(id ID) bool {
	o := &g.objects[id]
	return o.Is(Creature) && o.canTap() && !o.Has(Defender)
}

// CanBlock reports whether a permanent could be among the blockers of an attacker (CR 509.1a, 509.1b).
func (g *Game) CanBlock(blocker, attacker ID) bool {
	b, a := &g.objects[blocker], &g.objects[attacker]
	return b.Is(Creature) && !b.Flagged(FlagTapped) && (!a.Has(Flying) || b.Has(Flying|Reach)) && !g.protected(attacker, blocker)
}

// where appends the permanents of a player that pass a test.
func (g *Game) where(found []ID, seat Seat, test func(ID) bool) []ID {
	for _, id := range g.zones[seat][Battlefield] {
		if test(id) {
			found = append(found, id)
		}
	}
	return found
}

func (g *Game) attackers(found []ID) []ID {
	return g.where(found, g.now.Active, func(id ID) bool { return g.objects[id].Flagged(FlagAttacking) })
}

func (g *Game) blockersOf(found []ID, attacker ID) []ID {
	return g.where(found, g.now.Active.Other(), func(id ID) bool { return g.objects[id].Blocks == attacker })
}

// declareAttackers asks once for each creature that can attack. A pick shows at
// once, so that the later ones can be made in view of it.
func (g *Game) declareAttackers(f *frame) bool {
	active := g.now.Active
	if a, ok := g.takeAnswer(); ok {
		if a.Other != None {
			g.objects[a.Object].Flags |= FlagAttacking
		}
		f.N++
	}
	var scratch scratchIDs
	able := g.where(scratch[:0], active, g.CanAttack)
	if f.N < count(able) {
		id := able[f.N]
		if !g.objects[id].Flagged(FlagGoaded) { // CR 701.15b
			g.offer(Action{Kind: ActAttack, Object: id})
		}
		g.offer(Action{Kind: ActAttack, Object: id, Other: active.Other().ID()})
		g.pose(Decision{Seat: active, Index: f.N, Count: count(able)})
		return false
	}
	for _, id := range g.attackers(scratch[:0]) {
		g.now.Attacked = true
		g.notePair(EventAttacked, active, id, active.Other().ID(), 0)
		if !g.objects[id].Has(Vigilance) {
			g.tap(id)
		}
	}
	return true
}

// declareBlockers asks once for each creature that could block an attacker.
func (g *Game) declareBlockers(f *frame) bool {
	defender := g.now.Active.Other()
	if a, ok := g.takeAnswer(); ok {
		if a.Other != None {
			g.objects[a.Object].Flags |= FlagBlocking
			g.objects[a.Object].Blocks = a.Other
		}
		f.N++
	}
	var attackerScratch, blockerScratch scratchIDs
	attackers := g.attackers(attackerScratch[:0])
	able := g.where(blockerScratch[:0], defender, func(id ID) bool {
		return slices.ContainsFunc(attackers, func(attacker ID) bool { return g.CanBlock(id, attacker) })
	})
	if f.N < count(able) {
		g.offerBlocks(able[f.N], able[f.N+1:], attackers)
		g.pose(Decision{Seat: defender, Index: f.N, Count: count(able)})
		return false
	}
	for _, id := range able {
		if attacker := g.objects[id].Blocks; attacker != None {
			g.objects[attacker].Flags |= FlagBlocked
			g.notePair(EventBlocked, defender, id, attacker, 0)
		}
	}
	return true
}

// offerBlocks offers a blocker's picks after which the later blockers can still make the declaration legal.
func (g *Game) offerBlocks(blocker ID, later, attackers []ID) {
	var scratch scratchIDs
	demanding := g.where(scratch[:0], g.now.Active, func(id ID) bool {
		return g.objects[id].Flagged(FlagAttacking) && g.minBlockers(id) > 1
	})
	try := func(attacker ID) {
		g.objects[blocker].Blocks = attacker
		if g.canCompleteBlocks(demanding, later) {
			g.offer(Action{Kind: ActBlock, Object: blocker, Other: attacker})
		}
		g.objects[blocker].Blocks = None
	}
	try(None)
	for _, attacker := range attackers {
		if g.CanBlock(blocker, attacker) {
			try(attacker)
		}
	}
}

func (g *Game) minBlockers(id ID) int32 { return g.Card(id).MinBlockers(g.objects[id].Keywords) }

// canCompleteBlocks reports whether the later blockers can bring each attacker
// that has too few up to its minimum. That is a bipartite matching.
func (g *Game) canCompleteBlocks(demanding, later []ID) bool {
	if len(demanding) == 0 {
		return true
	}
	var matchedScratch, triedScratch, scratch scratchIDs
	matched := slices.Grow(matchedScratch[:0], len(later))[:len(later)]
	tried := slices.Grow(triedScratch[:0], len(later))[:len(later)]
	for _, attacker := range demanding {
		for have := count(g.blockersOf(scratch[:0], attacker)); have > 0 && have < g.minBlockers(attacker); have++ {
			clear(tried)
			if !g.findBlocker(attacker, later, matched, tried) {
				return false
			}
		}
	}
	return true
}

// findBlocker matches one more blocker to an attacker, moving others along an augmenting path.
// matched and tried hold an attacker, or None, for each blocker.
func (g *Game) findBlocker(attacker ID, blockers, matched, tried []ID) bool {
	for i, blocker := range blockers {
		if tried[i] != None || !g.CanBlock(blocker, attacker) {
			continue
		}
		tried[i] = attacker
		if matched[i] == None || g.findBlocker(matched[i], blockers, matched, tried) {
			matched[i] = attacker
			return true
		}
	}
	return false
}

// endCombat applies CR 511.3.
func (g *Game) endCombat() {
	if !g.now.Attacked {
		return
	}
	g.now.Attacked = false
	for seat := range g.zones {
		for _, id := range g.zones[seat][Battlefield] {
			o := &g.objects[id]
			o.Flags &^= FlagAttacking | FlagBlocked | FlagBlocking
			o.Blocks = None
		}
	}
}
