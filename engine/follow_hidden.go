package engine

import (
	"slices"

	"github.com/sbhost/sbhost/engine/card"
)

// A [Follower]'s search needs the hidden cards before they show up. These are its guesses at them.

func (f *Follower) listNewcomers() {
	s := f.seen
	f.newcomers = f.newcomers[:0]
	if len(f.stayers) == len(s.Objects) && len(s.Moves) == 0 {
		return
	}
	// What was played comes first, since that is what a hand is needed for.
	for _, zone := range [...]Zone{Stack, Battlefield, Graveyard, Exile, Hand} {
		for i := range s.Objects {
			o := &s.Objects[i]
			if o.Zone != zone || o.Key != 0 && o.Key <= f.lastKey || !o.isCard() {
				continue
			}
			c := o.Front
			if c == 0 && o.Flagged(FlagFaceDown) {
				c = standIn(s.Table, zone)
			}
			if c != 0 {
				f.newcomers = append(f.newcomers, newcomer{c, o.Owner, zone})
			}
		}
	}
	// A card may have been played and be out of sight again.
	for _, m := range s.Moves {
		if m.From == Hand && m.Card != 0 && !slices.ContainsFunc(f.newcomers, func(n newcomer) bool { return n.is(m.Owner, m.Card) }) {
			f.newcomers = append(f.newcomers, newcomer{m.Card, m.Owner, m.To})
		}
	}
}

// standIn returns a card that can be put face down into a zone. They are all alike there.
func standIn(t *Table, zone Zone) CardID {
	i := slices.IndexFunc(t.byName, func(c *Card) bool { return c.hasWay(either(zone == Exile, card.ByForetell, card.ByMorph)) })
	if i < 0 {
		return 0
	}
	return t.byName[i].id
}

func (c *Card) hasWay(method card.Method) bool {
	return slices.ContainsFunc(c.ways, func(way Way) bool { return way.Method == method })
}

// runFrom returns a newcomer and those after it that came to the same zone, of which one effect may have moved all.
func (f *Follower) runFrom(i int) []newcomer {
	first, end := f.newcomers[i], i+1
	for end < len(f.newcomers) && first.zone != Stack && f.newcomers[end].zone == first.zone && f.newcomers[end].owner == first.owner {
		end++
	}
	return f.newcomers[i:end]
}

// listAwaited lists the newcomers that a game has not yet brought out of a library or an unknown hand.
func (f *Follower) listAwaited(g *Game) {
	f.awaited = append(f.awaited[:0], f.newcomers...)
	if len(f.awaited) == 0 {
		return
	}
	f.eachInSight(g, func(id ID) {
		o := &g.objects[id]
		if f.isStayer(id) || !o.isCard() || o.Flagged(FlagFaceDown) && f.predates(o) {
			return
		}
		if i := slices.IndexFunc(f.awaited, func(n newcomer) bool { return n.is(o.Owner, o.Front) }); i >= 0 {
			f.awaited = slices.Delete(f.awaited, i, i+1)
		}
	})
}

// predates reports whether an object of a game was in sight at the last sighting.
func (f *Follower) predates(o *Object) bool {
	key := o.serials[f.seen.Seat]
	return key != 0 && key <= f.lastKey
}

func (f *Follower) awaits(owner Seat, c CardID) bool {
	return slices.ContainsFunc(f.awaited, func(n newcomer) bool { return n.is(owner, c) })
}

// dressExile makes the opponent's face-down cards that are to leave exile awaited ones that could be there.
func (f *Follower) dressExile(g *Game) {
	for _, id := range g.zones[f.seen.Seat.Other()][Exile] {
		o := &g.objects[id]
		if o.Front != 0 || f.isStayer(id) {
			continue
		}
		if i := slices.IndexFunc(f.awaited, func(n newcomer) bool { return n.owner == o.Owner && g.table.cards[n.card].hasWay(card.ByForetell) }); i >= 0 {
			o.Front = f.awaited[i].card
		}
	}
}

// eachAwaitedAs has a card be each awaited card of its owner in turn, and leaves it a blank.
func (f *Follower) eachAwaitedAs(g *Game, id ID, visit func(CardID)) {
	o := &g.objects[id]
	for i, n := range f.awaited {
		if n.owner == o.Owner && !slices.Contains(f.awaited[:i], n) {
			o.become(g.table.cards[n.card])
			visit(n.card)
		}
	}
	o.become(g.table.cards[0])
}

// dressHand makes the opponent's hand the cards that the seat knows of, then the lead, and then the
// awaited ones. It returns the names for which there was no room.
func (f *Follower) dressHand(g *Game, lead CardID) (left []CardID) {
	seat := f.seen.Seat
	if len(g.picks)+len(g.paying) > 0 && g.decision.Seat != seat {
		return nil // some of the cards have been picked as what they are
	}
	f.listAwaited(g)
	f.dressExile(g)
	var room [32]CardID
	names := room[:0]
	for _, k := range g.knownHands[seat] {
		if k.Card != 0 {
			names = append(names, k.Card)
		}
	}
	known := len(names)
	if lead != 0 {
		names = append(names, lead)
	}
	var spare [32]CardID
	unclaimed := append(spare[:0], names...)
	for _, n := range f.awaited {
		if n.owner == seat {
			continue
		}
		var claimed bool
		unclaimed, claimed = without(unclaimed, n.card)
		if !claimed {
			names = append(names, n.card)
		}
	}
	hand, free := g.zones[seat.Other()][Hand], 0
	for _, id := range hand {
		if o := &g.objects[id]; o.serials[seat] != 0 {
			names, _ = without(names, o.Face)
			known--
		}
	}
	for _, id := range hand {
		if o := &g.objects[id]; o.serials[seat] == 0 {
			names = append(names, 0)
			g.settled = g.settled && o.Face == names[free]
			o.become(g.table.cards[names[free]])
			free++
		}
	}
	for _, name := range names[free:] {
		if name != 0 && free > known && !slices.Contains(names[:free], name) && !slices.Contains(left, name) {
			left = append(left, name)
		}
	}
	return left
}

// stackLibraries puts on top of each library the cards that are about to leave it or to be seen there, as far as the sighting
// tells, and then some that are guessed.
func (f *Follower) stackLibraries(g *Game, guessed []newcomer) {
	s := f.seen
	put := func(owner Seat, depth int, c CardID) {
		library := g.zones[owner][Library]
		if c == 0 || depth < 0 || depth >= len(library) {
			return
		}
		if o := &g.objects[library[len(library)-1-depth]]; o.Face == 0 {
			o.become(g.table.cards[c].front)
		}
	}
	var gone [2]int
	var disordered [2]bool
	for _, m := range s.Moves {
		disordered[m.Owner] = disordered[m.Owner] || m.Shuffled || m.To == Library
		if m.From == Library && !disordered[m.Owner] {
			put(m.Owner, gone[m.Owner], m.Card)
			gone[m.Owner]++
		}
	}
	for i := range s.Objects {
		if o := &s.Objects[i]; o.Zone == Library && o.Position >= 0 && !o.Known.FromBottom {
			put(o.Owner, int(o.Position)+len(g.zones[o.Owner][Library])-s.Sides[o.Owner].Library, o.Face)
		}
	}
	for depth, n := range guessed {
		put(n.owner, depth, n.card)
	}
}

// resizeZone adds blanks to a hand or the top of a library, or takes cards away, unknown ones of a hand first.
func (g *Game) resizeZone(owner Seat, zone Zone, size int) {
	for len(g.zones[owner][zone]) < size {
		id := g.create(0, owner, 0)
		g.objects[id].Zone = zone
		g.zones[owner][zone] = append(g.zones[owner][zone], id)
	}
	for len(g.zones[owner][zone]) > size {
		ids := g.zones[owner][zone]
		i := slices.IndexFunc(ids, func(id ID) bool { return zone == Hand && g.objects[id].Face == 0 })
		g.erase(ids[either(i < 0, len(ids)-1, i)])
	}
}

// conformLibrary leaves a library with the cards that the seat knows. With remember, it also knows what the game says it does.
func (f *Follower) conformLibrary(owner Seat, remember bool) {
	g, s := f.game, f.seen
	remember = remember && len(g.zones[owner][Library]) == s.Sides[owner].Library
	g.resizeZone(owner, Library, s.Sides[owner].Library)
	library := g.zones[owner][Library]
	var unplaced []ID
	for i := range s.Objects {
		o := &s.Objects[i]
		if o.Zone != Library || o.Owner != owner || int(o.Position) >= len(library) {
			continue
		}
		at := either(o.Known.FromBottom, int(o.Position), len(library)-1-int(o.Position))
		if o.Position < 0 {
			at = slices.IndexFunc(library, func(id ID) bool { return o.Key != 0 && o.Key <= f.lastKey && g.objects[id].serials[s.Seat] == o.Key })
		}
		if at < 0 {
			unplaced = append(unplaced, ID(i)+firstObject)
		} else {
			f.identify(ID(i)+firstObject, library[at])
		}
	}
	for _, id := range library {
		o := &g.objects[id]
		switch how := o.known[s.Seat].How; {
		case f.isPaired(id):
		case len(unplaced) > 0:
			f.identify(unplaced[0], id)
			unplaced = unplaced[1:]
		case remember && how != Unknown && how != Searching && o.Face != 0:
			o.serials = [viewers]uint32{}
		case o.Face != 0 || o.known != [2]Knowledge{} || o.serials != [viewers]uint32{}:
			*o = Object{Owner: owner, Controller: owner, Zone: Library, assigned: o.assigned}
		}
	}
}

// conformHand is conformLibrary for the opponent's hand.
func (f *Follower) conformHand(remember bool) {
	g, s := f.game, f.seen
	owner := s.Seat.Other()
	g.resizeZone(owner, Hand, s.Sides[owner].Hand)
	remembered := slices.DeleteFunc(slices.Clone(g.knownHands[s.Seat]), func(k knownCard) bool { return !remember || k.Card == 0 })
	g.knownHands[s.Seat], g.knownHands[owner] = g.knownHands[s.Seat][:0], g.knownHands[owner][:0]
	for i := range s.Objects {
		o := &s.Objects[i]
		if o.Zone != Hand || o.Owner != owner {
			continue
		}
		if id := f.freeInHand(o.Face, o.Key); id != None {
			f.identify(ID(i)+firstObject, id)
			g.learnHand(s.Seat, o.Face, o.Known.How)
		}
		if at := slices.IndexFunc(remembered, func(k knownCard) bool { return k.Card == o.Face }); at >= 0 {
			remembered = slices.Delete(remembered, at, at+1)
		}
	}
	for _, id := range g.zones[owner][Hand] {
		if f.isPaired(id) {
			continue
		}
		o := &g.objects[id]
		*o = Object{Owner: owner, Controller: owner, Zone: Hand}
		if len(remembered) > 0 {
			o.become(g.table.cards[remembered[0].Card])
			g.learnHand(s.Seat, o.Face, remembered[0].How)
			remembered = remembered[1:]
		}
	}
}

// freeInHand returns the card of the opponent's hand that is most like a known one, of those that are not paired yet.
func (f *Follower) freeInHand(face CardID, key uint32) ID {
	g, seat := f.game, f.seen.Seat
	best, most := None, -1
	for _, id := range g.zones[seat.Other()][Hand] {
		o := &g.objects[id]
		likeness := 4*differs(o.Face == face) + 2*differs(key != 0 == (o.serials[seat] != 0)) + differs(o.serials[seat] == key)
		if !f.isPaired(id) && likeness > most {
			best, most = id, likeness
		}
	}
	return best
}

// identify makes a card of a hidden zone one that the sighting knows.
func (f *Follower) identify(seen, id ID) {
	g, known := f.game, f.seen.Object(seen)
	o := &g.objects[id]
	o.become(g.table.cards[known.Front])
	o.serials, o.known = [viewers]uint32{}, [2]Knowledge{}
	o.serials[f.seen.Seat] = known.Key
	if o.Zone == Library {
		g.know(f.seen.Seat, o, known.Known)
	}
	f.link(seen, id)
}

func (f *Follower) isPaired(id ID) bool { return int(id) < len(f.paired) && f.paired[id] }

func (f *Follower) link(seen, id ID) {
	for int(id) >= len(f.paired) {
		f.paired = append(f.paired, false)
	}
	f.handles[seen], f.paired[id] = id, true
}
