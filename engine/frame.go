package engine

import (
	"cmp"
	"slices"
)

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

func (g *Game) takeAnswer() (Action, bool) {
	answered := g.answered
	g.answered = false
	return g.answer, answered
}

func (g *Game) offer(a Action) { g.actions = append(g.actions, a) }

// pose completes a question whose actions have been offered.
func (g *Game) pose(d Decision) {
	if len(g.actions) == 0 {
		panic("engine: a decision without actions")
	}
	d.Count = max(d.Count, 1)
	g.decision = d
}

// askYesNo asks a question of the template's kind. The answer yes is offered only if possible.
func (g *Game) askYesNo(d Decision, template Action, possible bool) (yes, answered bool) {
	if a, ok := g.takeAnswer(); ok {
		return a.Yes(), true
	}
	if possible {
		template.Value = 1
		g.offer(template)
	}
	template.Value = 0
	g.offer(template)
	g.pose(d)
	return false, false
}

// askOption asks for one of the d.Max options of the effect at work.
func (g *Game) askOption(d Decision) (option int32, answered bool) {
	if a, ok := g.takeAnswer(); ok {
		g.noteOption(d, a.Value)
		return a.Value, true
	}
	for i := range d.Max {
		g.offer(Action{Kind: ActOption, Value: i})
	}
	g.pose(d)
	return 0, false
}

func (g *Game) askColor(d Decision, colors Colors) (color Colors, answered bool) {
	if a, ok := g.takeAnswer(); ok {
		return a.Color, true
	}
	for ; colors != 0; colors &^= colors.first() {
		g.offer(Action{Kind: ActColor, Color: colors.first()})
	}
	g.pose(d)
	return 0, false
}

// selecting takes the last answer into g.picks, and reports whether the
// selection needs another. If so, the caller goes on with offerPicks.
func (g *Game) selecting(most int32) bool {
	if a, ok := g.takeAnswer(); ok {
		if a.Kind == ActFinishSelect || a.Kind == ActFinishTargets {
			return false
		}
		g.picks = append(g.picks, a.Object)
	}
	return count(g.picks) < most
}

// offerPicks poses the next pick of a selection. One of fixed size is a group;
// any other can be finished early (spec 7.5).
func (g *Game) offerPicks(d Decision, kind ActionKind, options []ID) {
	d.Picked = count(g.picks)
	g.offerUnpicked(kind, options)
	switch {
	case d.Min == d.Max:
		d.Index, d.Count = d.Picked, d.Max
	case d.Picked >= d.Min && kind == ActTarget:
		g.offer(Action{Kind: ActFinishTargets})
	case d.Picked >= d.Min:
		g.offer(Action{Kind: ActFinishSelect})
	}
	g.pose(d)
}

func (g *Game) offerUnpicked(kind ActionKind, options []ID) {
	for _, id := range options {
		if !slices.Contains(g.picks, id) {
			g.offer(Action{Kind: kind, Object: id})
		}
	}
}

// choose runs a selection among fixed options, and reports whether g.picks is complete.
func (g *Game) choose(d Decision, kind ActionKind, options []ID) bool {
	if !g.selecting(d.Max) {
		return true
	}
	g.offerPicks(d, kind, options)
	return false
}

// takePicks ends a selection. The result holds until the next one begins.
func (g *Game) takePicks() []ID {
	picks := g.picks
	g.picks = g.picks[:0]
	return picks
}

// sortUnseen orders cards of a hidden zone by name, so that the order gives nothing away (spec 7.1).
func (g *Game) sortUnseen(cards []ID, viewer Seat) {
	slices.SortStableFunc(cards, func(a, b ID) int {
		x, y := &g.objects[a], &g.objects[b]
		return cmp.Or(cmp.Compare(x.Face, y.Face), cmp.Compare(x.Serials[viewer], y.Serials[viewer]))
	})
}
