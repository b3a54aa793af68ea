package engine

import (
	"fmt"
	"slices"
	"strings"
)

// Move puts objects into another zone. [It] names the last of them afterwards, if that zone is public.
type Move struct {
	What Ref
	To   Zone
	// How a permanent enters.
	Tapped, Attacking, Transformed bool
	// Linked lets [ExiledByThis] name the cards.
	Linked bool
}

func (e Move) resolve(g *Game, f *frame, s scope) bool {
	var scratch scratchIDs
	ids := g.named(scratch[:0], e.What, s)
	to := arrival{zone: e.To}
	if e.Tapped {
		to.flags |= FlagTapped
	}
	if e.Attacking {
		to.flags |= FlagAttacking
	}
	if e.Transformed {
		to.face = g.table.cards[g.objects[s.source].Front].Back.id
	}
	if e.Linked {
		to.exiledBy = s.source
	}
	g.moveAll(ids, to)
	f.It = None
	if last := len(ids) - 1; last >= 0 && g.objects[ids[last]].Zone == e.To && !e.To.Hidden() {
		f.It = ids[last]
	}
	return true
}

func (e Move) String() string {
	if e.To == Exile {
		return "exile " + e.What.String()
	}
	return "move " + e.What.String() + " to " + e.To.destination() +
		when(e.Tapped, ", tapped") + when(e.Attacking, " and attacking") + when(e.Transformed, ", back face up")
}

func (z Zone) destination() string {
	return when(z == Battlefield, "the ") + when(z == Hand || z == Library || z == Graveyard, "its owner's ") + z.String()
}

// Destroy destroys permanents (CR 701.8).
type Destroy struct{ What Ref }

func (e Destroy) resolve(g *Game, _ *frame, s scope) bool {
	var scratch scratchIDs
	doomed := slices.DeleteFunc(g.named(scratch[:0], e.What, s), func(id ID) bool { return g.objects[id].Has(Indestructible) })
	g.moveAll(doomed, arrival{zone: Graveyard, cause: EventDied})
	return true
}

func (e Destroy) String() string { return "destroy " + e.What.String() }

// CreateToken creates one token, or N. [It] names the last afterwards.
type CreateToken struct {
	Token *Card
	N     int32
	// Copy says that the token stands for a changed copy of a card, as embalm's does.
	Copy bool
}

func (e CreateToken) resolve(g *Game, f *frame, s scope) bool {
	flags := FlagToken
	if e.Copy {
		flags |= FlagCopy
	}
	var scratch scratchIDs
	tokens := scratch[:0]
	for range max(e.N, 1) {
		tokens = append(tokens, g.create(e.Token.id, s.you, flags))
	}
	g.moveAll(tokens, arrival{zone: Battlefield, cause: EventCreated})
	f.It = tokens[len(tokens)-1]
	return true
}

func (e CreateToken) String() string {
	t := e.Token
	text := "create " + counted(max(e.N, 1), t.Name+when(e.Copy, " token"))
	if t.Toughness > 0 {
		traits := slices.Concat([]string{fmt.Sprintf("%d/%d", t.Power, t.Toughness)}, t.Colors.Names(), (t.Keywords &^ labels).Names())
		text += " (" + strings.Join(traits, ", ") + ")"
	}
	return text
}

// forEach applies a change to each object that a reference names.
func (g *Game) forEach(ref Ref, s scope, change func(ID)) bool {
	var scratch scratchIDs
	for _, id := range g.named(scratch[:0], ref, s) {
		change(id)
	}
	return true
}

// Boost changes permanents for a time. It affects only those named as it resolves (CR 611.2c).
type Boost struct {
	What             Ref
	Power, Toughness Amount
	Keywords         Keywords
	Until            Duration
}

func (e Boost) resolve(g *Game, _ *frame, s scope) bool {
	l := lasting{Keywords: e.Keywords, Power: g.amount(e.Power, s), Toughness: g.amount(e.Toughness, s), Until: e.Until}
	return g.addLasting(e.What, s, l)
}

func (e Boost) String() string {
	return "give " + e.What.String() + " " + list(boost(e.Power, e.Toughness, e.Keywords), "and") + " " + e.Until.String()
}

// Goad makes creatures attack until the controller's next turn (CR 701.15).
type Goad struct{ What Ref }

func (e Goad) resolve(g *Game, _ *frame, s scope) bool {
	return g.addLasting(e.What, s, lasting{Goads: true, Until: UntilYourNextTurn})
}

func (e Goad) String() string {
	return "goad " + e.What.String() + ": it has to attack " + UntilYourNextTurn.String()
}

func (g *Game) addLasting(what Ref, s scope, l lasting) bool {
	l.Seat = s.you
	g.forEach(what, s, func(id ID) {
		l.Object = id
		g.lasting = append(g.lasting, l)
	})
	g.applyLayers()
	return true
}

// PutCounters puts counters on permanents.
type PutCounters struct {
	On   Ref
	Kind Counter
	N    int32
}

func (e PutCounters) resolve(g *Game, _ *frame, s scope) bool {
	return g.forEach(e.On, s, func(id ID) { g.addCounters(id, e.Kind, e.N) })
}

func (e PutCounters) String() string {
	return "add " + counted(e.N, e.Kind.String()+" counter") + " to " + e.On.String()
}

// Attach attaches the source to a creature (CR 701.3).
type Attach struct{ To Ref }

func (e Attach) resolve(g *Game, _ *frame, s scope) bool {
	return g.forEach(e.To, s, func(host ID) {
		if g.objects[s.source].Zone == Battlefield && g.canAttach(s.source, host) {
			g.attach(s.source, host)
		}
	})
}

func (e Attach) String() string { return "attach this to " + e.To.String() }

// Tap taps permanents. With Freeze they also miss their controller's next untap.
type Tap struct {
	What   Ref
	Freeze bool
}

func (e Tap) resolve(g *Game, _ *frame, s scope) bool {
	return g.forEach(e.What, s, func(id ID) {
		g.tap(id)
		if e.Freeze {
			g.objects[id].Flags |= FlagFrozen
		}
	})
}

func (e Tap) String() string {
	return "tap " + e.What.String() + when(e.Freeze, ", which misses its next untap step")
}

// Untap untaps permanents.
type Untap struct{ What Ref }

func (e Untap) resolve(g *Game, _ *frame, s scope) bool { return g.forEach(e.What, s, g.untap) }
func (e Untap) String() string                          { return "untap " + e.What.String() }

// UntapChosen untaps permanents that the controller chooses as it resolves.
type UntapChosen struct {
	UpTo   int32
	Filter Filter
}

func (e UntapChosen) resolve(g *Game, f *frame, s scope) bool {
	var scratch scratchIDs
	options := scratch[:0]
	for _, whose := range [...]Whose{Yours, Opponents} { // here the likely picks are one's own
		if filter := e.Filter; filter.Whose == Anyones || filter.Whose == whose {
			filter.Whose = whose
			options = g.matching(options, &filter, s)
		}
	}
	if !g.choose(Decision{Seat: s.you, Purpose: ForUntap, Source: f.Object, Max: e.UpTo}, ActSelect, options) {
		return false
	}
	for _, id := range g.takePicks() {
		g.untap(id)
	}
	return true
}

func (e UntapChosen) String() string {
	return "untap at most " + e.Filter.some(e.UpTo) + " that you pick"
}
