package engine

// CounterSpell counters spells or abilities (CR 701.6).
type CounterSpell struct{ What Ref }

func (e CounterSpell) resolve(g *Game, _ *frame, s scope) bool {
	var scratch scratchIDs
	for _, id := range g.named(scratch[:0], e.What, s) {
		g.removeFromStack(id, EventCountered)
	}
	return true
}

func (e CounterSpell) String() string { return "counter " + e.What.String() }

// CopySpell gives a player a copy of the resolving spell, for which they may choose new targets (CR 707.10).
type CopySpell struct{ Who Role }

func (e CopySpell) resolve(g *Game, f *frame, s scope) bool {
	if f.Stage == 0 {
		f.It = g.copySpell(*s.item, g.player(e.Who, s))
		f.Stage++
	}
	if item := g.item(f.It); f.Stage == 1 {
		d := Decision{Seat: item.Controller, Purpose: ForNewTargets, Source: f.It}
		retarget, ok := g.askYesNo(d, Action{Kind: ActBoolean}, g.hasTargets(&g.Script(item).Target, item.scope(), f.It))
		if !ok {
			return false
		}
		if retarget {
			f.Stage++
		}
	}
	if f.Stage == 2 && !g.chooseTargets(f.It) {
		return false
	}
	g.fireTargeted(f.It)
	return true
}

func (g *Game) copySpell(item StackItem, controller Seat) ID {
	original := g.objects[item.Object]
	id := g.create(original.Front, controller, FlagCopy)
	item.Object, item.Source, item.Controller = id, id, controller
	g.stack = append(g.stack, item)
	g.move(id, arrival{zone: Stack, cause: EventCopied, face: original.Face, flags: original.Flags & FlagKicked})
	g.objects[id].ManaValue = original.ManaValue
	return id
}

func (e CopySpell) String() string {
	return does(e.Who, "get", "a copy of this spell and can aim it anew")
}

// castForMadness is the trigger of madness (CR 702.35a).
type castForMadness struct{ way int32 }

func (e castForMadness) resolve(g *Game, f *frame, s scope) bool {
	card := s.source
	if g.objects[card].Zone != Exile {
		return true
	}
	d := Decision{Seat: s.you, Source: f.Object}
	cast, ok := g.askYesNo(d, Action{Kind: ActOptionalCast, Object: card}, g.canCast(card, &g.Card(card).ways[e.way]))
	if cast {
		g.beginCast(card, e.way)
	} else if ok {
		g.move(card, arrival{zone: Graveyard})
	}
	return ok
}

func (castForMadness) String() string { return "cast this by madness now, or it goes to the graveyard" }
