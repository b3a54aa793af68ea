package httpseat

import (
	"context"
	"reflect"
	"sync"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
)

// Game holds the feeds of one game.
type Game struct {
	Public *Feed
	Seats  [2]*Feed // nil for a seat that no client holds
}

// NewGame returns the feeds of a game that has yet to begin: the public's, and those of the open seats.
func NewGame(names [2]string, open [2]bool) *Game {
	g := &Game{Public: newFeed(Spectator, names)}
	for seat := range g.Seats {
		if open[seat] {
			g.Seats[seat] = newFeed(seat, names)
		}
	}
	return g
}

func (g *Game) each(visit func(engine.Viewer, *Feed)) {
	for viewer, f := range [...]*Feed{engine.ViewerP0: g.Seats[0], engine.ViewerP1: g.Seats[1], engine.Public: g.Public} {
		if f != nil {
			visit(engine.Viewer(viewer), f)
		}
	}
}

// Rename changes what a seat is called.
func (g *Game) Rename(seat v2proto.Seat, name string) {
	g.each(func(_ engine.Viewer, f *Feed) {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.narrator.Names[seat] = name
	})
}

// End closes the feeds. The result is zero if the game has none.
func (g *Game) End(result v2proto.Result) { g.each(func(_ engine.Viewer, f *Feed) { f.end(result) }) }

// Observer returns what fills the feeds as a match is played. Ending them is left to the caller.
func (g *Game) Observer(match *host.Match) host.Observer {
	p := &publisher{game: g, replay: &replay{reset: match.Reset()}}
	return host.Observer{
		Prepared: p.prepared, Advanced: p.advanced,
		Seated: func(_ *v2proto.AgentHello, start *v2proto.GameStart) {
			if f := g.Seats[start.Seat]; f != nil {
				f.mu.Lock()
				defer f.mu.Unlock()
				f.deck = ownDeck(start.OwnDeck)
			}
		},
		Answered: func(ask *host.Ask) { p.replay.add(ask.Pick) },
	}
}

type publisher struct {
	game    *Game
	replay  *replay
	windows [engine.Public + 1]*agents.Window // nil on an external engine
	events  [engine.Public + 1]int            // those published
	public  *v2proto.Observation
}

func (p *publisher) prepared(window func(engine.Viewer) *agents.Window) {
	p.game.each(func(viewer engine.Viewer, f *Feed) {
		if p.windows[viewer] = window(viewer); p.windows[viewer] != nil {
			f.mu.Lock()
			defer f.mu.Unlock()
			f.recall = p.replay.viewsOf(viewer)
		}
	})
}

func (p *publisher) advanced(response *v2proto.Response) {
	d, step := response.Decision, response.Step
	if response.Terminal != nil {
		step = response.Terminal.StepCount
	}
	p.game.each(func(viewer engine.Viewer, f *Feed) {
		window, events := p.windows[viewer], []env.Event(nil)
		switch {
		case window == nil && viewer == engine.Public:
			if seen := publicPart(d); seen != nil && !reflect.DeepEqual(seen, p.public) {
				p.public, events = seen, []env.Event{{Kind: EventBoard, Player: Spectator}}
			}
			f.publish(step, events, func() *v2proto.Observation { return p.public })
		case d != nil && int(d.ActingSeat) != f.viewer && !Foreseeable(d):
			f.publish(step, nil, func() *v2proto.Observation { return nil })
		default:
			events = window.Events(p.events[viewer])
			p.events[viewer] += len(events)
			f.publish(step, events, window.View)
		}
	})
}

// Foreseeable reports whether anyone at the table could tell that a decision is
// posed. Others get a view only at these, since a view at any other would give it away (spec 13, F2).
func Foreseeable(d *v2proto.SeatDecision) bool {
	switch d.Candidates[0].Semantic.Kind {
	case v2proto.KindDeclareAttack, v2proto.KindDeclareBlock, v2proto.KindMulligan:
		return d.Group.SubstepIndex == 0
	}
	return d.Context.Kind == v2proto.ContextPriority
}

// publicPart returns what anyone may see of a decision on an external engine, or nil. It takes only
// p0's, since ids differ by seat, and only at priority, when no hidden choice is under way.
func publicPart(d *v2proto.SeatDecision) *v2proto.Observation {
	if d == nil || d.ActingSeat != v2proto.P0 || d.Context.Kind != v2proto.ContextPriority {
		return nil
	}
	return withoutSecrets(d.Observation.Clone())
}

func withoutSecrets(o *v2proto.Observation) *v2proto.Observation {
	o.Me().Hand, o.Known, o.PendingTriggers, o.PassedSeats, o.PrioritySeat = nil, nil, nil, nil, v2proto.Opt[v2proto.Seat]{}
	for p := range o.Players {
		for _, zone := range o.Players[p].Zones() {
			for i := range zone {
				if card := &zone[i]; card.FaceDown {
					card.Name, card.FullName = "", ""
					card.Characteristics = either(card.Permanent != nil, card.Characteristics, nil)
				}
			}
		}
	}
	for i := range o.Stack {
		// An ability bears its source's name and text, and that source may be face down.
		entry := &o.Stack[i]
		if source := o.Object(entry.Source.ID); entry.FaceDown || source != nil && source.FaceDown {
			entry.Name, entry.Text = "", v2proto.Opt[string]{}
		}
	}
	return o
}

// A replay plays a game of the built-in engine again, which is far cheaper than keeping its views.
type replay struct {
	reset *v2proto.Reset
	mu    sync.Mutex
	picks []int
}

func (r *replay) add(pick int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.picks = append(r.picks, pick)
}

func (r *replay) viewsOf(viewer engine.Viewer) func(step int) *v2proto.Observation {
	return func(step int) *v2proto.Observation {
		r.mu.Lock()
		picks := r.picks[:step]
		r.mu.Unlock()
		ctx, again := context.Background(), env.New()
		at, err := again.Reset(ctx, r.reset)
		for i := 0; i < step && err == nil; i++ {
			selection := v2proto.Selection{CandidateID: picks[i], Echo: &at.Decision.Candidates[picks[i]].Semantic}
			at, err = again.Step(ctx, &v2proto.Step{GameID: r.reset.GameID, ExpectedStep: i, Selection: selection})
		}
		if err != nil {
			return nil
		}
		return again.Window(viewer).View()
	}
}
