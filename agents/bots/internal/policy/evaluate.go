package policy

import (
	"math"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/card"
)

// The features of one side of the table.
const (
	ofLife = iota
	ofCreatures
	ofOthers
	ofMana
	ofSpells
	ofSpareLands
	ofGraveyard
	ofCrowns
	ofShortLibrary
	ofTurn
	features
)

//go:generate go run ./fit

// Chance estimates how likely a seat is to win from the start of a turn. It
// reads both hands, so it is for sampled worlds.
func (p *Player) Chance(g *engine.Game, seat engine.Seat) float64 {
	odds := 0.0
	for i, lead := range p.Leads(g, seat) {
		odds += weights[i] * lead
	}
	return 1 / (1 + math.Exp(-odds))
}

// Leads returns by how much a seat is ahead in each feature.
func (p *Player) Leads(g *engine.Game, seat engine.Seat) [features]float64 {
	leads := p.Measures(g, seat)
	for i, theirs := range p.Measures(g, seat.Other()) {
		leads[i] -= theirs
	}
	return leads
}

// Measures returns the features of a seat's side.
func (p *Player) Measures(g *engine.Game, seat engine.Seat) (x [features]float64) {
	p.look(g, seat)
	x[ofLife] = p.lifeWorth(seat, p.vitality(seat)) - p.lifeWorth(seat, 20) // the decks scale it differently
	for _, id := range g.Zone(seat, engine.Battlefield) {
		switch o := g.Object(id); {
		case o.Is(card.Creature):
			x[ofCreatures] += p.standing(id)
		case !o.Is(card.Land):
			x[ofOthers] += p.standing(id) + max(p.facts(id).onDeath, 0)/2
		default:
			x[ofOthers] += when(p.facts(id).manaSink, 3)
		}
	}
	steady, wanted := p.supply(seat).steady, p.styles[seat].mana
	x[ofMana] = 8 * math.Log(float64(1+min(steady, wanted+2)))
	for _, id := range g.Zone(seat, engine.Hand) {
		if g.Object(id).Is(card.Land) {
			x[ofSpareLands] += p.landWorth(seat, p.landsInHand(id))
		} else {
			x[ofSpells] += p.handWorth(id)
		}
	}
	for _, id := range g.Zone(seat, engine.Exile) {
		_, playable := g.Permitted(id)
		x[ofSpells] += when(playable, 2.5)
	}
	for _, id := range g.Zone(seat, engine.Graveyard) {
		x[ofGraveyard] += p.facts(id).afterlife
	}
	library := p.size(seat, engine.Library)
	x[ofShortLibrary] = 10/float64(1+library) + when(library == 0, 20)
	x[ofCrowns] = p.crowns(seat)
	x[ofTurn] = when(g.Active() == seat, 1)
	return x
}
