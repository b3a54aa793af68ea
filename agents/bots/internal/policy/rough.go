package policy

import "github.com/sbhost/sbhost/engine"

const (
	cardWorth       = 3.0
	initiativeWorth = 9.0
	// gameWorth outweighs anything on the table.
	gameWorth = 80.0
)

// bodyWorth is that of a creature with only its size and keywords.
func bodyWorth(t *engine.Traits) float64 {
	power, toughness := float64(max(t.Power, 0)), float64(max(t.Toughness, 0))
	if t.Has(engine.Defender) {
		return 1 + 0.3*(power+toughness)
	}
	offense := 1 + when(t.Has(engine.Flying), 0.6) + when(t.Has(engine.Lifelink), 0.4) +
		when(t.Has(engine.Trample|engine.Menace|FirstStrike), 0.2)
	return when(power > 0, 1) + power*offense + toughness/2 + when(t.Has(engine.Deathtouch|engine.Hexproof), 0.8)
}

// rough is the worth of effects to their controller in a typical position.
func rough(effects []engine.Effect) float64 {
	total := answerWorth(effects)
	for _, effect := range effects {
		switch e := effect.(type) {
		case engine.If:
			total += (rough(e.Then) + rough(e.Else) - answerWorth(e.Then) - answerWorth(e.Else)) / 2
		case engine.May:
			total += when(e.Who == engine.You, rough(e.Then))
		case engine.MayPay:
			total += when(e.Who == engine.You, 0.7*rough(e.Then))
		default:
			total += roughGain(effect)
		}
	}
	return total
}

// answerWorth is the part of rough that comes from waiting for the right target or moment.
func answerWorth(effects []engine.Effect) float64 {
	total := 0.0
	for _, effect := range effects {
		switch e := effect.(type) {
		case engine.Damage:
			total += when(e.To == engine.Targets || e.AlsoTo != nil, min(1.2+typical(e.Amount), 5.5)) + when(e.AlsoTo != nil, 2)
		case engine.Destroy, engine.Tuck:
			total += 5.5
		case engine.CounterSpell:
			total += 5.2
		case engine.Move:
			total += when(e.What == engine.Targets, 5) - when(e.What == engine.Targets && e.To == engine.Hand, 1)
		case engine.Boost:
			total += when(e.Power != nil, 2.5) + when(e.Keywords&engine.Deathtouch != 0, 4.5)
		case engine.PreventColor:
			total += 4.5
		case engine.If:
			total += (answerWorth(e.Then) + answerWorth(e.Else)) / 2
		case engine.MayPay:
			total += answerWorth(e.Else) / 2
		}
	}
	return total
}

func roughGain(effect engine.Effect) float64 {
	switch e := effect.(type) {
	case engine.Damage:
		_, sweeps := e.To.(engine.Filter)
		return when(e.To == engine.Opponent, 0.8*typical(e.Amount)) + when(sweeps, 2.5)
	case engine.Draw:
		return cardWorth * float64(e.N)
	case engine.Discard:
		return (when(e.Who != engine.You, 4.5) - 2) * float64(e.N)
	case engine.PutBack:
		return -2.6 * float64(e.N)
	case engine.Impulse:
		return (1.8 + when(e.NextTurn, 0.8)) * float64(e.N)
	case engine.Dig:
		return 0.45 * cardWorth * float64(e.N)
	case engine.Sift:
		return 0.45 * cardWorth * float64(e.N)
	case engine.Search:
		return 2 * float64(max(e.UpTo, 1))
	case engine.CreateToken:
		token := study(e.Token)
		return token.worth * float64(max(e.N, 1))
	case engine.GainLife:
		return 0.4 * typical(e.Amount)
	case engine.LoseLife:
		return 0.6 * float64(e.N)
	case engine.PutCounters:
		return 1.5 * float64(e.N)
	case engine.Move:
		return when(e.Transformed, 7) - when(e.What == engine.ExiledByThis, 4)
	case engine.TakeInitiative:
		return initiativeWorth
	case engine.Recruit:
		return 12
	case engine.ExileFromHand:
		return 3.5
	case engine.Explore, engine.AddMana, engine.UntapChosen:
		return 1.8
	case engine.Scry, engine.Reorder, engine.Attach, engine.Untap, engine.Tap, engine.Goad:
		return 0.9
	}
	return 0
}

// typical is an amount without a position to count in.
func typical(amount engine.Amount) float64 {
	if n, ok := amount.(engine.N); ok {
		return float64(n)
	}
	return 4
}

// style is what a deck as a whole asks of its player.
type style struct {
	// pressure scales the worth of the opponent's life: burn makes every point count.
	pressure float64
	// mana is how much the deck wants each turn.
	mana int32
	// pips is each color's share of the costs, and colors those that the deck can make.
	pips   [5]float64
	colors engine.Colors
	// thins says that the deck wants every land out of its library, to mill itself.
	thins bool
}

func styleOf(g Position, seat engine.Seat) style {
	var s style
	var spells, lands, cost, burn, sinks, pips int32
	for zone := range engine.Command {
		for _, id := range g.Zone(seat, zone) {
			o := g.Object(id)
			f := &cardFacts[o.Face]
			s.colors, s.thins = s.colors|f.colors, s.thins || f.millsToLand
			if f.manaSink {
				sinks++
			}
			if o.Is(engine.Land) {
				lands++
			} else if o.Face != 0 {
				spells, cost, burn = spells+1, cost+f.cost, burn+f.burn
			}
			for i := range s.pips {
				if o.Colors&(1<<i) != 0 {
					s.pips[i]++
					pips++
				}
			}
		}
	}
	for i := range s.pips {
		s.pips[i] /= float64(max(pips, 1))
	}
	s.pressure, s.mana = 1+min(float64(burn)/90, 0.7), 5
	if spells > 0 {
		s.mana = 2 + (2*cost+spells)/(2*spells) + min(sinks/2, 2)
	}
	s.thins = s.thins && lands <= 8
	return s
}
