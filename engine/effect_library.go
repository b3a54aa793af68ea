package engine

import (
	"fmt"
	"slices"
)

// unseenMatching lists those of some hidden cards that fit a filter, in an order that is safe to show.
func (g *Game) unseenMatching(cards []ID, f *Filter, s scope, viewer Seat) []ID {
	g.listed = g.listed[:0]
	for _, id := range cards {
		if g.fits(f, id, s) {
			g.listed = append(g.listed, id)
		}
	}
	g.sortUnseen(g.listed, viewer)
	return g.listed
}

// Search has a player search their library for one card, or up to UpTo, and
// then shuffle (CR 701.23). It may always find nothing. Cards found for the hand are revealed.
type Search struct {
	Who    Role
	For    Filter
	UpTo   int32
	To     Zone
	Tapped bool
}

func (e Search) resolve(g *Game, f *frame, s scope) bool {
	seat := g.player(e.Who, s)
	if f.Stage == 0 {
		g.look(seat, Searching, g.unseenMatching(g.zones[seat][Library], &Filter{}, s, seat)...)
		f.Stage++
	}
	if d := (Decision{Seat: seat, Purpose: ForSearch, Source: f.Object, Max: max(e.UpTo, 1)}); g.selecting(d.Max) {
		g.offerPicks(d, ActSelect, g.unseenMatching(g.zones[seat][Library], &e.For, s, seat))
		return false
	}
	to := arrival{zone: e.To, revealed: true}
	if e.Tapped {
		to.flags = FlagTapped
	}
	g.moveAll(g.takePicks(), to)
	g.shuffle(seat)
	return true
}

func (e Search) String() string {
	e.For.Zone = Library
	where := "hand, revealed"
	if e.To != Hand {
		where = e.To.destination() + when(e.Tapped, ", tapped")
	}
	return does(e.Who, "fetch", when(e.UpTo > 1, "at most ")+e.For.some(max(e.UpTo, 1))+" from the library to "+where+", with a shuffle")
}

// Shuffle shuffles the controller's library.
type Shuffle struct{}

func (Shuffle) resolve(g *Game, _ *frame, s scope) bool {
	g.shuffle(s.you)
	return true
}

func (Shuffle) String() string { return "shuffle your library" }

// Mill puts cards from the top of a library into the graveyard: N of them, or
// all down to the first that has one of the types Until.
type Mill struct {
	Who   Role
	N     int32
	Until Types
}

func (e Mill) resolve(g *Game, _ *frame, s scope) bool {
	seat := g.player(e.Who, s)
	for milled := int32(0); e.Until != 0 || milled < e.N; milled++ {
		top := g.topOfLibrary(seat)
		if top == None {
			break
		}
		g.move(top, arrival{zone: Graveyard, cause: EventMilled})
		if g.objects[top].Is(e.Until) {
			break
		}
	}
	return true
}

func (e Mill) String() string {
	if e.Until != 0 {
		return does(e.Who, "mill", "down to and including the first "+list(e.Until.Names(), "or"))
	}
	return does(e.Who, "mill", plural(e.N, "card"))
}

// Impulse exiles cards from the top of the controller's library, who may play
// them this turn or, with NextTurn, until their next turn has ended.
type Impulse struct {
	N        int32
	NextTurn bool
}

func (e Impulse) resolve(g *Game, _ *frame, s scope) bool {
	last := g.now.Turn
	if e.NextTurn {
		last++ // no card of the pool adds or skips a turn
		if g.now.Active == s.you {
			last++
		}
	}
	var scratch scratchIDs
	for _, id := range g.topCards(scratch[:0], s.you, e.N) {
		g.move(id, arrival{zone: Exile, flags: FlagPlayable})
		g.objects[id].Turn = last
	}
	return true
}

func (e Impulse) String() string {
	return "exile " + libraryTop(e.N) + ", playable through " +
		when(e.NextTurn, "your next turn") + when(!e.NextTurn, "this turn")
}

// PutBack has the controller put cards from their hand on top of their library, in an order of their choice.
type PutBack struct{ N int32 }

func (e PutBack) resolve(g *Game, f *frame, s scope) bool {
	hand := g.zones[s.you][Hand]
	n := min(e.N, count(hand))
	asked := n
	if n == count(hand) {
		asked = max(n-1, 0) // the last position is implied (spec 7.5)
	}
	if g.selecting(asked) {
		g.offerUnpicked(ActOrderCard, hand)
		picked := count(g.picks)
		g.pose(Decision{Seat: s.you, Purpose: ForLibraryTop, Source: f.Object, Index: picked, Count: asked, Picked: picked, Max: n})
		return false
	}
	if asked < n {
		g.pickRest(hand)
	}
	cards := g.takePicks()
	slices.Reverse(cards)
	g.moveAll(cards, arrival{zone: Library})
	return true
}

func (g *Game) pickRest(options []ID) {
	for _, id := range options {
		if !slices.Contains(g.picks, id) {
			g.picks = append(g.picks, id)
		}
	}
}

func (e PutBack) String() string {
	return "stack " + plural(e.N, "card") + " from your hand on your library, in the order that you pick"
}

// Tuck has the target's owner put it into their library, second from the top or at the bottom.
type Tuck struct{}

func (Tuck) options(*Game, Seat) []string { return []string{"second from the top", "bottom"} }

func (Tuck) resolve(g *Game, f *frame, s scope) bool {
	option, ok := g.askOption(Decision{Seat: s.item.TargetSeat, Purpose: ForTopOrBottom, Source: f.Object, Max: 2})
	if ok {
		g.move(s.item.Targets[0], arrival{zone: Library, depth: 1, bottom: option == 1})
	}
	return ok
}

func (Tuck) String() string {
	return "the target goes into its owner's library, under the top card or at the very bottom, as the owner picks"
}

// Sift has the controller name one of the types Among, and reveal the top N
// cards of their library. Those of that type go to the hand and the rest to the graveyard.
type Sift struct {
	N     int32
	Among []Types
}

func (e Sift) options(*Game, Seat) []string {
	var names []string
	for _, types := range e.Among {
		names = append(names, types.Names()...)
	}
	return names
}

func (e Sift) resolve(g *Game, f *frame, s scope) bool {
	option, ok := g.askOption(Decision{Seat: s.you, Purpose: ForEffect, Source: f.Object, Max: count(e.Among)})
	if !ok {
		return false
	}
	var scratch scratchIDs
	for _, id := range g.topCards(scratch[:0], s.you, e.N) {
		if g.objects[id].Is(e.Among[option]) {
			g.move(id, arrival{zone: Hand, revealed: true})
		} else {
			g.move(id, arrival{zone: Graveyard})
		}
	}
	return true
}

func (e Sift) String() string {
	return fmt.Sprintf("name %s and show %s; those of that type go to your hand, and the others to the graveyard",
		list(e.options(nil, NoSeat), "or"), libraryTop(e.N))
}

// Recruit reveals the top N cards of the controller's library, who puts one
// that matches onto the battlefield with +1/+1 counters. [It] names that
// permanent afterwards. The library is shuffled.
type Recruit struct {
	N        int32
	Filter   Filter
	Counters int32
}

func (e Recruit) resolve(g *Game, f *frame, s scope) bool {
	var scratch scratchIDs
	cards := g.topCards(scratch[:0], s.you, e.N)
	if f.Stage == 0 {
		g.revealInLibrary(cards...)
		g.look(s.you, Revealed, cards...)
		f.Stage++
	}
	options := g.unseenMatching(cards, &e.Filter, s, s.you)
	n := min(1, count(options))
	if !g.choose(Decision{Seat: s.you, Purpose: ForBattlefield, Source: f.Object, Min: n, Max: n}, ActSelect, options) {
		return false
	}
	f.It = None
	for _, id := range g.takePicks() {
		f.It = g.move(id, arrival{zone: Battlefield, counters: e.Counters})
	}
	g.shuffle(s.you)
	return true
}

func (e Recruit) String() string {
	e.Filter.Zone = Library
	return fmt.Sprintf("show %s and, with a shuffle, move %s from there to the battlefield with %s",
		libraryTop(e.N), e.Filter.one(), counted(e.Counters, "+1/+1 counter"))
}
