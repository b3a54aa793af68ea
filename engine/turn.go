package engine

import "slices"

// beginTurn runs the untap step, in which nobody gets priority (CR 502), and starts the upkeep.
func (g *Game) beginTurn(active Seat) {
	g.now.Turn++
	g.now.Active, g.now.Step = active, StepUntap
	g.note(EventTurnBegan, active, None, g.now.Turn)
	for seat := range NoSeat {
		g.players[seat].LandsPlayed, g.players[seat].Drawn = 0, 0
		for _, id := range g.zones[seat][Battlefield] {
			g.objects[id].Used = 0
		}
	}
	g.lasting = slices.DeleteFunc(g.lasting, func(l lasting) bool { return l.Until == UntilYourNextTurn && l.Seat == active })
	g.applyLayers()
	for _, id := range g.zones[active][Battlefield] {
		o := &g.objects[id]
		frozen := o.Flagged(FlagFrozen)
		o.Flags &^= FlagSick | FlagFrozen
		if !frozen {
			g.untap(id)
		}
	}
	g.beginStep(StepUpkeep)
}

// endStep moves on once both players have passed with an empty stack (CR 500.2).
func (g *Game) endStep() {
	g.players[P0].Mana, g.players[P1].Mana = ManaPool{}, ManaPool{} // CR 106.4
	step, next := g.now.Step, g.now.Step+1
	switch {
	case step == StepUpkeep && g.now.Turn == 1: // CR 103.8a
		next = StepPrecombatMain
	case step == StepDeclareAttackers && !g.now.Attacked: // CR 508.8
		next = StepEndCombat
	case step == StepEndCombat:
		g.endCombat()
	case step == StepCleanup: // CR 514.3a
		next = StepCleanup
	}
	g.beginStep(next)
}

// beginStep starts a step with its turn-based actions (CR 703.4).
func (g *Game) beginStep(step Step) {
	active := g.now.Active
	g.now.Step, g.now.Priority, g.now.Passed, g.now.CleanupPriority = step, active, false, false
	g.note(EventStepBegan, active, None, int32(step))
	switch step {
	case StepUpkeep:
		g.fire(happening{on: OnUpkeep, player: active})
	case StepDraw:
		g.draw(active, 1)
	case StepPrecombatMain:
		for _, id := range g.zones[active][Battlefield] {
			if g.Card(id).finalChapter > 0 {
				g.addCounters(id, Lore, 1) // CR 714.3c
			}
		}
	case StepDeclareAttackers:
		g.spawn(frame{Kind: declaringAttackers})
	case StepDeclareBlockers:
		g.spawn(frame{Kind: declaringBlockers})
	case StepCombatDamage:
		g.spawn(frame{Kind: assigningDamage})
	case StepCleanup:
		g.spawn(frame{Kind: cleaningUp})
	default:
	}
}

// cleanUp performs the actions of the cleanup step (CR 514.1, 514.2).
func (g *Game) cleanUp() bool {
	active := g.now.Active
	if excess := count(g.zones[active][Hand]) - handSize; excess > 0 && !g.discardChosen(active, excess, None) {
		return false
	}
	for seat := range NoSeat {
		for _, id := range g.zones[seat][Battlefield] {
			g.objects[id].Damage = 0
		}
		for _, id := range g.zones[seat][Exile] {
			if o := &g.objects[id]; o.Flagged(FlagPlayable) && o.Turn <= g.now.Turn {
				o.Flags, o.Turn = o.Flags&^FlagPlayable, 0
			}
		}
	}
	g.now.Prevented = 0
	if len(g.lasting) > 0 {
		g.lasting = slices.DeleteFunc(g.lasting, func(l lasting) bool { return l.Until == UntilEndOfTurn })
		g.applyLayers()
	}
	return true
}

// approachPriority does what comes before a player gets priority (CR 117.5), and then poses it.
func (g *Game) approachPriority() {
	acted := false
	for !g.now.Over && g.checkState() {
		acted = true
	}
	if g.now.Step == StepCleanup && (acted || len(g.triggers) > 0) {
		g.now.CleanupPriority = true
	}
	switch {
	case g.now.Over:
	case len(g.triggers) > 0:
		g.beginStackingTriggers()
	case g.now.Step == StepCleanup && !g.now.CleanupPriority:
		g.beginTurn(g.now.Active.Other())
	default:
		if len(g.stack) == 0 {
			g.dropGone()
		}
		g.posePriority()
	}
}
