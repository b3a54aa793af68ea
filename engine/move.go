package engine

import "slices"

// arrival says where an object goes and how it gets there.
type arrival struct {
	zone Zone
	// cause is the event that tells of the move.
	cause EventKind
	// face, if set, is up instead of the front.
	face  CardID
	flags Flags
	// method is how a card is cast.
	method Method
	// counters is the +1/+1 counters that a permanent enters with.
	counters             int32
	attachedTo, exiledBy ID
	// A card goes into a library below depth cards, or to the bottom.
	depth  int32
	bottom bool
	// revealed shows the card to everyone on its way.
	revealed bool
}

// move puts an object into a zone, and returns it, or None if it has ceased to exist.
func (g *Game) move(id ID, to arrival) ID {
	g.moveAll([]ID{id}, to)
	if g.objects[id].Zone == Nowhere {
		return None
	}
	return id
}

// moveAll moves objects at the same time. The list must not be a zone's own.
func (g *Game) moveAll(ids []ID, to arrival) {
	battlefieldChanges := to.zone == Battlefield
	for _, id := range ids {
		if g.objects[id].Zone == Battlefield {
			battlefieldChanges = true
			g.fireLeaving(id, to.zone)
		}
	}
	for _, id := range ids {
		g.relocate(id, to)
	}
	if battlefieldChanges {
		g.applyLayers()
	}
	if to.zone == Battlefield {
		for _, id := range ids {
			g.entered(id)
		}
	}
}

// fireLeaving runs before the move, since these triggers look back in time (CR 603.10a).
func (g *Game) fireLeaving(id ID, to Zone) {
	on := OnLeave
	if to == Graveyard {
		on |= OnDie
	}
	g.fire(happening{on: on, object: id, player: g.objects[id].Owner})
}

func (g *Game) entered(id ID) {
	card, owner := g.Card(id), g.objects[id].Owner
	if card.enters.ChooseFrom != 0 {
		g.spawn(frame{Kind: choosingEntryColor, Seat: owner, Object: id})
	}
	g.fire(happening{on: OnEnter, object: id, player: owner})
	if card.finalChapter > 0 {
		g.addCounters(id, Lore, 1) // CR 714.3a
	}
}

// chooseEntryColor asks before anything else can happen, so the choice is part of entering (CR 614.12a).
func (g *Game) chooseEntryColor(f *frame) bool {
	color, ok := g.askColor(Decision{Seat: f.Seat, Purpose: ForMana, Source: f.Object}, g.Card(f.Object).enters.ChooseFrom)
	if ok {
		g.objects[f.Object].Chosen = color
		g.noteColor(f.Seat, f.Object, color)
	}
	return ok
}

func (g *Game) relocate(id ID, to arrival) {
	old := g.objects[id]
	if old.Zone == Stack && g.item(id).Method == ByFlashback && !old.Flagged(FlagCopy) {
		to.zone = Exile // CR 702.34a
	}
	if old.Zone != Nowhere {
		g.leaveZone(id)
		g.forget(id, to.zone)
	}
	const kept = FlagToken | FlagCopy | FlagAbility
	o := &g.objects[id]
	*o = Object{Face: old.Front, Front: old.Front, Owner: old.Owner, Zone: to.zone, Flags: old.Flags&kept | to.flags}
	if to.face != 0 {
		o.Face = to.face
	}
	// Only cards exist outside the zone that they were made for (CR 704.5d, 704.5e).
	if to.zone == Nowhere || old.Zone != Nowhere && old.Flagged(kept) {
		g.noteMove(id, &old, to)
		g.release(id)
		return
	}
	g.enterZone(id, to)
	g.comeIntoSight(id)
	g.followMove(id, &old, to)
	g.noteMove(id, &old, to)
}

func (g *Game) leaveZone(id ID) {
	o := &g.objects[id]
	if o.Zone == Stack {
		i := g.stackIndex(id)
		g.stack = slices.Delete(g.stack, i, i+1)
		return
	}
	zone := &g.zones[o.Owner][o.Zone]
	i := len(*zone) - 1
	for (*zone)[i] != id {
		i--
	}
	*zone = slices.Delete(*zone, i, i+1)
}

func (g *Game) enterZone(id ID, to arrival) {
	o := &g.objects[id]
	card := g.table.cards[o.Face]
	o.ExiledBy = to.exiledBy
	if to.zone == Battlefield {
		o.Flags |= FlagSick
		if card.enters.Tapped {
			o.Flags |= FlagTapped
		}
		o.Turn, o.AttachedTo, o.Counters[PlusOne] = g.now.Turn, to.attachedTo, to.counters
	}
	if !o.Flagged(FlagAbility) {
		o.resetTraits(card)
	}
	if to.zone == Stack {
		return // the caller adds the stack item
	}
	zone := &g.zones[o.Owner][to.zone]
	switch {
	case to.bottom:
		*zone = slices.Insert(*zone, 0, id)
	case to.depth > 0:
		*zone = slices.Insert(*zone, max(len(*zone)-int(to.depth), 0), id)
	default:
		*zone = append(*zone, id)
	}
}
