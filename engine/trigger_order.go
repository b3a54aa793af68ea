package engine

import "slices"

// beginStackingTriggers batches the waiting triggers, the active player's first (CR 603.3b).
func (g *Game) beginStackingTriggers() {
	for i := range g.triggers {
		g.triggers[i].Batched = true
	}
	slices.SortStableFunc(g.triggers, func(a, b StackItem) int {
		return int(a.Controller^g.now.Active) - int(b.Controller^g.now.Active)
	})
	g.now.Passed = false
	for _, seat := range g.turnOrder() {
		g.spawn(frame{Kind: stackingTriggers, Seat: seat})
	}
}

// batchSize counts the triggers at the head of the queue that a player is to put on the stack now.
func (g *Game) batchSize(seat Seat) int32 {
	n := int32(0)
	for n < count(g.triggers) && g.triggers[n].Batched && g.triggers[n].Controller == seat {
		n++
	}
	return n
}

// stackTriggers has one player order their triggers, and then put each on the stack with its targets.
func (g *Game) stackTriggers(f *frame) bool {
	if f.Stage == 0 {
		if !g.orderTriggers(f) {
			return false
		}
		f.Stage++
	}
	for {
		if f.Object != None {
			if !g.chooseTargets(f.Object) {
				return false
			}
			g.fireTargeted(f.Object)
			f.Object = None
		}
		if g.batchSize(f.Seat) == 0 {
			return true
		}
		item := g.triggers[0]
		item.Batched = false
		g.triggers = slices.Delete(g.triggers, 0, 1)
		f.Object = g.pushAbility(item, EventTriggered)
		if top := g.item(f.Object); !g.hasTargets(&g.Script(top).Target, top.scope(), f.Object) {
			g.move(f.Object, arrival{zone: Nowhere, cause: EventFizzled}) // CR 603.3d
			f.Object = None
		}
	}
}

// orderTriggers asks for all positions but the last, which is implied (spec 7.5).
func (g *Game) orderTriggers(f *frame) bool {
	if a, ok := g.takeAnswer(); ok {
		picked := g.triggers[a.Value]
		copy(g.triggers[f.N+1:], g.triggers[f.N:a.Value])
		g.triggers[f.N] = picked
		f.N++
	}
	n := g.batchSize(f.Seat)
	if f.N >= n-1 {
		return true
	}
	for i := f.N; i < n; i++ {
		g.offer(Action{Kind: ActOrderTrigger, Value: i})
	}
	g.pose(Decision{Seat: f.Seat, Purpose: ForTriggers, Index: f.N, Count: n - 1, Picked: f.N, Max: n})
	return false
}
