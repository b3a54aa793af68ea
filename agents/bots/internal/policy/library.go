package policy

import (
	"slices"

	"github.com/sbhost/sbhost/engine"
)

// cardEffect is the worth of the effects on hands and libraries, and of any that need no closer look.
func (p *Player) cardEffect(effect engine.Effect, u *use) float64 {
	switch e := effect.(type) {
	case engine.Draw:
		if p.player(e.Who, u) != p.me {
			return when(e.N > p.size(p.foe, engine.Library), gameWorth) - cardWorth*float64(e.N)
		}
		return p.drawing(e.N, float64(e.N)) + p.drawTriggers(e.N)
	case engine.Discard:
		if p.player(e.Who, u) != p.me {
			return 2.5 * float64(min(e.N, p.size(p.foe, engine.Hand)))
		}
		return -p.discarding(e.N, u)
	case engine.Search:
		if p.player(e.Who, u) != p.me {
			return -p.landWorth(p.foe, -1)
		}
		return p.searching(&e, u)
	case engine.Mill:
		return p.milling(&e, u)
	}
	if u.you != p.me {
		return -roughGain(effect)
	}
	switch e := effect.(type) {
	case engine.Impulse:
		playable := e.NextTurn || p.myMainPhase() && p.supply(p.me).now > u.spent
		return p.drawing(e.N, float64(e.N)*(0.1+when(playable, 0.65)))
	case engine.Dig:
		found := float64(e.N) * p.share(&e.Take)
		return p.drawing(int32(found+1), found)
	case engine.Sift:
		best := 0.0
		for _, types := range e.Among {
			best = max(best, p.sifting(types))
		}
		return p.drawing(e.N, float64(e.N)*best/cardWorth)
	case engine.ExileFromHand:
		return when(p.size(p.foe, engine.Hand) > 0, roughGain(effect))
	}
	return roughGain(effect)
}

// drawing is the worth of gaining so many cards, for which others leave the library.
func (p *Player) drawing(taken int32, gained float64) float64 {
	left := p.size(p.me, engine.Library) - taken
	switch {
	case left < 1:
		return -2 * gameWorth
	case left < 5, left < 12 && left < p.size(p.foe, engine.Library) && p.size(p.me, engine.Hand) > 2:
		return -2 * float64(taken)
	}
	room := float64(max(8-p.size(p.me, engine.Hand), 0))
	return cardWorth*min(gained, room) + max(gained-room, 0)
}

// drawTriggers is the worth of the graveyard's cards that wait for a turn's further draws.
func (p *Player) drawTriggers(n int32) float64 {
	total := 0.0
	if n < 2 || p.g.Active() != p.me {
		return 0
	}
	for _, id := range p.g.Zone(p.me, engine.Graveyard) {
		if p.facts(id).afterlife == 0 {
			continue
		}
		for _, script := range p.g.Card(id).Triggers() {
			if t, _ := script.Part.(engine.Triggered); t.On == engine.OnDraw && t.Nth <= n+1 {
				total += p.standing(id)
			}
		}
	}
	return total
}

// discarding is the loss of n discards. They follow draws, so none costs more than a poor new card.
func (p *Player) discarding(n int32, u *use) float64 {
	const newCard = 2.6
	var ids scratch
	hand := p.matching(ids[:0], &engine.Filter{Zone: engine.Hand, Whose: engine.Yours}, u)
	held, trial := min(n, int32(len(hand))), *u
	return min(p.cheapest(hand, engine.PayDiscard, held, &trial), newCard*float64(held)) + cardWorth*float64(n-held)
}

// share is the part of the library that fits a filter.
func (p *Player) share(f *engine.Filter) float64 {
	library, n := p.g.Zone(p.me, engine.Library), 0
	for _, id := range library {
		if f.FitsTraits(&p.g.Object(id).Traits) {
			n++
		}
	}
	return float64(n) / float64(max(len(library), 1))
}

// sifting is the worth of each card revealed, when those of some types are kept.
func (p *Player) sifting(types engine.Types) float64 {
	worth := cardWorth
	if types == engine.Land {
		worth = 1.4 * p.landWorth(p.me, p.landsInHand(engine.None))
	}
	return worth * p.share(&engine.Filter{Types: types})
}

func (p *Player) searching(e *engine.Search, u *use) float64 {
	best, found := 0.0, int32(0)
	weighed := engine.CardID(0)
	for _, id := range p.g.Zone(p.me, engine.Library) {
		if !p.fits(&e.For, id, u) {
			continue
		}
		found++
		if face := p.g.Object(id).Face; face != weighed {
			best, weighed = max(best, p.finding(id, e.To)), face
		}
	}
	return when(p.size(p.me, engine.Library) > 4, best*float64(min(found, max(e.UpTo, 1))))
}

// finding is the worth of taking a card from the library to a zone.
func (p *Player) finding(id engine.ID, to engine.Zone) float64 {
	switch land := p.g.Object(id).Is(engine.Land); {
	case land && to == engine.Battlefield:
		return p.landWorth(p.me, -1) + 0.7 + p.colorGain(p.facts(id).colors)
	case land:
		return p.handWorth(id) + when(p.needsLandDrop(), 1.5) + p.thinning()
	case to == engine.Battlefield:
		return p.potential(id)
	}
	return p.handWorth(id)
}

// thinning is the worth of one land less in the library. The last one guards against an opponent who mills in the same way.
func (p *Player) thinning() float64 {
	if !p.styles[p.me].thins {
		return 0
	}
	ready := slices.ContainsFunc(p.g.Zone(p.me, engine.Hand), func(id engine.ID) bool { return p.facts(id).millsToLand })
	if !ready && p.styles[p.foe].thins && p.unseen(p.me, engine.Library, engine.Land) == 1 {
		return -5
	}
	return 3.5
}

// milling looks for the two ways in which an emptied library wins: the opponent's next draw, or one's own graveyard.
func (p *Player) milling(e *engine.Mill, u *use) float64 {
	seat := p.player(e.Who, u)
	if e.Until == 0 {
		if seat == p.me && p.size(p.me, engine.Library) < 12 {
			return -2 * float64(e.N)
		}
		return when(seat == p.me, 0.2*float64(e.N))
	}
	stops := p.unseen(seat, engine.Library, e.Until)
	switch {
	case seat != p.me:
		return when(stops+p.unseen(seat, engine.Hand, e.Until) == 0, 2*gameWorth)
	case !p.styles[p.me].thins:
		return -1
	case stops > 1:
		return 0.3
	case !p.graveyardWins(u):
		return -gameWorth / float64(1+20*stops)
	case stops == 1:
		return 3
	}
	return gameWorth
}

// unseen counts the cards of a hidden zone that have some types, or may have.
func (p *Player) unseen(seat engine.Seat, zone engine.Zone, types engine.Types) (n int32) {
	for _, id := range p.g.Zone(seat, zone) {
		if o := p.g.Object(id); o.Face == 0 || o.Is(types) {
			n++
		}
	}
	return n
}

// graveyardWins reports whether, with the library in the graveyard, a spell
// cast from there could return a creature that deals lethal damage as it enters.
func (p *Player) graveyardWins(u *use) bool {
	returns, damage := false, int32(0)
	for _, zone := range [...]engine.Zone{engine.Library, engine.Graveyard} {
		for _, id := range p.g.Zone(p.me, zone) {
			card := p.g.Card(id)
			for i := range card.Ways() {
				returns = returns || p.reanimates(&card.Ways()[i], u)
			}
			for _, script := range card.Triggers() {
				hit, _ := find[engine.Damage](script.Effects)
				if dead, ok := hit.Amount.(engine.Count); ok && dead.Of.Zone == engine.Graveyard {
					n := p.count(&dead.Of, u)
					dead.Of.Zone = engine.Library
					damage = max(damage, n+p.count(&dead.Of, u))
				}
			}
		}
	}
	return returns && damage >= p.g.Player(p.foe).Life
}

func (p *Player) reanimates(way *engine.Way, u *use) bool {
	if way.From != engine.Graveyard {
		return false
	}
	move, ok := find[engine.Move](way.Modes[0].Effects)
	cost := &way.Cost
	return ok && move.To == engine.Battlefield && cost.Mana.Value() <= max(p.supply(p.me).now-u.spent, 0) &&
		p.count(&cost.Choose.Filter, u) >= cost.Choose.Count
}
