package engine

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Snapshot is all that the deciding seat knows of a game, and nothing else:
// two games that showed the seat the same things have equal snapshots. It is
// read-only, so any number of goroutines may sample from it.
type Snapshot struct {
	// game has blanks for the unknown cards, no random streams, and no question posed.
	game Game
	seat Seat
	// unseen holds, for each player, the sets of cards that the blanks may be.
	unseen [2][][]CardID
}

// Snapshot returns the deciding seat's knowledge of a game that is not over.
//
// With guesses nil, the seat knows the opponent's decklist. Otherwise it knows
// only that the list is like one of the guesses, and the real one is not read.
func (g *Game) Snapshot(guesses [][]CardID) *Snapshot {
	seat := g.decision.Seat
	other := seat.Other()
	s := &Snapshot{seat: seat}
	c := &s.game
	c.CopyFrom(g)
	c.decision, c.actions, c.shuffles, c.knownHands[other] = Decision{}, nil, [2]rand.PCG{}, nil
	c.now.Serials = onlySerial(c.now.Serials, seat)
	s.unseen[seat] = [][]CardID{c.blankLibrary(seat, seat)}
	unseen := c.blankHand(c.blankLibrary(other, seat), seat)
	if guesses == nil {
		s.unseen[other] = [][]CardID{unseen}
	} else {
		s.unseen[other] = c.guessUnseen(other, guesses)
	}
	c.renumber(seat)
	return s
}

// Seat returns whose knowledge the snapshot is.
func (s *Snapshot) Seat() Seat { return s.seat }

// Sample returns a world that agrees with all that the seat knows, at the
// seat's decision. Its actions are the real game's, in the same order.
func (s *Snapshot) Sample(random *rand.Rand) *Game {
	world := new(Game)
	s.SampleInto(world, random)
	return world
}

// SampleInto is Sample into a game whose memory is reused.
func (s *Snapshot) SampleInto(world *Game, random *rand.Rand) {
	world.CopyFrom(&s.game)
	for owner := range NoSeat {
		world.shuffles[owner].Seed(random.Uint64(), random.Uint64())
		world.deal(owner, s.unseen[owner][random.IntN(len(s.unseen[owner]))], random)
	}
	if library := world.zones[s.seat][Library]; len(library) > 0 && world.objects[library[0]].Known[s.seat].How == Searching {
		random.Shuffle(len(library), func(i, j int) { library[i], library[j] = library[j], library[i] })
	}
	world.run()
}

// deal fills a player's blanks from a set of cards. A guessed set may be too small, and is then used again.
func (g *Game) deal(owner Seat, cards []CardID, random *rand.Rand) {
	left := g.dealt[:0]
	for _, zone := range [...]Zone{Hand, Library} {
		for _, id := range g.zones[owner][zone] {
			o := &g.objects[id]
			if o.Face != 0 {
				continue
			}
			if len(left) == 0 {
				left = append(left, cards...)
			}
			i, last := random.IntN(len(left)), len(left)-1
			o.become(g.table.cards[left[i]])
			left[i], left = left[last], left[:last]
		}
	}
	g.dealt = left
}

func (o *Object) become(card *Card) { o.Face, o.Front, o.Traits = card.id, card.id, card.printed }

func onlySerial(serials [viewers]uint32, seat Seat) [viewers]uint32 {
	var only [viewers]uint32
	only[seat] = serials[seat]
	return only
}

// blankLibrary erases the cards of a library that a seat does not know, and returns them sorted.
func (g *Game) blankLibrary(owner, seat Seat) []CardID {
	var unseen []CardID
	library := g.zones[owner][Library]
	for _, id := range library {
		if o := &g.objects[id]; o.Known[seat].How == Unknown {
			unseen = append(unseen, o.Face)
			*o = Object{Owner: owner, Zone: Library}
		}
	}
	if len(library) > 0 && g.objects[library[0]].Known[seat].How == Searching {
		g.sortUnseen(library, seat)
	}
	slices.Sort(unseen)
	return unseen
}

// blankHand rebuilds the other seat's hand as the cards in sight, then the
// known names, then blanks. It adds the cards that became blanks to unseen.
func (g *Game) blankHand(unseen []CardID, seat Seat) []CardID {
	owner := seat.Other()
	hand := g.zones[owner][Hand]
	names := slices.DeleteFunc(g.appendKnownHand(nil, seat), func(k KnownCard) bool { return k.Object != None })
	slices.SortFunc(hand, func(a, b ID) int { return cmp.Compare(g.objects[b].Serials[seat], g.objects[a].Serials[seat]) })
	next := 0
	for _, id := range hand {
		o := &g.objects[id]
		if o.Serials[seat] != 0 {
			continue
		}
		unseen = append(unseen, o.Face)
		*o = Object{Owner: owner, Zone: Hand}
		if next < len(names) {
			o.become(g.table.cards[names[next].Card])
			next++
		}
	}
	for _, name := range names {
		unseen, _ = without(unseen, name.Card)
	}
	slices.Sort(unseen)
	return unseen
}

func without(cards []CardID, card CardID) ([]CardID, bool) {
	i := slices.Index(cards, card)
	if i < 0 {
		return cards, false
	}
	return slices.Delete(cards, i, i+1), true
}

// guessUnseen keeps the lists that explain most of a player's cards seen so far, less those cards.
func (g *Game) guessUnseen(owner Seat, guesses [][]CardID) [][]CardID {
	var best [][]CardID
	mostExplained := 0
	for _, guess := range guesses {
		rest, explained := slices.Sorted(slices.Values(guess)), 0
		for id := range g.objects {
			o, found := &g.objects[id], false
			if o.Owner == owner && o.Zone != Gone && !o.Flagged(FlagToken|FlagCopy|FlagAbility) {
				rest, found = without(rest, o.Front)
			}
			if found {
				explained++
			}
		}
		if len(rest) == 0 {
			rest = guess
		}
		if explained > mostExplained {
			best, mostExplained = nil, explained
		}
		if explained == mostExplained {
			best = append(best, rest)
		}
	}
	return best
}

// renumber gives out handles by where objects are, so that they tell nothing
// of deck slots, and drops what only other viewers know of each.
func (g *Game) renumber(seat Seat) {
	handles := make([]ID, len(g.objects))
	objects := append(make([]Object, 0, len(g.objects)), g.objects[:firstObject]...)
	keep := func(id ID) {
		o := g.objects[id]
		o.Serials, o.Known[seat.Other()] = onlySerial(o.Serials, seat), Knowledge{}
		handles[id], objects = ID(len(objects)), append(objects, o)
	}
	for owner := range g.zones {
		for _, zone := range g.zones[owner] {
			for _, id := range zone {
				keep(id)
			}
		}
	}
	for i := range g.stack {
		keep(g.stack[i].Object)
	}
	g.objects, g.free = objects, nil
	g.eachHandle(func(id *ID) {
		if id.IsObject() {
			*id = handles[*id]
		}
	})
}

// eachHandle visits every slot of the state that names an object.
func (g *Game) eachHandle(visit func(*ID)) {
	all := func(slots ...*ID) {
		for _, slot := range slots {
			visit(slot)
		}
	}
	each := func(ids []ID) {
		for i := range ids {
			visit(&ids[i])
		}
	}
	for i := range g.objects {
		all(&g.objects[i].AttachedTo, &g.objects[i].Blocks, &g.objects[i].ExiledBy)
	}
	for owner := range g.zones {
		for _, zone := range g.zones[owner] {
			each(zone)
		}
	}
	for _, items := range [...][]StackItem{g.stack, g.triggers} {
		for i := range items {
			all(&items[i].Object, &items[i].Source, &items[i].Subject)
			each(items[i].Chosen())
		}
	}
	for i := range g.lasting {
		visit(&g.lasting[i].Object)
	}
	for i := range g.frames {
		all(&g.frames[i].Object, &g.frames[i].It)
	}
	each(g.picks)
}
