// Package narrate words a game's events for people.
package narrate

import (
	"fmt"
	"strings"

	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
)

// Narrator words events. Names and cards are passed through, so escape its lines for where they go.
type Narrator struct {
	// Names are what the seats are called; "p0" and "p1" if empty.
	Names [2]string
}

// Lines returns the play-by-play of some events. It leaves out routine such as
// steps and tapping, and joins a run of draws into one line.
func (n Narrator) Lines(events []env.Event) []string {
	var lines []string
	for len(events) > 0 {
		e, run := events[0], 1
		for run < len(events) && joins(e, events[run]) {
			run++
		}
		if !Routine(e) {
			lines = append(lines, n.line(e, cardList(events[:run])))
		}
		events = events[run:]
	}
	return lines
}

// Line words one event, routine or not.
func (n Narrator) Line(e env.Event) string { return n.line(e, cardList([]env.Event{e})) }

// Routine reports whether an event is too plain for a play-by-play.
func Routine(e env.Event) bool {
	switch e.Kind {
	case env.EventStepBegan, env.EventTapped, env.EventUntapped, env.EventManaAdded, env.EventShuffled,
		env.EventResolving, env.EventResolved:
		return true
	}
	return false
}

func joins(first, next env.Event) bool {
	switch first.Kind {
	case env.EventDrew, env.EventMilled, env.EventDiscarded, env.EventRevealed, env.EventMoved, env.EventCreated, env.EventSacrificed:
		return next.Kind == first.Kind && next.Player == first.Player && next.From == first.From && next.To == first.To
	}
	return false
}

func cardList(events []env.Event) string {
	var names []string
	hidden := 0
	for _, e := range events {
		if e.Object.Name == "" {
			hidden++
		} else {
			names = append(names, e.Object.Name)
		}
	}
	if hidden == 1 {
		names = append(names, "a card")
	} else if hidden > 1 {
		names = append(names, fmt.Sprint(hidden, " cards"))
	}
	return strings.Join(names, ", ")
}

// patterns has a sentence for each kind of event. P is the player, C the cards,
// O the other party, N the amount and D the detail.
var patterns = map[env.EventKind]string{
	env.EventDrew:           "{P} draws {C}",
	env.EventPlayed:         "{P} plays {C}",
	env.EventCast:           "{P} casts {C}",
	env.EventPlotted:        "{P} plots {C}",
	env.EventActivated:      "{P} activates {C} [{D}]",
	env.EventTriggered:      "{P}'s {C} triggers [{D}]",
	env.EventCopied:         "{P} copies {C}",
	env.EventResolving:      "{C} resolves",
	env.EventResolved:       "{C} leaves the stack",
	env.EventCountered:      "{P}'s {C} is countered",
	env.EventFizzled:        "{P}'s {C} leaves the stack without effect",
	env.EventDiscarded:      "{P} discards {C}",
	env.EventSacrificed:     "{P} sacrifices {C}",
	env.EventDied:           "{P}'s {C} dies",
	env.EventMilled:         "{P} mills {C}",
	env.EventCreated:        "{P} creates {C}",
	env.EventCompleted:      "{P} completes {C}",
	env.EventTurnBegan:      "Turn {N}: {P}",
	env.EventStepBegan:      "Step: {D}",
	env.EventMulliganed:     "{P} takes mulligan {N}",
	env.EventKept:           "{P} keeps a hand of {N}",
	env.EventShuffled:       "{P} shuffles",
	env.EventRevealed:       "{P} reveals {C}",
	env.EventArranged:       "{P} arranges the top of the library, with {N} to the bottom",
	env.EventTargeted:       "{C} targets {O}",
	env.EventChoseMode:      "{P} chooses mode {N} of {C}",
	env.EventChoseX:         "{P} chooses X = {N}",
	env.EventChoseColor:     "{P} chooses {D} for {C}",
	env.EventKicked:         "{P} kicks {C}",
	env.EventTapped:         "{P}'s {C} taps",
	env.EventUntapped:       "{P}'s {C} untaps",
	env.EventCounters:       "{P}'s {C} gets {N} {D} counter{S}",
	env.EventAttached:       "{C} is attached to {O}",
	env.EventManaAdded:      "{C} makes {N} {{D}}",
	env.EventAttacked:       "{P} attacks with {C}",
	env.EventBlocked:        "{P}'s {C} blocks {O}",
	env.EventDamaged:        "{C} deals {N} damage to {O}",
	env.EventPrevented:      "{N} damage from {C} to {O} is prevented",
	env.EventLifeChanged:    "{P} gains {N} life",
	env.EventTookInitiative: "{P} takes the initiative",
	env.EventLost:           "{P} has no life left",
}

func pattern(e env.Event) string {
	switch {
	case e.Kind == env.EventMoved:
		return movePattern(e)
	case e.Kind == env.EventCast && e.Detail != "":
		return "{P} casts {C} ({D})"
	case e.Kind == env.EventCreated && e.To == v2proto.ZoneCommand:
		return "{P} enters {C}"
	case e.Kind == env.EventAttached && !e.Other.IsObject:
		return "{C} comes off"
	case e.Kind == env.EventCounters && e.Amount < 0:
		return "{P}'s {C} loses {N} {D} counter{S}"
	case e.Kind == env.EventLifeChanged && e.Amount < 0:
		return "{P} loses {N} life"
	case e.Kind == env.EventLost && e.Detail == env.LostOnDraw:
		return "{P} had to draw from an empty library"
	case patterns[e.Kind] == "":
		return "{P}: " + string(e.Kind)
	}
	return patterns[e.Kind]
}

func movePattern(e env.Event) string {
	if e.From == v2proto.ZoneStack && e.To == v2proto.ZoneBattlefield {
		return "{P}'s {C} enters"
	}
	place := func(zone v2proto.Zone) string {
		if zone == v2proto.ZoneExile {
			return string(zone)
		}
		return "the " + string(zone)
	}
	return "{P}: {C} from " + place(e.From) + " to " + place(e.To)
}

func (n Narrator) line(e env.Event, cards string) string {
	amount, plural := max(e.Amount, -e.Amount), "s"
	if e.Kind == env.EventChoseMode {
		amount++
	}
	if amount == 1 {
		plural = ""
	}
	other := n.name(e.Other.Seat)
	if e.Other.IsObject {
		other += "'s " + e.Other.Name
	}
	return strings.NewReplacer(
		"{P}", n.name(e.Player), "{C}", cards, "{O}", other, "{N}", fmt.Sprint(amount), "{D}", e.Detail, "{S}", plural,
	).Replace(pattern(e))
}

func (n Narrator) name(seat v2proto.Seat) string {
	if !seat.Valid() || n.Names[seat] == "" {
		return seat.String()
	}
	return n.Names[seat]
}
