package engine

import (
	"strconv"
	"strings"
)

// Occasion is a set of things that trigger abilities.
type Occasion uint16

// The occasions.
const (
	OnEnter Occasion = 1 << iota
	OnLeave
	// OnDie is going from the battlefield to a graveyard (CR 700.4).
	OnDie
	OnCast
	OnSacrifice
	// OnHitPlayer is dealing combat damage to a player.
	OnHitPlayer
	// OnTargeted is being targeted by an opponent, whose spell or ability is the Subject.
	OnTargeted
	onMadness
	// OnLore is a Saga getting its Nth lore counter (CR 714.2b).
	OnLore
	// The rest happen to a player, whom [Triggered.Of] must name.
	OnDraw
	OnUpkeep
	OnTakeInitiative
	// OnBeingHit is taking combat damage, from however many creatures.
	OnBeingHit

	playerOccasions = ^(OnDraw - 1)
)

var occasionWords = []string{
	"@ arrives", "@ leaves play", "@ goes from play to a graveyard", "@ is cast", "@ is sacrificed", "@ hits a player in combat",
	"an opposing spell or ability targets @", "@ is discarded", "this reaches chapter #", "you make draw number # of a turn",
	"your upkeep begins", "the initiative goes to you", "you take combat damage",
}

func (o Occasion) describe(subject string, nth int32) string {
	text := strings.ReplaceAll(list(bitNames(uint64(o), occasionWords), "or"), " or @", " or")
	return strings.NewReplacer("@", subject, "#", strconv.Itoa(int(nth))).Replace(text)
}

// happening is an event as triggers see it.
type happening struct {
	on     Occasion
	object ID
	// cause, if set, becomes the trigger's Subject instead of the object.
	cause  ID
	player Seat
	nth    int32
}

// fire queues the abilities that a happening triggers (CR 603.2).
func (g *Game) fire(h happening) {
	if h.object != None {
		for _, script := range g.Card(h.object).triggers {
			if script.triggered.Of == nil {
				g.consider(script, h.object, h.player, h)
			}
		}
	}
	for _, zone := range [...]Zone{Battlefield, Graveyard} {
		if g.table.watchedFrom[zone]&h.on != 0 {
			g.fireWatchers(zone, h)
		}
	}
	if holder := g.now.Initiative; holder != NoSeat {
		g.considerWatching(g.table.initiative.triggers, None, holder, Battlefield, h)
	}
}

func (g *Game) fireWatchers(zone Zone, h happening) {
	for seat := range NoSeat {
		for _, id := range g.zones[seat][zone] {
			if card := g.Card(id); card.watches&h.on != 0 {
				g.considerWatching(card.triggers, id, seat, zone, h)
			}
			if g.objects[id].Augmented {
				g.eachAugment(id, func(s *static) { g.considerWatching(s.granted, id, seat, zone, h) })
			}
		}
	}
}

func (g *Game) considerWatching(scripts []*Script, source ID, you Seat, zone Zone, h happening) {
	for _, script := range scripts {
		t := script.triggered
		if t.From != zone || t.On&h.on == 0 {
			continue
		}
		switch of := t.Of.(type) {
		case Role:
			if h.player == you {
				g.consider(script, source, you, h)
			}
		case Filter:
			if g.matches(&of, h.object, scope{source: source, you: you}) {
				g.consider(script, source, you, h)
			}
		}
	}
}

func (g *Game) consider(script *Script, source ID, you Seat, h happening) {
	t := script.triggered
	if t.On&h.on == 0 || t.Nth != 0 && t.Nth != h.nth || !g.holds(t.If, scope{source: source, you: you}) {
		return
	}
	item := StackItem{Source: source, Subject: h.object, Script: script.ID, Controller: you}
	if h.cause != None {
		item.Subject = h.cause
	}
	// A token has no existence to follow.
	item.Follows = h.on&(OnLeave|OnSacrifice) != 0 && !g.objects[h.object].Flagged(FlagToken)
	g.triggers = append(g.triggers, item)
}
