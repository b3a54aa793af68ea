package engine

import "slices"

// frame is a procedure that may have to stop for a decision.
//
// A procedure is entered afresh each time. When it reaches a question, it takes
// the answer if there is one; otherwise it poses the question and returns
// false. It must change nothing between the start of a stage and the stage's
// question, so that the question can be posed again from the state alone.
type frame struct {
	Kind  frameKind
	Stage uint8
	Seat  Seat
	// Yes is the outcome of the last branching effect.
	Yes bool
	// PC is the next instruction of a resolving script.
	PC int32
	// N is the procedure's own counter.
	N int32
	// Object is what the procedure works on, and It what its last effect made or moved.
	Object, It ID
}

type frameKind uint8

const (
	choosingStarter frameKind = iota
	takingMulligans
	announcing
	resolving
	stackingTriggers
	choosingEntryColor
	declaringAttackers
	declaringBlockers
	assigningDamage
	cleaningUp
)

// run plays on until a question is posed or the game ends.
func (g *Game) run() {
	for len(g.actions) == 0 && !g.now.Over {
		g.planner.loaded = false
		if len(g.spawned) > 0 {
			slices.Reverse(g.spawned)
			g.frames, g.spawned = append(g.frames, g.spawned...), g.spawned[:0]
		}
		if top := len(g.frames) - 1; top < 0 {
			g.approachPriority()
		} else if g.resume(&g.frames[top]) {
			g.frames = g.frames[:top]
		}
	}
}

// spawn starts a procedure as soon as the current one returns. The delay keeps pointers to frames valid.
func (g *Game) spawn(f frame) { g.spawned = append(g.spawned, f) }

// resume continues a procedure, and reports whether it has finished.
func (g *Game) resume(f *frame) bool {
	switch f.Kind {
	case choosingStarter:
		return g.chooseStarter(f)
	case takingMulligans:
		return g.takeMulligans(f)
	case announcing:
		return g.announce(f)
	case resolving:
		return g.resolve(f)
	case stackingTriggers:
		return g.stackTriggers(f)
	case choosingEntryColor:
		return g.chooseEntryColor(f)
	case declaringAttackers:
		return g.declareAttackers(f)
	case declaringBlockers:
		return g.declareBlockers(f)
	case assigningDamage:
		return g.assignCombatDamage(f)
	default:
		return g.cleanUp()
	}
}
