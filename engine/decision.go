package engine

// ActionKind is a kind of pick. The kinds are those of spec 7.2 and 7.3 that the pool needs.
type ActionKind uint8

// The kinds, with the fields of [Action] that each uses. A yes is Value 1, and a no Value 0.
const (
	ActPass           ActionKind = iota
	ActPlayLand                  // Object
	ActCast                      // Object; Value indexes its card's Ways
	ActPlot                      // Object
	ActActivate                  // Object; Value indexes its card's Activated
	ActActivateMana              // Object; Value indexes its card's ManaAbilities; Color; Other is tapped for the cost
	ActTarget                    // Object, which may be a player
	ActFinishTargets             //
	ActPayWith                   // Object
	ActMode                      // Value
	ActOption                    // Value indexes Game.Options
	ActColor                     // Color
	ActNumber                    // Value
	ActBoolean                   // yes or no
	ActSelect                    // Object
	ActFinishSelect              //
	ActOptionalCost              // yes or no
	ActCostOption                // Value indexes the Options of the MayPay at work, or is Decline
	ActOptionalCast              // Object; yes or no
	ActMulligan                  // yes keeps the hand
	ActOrderCard                 // Object
	ActOrderTrigger              // Value indexes Game.Triggers
	ActArrange                   // Object; Value is a Destination
	ActStartingPlayer            // Object is a player
	ActAttack                    // Object attacks the player Other, or stays home if that is None
	ActBlock                     // Object blocks Other, or nothing if that is None
	ActAssignDamage              // Object, which may be a player, gets Value
)

// Decline is the Value of the [ActCostOption] that pays nothing.
const Decline = -1

// Action is one legal pick.
type Action struct {
	Kind          ActionKind
	Color         Colors
	Object, Other ID
	Value         int32
}

// Yes reports the answer of a yes-or-no action.
func (a Action) Yes() bool { return a.Value != 0 }

// Purpose tells what a decision is for, where the kind of its actions does not.
type Purpose uint8

// The purposes.
const (
	ForNothing Purpose = iota
	ForPriority
	// What happens to the objects that are selected or paid with.
	ForDiscard
	ForSacrifice
	ForExile
	ForTap
	ForUntap
	ForReturn
	ForSearch
	ForBattlefield
	ForMay             // whether an effect happens
	ForOptionalTrigger // the same, as a trigger begins to resolve
	ForNewTargets      // whether a copy is aimed anew
	ForKicker
	ForCopy   // whether to pay for a copy
	ForUnless // whether to pay so that an effect does not happen
	ForEffect // any other cost, color or option of an effect
	ForMana   // the color that a permanent will make
	ForX
	ForRoom        // the next room of a dungeon
	ForTopOrBottom // where in a library a card goes
	ForTriggers    // their order, the last to resolve first
	ForLibraryTop  // the order of cards put back, the top one first
	ForMulliganBottom
	// Where a card that is looked at goes.
	ForScry
	ForDig
	ForReorder
	ForExplore
	ForArrangement // the order of those cards
	ForCombatDamage
)

// Decision describes the question that the game waits at.
type Decision struct {
	Seat    Seat
	Purpose Purpose
	// Source is the spell or ability that asks, or else the object that the question is about.
	Source ID
	// Index is this decision's place in its group, of Count decisions (spec 8).
	Index, Count int32
	// Picked counts the earlier picks of a selection, an order or an arrangement.
	Picked int32
	// Min and Max bound the picks of a selection, or a number. For an order,
	// an arrangement, a mode or an option, Max is how many there are; for
	// combat damage it is the damage still to assign.
	Min, Max int32
}

// Decision returns the question that the game waits at. It has no meaning once the game is over.
func (g *Game) Decision() Decision { return g.decision }

// Actions lists the legal picks: at least one, until the game is over. Their
// order depends only on what the deciding seat can see.
func (g *Game) Actions() []Action { return g.actions }

// Picks lists the objects picked so far in the selection or order under way.
func (g *Game) Picks() []ID { return g.picks }

// Effect returns the effect that asks the current question, or nil if none does.
func (g *Game) Effect() Effect {
	if len(g.frames) == 0 {
		return nil
	}
	f := &g.frames[len(g.frames)-1]
	if f.Kind != resolving {
		return nil
	}
	return g.Script(g.item(f.Object)).code[f.PC].effect
}

// Options names the options of a decision whose actions are [ActOption].
func (g *Game) Options() []string {
	if effect, ok := g.Effect().(optionLister); ok {
		return effect.options(g, g.decision.Seat)
	}
	return nil
}

type optionLister interface {
	options(g *Game, seat Seat) []string
}

// Apply takes the action at an index of [Game.Actions], and plays on to the
// next decision or the end. It panics on any other index.
func (g *Game) Apply(index int) {
	action := g.actions[index]
	g.actions = g.actions[:0]
	if len(g.frames) == 0 {
		g.act(action)
	} else {
		g.answer, g.answered = action, true
	}
	g.run()
}

// Play is Apply followed by every pick that is forced, so it stops only at a real choice or the end.
func (g *Game) Play(index int) {
	g.Apply(index)
	for len(g.actions) == 1 {
		g.Apply(0)
	}
}
