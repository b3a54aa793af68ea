package engine

import (
	"math/rand/v2"
	"slices"
)

const (
	startingLife = 20 // CR 103.4
	handSize     = 7  // CR 103.5, 402.2
)

// Game is one game of Magic. The pointers and slices that its methods return
// are for reading, and hold until the game next changes. One goroutine may use it at a time.
type Game struct {
	table   *Table
	now     moment
	players [2]Player
	objects []Object
	free    []ID
	// zones lists each player's objects, oldest first. A library's top is its end.
	zones    [2][Stack][]ID
	stack    []StackItem
	triggers []StackItem
	lasting  []lasting
	// knownHands[s] is what seat s knows of the other seat's hand.
	knownHands [2][]knownCard
	frames     []frame
	// picks holds the answers so far of the selection under way.
	picks    []ID
	shuffles [2]rand.PCG

	decision Decision
	actions  []Action

	work
}

// work is what a game needs only while it runs from one decision to the next. Copies do not share it.
type work struct {
	sink     Sink
	answer   Action
	answered bool
	spawned  []frame
	planner  planner
	releases []release
	listed   []ID
	dealt    []CardID
}

// moment is the state of the turn and of the game as a whole.
type moment struct {
	Turn   int32
	Step   Step
	Active Seat
	// Priority is who holds priority, or gets it next.
	Priority Seat
	// Passed says that the other player has just passed (CR 117.4).
	Passed bool
	// CleanupPriority says that this cleanup step gives priority (CR 514.3a).
	CleanupPriority bool
	// Attacked says that attackers were declared in this combat (CR 508.8).
	Attacked   bool
	Mulligans  bool
	Over       bool
	Initiative Seat
	// Prevented is the colors whose sources deal no damage this turn.
	Prevented Colors
	// Serials is the last serial given for each viewer.
	Serials [viewers]uint32
}

// Player is the public state of a player.
type Player struct {
	Life int32
	Mana ManaPool
	// LandsPlayed and Drawn count this turn's.
	LandsPlayed, Drawn int32
	Mulligans          int32
	// Room indexes the rooms of the dungeon in the player's command zone.
	Room int32
	// Kept says that the player has kept an opening hand.
	Kept bool
	// DrewFromEmpty loses the game when state-based actions are next checked (CR 704.5b).
	DrewFromEmpty bool
	Loss          Loss
}

// Loss is why a player lost.
type Loss uint8

// The ways to lose (CR 704.5a, 704.5b).
const (
	NotLost Loss = iota
	LostOnLife
	LostOnDraw
)

// Config describes a game to start.
type Config struct {
	// Decks list each card as often as it occurs. Only those of the layout [DeckCard] may be in one.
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
	g := emptyGame(table, len(config.Decks[P0])+len(config.Decks[P1]))
	g.sink = config.Sink
	g.now.Mulligans = config.Mulligans
	for seat := range NoSeat {
		g.shuffles[seat].Seed(config.Seeds[seat][0], config.Seeds[seat][1])
		for _, card := range slices.Sorted(slices.Values(config.Decks[seat])) {
			g.place(card, seat, Library)
		}
	}
	if config.FirstChooses {
		g.spawn(frame{Kind: choosingStarter, Seat: config.First})
	} else {
		g.dealOpeningHands(config.First)
	}
	g.run()
	return g
}

func emptyGame(table *Table, cards int) *Game {
	const roomForTokens = 32
	g := &Game{
		table:   table,
		now:     moment{Active: NoSeat, Priority: NoSeat, Initiative: NoSeat},
		players: [2]Player{{Life: startingLife}, {Life: startingLife}},
		objects: make([]Object, firstObject, cards+roomForTokens),
	}
	for id := range g.objects {
		g.objects[id].Zone = Nowhere
	}
	return g
}

// place puts a new card into a zone, without events or triggers.
func (g *Game) place(card CardID, owner Seat, zone Zone) ID {
	id := g.create(card, owner, 0)
	o := &g.objects[id]
	o.Zone, o.Traits = zone, g.table.cards[card].printed
	g.zones[owner][zone] = append(g.zones[owner][zone], id)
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
	g.sink, g.planner.loaded = nil, false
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
	refill(&g.lasting, other.lasting)
	refill(&g.frames, other.frames)
	refill(&g.picks, other.picks)
	refill(&g.actions, other.actions)
}

func refill[T any](list *[]T, from []T) { *list = append((*list)[:0], from...) }

// Table returns the definitions that the game is played with.
func (g *Game) Table() *Table { return g.table }

// Turn counts both players' turns from 1. It is 0 before the first.
func (g *Game) Turn() int32 { return g.now.Turn }

// Step returns the current step.
func (g *Game) Step() Step { return g.now.Step }

// Active returns the active player, or NoSeat until the starting player is known.
func (g *Game) Active() Seat { return g.now.Active }

// Priority returns who holds priority, or NoSeat, and whether the other player has just passed.
func (g *Game) Priority() (holder Seat, afterPass bool) {
	if g.now.Over || len(g.frames) > 0 && g.frames[0].Kind != announcing {
		return NoSeat, false
	}
	return g.now.Priority, g.now.Passed
}

// Initiative returns who has the initiative, or NoSeat.
func (g *Game) Initiative() Seat { return g.now.Initiative }

// Prevented returns the colors whose sources deal no damage this turn.
func (g *Game) Prevented() Colors { return g.now.Prevented }

// Player returns a player's state.
func (g *Game) Player(seat Seat) *Player { return &g.players[seat] }

// Zone lists a player's objects in a zone other than the stack, oldest first. A library's top is last.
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
func (g *Game) Over() bool { return g.now.Over }

// Winner returns who won, or NoSeat for a draw or a game that goes on.
func (g *Game) Winner() Seat {
	for seat := range NoSeat {
		if g.players[seat].Loss == NotLost && g.players[seat.Other()].Loss != NotLost {
			return seat
		}
	}
	return NoSeat
}
