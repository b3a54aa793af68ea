package engine

// Damage has the source deal damage.
type Damage struct {
	Amount Amount
	// To and AlsoTo are dealt it at the same time.
	To, AlsoTo Ref
}

func (e Damage) resolve(g *Game, _ *frame, s scope) bool {
	var scratch scratchIDs
	recipients := g.named(scratch[:0], e.To, s)
	if e.AlsoTo != nil {
		recipients = g.named(recipients, e.AlsoTo, s)
	}
	n := g.amount(e.Amount, s)
	for _, id := range recipients {
		g.damage(s.source, id, n)
	}
	return true
}

func (e Damage) String() string {
	if e.To == You && e.AlsoTo == nil {
		return "take " + quantity(e.Amount, "damage") + " from this"
	}
	text := "hit " + e.To.String()
	if e.AlsoTo != nil {
		text += " and " + e.AlsoTo.String()
	}
	return text + " for " + quantity(e.Amount, "damage")
}

// PreventColor has the controller choose a color, whose sources deal no damage for the rest of the turn (CR 615).
type PreventColor struct{}

func (PreventColor) resolve(g *Game, f *frame, s scope) bool {
	color, ok := g.askColor(Decision{Seat: s.you, Purpose: ForEffect, Source: f.Object}, AnyColor)
	if ok {
		g.now.Prevented |= color
		g.noteColor(s.you, f.Object, color)
	}
	return ok
}

func (PreventColor) String() string {
	return "pick a color; for the rest of this turn, all damage by sources of that color is prevented"
}

// GainLife gives the controller life.
type GainLife struct{ Amount Amount }

func (e GainLife) resolve(g *Game, _ *frame, s scope) bool {
	g.changeLife(s.you, g.amount(e.Amount, s))
	return true
}

func (e GainLife) String() string { return "gain " + quantity(e.Amount, "life") }

// LoseLife takes life from a player. It is not damage.
type LoseLife struct {
	Who Role
	N   int32
}

func (e LoseLife) resolve(g *Game, _ *frame, s scope) bool {
	g.changeLife(g.player(e.Who, s), -e.N)
	return true
}

func (e LoseLife) String() string { return does(e.Who, "lose", quantity(N(e.N), "life")) }

// Draw has a player draw cards.
type Draw struct {
	Who Role
	N   int32
}

func (e Draw) resolve(g *Game, _ *frame, s scope) bool {
	g.draw(g.player(e.Who, s), e.N)
	return true
}

func (e Draw) String() string { return does(e.Who, "draw", plural(e.N, "card")) }

// Discard has a player discard cards of their choice.
type Discard struct {
	Who Role
	N   int32
}

func (e Discard) resolve(g *Game, f *frame, s scope) bool {
	return g.discardChosen(g.player(e.Who, s), e.N, f.Object)
}

func (e Discard) String() string { return does(e.Who, "discard", plural(e.N, "card")) }

// ExileFromHand shows a player's hand to the controller, who exiles a card of
// it that matches. [ExiledByThis] names the card afterwards.
type ExileFromHand struct {
	Who    Role
	Filter Filter
}

func (e ExileFromHand) resolve(g *Game, f *frame, s scope) bool {
	owner := g.player(e.Who, s)
	if f.Stage == 0 {
		for _, id := range g.revealHand(owner) {
			g.show(id, s.you.Viewer())
		}
		f.Stage++
	}
	options := g.unseenMatching(g.zones[owner][Hand], &e.Filter, s, s.you)
	n := min(1, count(options))
	if !g.choose(Decision{Seat: s.you, Purpose: ForExile, Source: f.Object, Min: n, Max: n}, ActSelect, options) {
		return false
	}
	g.moveAll(g.takePicks(), arrival{zone: Exile, exiledBy: s.source})
	g.hideHand(owner)
	return true
}

func (e ExileFromHand) String() string {
	e.Filter.Zone = Library // worded without its zone
	return "see " + e.Who.String() + "'s hand, and exile " + e.Filter.one() + " that you pick there"
}

// AddMana adds mana to the controller's pool.
type AddMana struct{ Mana ManaPool }

func (e AddMana) resolve(g *Game, f *frame, s scope) bool {
	for i, n := range e.Mana {
		if n > 0 {
			g.addMana(s.you, f.Object, 1<<i, n)
		}
	}
	return true
}

func (e AddMana) String() string { return "make " + e.Mana.String() }
