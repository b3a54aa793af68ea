// Package arrays turns a decision into numbers for a network. docs/arrays.md describes each column.
//
// A decision is a set of objects and a set of candidates, which point at the objects that they name.
// An [Encoder] reads the protocol's message, so it works under any host and on any engine.
package arrays

import "slices"

// Version names the layout. New cards do not change it.
const Version = "sbhost-arrays/v1"

// Decision is one decision as the deciding seat sees it. Cards, Objects and Links have a row for each object.
type Decision struct {
	State [StateWidth]int16
	// Cards has the stable ids of the cards, and 0 for one that is hidden or not in the pool.
	Cards      []int16
	Objects    []Object
	Links      []Links
	Candidates []Candidate
}

// Clone returns a copy that outlasts the encoder's next use.
func (d *Decision) Clone() *Decision {
	return &Decision{d.State, slices.Clone(d.Cards), slices.Clone(d.Objects), slices.Clone(d.Links), slices.Clone(d.Candidates)}
}

// Object is the columns of an object. Numbers stop at the ends of their range.
type Object [ObjectWidth]int8

// Links is the rows that an object points at.
type Links [LinkWidth]int16

// Candidate is the columns of a candidate.
type Candidate [CandidateWidth]int16

// The first rows of each decision. A pointer to nothing is 0, as padding is.
const (
	NoRow = iota
	OwnRow
	OpponentRow
)

// The columns of an [Object].
const (
	zone = iota
	theirs
	firstType
	firstColor = iota + len(types) - 1
	manaValue  = iota + len(types) + len(colors) - 2
	power
	toughness
	damage
	plusCounters
	otherCounters
	tapped
	summoningSick
	attacking
	blocking
	token
	faceDown
	ability
	position
	chosen
	attachments
	targeted
	blockers
	blockerPower
	frozen
	firstKeyword

	// ObjectWidth is the number of an object's columns.
	ObjectWidth = firstKeyword + len(keywords)
)

// The columns of [Links].
const (
	attachedTo = iota
	blocks
	linkSource
	linkTarget

	// LinkWidth is the number of an object's pointers.
	LinkWidth
)

// The columns of a [Candidate].
const (
	kind = iota
	purpose
	word
	yes
	index
	count
	number
	selected
	minimum
	maximum
	namedCard
	nameHash
	source
	target

	// CandidateWidth is the number of a candidate's columns.
	CandidateWidth
)

// The state has the columns of the turn, then those of the seat's own side, then those of the opponent's.
const (
	turn = iota
	phase
	ownTurn
	afterPass
	stackSize
	pendingTriggers
	substep
	substeps
	turnWidth
)

const (
	life = iota
	poison
	energy
	hand
	library
	landsPlayed
	mulligans
	monarch
	initiative
	room
	ring
	speed
	lands
	untappedLands
	creatures
	totalPower
	unblockedPower
	firstMana
	sideWidth = firstMana + len(manas)

	// StateWidth is the number of the state's columns.
	StateWidth = turnWidth + 2*sideWidth
)

// Layout has the names of the columns and of the values that they number, in order.
type Layout struct {
	Version    string   `json:"version"`
	State      []string `json:"state"`
	Objects    []string `json:"objects"`
	Links      []string `json:"links"`
	Candidates []string `json:"candidates"`
	Hidden     []string `json:"hidden"`
	// CardFeatures names the columns of [CardFeatures].
	CardFeatures []string `json:"card_features"`
	// Values lists the words of the columns zone, phase, kind, purpose and word. Value 0 is none.
	Values map[string][]string `json:"values"`
}

// Describe returns the layout.
func Describe() Layout {
	side := slices.Concat([]string{
		"life", "poison", "energy", "hand", "library", "lands_played", "mulligans", "monarch", "initiative", "room", "ring", "speed",
		"lands", "untapped_lands", "creatures", "power", "unblocked_power",
	}, prefixed("mana_", manas[:]))
	return Layout{
		Version: Version,
		State: slices.Concat([]string{"turn", "phase", "own_turn", "after_pass", "stack", "pending_triggers", "substep", "substeps"},
			prefixed("own_", side), prefixed("their_", side)),
		Objects: slices.Concat([]string{"zone", "theirs"}, names(types[:]), colors[:], []string{
			"mana_value", "power", "toughness", "damage", "plus_counters", "other_counters", "tapped", "summoning_sick", "attacking", "blocking",
			"token", "face_down", "ability", "position", "chosen", "attachments", "targeted", "blockers", "blocker_power", "frozen",
		}, names(keywords[:])),
		Links: []string{"attached_to", "blocks", "source", "target"},
		Candidates: []string{
			"kind", "purpose", "word", "yes", "index", "count", "number", "selected", "minimum", "maximum", "card", "name_hash", "source", "target",
		},
		Hidden:       []string{"card", "zone", "theirs", "position"},
		CardFeatures: slices.Clone(featureNames),
		Values: map[string][]string{
			"zone": zones.list(), "phase": phases.list(), "kind": kinds.list(), "purpose": purposes.list(), "word": words.list(),
		},
	}
}

func prefixed(prefix string, list []string) (longer []string) {
	for _, name := range list {
		longer = append(longer, prefix+name)
	}
	return longer
}
