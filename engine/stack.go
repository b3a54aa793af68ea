package engine

// MaxTargets is the most targets that a definition may ask for.
const MaxTargets = 4

// StackItem is a spell or ability on the stack, or a trigger that waits to go there.
type StackItem struct {
	// Object is the spell or ability itself; None for a waiting trigger.
	Object ID
	// Source is the spell itself or the ability's source, which may be in the
	// zone Gone. The initiative's triggers have none.
	Source ID
	// Subject is the object that a trigger is about.
	Subject     ID
	Targets     [MaxTargets]ID
	TargetCount int32
	X           int32
	Script      ScriptID
	// Paid is the card chosen to pay the cost.
	Paid       CardID
	Controller Seat
	// Way indexes the ways of the spell's card, and Method is that way's.
	Way    uint8
	Method Method

	// The rest is the rules' own bookkeeping.

	// TargetSeat is the first target's player as resolution began (CR 608.2h).
	TargetSeat Seat
	// Follows keeps Subject through the zone change that caused the trigger (CR 400.7e).
	Follows bool
	// Batched marks a waiting trigger that is being put on the stack.
	Batched bool
}

// Chosen returns the targets, with None for each that has left its zone.
func (item *StackItem) Chosen() []ID { return item.Targets[:item.TargetCount] }

func (item *StackItem) scope() scope {
	return scope{source: item.Source, you: item.Controller, item: item}
}

// item returns the stack entry of a spell or ability.
func (g *Game) item(id ID) *StackItem { return &g.stack[g.stackIndex(id)] }

func (g *Game) stackIndex(id ID) int {
	i := len(g.stack) - 1
	for g.stack[i].Object != id {
		i--
	}
	return i
}

// pushAbility puts an ability on the stack as an object of its own (CR 113.7).
func (g *Game) pushAbility(item StackItem, cause EventKind) ID {
	item.Object = g.create(g.SourceCard(&item).id, item.Controller, FlagAbility)
	g.stack = append(g.stack, item)
	return g.move(item.Object, arrival{zone: Stack, cause: cause})
}

// SourceCard returns the definition that gives a spell or ability its name.
func (g *Game) SourceCard(item *StackItem) *Card {
	if item.Source == None {
		return g.Script(item).Card
	}
	return g.Card(item.Source)
}

// removeFromStack puts a spell into its owner's graveyard, or ends an ability.
func (g *Game) removeFromStack(id ID, cause EventKind) {
	if !g.objects[id].Flagged(FlagAbility) {
		g.move(id, arrival{zone: Graveyard, cause: cause})
		return
	}
	source := g.item(id).Source
	g.move(id, arrival{zone: Nowhere, cause: cause})
	if o := &g.objects[source]; o.Zone == Hand {
		g.hideHand(o.Owner)
	}
}
