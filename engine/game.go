package engine

import (
	"math/rand/v2"
	"slices"

	"github.com/sbhost/sbhost/engine/card"
)

const (
	startingLife = 20 // CR 103.4
	handSize     = 7  // CR 103.5, 402.2
)

// Game is one game of Magic. The pointers and slices that its methods return
// are for reading, and hold until the game next changes. One goroutine may use it at a time.
type Game struct {
	table *Table
	state
	work
}

// state is all that a game is. Its lists hold no pointers. CopyFrom copies each, and
// a snapshot's handles and bytes follow from this description alone (see layout).
type state struct {
	now     moment
	players [2]Player
	objects []Object
	free    []ID
	// zones lists each player's objects, oldest first. A library's top is its end.
	zones           [2][Stack][]ID
	stack, triggers []StackItem
	// goneSpells keeps the choices of spells in the zone Gone.
	goneSpells    []StackItem
	bindings      []binding
	piles         []pile
	modifications []modification
	grants        []grant
	ongoing       []ongoing
	permissions   []permission
	pairs         []pair
	// knownHands[s] is what seat s knows of the other seat's hand.
	knownHands [2][]knownCard
	frames     []frame
	// picks holds the answers so far of the selection under way, and paying those of a cost.
	picks    []ID
	paying   []payer
	shuffles [2]rand.PCG

	decision Decision
	actions  []Action
}

// work is what a game needs only while it runs from one decision to the next. Copies do not share it.
type work struct {
	sink     Sink
	answer   Action
	answered bool
	spawned  []frame
	// batchStart is where the triggers of the events that happen at this moment begin.
	batchStart int

	// settled says that nothing has happened since the state was last checked, and offered
	// keeps each seat's actions at an instant's timing for that long. Most of a turn is passing.
	settled bool
	offered [2][]Action
	// shuffled[owner][seat] says that the seat has come to know no card of a library since its shuffle, which spares a look at each.
	shuffled [2][2]bool
	// readStep says that the actions being listed depend on the step.
	readStep bool
	// choiceOf is the types of mana for which the choice of source can matter, as far as the actions are listed.
	choiceOf card.Colors

	// Memory for reuse.
	listedAbilities [2][]*Script
	planner         planner
	spare           [][]ID
	heard           []listener
	redirections    []redirection
	continuous      []continuous
	blows           []blow
	releases        []release
	dealt           []CardID
}

// moment is the state of the turn and of the game as a whole.
type moment struct {
	turn   int32
	step   Step
	active Seat
	// priority is who holds priority, or gets it next.
	priority Seat
	// passed says that the other player has just passed (CR 117.4).
	passed bool
	// cleanupPriority says that this cleanup step gives priority (CR 514.3a).
	cleanupPriority bool
	// attacked says that attackers were declared in this combat (CR 508.8).
	attacked        bool
	strike          strike
	mulligans, over bool
	holders         [card.Designations]Seat
	// serials is the last serial given for each viewer, and clock the last key or timestamp.
	serials [viewers]uint32
	clock   uint32
	// marks has those of all that is in force, and graveyardMarks those that have been in a graveyard.
	marks, graveyardMarks marks
	// watched is the events that abilities in a zone may be waiting for.
	watched [listenKinds][Graveyard + 1]card.Event
}

// Player is the public state of a player.
type Player struct {
	Life int32
	Mana card.ManaPool
	// LandsPlayed counts this turn's.
	LandsPlayed int32
	Mulligans   int32
	Loss        Loss
	// Speed is 0 for a player who has none (CR 702.179b).
	Speed int32
	// Temptations counts how often the Ring has tempted the player, and RingBearer bears it, if any creature does.
	Temptations int32
	RingBearer  ID

	// kept says that the player has kept an opening hand.
	kept bool
	// drewFromEmpty loses the game when state-based actions are next checked (CR 704.5b).
	drewFromEmpty bool
	// room indexes the rooms of the dungeon in the player's command zone.
	room  int32
	deeds [card.Deeds]int32
}

// Loss is why a player lost.
type Loss uint8

// The ways to lose (CR 704.5a-c).
const (
	NotLost Loss = iota
	LostOnLife
	LostOnDraw
	LostOnPoison
)

// Config describes a game to start.
type Config struct {
	// Decks list each card as often as it occurs. Only those of the layout [card.DeckCard] may be in one.
	Decks [2][]CardID
	// Seeds start each player's shuffles, so that no stream feeds both libraries (spec 11.6).
	Seeds [2][2]uint64
	// First takes the first turn or, with FirstChooses, decides who does (CR 103.1).
	First        Seat
	FirstChooses bool
	// Mulligans turns on London mulligans (CR 103.5).
	Mulligans bool
	// Sink, if not nil, receives the game's events.
	Sink Sink
}

// NewGame shuffles the decks and plays up to the first decision. The order of a deck's list does not matter.
func NewGame(table *Table, config Config) *Game {
	g := emptyGame(table)
	g.start(config)
	return g
}

// Restart is [NewGame] in the memory of a game that is no longer needed, and with its table.
func (g *Game) Restart(config Config) {
	g.empty(g.table)
	g.start(config)
}

func (g *Game) start(config Config) {
	g.sink = config.Sink
	g.now.mulligans = config.Mulligans
	for seat := range NoSeat {
		g.shuffles[seat].Seed(config.Seeds[seat][0], config.Seeds[seat][1])
		byName := func(a, b CardID) int { return int(g.table.cards[a].rank) - int(g.table.cards[b].rank) }
		for _, id := range slices.SortedFunc(slices.Values(config.Decks[seat]), byName) {
			g.place(id, seat, Library)
		}
	}
	if config.FirstChooses {
		g.spawn(frame{kind: choosingStarter, seat: config.First})
	} else {
		g.dealOpeningHands(config.First)
	}
	g.run()
}

// place puts a new card into a zone, without events or triggers.
func (g *Game) place(c CardID, owner Seat, zone Zone) ID {
	id := g.create(c, owner, 0)
	g.objects[id].Zone = zone
	g.enterZone(id, &arrival{zone: zone})
	g.comeIntoSight(id)
	return id
}

// Clone returns an independent copy of the game, which sends no events.
func (g *Game) Clone() *Game {
	clone := new(Game)
	clone.CopyFrom(g)
	return clone
}

// CopyFrom makes g an independent copy of another game, which sends no events.
// It reuses g's memory, so a search that keeps its games allocates nothing.
func (g *Game) CopyFrom(other *Game) {
	g.table, g.now, g.players, g.shuffles, g.decision = other.table, other.now, other.players, other.shuffles, other.decision
	g.sink, g.planner.loaded, g.settled, g.shuffled = nil, false, false, [2][2]bool{}
	refill(&g.objects, other.objects)
	refill(&g.free, other.free)
	for seat := range g.zones {
		for zone := range g.zones[seat] {
			refill(&g.zones[seat][zone], other.zones[seat][zone])
		}
		refill(&g.knownHands[seat], other.knownHands[seat])
	}
	refill(&g.stack, other.stack)
	refill(&g.triggers, other.triggers)
	refill(&g.goneSpells, other.goneSpells)
	refill(&g.bindings, other.bindings)
	refill(&g.piles, other.piles)
	refill(&g.modifications, other.modifications)
	refill(&g.grants, other.grants)
	refill(&g.ongoing, other.ongoing)
	refill(&g.permissions, other.permissions)
	refill(&g.pairs, other.pairs)
	refill(&g.paying, other.paying)
	refill(&g.frames, other.frames)
	refill(&g.picks, other.picks)
	refill(&g.actions, other.actions)
}

func refill[T any](list *[]T, from []T) {
	if len(*list)+len(from) > 0 {
		*list = append((*list)[:0], from...)
	}
}

// Table returns the definitions that the game is played with.
func (g *Game) Table() *Table { return g.table }

// Turn counts both players' turns from 1. It is 0 before the first.
func (g *Game) Turn() int32 { return g.now.turn }

// Step returns the current step.
func (g *Game) Step() Step { return g.now.step }

// Active returns the active player, or NoSeat until the starting player is known.
func (g *Game) Active() Seat { return g.now.active }

// Priority returns who holds priority, or NoSeat, and whether the other player has just passed.
func (g *Game) Priority() (holder Seat, afterPass bool) {
	if g.now.over || len(g.frames) > 0 && g.frames[0].kind != announcing && g.frames[0].kind != activatingMana {
		return NoSeat, false
	}
	return g.now.priority, g.now.passed
}

// Holder returns who has a designation, or NoSeat.
func (g *Game) Holder(of card.Designation) Seat { return g.now.holders[of] }

// Player returns a player's state.
func (g *Game) Player(seat Seat) *Player { return &g.players[seat] }

// Zone lists the permanents that a player controls, or their cards in a zone other than the stack, oldest first.
// A library's top is last.
func (g *Game) Zone(seat Seat, zone Zone) []ID { return g.zones[seat][zone] }

// Object returns the state of an object.
func (g *Game) Object(id ID) *Object { return &g.objects[id] }

// Card returns the definition of the face that an object shows. For an ability it is that of the source.
func (g *Game) Card(id ID) *Card { return g.table.cards[g.objects[id].Face] }

// Stack lists the stack from the bottom.
func (g *Game) Stack() []StackItem { return g.stack }

// Triggers lists the triggered abilities that wait to go on the stack.
func (g *Game) Triggers() []StackItem { return g.triggers }

// Script returns what a spell or ability does.
func (g *Game) Script(item *StackItem) *Script { return g.table.scripts[item.Script] }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.now.over }

// Winner returns who won, or NoSeat for a draw or a game that goes on.
func (g *Game) Winner() Seat {
	for seat := range NoSeat {
		if g.players[seat].Loss == NotLost && g.players[seat.Other()].Loss != NotLost {
			return seat
		}
	}
	return NoSeat
}
