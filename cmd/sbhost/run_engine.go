package main

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/internal/child"
	"github.com/sbhost/sbhost/internal/extengine"
	"github.com/sbhost/sbhost/v2proto"
)

// A runEngine is the engine of a run, built in or external.
type runEngine struct {
	hello    *v2proto.EngineHello
	playable []string            // nil for an external engine, which does not list its cards
	external []*extengine.Engine // one for each worker; the first has given the hello
	envs     int
}

func (r *run) openEngine(ctx context.Context) (*runEngine, error) {
	command := child.Command{Argv: r.config.Engine.Command}
	if command.Argv == nil {
		return &runEngine{hello: env.Hello(), playable: cards.Names()}, nil
	}
	if r.flags.verbose {
		command.Stderr = func(line string) { r.agentLog("engine", line) }
	}
	limit := agents.Milliseconds(r.config.TimeControl.StartupMS)
	if r.config.Extra.ClockOff {
		limit = agents.Milliseconds(v2proto.MaxInt)
	}
	defer r.console.showWait(host.Wait{Name: "the engine", Call: host.CallHello})()
	external, err := extengine.Start(ctx, command, limit)
	if err != nil {
		return nil, fmt.Errorf("the engine failed to start: %w", err)
	}
	return &runEngine{hello: external.Hello(), external: []*extengine.Engine{external}}, nil
}

// checkDecks asks the engine about each deck, within the time that it has for a step.
func (e *runEngine) checkDecks(ctx context.Context, c *host.Config, decks []host.Deck) error {
	var errs []error
	for _, deck := range decks {
		if err := e.checkDeck(ctx, c.Format, deck, agents.Milliseconds(c.Time.EngineStepMS)); err != nil {
			errs = append(errs, fmt.Errorf("the engine cannot play %s: %w", deck.Name, err))
			if _, refused := errors.AsType[*v2proto.Error](err); !refused {
				break
			}
		}
	}
	return errors.Join(errs...)
}

func (e *runEngine) checkDeck(ctx context.Context, format string, deck host.Deck, limit time.Duration) error {
	if e.external == nil {
		return env.New().ValidateDeck(&v2proto.ValidateDeck{Format: format, Deck: v2proto.DeckSpec{Decklist: deck.List}})
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return e.external[0].ValidateDeck(ctx, format, deck)
}

// newEnv returns an environment for one more worker.
func (e *runEngine) newEnv() host.Environment {
	if e.external == nil {
		return env.New()
	}
	if e.envs++; e.envs > len(e.external) {
		e.external = append(e.external, e.external[0].Another())
	}
	return e.external[e.envs-1]
}

func (e *runEngine) close(ctx context.Context) {
	var closing sync.WaitGroup
	for _, external := range e.external {
		closing.Go(func() { external.Close(ctx) })
	}
	closing.Wait()
}
