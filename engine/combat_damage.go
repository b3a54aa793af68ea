package engine

// assignCombatDamage has the attacking player divide each attacker's damage
// (CR 510.1), and then deals all of it. f.PC counts attackers and f.N one attacker's recipients.
func (g *Game) assignCombatDamage(f *frame) bool {
	var scratch scratchIDs
	attackers := g.attackers(scratch[:0])
	for ; f.PC < count(attackers); f.PC, f.N = f.PC+1, 0 {
		if !g.divideDamage(f, attackers[f.PC]) {
			return false
		}
	}
	g.dealCombatDamage(attackers)
	return true
}

// divideDamage asks for each recipient's share, if there is more than one recipient (spec 7.5).
func (g *Game) divideDamage(f *frame, attacker ID) bool {
	o := &g.objects[attacker]
	var scratch scratchIDs
	blockers := g.blockersOf(scratch[:0], attacker)
	if o.Power <= 0 || len(blockers) == 0 {
		return true
	}
	recipients := blockers
	if o.Has(Trample) {
		recipients = append(recipients, g.now.Active.Other().ID())
	}
	if len(recipients) == 1 {
		g.objects[blockers[0]].Assigned = o.Power
		return true
	}
	if a, ok := g.takeAnswer(); ok {
		if a.Object.IsObject() {
			g.objects[a.Object].Assigned = a.Value
		}
		f.N++
	}
	if f.N == count(recipients) {
		return true
	}
	remaining, allLethal := o.Power, true
	for _, id := range recipients[:f.N] {
		remaining -= g.objects[id].Assigned
		allLethal = allLethal && g.objects[id].Assigned >= g.LethalDamage(attacker, id)
	}
	to := recipients[f.N]
	least, usual := remaining, remaining
	switch lastBlocker := f.N == count(blockers)-1; {
	case to.IsPlayer():
	case !lastBlocker:
		least, usual = 0, min(g.LethalDamage(attacker, to), remaining)
	case o.Has(Trample) && allLethal: // CR 702.19b
		least = min(g.LethalDamage(attacker, to), remaining)
		usual = least
	}
	// The usual share comes first, for bots that take the first of a kind they do not know.
	g.offer(Action{Kind: ActAssignDamage, Object: to, Value: usual})
	for n := least; n <= remaining; n++ {
		if n != usual {
			g.offer(Action{Kind: ActAssignDamage, Object: to, Value: n})
		}
	}
	g.pose(Decision{
		Seat: o.Owner, Purpose: ForCombatDamage, Source: attacker, Index: f.N, Count: count(recipients), Max: remaining,
	})
	return false
}

// LethalDamage returns how much damage from a source counts as lethal to a creature (CR 702.2c, 702.19b).
func (g *Game) LethalDamage(source, creature ID) int32 {
	lethal := max(g.objects[creature].Toughness-g.objects[creature].Damage, 0)
	if g.objects[source].Has(Deathtouch) {
		return min(lethal, 1)
	}
	return lethal
}

// dealCombatDamage deals all damage at once (CR 510.2): nothing in it changes a creature's traits.
func (g *Game) dealCombatDamage(attackers []ID) {
	defender := g.now.Active.Other()
	hit := false
	for _, attacker := range attackers {
		o := &g.objects[attacker]
		rest := o.Power
		var scratch scratchIDs
		for _, blocker := range g.blockersOf(scratch[:0], attacker) {
			b := &g.objects[blocker]
			g.damage(attacker, blocker, b.Assigned)
			g.damage(blocker, attacker, b.Power)
			rest, b.Assigned = rest-b.Assigned, 0
		}
		// A blocked creature stays blocked when its blockers leave (CR 509.1h, 702.19d).
		if (!o.Flagged(FlagBlocked) || o.Has(Trample)) && g.damage(attacker, defender.ID(), rest) {
			hit = true
			g.fire(happening{on: OnHitPlayer, object: attacker, player: o.Owner})
		}
	}
	if hit {
		g.fire(happening{on: OnBeingHit, player: defender})
	}
}
