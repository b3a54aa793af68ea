// Package env is the built-in engine as a SpellBench v2 environment.
//
// Hidden information is cut here. A decision, a view and an event are built
// from what one viewer knows, under ids of that viewer's own, so nothing that
// carries them has to redact.
package env

import (
	"context"
	"encoding/binary"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/v2proto"
)

// Env plays one game at a time. It is not safe for concurrent use.
type Env struct {
	position *engine.Game
	game     *game
	watcher  func(*engine.Game, engine.Event)
}

// game is one game and what the protocol counts about it.
type game struct {
	*engine.Game
	secret                 v2proto.GameSecret
	hiddenLists            bool
	maxSteps, maxDecisions int
	seats                  [2]seat
	events                 []engine.Event
	watcher                func(*engine.Game, engine.Event)
	// last is the latest response.
	last *v2proto.Response
}

type seat struct {
	*sight
	steps, groups int
	response      v2proto.Response
	// history is nil unless the rules enable the extension.
	history *history
}

// Event implements [engine.Sink].
func (g *game) Event(e engine.Event) {
	g.events = append(g.events, e)
	for s := range g.seats {
		if h := g.seats[s].history; h != nil {
			h.note(g.Game, cards.Pool(), e)
		}
	}
	if g.watcher != nil {
		g.watcher(g.Game, e)
	}
}

// New returns an environment without a game.
func New() *Env { return &Env{} }

// NewAt returns an environment whose games start from a position instead of from the decks.
func NewAt(position *engine.Game) *Env { return &Env{position: position.Clone()} }

// Another returns an environment without a game, whose games start as this one's do.
func (e *Env) Another() *Env { return &Env{position: e.position} }

// Watch has later games call a function at each event after their first decision.
// It sees all hidden cards, and must not change the game.
func (e *Env) Watch(watcher func(*engine.Game, engine.Event)) { e.watcher = watcher }

// Reset starts a game, and drops an unfinished one (spec 9.2).
func (e *Env) Reset(_ context.Context, reset *v2proto.Reset) (_ *v2proto.Response, err error) {
	g, config, err := newGame(reset)
	if err != nil {
		return nil, err
	}
	defer e.contain(&err)
	for s := range engine.NoSeat {
		if slices.Contains(reset.Rules.Extensions, v2proto.PublicHistory) {
			g.seats[s].history = newHistory(s, g.seats[s].sight)
		}
	}
	config.Sink = g
	g.start(config, e.position)
	e.game, g.watcher = g, e.watcher
	return g.respond(reset.GameID), nil
}

func newGame(reset *v2proto.Reset) (*game, engine.Config, error) {
	config, err := configure(reset)
	g := &game{
		secret:      reset.GameSecret,
		hiddenLists: reset.Rules.OpponentDecklist == v2proto.DecklistHidden,
		maxSteps:    reset.MaxSteps, maxDecisions: reset.MaxDecisions,
	}
	for s := range engine.NoSeat {
		g.seats[s].sight = newSight(s.Viewer(), g.secret)
	}
	return g, config, err
}

func (g *game) start(config engine.Config, position *engine.Game) {
	if position == nil {
		g.Game = engine.NewGame(cards.Pool(), config)
		return
	}
	g.Game = position.Clone()
	g.Watch(config.Sink)
}

func configure(reset *v2proto.Reset) (config engine.Config, err error) {
	for s := range engine.NoSeat {
		if config.Decks[s], err = readDeck(reset.Format, reset.Seats[s].Deck); err != nil {
			return config, err
		}
		seed := reset.GameSecret.StreamSeed(s.String(), "library_shuffle", 0)
		config.Seeds[s] = [2]uint64{binary.BigEndian.Uint64(seed[:]), binary.BigEndian.Uint64(seed[8:])}
	}
	config.Mulligans = reset.Rules.Mulligan == v2proto.MulliganLondon
	config.First = engine.Seat(reset.Rules.StartingSeat.Value)
	if reset.Rules.StartingPlayer == v2proto.StartTossWinnerChooses {
		config.First, config.FirstChooses = engine.Seat(reset.GameSecret.StreamSeed("shared", "toss", 0)[0]&1), true
	}
	return config, ownHello().Supports(reset)
}

// Step answers the pending decision (spec 9.4). A seat's decision stays as it is until that seat's next one.
func (e *Env) Step(_ context.Context, step *v2proto.Step) (_ *v2proto.Response, err error) {
	g := e.game
	if g == nil {
		return nil, (*v2proto.Response)(nil).Accepts(step)
	}
	if err := g.last.Accepts(step); err != nil {
		return nil, err
	}
	defer e.contain(&err)
	g.take(e.Action(step.Selection.CandidateID))
	return g.respond(step.GameID), nil
}

func (g *game) deciding() *seat { return &g.seats[g.Decision().Seat] }

func (g *game) take(action int) {
	d, s := g.Decision(), g.deciding()
	s.steps++
	if d.Index == d.Count-1 {
		s.groups++
	}
	g.Apply(action)
}

func (g *game) pose() *v2proto.SeatDecision {
	s := g.deciding()
	d := s.decide(g.Game)
	d.SeatStep, d.Group.ID = s.steps, s.groups
	return d
}

func (g *game) counts() (steps, groups int) {
	return g.seats[0].steps + g.seats[1].steps, g.seats[0].groups + g.seats[1].groups
}

// capped reports whether the game has reached a cap, which may not cut a group short (spec 8).
func (g *game) capped() bool {
	steps, groups := g.counts()
	d := g.Decision()
	return groups >= g.maxDecisions || steps+int(d.Count-d.Index) > g.maxSteps
}

// Action returns the index among the game's actions of a candidate of the pending decision.
func (e *Env) Action(candidate int) int { return e.game.deciding().actions[candidate] }

// contain turns a panic of the rules into an error, which halts that game alone.
func (e *Env) contain(err *error) {
	if cause := recover(); cause != nil {
		e.game, *err = nil, fmt.Errorf("the engine failed: %v\n%s", cause, debug.Stack())
	}
}

func (g *game) respond(gameID string) *v2proto.Response {
	response := v2proto.Response{GameID: gameID, Provenance: Identity().Provenance()}
	steps, groups := g.counts()
	if result, over := g.result(); over {
		terminal := response
		terminal.Terminal = &v2proto.Terminal{Result: result, StepCount: steps, DecisionCount: groups}
		g.last = &terminal
		return g.last
	}
	s := g.deciding()
	response.Step, response.Decision = steps, g.pose()
	if s.history != nil {
		s.history.deliver(g.Game, response.Decision)
		g.seats[engine.P0].history.noteDecision(g.Game)
		g.seats[engine.P1].history.noteDecision(g.Game)
	}
	s.response, g.last = response, &s.response
	return g.last
}

func (g *game) result() (v2proto.Result, bool) {
	switch _, groups := g.counts(); {
	case g.Over() && g.Winner() == engine.NoSeat:
		return v2proto.Draw("both_players_lost"), true
	case g.Over():
		loser := g.Winner().Other()
		why := [...]string{
			engine.LostOnLife: "_life_zero", engine.LostOnDraw: "_drew_from_empty_library", engine.LostOnPoison: "_poisoned",
		}[g.Player(loser).Loss]
		return v2proto.Win(v2proto.Seat(g.Winner()), loser.String()+why), true
	case len(g.Actions()) > v2proto.MaxCandidates:
		return v2proto.Halted("engine_contract_failure:candidate_limit"), true
	case groups >= g.maxDecisions:
		return v2proto.Truncated("max_decisions"), true
	case g.capped():
		return v2proto.Truncated("max_steps"), true
	}
	return v2proto.Result{}, false
}
