package engine

import "slices"

// Flags is a set of facts about an object.
type Flags uint16

// The flags.
const (
	FlagTapped Flags = 1 << iota
	// FlagSick is summoning sickness, before haste (CR 302.6).
	FlagSick
	FlagToken
	FlagCopy
	// FlagAbility marks an ability on the stack.
	FlagAbility
	FlagAttacking
	// FlagBlocked stays on an attacker when its blockers leave (CR 509.1h).
	FlagBlocked
	FlagBlocking
	// FlagBestowed marks a spell or permanent that is an Aura (CR 702.103b).
	FlagBestowed
	FlagKicked
	// FlagFrozen keeps a permanent from untapping in its controller's next untap step.
	FlagFrozen
	FlagGoaded
	FlagPlotted
	// FlagPlayable lets the owner play the card from exile.
	FlagPlayable

	// flagDeathtouched marks damage from a source with deathtouch (CR 704.5h).
	flagDeathtouched
)

// Object is a card, a token, or a spell or ability on the stack. A card keeps
// its handle for the whole game, but is a new object in each zone (CR 400.7):
// a move resets its state and erases every reference to it.
type Object struct {
	Traits
	// Face is the definition that is up, and Front that of the card itself.
	Face, Front CardID
	// Owner is also the controller, since no card of the pool changes control.
	Owner Seat
	Zone  Zone
	Flags Flags
	// Serials number the object for each viewer, in the order in which objects
	// came into that viewer's sight. It is 0 while they cannot see it.
	Serials [viewers]uint32
	// Known says what each seat knows of a card in a library.
	Known [2]Knowledge
	// Chosen is the color chosen as the permanent entered.
	Chosen Colors
	// Used marks the once-a-turn abilities that were activated this turn.
	Used     uint8
	Damage   int32
	Counters [CounterKinds]int32
	// Turn is when a permanent entered or a card was plotted. For a playable
	// card in exile it is the last turn to play it.
	Turn int32
	// Assigned is an answer within an unfinished group: a blocker's share of
	// combat damage, or where a card that is being arranged goes.
	Assigned int32
	// AttachedTo is the host, Blocks the attacker, and ExiledBy the permanent whose linked ability can return the card.
	AttachedTo, Blocks, ExiledBy ID
}

// Flagged reports whether the object has any of the flags.
func (o *Object) Flagged(flags Flags) bool { return o.Flags&flags != 0 }

// canTap reports whether {T} can be paid with the permanent (CR 302.6).
func (o *Object) canTap() bool {
	return !o.Flagged(FlagTapped) && (!o.Flagged(FlagSick) || !o.Is(Creature) || o.Has(Haste))
}

// create makes an object that is in no zone yet. It invalidates pointers to objects.
func (g *Game) create(card CardID, owner Seat, flags Flags) ID {
	o := Object{Face: card, Front: card, Owner: owner, Zone: Nowhere, Flags: flags}
	if last := len(g.free) - 1; last >= 0 {
		id := g.free[last]
		g.free, g.objects[id] = g.free[:last], o
		return id
	}
	g.objects = append(g.objects, o)
	return ID(len(g.objects) - 1)
}

func (g *Game) release(id ID) {
	g.objects[id] = Object{Zone: Nowhere}
	g.free = append(g.free, id)
}

// HasSubtype reports whether the object has a subtype, printed or not.
func (g *Game) HasSubtype(id ID, subtype Subtype) bool {
	o := &g.objects[id]
	if o.Augmented || o.Flagged(FlagBestowed) {
		var scratch [8]Subtype
		if slices.Contains(g.AppendSubtypes(scratch[:0], id), subtype) {
			return true
		}
	} else if slices.Contains(g.Card(id).subtypes, subtype) {
		return true
	}
	return o.Has(Changeling) && subtype.isCreatureType()
}

// AppendSubtypes appends the object's subtypes, but for those that changeling implies.
func (g *Game) AppendSubtypes(subtypes []Subtype, id ID) []Subtype {
	if g.objects[id].Flagged(FlagBestowed) {
		return append(subtypes, Aura)
	}
	start := len(subtypes)
	subtypes = append(subtypes, g.Card(id).subtypes...)
	g.eachAugment(id, func(s *static) {
		if s.Subtype != "" && !slices.Contains(subtypes[start:], s.Subtype) {
			subtypes = append(subtypes, s.Subtype)
		}
	})
	return subtypes
}
