package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/internal/narrate"
	"github.com/sbhost/sbhost/internal/safetext"
	"github.com/sbhost/sbhost/v2proto"
)

// narrate adds the observer of -v to a match, and returns what to call after the game.
func (r *run) narrate(m *host.Match) (done func()) {
	// Games that run at the same time are each told in one piece, at their end.
	var held strings.Builder
	atOnce := r.workers() == 1
	say := func(line string) {
		if line = safetext.Line(line); atOnce {
			r.console.resultf("%s", line)
		} else {
			held.WriteString(line + "\n")
		}
	}
	names := [2]string{m.Seats[0].Name, m.Seats[1].Name}
	say(gameHeading(m.Index, names, [2]string{m.Seats[0].Deck.Name, m.Seats[1].Deck.Name}))
	observer := narratePicks(names, say)
	if r.engine.external == nil {
		observer = narrateEvents(names, say)
	}
	observer.Log = func(seat v2proto.Seat, line string) {
		if atOnce {
			r.agentLog(names[seat], line)
		} else {
			r.agentLog(fmt.Sprintf("%s, game %d", names[seat], m.Index), line)
		}
	}
	m.Observers = append(m.Observers, observer)
	return func() { r.console.resultf("%s", held.String()) }
}

func gameHeading(index int, names, decks [2]string) string {
	return fmt.Sprintf("Game %d: %s (p0, %s) against %s (p1, %s)", index, names[0], decks[0], names[1], decks[1])
}

// narrateEvents tells a game on the built-in engine as the referee sees it.
func narrateEvents(names [2]string, say func(string)) host.Observer {
	story, told := narrate.Story{Narrator: narrate.Narrator{Names: names}}, 0
	var window *agents.Window
	catchUp := func() {
		events := window.Events(told)
		told += len(events)
		story.Add(events)
		for _, line := range story.Tell() {
			say(line)
		}
	}
	return host.Observer{
		Prepared: func(open func(engine.Viewer) *agents.Window) { window = open(engine.Referee) },
		Asked: func(ask *host.Ask) {
			if d := ask.Request.Decision; d.Context.Kind == v2proto.ContextPriority || d.Observation.Turn == 0 {
				catchUp()
			}
		},
		Ended: func(*host.Result) { catchUp() },
	}
}

// narratePicks tells a game by its real choices, which is all that an external engine shows.
func narratePicks(names [2]string, say func(string)) host.Observer {
	turn := 0
	return host.Observer{Answered: func(ask *host.Ask) {
		if o := &ask.Request.Decision.Observation; o.Turn != turn {
			turn = o.Turn
			say(fmt.Sprintf("Turn %d (life: %s %d, %s %d)", turn, names[0], o.Players[0].Life, names[1], o.Players[1].Life))
		}
		if pick := ask.Picked(); pick.Semantic.Kind != v2proto.KindPass {
			say(fmt.Sprintf("  %s: %s", names[ask.Seat], cmp.Or(pick.DisplayText, string(pick.Semantic.Kind))))
		}
	}}
}

// agentLog shows a line of a child's stderr.
func (r *run) agentLog(name, line string) {
	r.console.notef("[%s] %s", name, safetext.Line(strings.ReplaceAll(line, "\t", "    ")))
}
