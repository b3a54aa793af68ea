package engine

// Seat is one of the two players.
type Seat uint8

// The seats. NoSeat stands for nobody, such as the winner of a draw.
const (
	P0 Seat = iota
	P1
	NoSeat
)

// Other returns the opposing seat.
func (s Seat) Other() Seat { return s ^ 1 }

// ID returns the handle by which the player is targeted or damaged.
func (s Seat) ID() ID { return ID(s) + 1 }

func (s Seat) String() string { return [...]string{"p0", "p1", "nobody"}[s] }

// ID is a handle for a player or an object of one game. In a real game it is
// a deck slot, which would give hidden cards away: show a seat only serials
// (see [Object]) or the handles of a sampled world.
type ID int32

// None is the handle of nothing, and of what has left the zone where it was named.
const None ID = 0

const firstObject ID = 3

// IsPlayer reports whether the handle is a player's.
func (id ID) IsPlayer() bool { return id > None && id < firstObject }

// IsObject reports whether the handle is an object's.
func (id ID) IsObject() bool { return id >= firstObject }

// Seat returns the player of a player's handle.
func (id ID) Seat() Seat { return Seat(id - 1) }

// Zone is where an object is (CR 400.1).
type Zone uint8

// The zones. Battlefield is the zero value, so filters and abilities default to it.
const (
	Battlefield Zone = iota
	Hand
	Library
	Graveyard
	Exile
	Command
	// Gone holds the last known information of objects that an ability still
	// names as its source (CR 113.7a).
	Gone
	Stack
	// Nowhere is where tokens come from and go to.
	Nowhere
)

func (z Zone) String() string {
	return [...]string{"battlefield", "hand", "library", "graveyard", "exile", "command", "gone", "stack", "nowhere"}[z]
}

// Hidden reports whether the zone hides its cards from at least one player (CR 400.2).
func (z Zone) Hidden() bool { return z == Hand || z == Library }

// Step is a step or main phase of the turn (CR 500.1).
type Step uint8

// The steps, in order.
const (
	StepPregame Step = iota
	StepUntap
	StepUpkeep
	StepDraw
	StepPrecombatMain
	StepBeginCombat
	StepDeclareAttackers
	StepDeclareBlockers
	StepCombatDamage
	StepEndCombat
	StepPostcombatMain
	StepEnd
	StepCleanup
)

func (s Step) String() string {
	return [...]string{
		"pregame", "untap", "upkeep", "draw", "precombat main", "beginning of combat", "declare attackers",
		"declare blockers", "combat damage", "end of combat", "postcombat main", "end step", "cleanup",
	}[s]
}

// IsMain reports whether the step is a main phase.
func (s Step) IsMain() bool { return s == StepPrecombatMain || s == StepPostcombatMain }

// Counter is a kind of counter on a permanent (CR 122).
type Counter uint8

// The counters.
const (
	PlusOne        Counter = iota // +1/+1
	MinusToughness                // -0/-1
	Stun
	Lore
	// CounterKinds is the number of kinds.
	CounterKinds
)

func (c Counter) String() string { return [...]string{"+1/+1", "-0/-1", "stun", "lore"}[c] }

// scratchIDs is room on the call stack for a list of objects; longer lists grow onto the heap.
type scratchIDs [32]ID

func count[T any](list []T) int32 { return int32(len(list)) }
