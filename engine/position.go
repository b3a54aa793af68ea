package engine

import (
	"slices"

	"github.com/sbhost/sbhost/engine/card"
)

// Position is a moment of a game to start from, for tests and puzzles. The
// active player holds priority and the stack is empty.
type Position struct {
	// Turn is 1 if unset, and Step the precombat main phase. The step's turn-based actions are taken as done.
	Turn   int32
	Step   Step
	Active Seat
	Sides  [2]Side
	// Seed starts the shuffles.
	Seed uint64
	Sink Sink
}

// Side is one player's part of a [Position].
type Side struct {
	// Life is 20 if unset.
	Life        int32
	Mana        card.ManaPool
	LandsPlayed int32
	Mulligans   int32
	Holds       [card.Designations]bool
	Counters    []Counters
	// Room, one of a dungeon's [Card.Rooms], is where the player is in it.
	Room *Script
	// Library lists the top card first.
	Hand, Library, Graveyard, Exile []*Card
	Battlefield                     []Permanent
	// ExiledBy has, for the first cards in Exile, the permanent that can return each, counted as [Permanent.AttachedTo] is.
	ExiledBy []int
	// Knows is what the player knows of the libraries and the other hand. It must be true.
	Knows []KnownCard
}

// Permanent is a card or token on the battlefield of a [Position].
type Permanent struct {
	Card         *Card
	Tapped, Sick bool
	Damage       int32
	Counters     []Counters
	Chosen       card.Colors
	// AttachedTo is the host's place among both sides' permanents, counted from 1. A creature card is bestowed.
	AttachedTo int
}

// NewPosition starts a game at a position, without triggering anything.
func NewPosition(table *Table, p Position) *Game {
	g := emptyGame(table)
	g.now.turn, g.now.step, g.now.active, g.now.priority = max(p.Turn, 1), p.Step, p.Active, p.Active
	if p.Step == StepPregame {
		g.now.step = StepPrecombatMain
	}
	for seat := range NoSeat {
		g.shuffles[seat].Seed(p.Seed, uint64(seat))
		g.placeSide(seat, &p.Sides[seat])
	}
	permanents := slices.Concat(g.zones[P0][Battlefield], g.zones[P1][Battlefield])
	for i, permanent := range slices.Concat(p.Sides[P0].Battlefield, p.Sides[P1].Battlefield) {
		if o := &g.objects[permanents[i]]; permanent.AttachedTo > 0 {
			o.AttachedTo, o.timestamp = permanents[permanent.AttachedTo-1], g.tick()
			o.Flags |= only(o.Is(card.Creature), FlagBestowed)
		}
	}
	for seat := range NoSeat {
		for i, by := range p.Sides[seat].ExiledBy {
			if by > 0 {
				g.objects[g.zones[seat][Exile][i]].ExiledBy = permanents[by-1]
			}
		}
		for _, known := range p.Sides[seat].Knows {
			g.placeKnowledge(seat, known)
		}
	}
	g.applyLayers()
	g.sink = p.Sink
	g.run()
	return g
}

func (g *Game) placeSide(seat Seat, side *Side) {
	player := &g.players[seat]
	player.kept, player.Mana, player.LandsPlayed, player.Mulligans = true, side.Mana, side.LandsPlayed, side.Mulligans
	if side.Life != 0 {
		player.Life = side.Life
	}
	for designation, holds := range side.Holds {
		if holds {
			g.now.holders[designation] = seat
		}
	}
	for _, c := range side.Counters {
		g.placeCounters(seat.ID(), c.Kind, c.N)
	}
	if side.Room != nil {
		g.place(side.Room.Card.id, seat, Command)
		player.room = side.Room.Index
	}
	for zone, cards := range [...][]*Card{Hand: side.Hand, Library: side.Library, Graveyard: side.Graveyard, Exile: side.Exile} {
		for _, c := range cards {
			id := g.place(c.id, seat, Zone(zone))
			g.objects[id].turn = 0
		}
	}
	slices.Reverse(g.zones[seat][Library])
	for _, p := range side.Battlefield {
		g.placePermanent(seat, p)
	}
}

func (g *Game) placeKnowledge(seat Seat, known KnownCard) {
	if known.Zone == Hand {
		g.learnHand(seat, known.Card, known.How)
		return
	}
	library, at := g.zones[known.Owner][Library], known.Position
	if !known.FromBottom {
		at = count(library) - 1 - at
	}
	g.know(seat, &g.objects[library[at]], known.Knowledge)
}

func (g *Game) placePermanent(seat Seat, p Permanent) {
	id := g.place(p.Card.id, seat, Battlefield)
	o := &g.objects[id]
	o.Front, o.Damage, o.Chosen = p.Card.front.id, p.Damage, p.Chosen
	o.Flags = only(p.Card.Layout == card.TokenCard, FlagToken) | only(p.Tapped, FlagTapped) | only(p.Sick, FlagSick)
	if !p.Sick {
		o.turn = 0
	}
	for _, c := range p.Counters {
		g.placeCounters(id, c.Kind, c.N)
	}
}
