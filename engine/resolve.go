package engine

// Effect is one instruction of a spell or ability.
type Effect interface {
	// String describes the effect as a clause in lower case.
	String() string
	// resolve is a procedure as frame describes: it reports whether the effect
	// is done. f.Stage and f.N are its own, and start at 0.
	resolve(g *Game, f *frame, s scope) bool
}

// beginResolution starts on the top of the stack (CR 608.2a, 608.2b).
func (g *Game) beginResolution() {
	item := &g.stack[len(g.stack)-1]
	id, script := item.Object, g.Script(item)
	// A bestowed spell without its target resolves as a creature (CR 702.103e).
	resolves := g.dropIllegalTargets(item) || item.Method == ByBestow
	if !resolves || script.triggered != nil && !g.holds(script.triggered.If, item.scope()) {
		g.removeFromStack(id, EventFizzled)
		return
	}
	item.TargetSeat = g.seatOf(item.Targets[0])
	g.note(EventResolving, item.Controller, id, 0)
	g.spawn(frame{Kind: resolving, Seat: item.Controller, Object: id})
}

// resolve follows a script's instructions. The spell or ability stays on the stack until the last (CR 608.2n).
func (g *Game) resolve(f *frame) bool {
	code := g.Script(g.item(f.Object)).code
	for f.PC < count(code) {
		step := code[f.PC]
		f.Yes = false
		if step.effect != nil {
			s := g.item(f.Object).scope()
			s.it = f.It
			if !step.effect.resolve(g, f, s) {
				return false
			}
		}
		f.PC, f.Stage, f.N = f.PC+1, 0, 0
		if step.jump != 0 && !f.Yes {
			f.PC = step.jump
		}
		if len(g.spawned) > 0 {
			return false // what the effect began comes before the next one
		}
	}
	g.finishResolution(f.Object)
	return true
}

func (g *Game) finishResolution(id ID) {
	item, o := g.item(id), &g.objects[id]
	switch {
	case o.Is(PermanentTypes): // CR 608.3
		to := arrival{zone: Battlefield, flags: o.Flags & (FlagKicked | FlagBestowed), attachedTo: item.Targets[0]}
		if g.Card(id).enters.WithX {
			to.counters = item.X
		}
		g.move(id, to)
	case item.Method == ByOmen: // CR 720.3d
		owner := o.Owner
		g.move(id, arrival{zone: Library})
		g.shuffle(owner)
	default:
		g.removeFromStack(id, EventResolved)
	}
}
