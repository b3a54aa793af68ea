package engine

import (
	"fmt"
	"slices"
)

// Destination is where an arranged card goes. The order is that of spec 7.5.
type Destination int32

// The destinations.
const (
	ToTop Destination = iota
	ToBottom
	ToGraveyard
	ToHand
)

func (d Destination) String() string { return [...]string{"top", "bottom", "graveyard", "hand"}[d] }

// Scry is scry N (CR 701.22).
type Scry struct{ N int32 }

func (e Scry) resolve(g *Game, f *frame, s scope) bool {
	return g.arrangeTop(f, s, arrangement{purpose: ForScry, n: e.N, usual: ToTop, other: ToBottom, otherFor: &Filter{}})
}

func (e Scry) String() string { return fmt.Sprintf("scry %d", e.N) }

// Reorder has the controller put the top N cards of their library back in any order.
type Reorder struct{ N int32 }

func (e Reorder) resolve(g *Game, f *frame, s scope) bool {
	return g.arrangeTop(f, s, arrangement{purpose: ForReorder, n: e.N, usual: ToTop})
}

func (e Reorder) String() string { return "see and reorder " + libraryTop(e.N) }

// Dig shows the controller the top N cards of their library. They may reveal
// and take any that match; the rest go to the bottom in any order.
type Dig struct {
	N    int32
	Take Filter
}

func (e Dig) resolve(g *Game, f *frame, s scope) bool {
	return g.arrangeTop(f, s, arrangement{purpose: ForDig, n: e.N, usual: ToBottom, other: ToHand, otherFor: &e.Take})
}

func (e Dig) String() string {
	e.Take.Zone = Library
	return fmt.Sprintf("see %s; show and keep any %s that you want, and order the others under the library", libraryTop(e.N), e.Take.many())
}

// Explore has the target explore (CR 701.44).
type Explore struct{}

func (Explore) resolve(g *Game, f *frame, s scope) bool {
	if f.Stage == 0 {
		top := g.topOfLibrary(s.you)
		if top != None {
			g.revealInLibrary(top)
			if g.objects[top].Is(Land) {
				g.move(top, arrival{zone: Hand, revealed: true})
				return true
			}
		}
		g.addCounters(s.item.Targets[0], PlusOne, 1)
	}
	return g.arrangeTop(f, s, arrangement{purpose: ForExplore, n: 1, usual: ToTop, other: ToGraveyard, otherFor: &Filter{}, public: true})
}

func (Explore) String() string {
	return "the target explores: show " + libraryTop(1) + " and keep it if it is a land; " +
		"if not, the target gets a +1/+1 counter and you can mill that card"
}

// arrangement sends each of a library's top n cards to the usual destination or, if it fits otherFor, to the other.
type arrangement struct {
	purpose      Purpose
	n            int32
	usual, other Destination
	otherFor     *Filter
	// public says that the cards were revealed.
	public bool
}

// arrangeTop runs an arrangement as one group of 2n-1 decisions, whatever the
// choices (spec 7.5). f.N counts those answered.
func (g *Game) arrangeTop(f *frame, s scope, a arrangement) bool {
	var scratch scratchIDs
	cards := g.topCards(scratch[:0], s.you, a.n)
	n := count(cards)
	if n == 0 {
		return true
	}
	if f.Stage == 0 {
		how := LookedAt
		if a.public {
			how = Revealed
		}
		g.look(s.you, how, cards...)
		f.Stage++
	}
	if answer, ok := g.takeAnswer(); ok {
		if answer.Kind == ActArrange {
			g.objects[answer.Object].Assigned = answer.Value
		} else {
			g.picks = append(g.picks, answer.Object)
		}
		f.N++
	}
	d := Decision{Seat: s.you, Purpose: a.purpose, Source: f.Object, Index: f.N, Count: 2*n - 1, Picked: f.N, Max: n}
	switch {
	case f.N < n:
		g.offerDestinations(cards[f.N], &a, s)
	case f.N < d.Count:
		g.offerNextInOrder(cards, s.you)
		d.Purpose, d.Picked = ForArrangement, f.N-n
	default:
		g.pickRest(cards)
		g.placeArranged(s.you, g.takePicks(), a.public)
		return true
	}
	g.pose(d)
	return false
}

func (g *Game) offerDestinations(card ID, a *arrangement, s scope) {
	g.offer(Action{Kind: ActArrange, Object: card, Value: int32(a.usual)})
	if a.otherFor != nil && g.fits(a.otherFor, card, s) {
		g.offer(Action{Kind: ActArrange, Object: card, Value: int32(a.other)})
		if a.other == ToHand {
			slices.Reverse(g.actions) // keeping the card comes first, as in a scry
		}
	}
}

// offerNextInOrder offers the unplaced cards of the first destination that has any.
func (g *Game) offerNextInOrder(cards []ID, seat Seat) {
	unplaced := slices.DeleteFunc(cards, func(id ID) bool { return slices.Contains(g.picks, id) })
	first := int32(ToHand)
	for _, id := range unplaced {
		first = min(first, g.objects[id].Assigned)
	}
	unplaced = slices.DeleteFunc(unplaced, func(id ID) bool { return g.objects[id].Assigned != first })
	g.sortUnseen(unplaced, seat)
	g.offerUnpicked(ActOrderCard, unplaced)
}

// placeArranged carries out an arrangement. As at a table, the other seat sees
// how many cards go where, but not which (spec 6.7).
func (g *Game) placeArranged(seat Seat, ordered []ID, public bool) {
	library := &g.zones[seat][Library]
	onTop, atBottom := 0, int32(0)
	for _, id := range ordered {
		o := &g.objects[id]
		to := Destination(o.Assigned)
		o.Assigned, o.Serials[seat] = 0, 0
		if !public {
			o.Known[seat.Other()] = Knowledge{}
		}
		switch to {
		case ToTop:
			g.leaveZone(id)
			*library = slices.Insert(*library, len(*library)-onTop, id)
			onTop++
		case ToBottom:
			g.leaveZone(id)
			*library = slices.Insert(*library, 0, id)
			o.Known[seat].FromBottom = true
			atBottom++
		case ToGraveyard:
			g.move(id, arrival{zone: Graveyard})
		case ToHand:
			g.move(id, arrival{zone: Hand, revealed: true})
		}
	}
	if !public {
		g.note(EventArranged, seat, None, atBottom)
	}
}
