package engine

import "slices"

// posePriority lists all that the player with priority can do, and nothing that they could not finish.
func (g *Game) posePriority() {
	seat := g.now.Priority
	sorceryTime := seat == g.now.Active && g.now.Step.IsMain() && len(g.stack) == 0 // CR 307.1
	zones := &g.zones[seat]
	g.releases = g.releases[:0]
	g.offer(Action{Kind: ActPass})
	if sorceryTime && g.players[seat].LandsPlayed == 0 {
		g.offerLands(seat)
	}
	for _, zone := range [...]Zone{Hand, Graveyard, Exile} {
		for _, id := range zones[zone] {
			if sorceryTime || g.Card(id).castsAnytime {
				g.offerCasts(id, sorceryTime)
			}
		}
	}
	for _, zone := range [...]Zone{Battlefield, Hand, Graveyard} {
		for _, id := range zones[zone] {
			if card := g.Card(id); card.activatesFrom.has(zone) {
				g.offerAbilities(id, card, sorceryTime)
			}
		}
	}
	for _, id := range zones[Battlefield] {
		for _, script := range g.Card(id).mana {
			if g.floatingMatters(id, script.mana) {
				g.offerManaAbility(id, script)
			}
		}
	}
	g.pose(Decision{Seat: seat, Purpose: ForPriority})
}

func (g *Game) offerLands(seat Seat) {
	for _, zone := range [...]Zone{Hand, Exile} {
		for _, id := range g.zones[seat][zone] {
			if o := &g.objects[id]; o.Is(Land) && (zone == Hand || o.Flagged(FlagPlayable)) {
				g.offer(Action{Kind: ActPlayLand, Object: id})
			}
		}
	}
}

func (g *Game) offerCasts(id ID, sorceryTime bool) {
	o, card := &g.objects[id], g.Card(id)
	from := o.Zone
	switch {
	case o.Flagged(FlagPlayable):
		from = Hand
	case from == Exile && (!o.Flagged(FlagPlotted) || o.Turn == g.now.Turn || !sorceryTime): // CR 702.170d
		return
	}
	if !card.castsFrom.has(from) {
		return
	}
	for i := range card.ways {
		way := &card.ways[i]
		if way.From == from && (sorceryTime || way.anytime()) && g.canCast(id, way) {
			g.offer(Action{Kind: ActCast, Object: id, Value: int32(i)})
			g.noteReleases(id, &way.Cost, way.Modes...)
		}
	}
	if card.plot != nil && o.Zone == Hand && sorceryTime {
		if b := newBill(card.plot, o.Owner, id); g.canPay(&b) {
			g.offer(Action{Kind: ActPlot, Object: id})
		}
	}
}

// canCast checks all but zone and timing.
func (g *Game) canCast(id ID, way *Way) bool {
	s := scope{source: id, you: g.objects[id].Owner}
	b := g.spellBill(way, s)
	return g.canPay(&b) && g.holds(way.If, s) &&
		slices.ContainsFunc(way.Modes, func(mode *Script) bool { return g.hasTargets(&mode.Target, s, id) })
}

func (g *Game) offerAbilities(id ID, card *Card, sorceryTime bool) {
	o := &g.objects[id]
	for i, script := range card.activated {
		a := script.activated
		if a.From != o.Zone || a.SorceryTiming && !sorceryTime || o.Used&script.useBit() != 0 {
			continue
		}
		b := newBill(&script.Cost, o.Owner, id)
		if g.canPay(&b) && g.hasTargets(&script.Target, scope{source: id, you: o.Owner}, None) {
			g.offer(Action{Kind: ActActivate, Object: id, Value: int32(i)})
			g.noteReleases(id, &script.Cost, script)
		}
	}
}

// act carries out the choice of the player with priority.
func (g *Game) act(a Action) {
	seat, afterPass := g.now.Priority, g.now.Passed
	g.now.Passed = false
	switch a.Kind {
	case ActPlayLand:
		g.players[seat].LandsPlayed++
		g.move(a.Object, arrival{zone: Battlefield, cause: EventPlayed})
	case ActCast:
		g.beginCast(a.Object, a.Value)
	case ActActivate:
		g.beginActivation(a.Object, g.Card(a.Object).activated[a.Value])
	case ActActivateMana:
		g.activateMana(a)
	case ActPlot:
		b := newBill(g.Card(a.Object).plot, seat, a.Object)
		g.pay(&b)
		g.move(a.Object, arrival{zone: Exile, flags: FlagPlotted, cause: EventPlotted})
		g.objects[a.Object].Turn = g.now.Turn
	default:
		g.pass(afterPass)
	}
}

// pass applies CR 117.3d and 117.4.
func (g *Game) pass(afterPass bool) {
	switch {
	case !afterPass:
		g.now.Priority, g.now.Passed = g.now.Priority.Other(), true
	case len(g.stack) > 0:
		g.now.Priority = g.now.Active
		g.beginResolution()
	default:
		g.endStep()
	}
}
