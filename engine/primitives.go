package engine

import (
	"math/bits"
	"slices"

	"github.com/sbhost/sbhost/engine/card"
)

// draw draws cards one at a time (CR 121.2). If a draw could be replaced, which may ask, it only starts that.
func (g *Game) draw(seat Seat, n int32) {
	if len(g.spawned) > 0 || g.replacement(&event{on: card.OnDraw, player: seat}, 0).script != nil {
		g.spawn(frame{kind: drawing, seat: seat, n: n})
		return
	}
	for range n {
		g.commitDraw(seat)
	}
}

// drawOrReplace makes f.n draws. f.pc counts the replacement effects that the player has turned down for this one.
func (g *Game) drawOrReplace(f *frame) bool {
	for f.n > 0 {
		e := event{on: card.OnDraw, player: f.seat}
		l, accepted := g.replacement(&e, f.pc), true
		if l.script != nil && l.script.replace.Optional {
			var answered bool
			accepted, answered = g.askYesNo(Decision{Seat: f.seat, Purpose: ForReplacement, Source: l.scope.source}, Action{Kind: ActBoolean}, true)
			if !answered {
				return false
			}
		}
		switch {
		case !accepted:
			f.pc++
			continue
		case l.script != nil:
			g.applyReplacement(l, &e, None)
		default:
			g.commitDraw(f.seat)
		}
		f.n, f.pc = f.n-1, 0
	}
	return true
}

func (g *Game) commitDraw(seat Seat) {
	library, player := g.zones[seat][Library], &g.players[seat]
	if len(library) == 0 {
		player.drewFromEmpty = true
		return
	}
	player.deeds[card.CardsDrawn]++
	g.move(library[len(library)-1], arrival{zone: Hand, cause: EventDrew})
	g.trigger(event{on: card.OnDraw, player: seat, amount: player.deeds[card.CardsDrawn]})
}

// topCards appends up to n cards of a library, the top one first.
func (g *Game) topCards(cards []ID, seat Seat, n int32) []ID {
	library := g.zones[seat][Library]
	for i := range min(n, count(library)) {
		cards = append(cards, library[count(library)-1-i])
	}
	return cards
}

// randomize puts a list into a random order, from a player's stream.
func (g *Game) randomize(ids []ID, seat Seat) {
	for i := len(ids) - 1; i > 0; i-- {
		// Not rand.Shuffle, whose use of the stream may change between Go releases.
		j, _ := bits.Mul64(g.shuffles[seat].Uint64(), uint64(i+1))
		ids[i], ids[j] = ids[j], ids[i]
	}
}

func (g *Game) shuffle(seat Seat) {
	library := g.zones[seat][Library]
	g.randomize(library, seat)
	for _, id := range library {
		g.objects[id].known, g.objects[id].serials = [2]Knowledge{}, [viewers]uint32{}
	}
	g.shuffled[seat] = [2]bool{true, true}
	for i := range g.bindings {
		if b := &g.bindings[i]; g.objects[b.object].Zone == Library && g.objects[b.object].Owner == seat {
			b.object = None // or it would tell where the card went
		}
	}
	g.note(EventShuffled, seat, None, 0)
}

// discard discards cards. also is what else that counts as.
func (g *Game) discard(also card.Event, cards ...ID) {
	g.moveAll(cards, arrival{zone: Graveyard, cause: EventDiscarded, on: card.OnDiscard, flags: flagDiscarded})
	for _, id := range cards {
		g.trigger(event{on: card.OnDiscard | also, object: id, player: g.objects[id].Owner, amount: 1})
	}
}

func (g *Game) sacrifice(permanents ...ID) {
	for _, id := range permanents {
		g.trigger(event{on: card.OnSacrifice, object: id, player: g.objects[id].Controller})
	}
	g.moveAll(permanents, arrival{zone: Graveyard, cause: EventSacrificed})
}

// survivesDestruction reports whether a permanent is indestructible or regenerates (CR 702.12b, 701.19a).
func (g *Game) survivesDestruction(id ID, regenerates bool) bool {
	o := &g.objects[id]
	return o.Has(card.Indestructible) || regenerates && g.replaced(event{on: card.OnDestroy, object: id, player: o.Controller})
}

func (g *Game) tap(id ID) {
	if o := &g.objects[id]; !o.Flagged(FlagTapped) {
		o.Flags |= FlagTapped
		g.note(EventTapped, o.Controller, id, 0)
		g.refresh()
		g.trigger(event{on: card.OnTap, object: id, player: o.Controller})
	}
}

func (g *Game) untap(id ID) {
	switch o := &g.objects[id]; {
	case !o.Flagged(FlagTapped):
	case g.CountersOn(id, card.Stun) > 0: // CR 122.1d
		g.addCounters(id, card.Stun, -1)
	default:
		o.Flags &^= FlagTapped
		g.note(EventUntapped, o.Controller, id, 0)
		g.refresh()
	}
}

// attach attaches a permanent to a host, or to nothing.
func (g *Game) attach(id, host ID) {
	o := &g.objects[id]
	o.AttachedTo, o.timestamp = host, g.tick() // CR 613.7e
	g.notePair(EventAttached, o.Controller, id, host, 0)
	g.applyLayers()
}

// canAttach applies CR 301.5c, 303.4c and 702.16c.
func (g *Game) canAttach(id, host ID) bool {
	enchant, s := g.Card(id).enchant, g.scopeOf(id)
	switch {
	case host == None, host == id, g.objects[id].Is(card.Creature):
		return false
	case enchant == nil:
		return g.objects[host].Is(card.Creature) && !g.Protected(host, id)
	case host.IsPlayer():
		return enchant.Players != nil && g.seats(enchant.Players, &s).has(host.Seat())
	}
	return enchant.Objects != nil && g.matches(enchant.Objects, host, &s) && !g.Protected(host, id)
}

// Protected reports whether a permanent has protection from a source (CR 702.16).
func (g *Game) Protected(id, source ID) bool {
	o := &g.objects[id]
	if !o.marked(protects) || source == None {
		return false
	}
	s := g.scopeOf(id)
	against := func(set *abilitySet) bool {
		return slices.ContainsFunc(set.protections, func(f card.Filter) bool { return g.describes(&f, source, &s) })
	}
	for _, gr := range g.grants {
		if gr.object == id && gr.layer == abilityLayer {
			s.color = gr.color
			if against(g.table.changes[gr.change].grants) {
				return true
			}
		}
	}
	return !o.marked(lostAbilities) && against(g.Card(id).sets[0])
}

func (g *Game) changeLife(seat Seat, by int32) {
	if by != 0 {
		g.players[seat].Life += by
		g.players[seat].deeds[card.LifeGained] += max(by, 0)
		g.note(EventLifeChanged, seat, None, by)
		g.refresh()
	}
	if by < 0 {
		g.trigger(event{on: card.OnLoseLife, player: seat})
	}
}

func (g *Game) addMana(seat Seat, source ID, by ScriptID, mana *card.ManaPool) {
	for i, n := range mana {
		if n == 0 {
			continue
		}
		g.players[seat].Mana[i] += n
		if g.sink != nil {
			g.sink.Event(Event{Kind: EventManaAdded, Player: seat, Object: g.mention(source), Script: by, Color: 1 << i, Amount: n})
		}
	}
}
