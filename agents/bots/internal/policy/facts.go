package policy

import (
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/cards"
)

// facts is what a card's parts say about it in any position.
type facts struct {
	// worth is that of playing the card, and keep how much a play must gain to be better than waiting.
	worth, keep float64
	// standing is what its abilities are worth while it stays on the battlefield.
	standing float64
	// onEnter, onDeath and onHit are the worths of its triggers.
	onEnter, onDeath, onHit float64
	// afterlife is its worth in a graveyard.
	afterlife float64
	// cost is the mana that it usually takes, and refund what comes back at once.
	cost, refund int32
	// burn is the damage that playing it can deal to the opponent.
	burn int32

	mana       []manaAbility
	colors     engine.Colors // that it makes or fetches
	enters     engine.Enters
	protection *engine.Filter
	discounts  []engine.Discount
	kicker     *engine.ManaCost
	madness    *engine.Way
	plot       *engine.Cost
	// counter is the script by which it counters a spell, and pump the one by which it taps to boost.
	counter, pump *engine.Script
	ninjutsu      *engine.Script

	// fetchCost is the mana for which it turns into a land from the hand, if fetchesLand.
	fetchCost   int32
	fetchesLand bool
	// digs says that it finds cards, pumpsTeam that it boosts all its controller's creatures.
	digs, pumpsTeam, discards, tapsToUse, watchesCasts, manaSink, millsToLand bool
}

type manaAbility struct {
	engine.ManaAbility
	// spends says that using it costs the permanent.
	spends bool
}

// cardFacts is indexed by CardID.
var cardFacts = studyPool()

func studyPool() []facts {
	pool := cards.Pool().Cards()
	all := make([]facts, len(pool)+1)
	for _, card := range pool {
		all[card.ID()] = study(card)
	}
	return all
}

func (p *Player) facts(id engine.ID) *facts { return &cardFacts[p.g.Object(id).Face] }

func study(card *engine.Card) facts {
	f := facts{cost: card.Cost.Value()}
	for _, ability := range card.Abilities {
		f.studyAbility(ability)
	}
	for _, script := range card.Activated() {
		f.studyActivated(script)
	}
	for _, script := range card.Triggers() {
		f.studyTrigger(script)
	}
	for i := range card.Ways() {
		f.studyWay(&card.Ways()[i])
	}
	if traits := card.Printed(); traits.Is(engine.PermanentTypes) {
		f.worth = f.standing + f.onEnter + max(f.onDeath, 0)/2 + when(traits.Is(engine.Creature), bodyWorth(traits))
	} else {
		f.keep = max(f.keep, 0.8)
	}
	if card.Cost.X {
		f.worth, f.keep, f.cost, f.manaSink = f.worth+4, 4, f.cost+2, true
	}
	return f
}

func (f *facts) studyAbility(ability engine.Ability) {
	switch a := ability.(type) {
	case engine.ManaAbility:
		spends := a.Cost.Self != engine.PayNothing
		f.mana, f.colors = append(f.mana, manaAbility{a, spends}), f.colors|a.Colors&engine.AnyColor
		_, grows := a.Amount.(engine.Count)
		f.standing += 1.2 + when(grows, 2.3) - when(spends, 0.4)
	case engine.Enters:
		f.enters = a
	case engine.ProtectionFrom:
		f.protection, f.standing = &a.Sources, f.standing+3
	case engine.BlockedByAtLeast:
		f.standing += float64(a) / 2
	case engine.Discount:
		f.discounts, f.cost = append(f.discounts, a), min(f.cost, max(f.cost/3, 1))
	case engine.KickerCost:
		f.kicker = &a.Mana
	case engine.Static:
		f.standing += when(a.If == nil, 1) + when(a.Grants != nil, 1.5) + 0.3
	case engine.AltCast:
		if a.Method == engine.ByPlot {
			f.plot = &a.Cost
		}
	}
}

func (f *facts) studyActivated(script *engine.Script) {
	a, _ := script.Part.(engine.Activated)
	worth, mana := rough(script.Effects), script.Cost.Mana.Value()
	net := max(worth-0.4*float64(mana)-1.2*float64(a.Cost.Choose.Count), 0.3)
	switch {
	case a.From == engine.Graveyard:
		f.afterlife += net
	case a.From == engine.Hand:
		f.noteFetch(script, mana)
		if a.Keyword == engine.Ninjutsu {
			f.ninjutsu, f.cost, f.keep = script, min(f.cost, mana), 2
		}
	case a.Cost.Self != engine.PayNothing:
		f.standing += net / 2
	default:
		f.standing += net * (1 + when(a.Cost.Tap && mana == 0, 0.6))
		f.tapsToUse = f.tapsToUse || a.Cost.Tap
		f.manaSink = f.manaSink || a.Cost.Tap && mana > 1
		if _, boosts := find[engine.Boost](script.Effects); boosts && a.Cost.Tap && !a.SorceryTiming {
			f.pump = script
		}
	}
	if search, ok := find[engine.Search](script.Effects); ok && search.To == engine.Battlefield {
		f.colors = engine.AnyColor
	}
}

func (f *facts) studyTrigger(script *engine.Script) {
	t, _ := script.Part.(engine.Triggered)
	worth := rough(script.Effects)
	switch {
	case t.From == engine.Graveyard:
		f.afterlife += 4
	case t.Of != nil:
		f.standing += 2.5 * worth
		f.watchesCasts = f.watchesCasts || t.On&engine.OnCast != 0
	case t.On&engine.OnHitPlayer != 0:
		f.onHit, f.standing = f.onHit+worth, f.standing+worth/2
	case t.On&(engine.OnEnter|engine.OnCast) != 0:
		f.onEnter += worth * (1 - when(t.If != nil, 0.5))
		f.studyPlay(script)
	case t.On&(engine.OnLore|engine.OnTargeted) != 0:
		f.standing += worth / 2
	}
	if t.Of == nil && t.On&(engine.OnDie|engine.OnLeave) != 0 {
		f.onDeath += worth
	}
}

func (f *facts) studyWay(way *engine.Way) {
	mana := way.Cost.Mana.Value()
	if way.Method == engine.ByMadness {
		f.madness = way
	}
	f.discards = f.discards || way.Cost.Choose.Verb == engine.PayDiscard
	for _, mode := range way.Modes {
		worth := rough(mode.Effects)
		switch {
		case way.From == engine.Graveyard:
			f.afterlife = worth / 3
		case way.Method == engine.ByManaCost:
			f.worth = max(f.worth, worth)
			f.studyPlay(mode)
		case way.Method == engine.ByAlternative:
			f.cost = min(f.cost, mana+way.Cost.Choose.Count)
		}
		if way.From == engine.Hand {
			f.noteFetch(mode, mana)
		}
	}
}

// studyPlay notes what a script does that runs whenever the card is played.
func (f *facts) studyPlay(script *engine.Script) {
	for effect := range script.AllEffects() {
		switch e := effect.(type) {
		case engine.Damage:
			if n, ok := e.Amount.(engine.N); ok && (e.To == engine.Opponent || script.Target.Players != engine.NoPlayer) {
				f.burn = max(f.burn, int32(n))
			}
		case engine.CounterSpell:
			f.counter = script
		case engine.AddMana:
			f.refund += e.Mana.Total()
		case engine.UntapChosen:
			f.refund += e.UpTo
		case engine.Boost:
			_, team := e.What.(engine.Filter)
			f.pumpsTeam = f.pumpsTeam || team && e.Power != nil
		case engine.Draw, engine.Impulse, engine.Dig, engine.Sift:
			f.digs = true
		case engine.Discard:
			f.discards = f.discards || e.Who == engine.You
		case engine.Mill:
			f.millsToLand = e.Until == engine.Land
		}
	}
	f.keep = max(f.keep, 0.65*answerWorth(script.Effects))
}

func (f *facts) noteFetch(script *engine.Script, mana int32) {
	search, ok := find[engine.Search](script.Effects)
	if ok && search.To == engine.Hand && !search.For.SameName && (!f.fetchesLand || mana < f.fetchCost) {
		f.fetchesLand, f.fetchCost = true, mana
	}
}

// find returns the first effect of a type, looking into branches too.
func find[E engine.Effect](effects []engine.Effect) (found E, ok bool) {
	for _, effect := range effects {
		if found, ok = effect.(E); ok {
			break
		}
		then, otherwise := arms(effect)
		if found, ok = find[E](then); ok {
			break
		}
		if found, ok = find[E](otherwise); ok {
			break
		}
	}
	return found, ok
}

func arms(effect engine.Effect) (then, otherwise []engine.Effect) {
	switch e := effect.(type) {
	case engine.If:
		return e.Then, e.Else
	case engine.May:
		return e.Then, nil
	case engine.MayPay:
		return e.Then, e.Else
	}
	return nil, nil
}
