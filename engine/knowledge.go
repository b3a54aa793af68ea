package engine

import (
	"cmp"
	"slices"
)

// How is the way a seat came to know a hidden card (spec 6.7).
type How uint8

// The ways.
const (
	Unknown How = iota
	FromPublicZone
	LookedAt
	OwnPlacement
	Revealed
	Searching
	Tracked
)

// Knowledge is what a seat knows of a card in a library. Every move into or
// within a library is to a place that both seats can count to, so to know the
// card is to know its position, except while Searching.
type Knowledge struct {
	How        How
	FromBottom bool
}

// knownCard is a name that a seat knows to be in the other's hand. Which of
// the cards it is stays open, as it does for the seat.
type knownCard struct {
	Card CardID
	How  How
}

// KnownCard is one thing that a seat knows about a hidden zone.
type KnownCard struct {
	Owner Seat
	Zone  Zone
	Card  CardID
	Knowledge
	// Position counts from 0 at the top, or at the bottom. It is -1 in a hand and while Searching.
	Position int32
	// Object is set while the card is in the seat's sight.
	Object ID
}

// AppendKnown appends what a seat knows of the libraries and the other hand.
// The order follows the real zones, so it must be sorted before it is shown.
func (g *Game) AppendKnown(known []KnownCard, seat Seat) []KnownCard {
	for owner := range NoSeat {
		if g.shuffled[owner][seat] {
			continue
		}
		library := g.zones[owner][Library]
		for i, id := range library {
			o := &g.objects[id]
			if o.known[seat].How == Unknown {
				continue
			}
			card := KnownCard{Owner: owner, Zone: Library, Card: o.Face, Knowledge: o.known[seat], Position: int32(i)}
			if card.How == Searching {
				card.Position = -1
			} else if !card.FromBottom {
				card.Position = count(library) - 1 - card.Position
			}
			if o.serials[seat] != 0 {
				card.Object = id
			}
			known = append(known, card)
		}
	}
	return g.appendKnownHand(known, seat)
}

func (g *Game) appendKnownHand(known []KnownCard, seat Seat) []KnownCard {
	owner, start := seat.Other(), len(known)
	for _, card := range g.knownHands[seat] {
		known = append(known, KnownCard{Owner: owner, Zone: Hand, Card: card.Card, Knowledge: Knowledge{How: card.How}, Position: -1})
	}
	for _, id := range g.zones[owner][Hand] {
		o := &g.objects[id]
		if o.serials[seat] == 0 {
			continue
		}
		// A card in sight takes the place of one entry of its name.
		shown := KnownCard{Owner: owner, Zone: Hand, Card: o.Face, Knowledge: Knowledge{How: Revealed}, Position: -1, Object: id}
		if i := slices.IndexFunc(known[start:], func(k KnownCard) bool { return k.Card == o.Face && k.Object == None }); i >= 0 {
			known[start+i] = shown
		} else {
			known = append(known, shown)
		}
	}
	return known
}

// comeIntoSight numbers a new object for those who can see its zone.
func (g *Game) comeIntoSight(id ID) {
	switch o := &g.objects[id]; o.Zone {
	case Library:
	case Hand:
		g.show(id, o.Owner.Viewer())
	default:
		for viewer := range Referee {
			g.show(id, viewer)
		}
	}
}

func (g *Game) show(id ID, viewer Viewer) {
	if serial := &g.objects[id].serials[viewer]; *serial == 0 {
		g.now.serials[viewer]++
		*serial = g.now.serials[viewer]
	}
}

// followMove applies the table of spec 6.7 to a card that has moved.
func (g *Game) followMove(id ID, old *Object, to *arrival) {
	o := &g.objects[id]
	owner, other := o.Owner, o.Owner.Other()
	public := !old.Zone.Hidden()
	if old.Zone == Hand {
		if to.zone.Hidden() || o.Flagged(FlagFaceDown) {
			g.blurHand(other)
		} else {
			g.unlearnHand(other, old.Face)
		}
	}
	switch {
	case to.zone == Hand && public:
		g.learnHand(other, o.Face, FromPublicZone)
	case to.zone == Hand && to.revealed:
		g.learnHand(other, o.Face, Revealed)
	case to.zone == Hand && old.known[other].How != Unknown:
		g.learnHand(other, o.Face, Tracked)
	case to.zone != Library, to.unplaced:
	case old.Zone == Library:
		for seat, known := range old.known {
			// Another's choice of order is hidden (spec 6.7).
			if known.How != Unknown && (Seat(seat) == owner || old.serials[owner] == 0) {
				g.know(Seat(seat), o, Knowledge{How: known.How, FromBottom: to.bottom})
			}
		}
	default:
		g.know(owner, o, Knowledge{How: OwnPlacement, FromBottom: to.bottom})
		if public {
			g.know(other, o, Knowledge{How: FromPublicZone, FromBottom: to.bottom})
		}
	}
}

// know is the only way in which a seat comes to know a card of a library.
func (g *Game) know(seat Seat, o *Object, knowledge Knowledge) {
	o.known[seat], g.shuffled[o.Owner][seat] = knowledge, false
}

func (g *Game) learnHand(seat Seat, card CardID, how How) {
	known := append(g.knownHands[seat], knownCard{card, how}) //nolint:gocritic // stored below, once sorted
	slices.SortFunc(known, func(a, b knownCard) int { return cmp.Or(cmp.Compare(a.Card, b.Card), cmp.Compare(a.How, b.How)) })
	g.knownHands[seat] = known
}

func (g *Game) unlearnHand(seat Seat, card CardID) {
	if i := slices.IndexFunc(g.knownHands[seat], func(k knownCard) bool { return k.Card == card }); i >= 0 {
		g.knownHands[seat] = slices.Delete(g.knownHands[seat], i, i+1)
	}
}

// blurHand drops one entry of every name, since any of them may be the card that left unseen.
func (g *Game) blurHand(seat Seat) {
	last := CardID(0)
	g.knownHands[seat] = slices.DeleteFunc(g.knownHands[seat], func(k knownCard) bool {
		first := k.Card != last
		last = k.Card
		return first
	})
}

// sortedHand returns, in a borrowed list, a hand in the order in which the other seat may see it.
func (g *Game) sortedHand(owner Seat) []ID {
	hand := append(g.borrow(), g.zones[owner][Hand]...)
	g.sortUnseen(hand, owner.Other())
	return hand
}

// revealHand shows a whole hand for a moment.
func (g *Game) revealHand(owner Seat) {
	g.knownHands[owner.Other()] = g.knownHands[owner.Other()][:0]
	hand := g.sortedHand(owner)
	g.revealCards(hand)
	g.giveBack(hand)
}

// revealCards shows some cards of one hand for a moment.
func (g *Game) revealCards(cards []ID) {
	for i, id := range cards {
		o := &g.objects[id]
		unexplained := 0
		for _, shown := range cards[:i+1] {
			if g.objects[shown].Face == o.Face {
				unexplained++
			}
		}
		g.learnUpTo(o.Owner.Other(), o.Face, unexplained)
		g.note(EventRevealed, o.Owner, id, 0)
	}
}

// learnUpTo has a seat know of at least n cards of a name in the other hand.
func (g *Game) learnUpTo(seat Seat, card CardID, n int) {
	for _, known := range g.knownHands[seat] {
		if known.Card == card {
			n--
		}
	}
	for range n {
		g.learnHand(seat, card, Revealed)
	}
}

// revealInHand shows the source of an ability until hideHand (CR 602.2a, 702.49b).
func (g *Game) revealInHand(id ID) {
	o := &g.objects[id]
	other := o.Owner.Other()
	g.show(id, other.Viewer())
	unexplained := 0
	for _, card := range g.zones[o.Owner][Hand] {
		if c := &g.objects[card]; c.Face == o.Face && c.serials[other] != 0 {
			unexplained++
		}
	}
	g.learnUpTo(other, o.Face, unexplained)
}

// hideHand takes a hand out of the other seat's sight, but for the sources of abilities on the stack.
func (g *Game) hideHand(owner Seat) {
	for _, id := range g.zones[owner][Hand] {
		if !g.isSource(id) {
			g.objects[id].serials[owner.Other()] = 0
		}
	}
}

// look brings library cards into a seat's sight, under fresh serials (spec 5.3).
func (g *Game) look(seat Seat, how How, cards ...ID) {
	for _, id := range cards {
		g.know(seat, &g.objects[id], Knowledge{How: how})
		g.show(id, seat.Viewer())
	}
}

// revealInLibrary shows cards at the top of a library to both seats.
func (g *Game) revealInLibrary(cards ...ID) {
	for _, id := range cards {
		o := &g.objects[id]
		if revealed := ([2]Knowledge{{How: Revealed}, {How: Revealed}}); o.known != revealed {
			g.know(P0, o, revealed[P0])
			g.know(P1, o, revealed[P1])
			g.note(EventRevealed, o.Owner, id, 0)
		}
	}
}

// sortUnseen orders cards of a hidden zone by name, so that the order gives nothing away (spec 7.1).
func (g *Game) sortUnseen(cards []ID, viewer Seat) {
	slices.SortStableFunc(cards, func(a, b ID) int {
		return cmp.Or(cmp.Compare(g.Card(a).rank, g.Card(b).rank), cmp.Compare(g.objects[a].serials[viewer], g.objects[b].serials[viewer]))
	})
}
