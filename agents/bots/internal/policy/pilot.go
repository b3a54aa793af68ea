package policy

import "github.com/sbhost/sbhost/engine"

// A playout that goes round in circles ends after so many picks for each of its turns, or in all.
const picksPerTurn, picksInAll = 1000, 20_000

// Pilot plays both seats of sampled worlds by the rules of thumb.
type Pilot [2]Player

// Begin drops the plans of the last playout. It judges the decks before any action, so that no line depends on which came first.
func (p *Pilot) Begin(g *engine.Game) {
	for seat := range engine.NoSeat {
		p[seat].Forget()
		p[seat].look(g, seat)
	}
}

// PlayOn takes an action, and plays until so many more turns have begun or the game is over.
func (p *Pilot) PlayOn(g *engine.Game, action, turns int) {
	p.Begin(g)
	start, longest := g.Turn(), min(turns, picksInAll/picksPerTurn)*picksPerTurn
	g.Apply(action)
	for picks := 0; !g.Over() && int(g.Turn()-start) < turns && picks < longest; picks++ {
		pick := 0
		if len(g.Actions()) > 1 {
			pick = p[g.Decision().Seat].Quick(g)
		}
		g.Apply(pick)
	}
}

// Score returns a seat's result, or its chance to win a game that is not over.
func (p *Pilot) Score(g *engine.Game, seat engine.Seat) float64 {
	if g.Over() {
		return Result(g, seat)
	}
	return p[seat].Chance(g, seat)
}

// Result is 1 for a seat's win, 0.5 for a draw and 0 for a loss.
func Result(g *engine.Game, seat engine.Seat) float64 {
	return when(g.Winner() == seat, 1) + when(g.Winner() == engine.NoSeat, 0.5)
}
