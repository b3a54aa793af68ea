package engine

import "slices"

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
	Mana        ManaPool
	LandsPlayed int32
	Initiative  bool
	// Room, one of a dungeon's [Card.Rooms], is where the player is in it.
	Room *Script
	// Library lists the top card first.
	Hand, Library, Graveyard, Exile []*Card
	Battlefield                     []Permanent
}

// Permanent is a card or token on the battlefield of a [Position].
type Permanent struct {
	Card         *Card
	Tapped, Sick bool
	Damage       int32
	Counters     [CounterKinds]int32
	Chosen       Colors
	// AttachedTo is the host's place on the same battlefield, counted from 1. A creature card is bestowed.
	AttachedTo int
}

// NewPosition starts a game at a position, without triggering anything.
func NewPosition(table *Table, p Position) *Game {
	g := emptyGame(table, 0)
	g.now.Turn, g.now.Step, g.now.Active, g.now.Priority = max(p.Turn, 1), p.Step, p.Active, p.Active
	if p.Step == StepPregame {
		g.now.Step = StepPrecombatMain
	}
	for seat := range NoSeat {
		g.shuffles[seat].Seed(p.Seed, uint64(seat))
		g.placeSide(seat, &p.Sides[seat])
	}
	g.applyLayers()
	g.sink = p.Sink
	g.run()
	return g
}

func (g *Game) placeSide(seat Seat, side *Side) {
	player := &g.players[seat]
	player.Kept, player.Mana, player.LandsPlayed = true, side.Mana, side.LandsPlayed
	if side.Life != 0 {
		player.Life = side.Life
	}
	if side.Initiative {
		g.now.Initiative = seat
	}
	if side.Room != nil {
		g.place(side.Room.Card.id, seat, Command)
		player.Room = side.Room.Index
	}
	for zone, cards := range [...][]*Card{Hand: side.Hand, Library: side.Library, Graveyard: side.Graveyard, Exile: side.Exile} {
		for _, card := range cards {
			g.place(card.id, seat, Zone(zone))
		}
	}
	slices.Reverse(g.zones[seat][Library])
	for _, p := range side.Battlefield {
		g.placePermanent(seat, p)
	}
	battlefield := g.zones[seat][Battlefield]
	for i, p := range side.Battlefield {
		if o := &g.objects[battlefield[i]]; p.AttachedTo > 0 {
			o.AttachedTo = battlefield[p.AttachedTo-1]
			if o.Is(Creature) {
				o.Flags |= FlagBestowed
			}
		}
	}
}

func (g *Game) placePermanent(seat Seat, p Permanent) {
	id := g.place(p.Card.id, seat, Battlefield)
	o := &g.objects[id]
	o.Damage, o.Counters, o.Chosen = p.Damage, p.Counters, p.Chosen
	if p.Card.Layout == TokenCard {
		o.Flags |= FlagToken
	}
	if p.Card.Layout == FaceCard {
		o.Front = g.table.cards[slices.IndexFunc(g.table.cards, func(c *Card) bool { return c.Back == p.Card })].id
	}
	if p.Tapped {
		o.Flags |= FlagTapped
	}
	if p.Sick {
		o.Flags, o.Turn = o.Flags|FlagSick, g.now.Turn
	}
}
