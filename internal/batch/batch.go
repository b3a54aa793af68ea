// Package batch plays many games in step for a trainer, and is the service behind the Python package's VectorEnv.
package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
)

// MaxEnvs is the most games at once.
const MaxEnvs = 1 << 16

// self is the opponent that the trainer moves too.
const self = "self"

// Options describe a batch.
type Options struct {
	Envs int `json:"num_envs"`
	// Decks has entries of one deck for a mirror, or of one for each player. Nil is the rated decks.
	Decks    [][]string `json:"decks"`
	Opponent string     `json:"opponent"`
	// Threads is 0 for all cores.
	Threads int `json:"threads"`
	// MaxDecisions replaces the host's cap.
	MaxDecisions *int `json:"max_decisions"`
	// MaxObjects and MaxActions fix the arrays' shapes. A game that needs more is truncated.
	MaxObjects *int `json:"max_objects"`
	MaxActions *int `json:"max_actions"`
	// Advice asks for the pick of bot's rules of thumb at each decision, and Hidden for the cards that the seat cannot see.
	Advice bool `json:"advice"`
	Hidden bool `json:"hidden"`
}

func (o *Options) check() error {
	var errs []error
	within := func(name string, n *int, least, most int) {
		if n != nil && (*n < least || *n > most) {
			errs = append(errs, fmt.Errorf("%s is from %d to %d, not %d", name, least, most, *n))
		}
	}
	within("num_envs", &o.Envs, 1, MaxEnvs)
	within("threads", &o.Threads, 0, MaxEnvs)
	within("max_decisions", o.MaxDecisions, 10, 1_000_000)
	within("max_objects", o.MaxObjects, 16, 1<<15)
	within("max_actions", o.MaxActions, 2, v2proto.MaxCandidates)
	return errors.Join(errs...)
}

// Batch is games that each wait for the trainer's pick. Game n of env i has the index n × Envs + i,
// which with the seed decides all of it, so the number of threads changes nothing.
type Batch struct {
	Options
	config   host.Config
	pairings []pairing
	opponent agents.Player // nil in self-play
	workers  []*worker

	secret v2proto.RunSecret
	// toss is player 0's seat in game 0.
	toss   int
	tables []table
	// playing is false before the first reset, and after a failure has left some games behind the others.
	playing bool
}

// New checks the options. [Batch.Reset] starts the games.
func New(ctx context.Context, options Options) (b *Batch, err error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	b = &Batch{Options: options, config: host.NewConfig(env.Hello())}
	if limits := &b.config.Limits; b.MaxDecisions != nil {
		limits.MaxDecisions, limits.MaxSteps = *b.MaxDecisions, max(limits.MaxSteps, *b.MaxDecisions*(limits.MaxSteps/limits.MaxDecisions))
	}
	if b.Opponent != self {
		if b.opponent, err = bots.New(b.Opponent, 0); err != nil {
			return nil, fmt.Errorf("the opponent is %q or a built-in bot: %w", self, err)
		}
	}
	for range min(cmp.Or(b.Threads, runtime.GOMAXPROCS(0)), b.Envs) {
		b.workers = append(b.workers, &worker{Batch: b})
	}
	b.pairings, err = findPairings(ctx, b.Decks, &b.config)
	return b, err
}

// Reset starts the first games of a seed. The empty seed is a random one.
func (b *Batch) Reset(ctx context.Context, seed string) error {
	b.secret, b.tables = host.Secret(seed), make([]table, b.Envs)
	b.toss = int(b.secret.GameSecret(0).StreamSeed("shared", "seats", 0)[0] & 1)
	return b.play(func(w *worker, i int, t *table) error { return t.begin(ctx, w, i) })
}

// Skip leaves each env's game for its next one.
func (b *Batch) Skip(ctx context.Context) error {
	if b.tables == nil {
		return errNotPlaying
	}
	return b.play(func(w *worker, _ int, t *table) error {
		t.outcome = outcome{}
		return t.beginNext(ctx, w)
	})
}

var errNotPlaying = errors.New("no games are running; call reset")

// Step takes a candidate in each game. If one of them is not offered, no game moves.
func (b *Batch) Step(ctx context.Context, picks []int) error {
	if !b.playing {
		return errNotPlaying
	}
	if len(picks) != b.Envs {
		return fmt.Errorf("%d actions for %d games", len(picks), b.Envs)
	}
	for i, pick := range picks {
		if t := &b.tables[i]; pick < 0 || pick >= len(t.now.Candidates) {
			return fmt.Errorf("env %d (game %d) has the actions 0 to %d, not %d", i, t.index, len(t.now.Candidates)-1, pick)
		}
	}
	return b.play(func(w *worker, i int, t *table) error { return t.step(ctx, w, picks[i]) })
}

// Running returns the index of an env's game, and that game to read.
func (b *Batch) Running(i int) (index int, episode *env.Episode) {
	return b.tables[i].index, &b.tables[i].episode
}

// A chore is what a thread does for the table of env i.
type chore func(w *worker, i int, t *table) error

// A failure is no fault of the request's.
type failure struct{ error }

func (b *Batch) play(do chore) error {
	for _, w := range b.workers {
		w.forgetSightings()
	}
	err := b.each(do)
	if b.playing = err == nil; err != nil {
		return failure{err}
	}
	return nil
}

// each shares the tables out among the threads, a few at a time, since some take far longer than others.
func (b *Batch) each(do chore) error {
	const portion = 8
	failures := make([]error, len(b.workers))
	size := min(portion, max(b.Envs/(4*len(failures)), 1))
	var next atomic.Int64
	work := func(thread int) {
		for failures[thread] == nil {
			end := int(next.Add(int64(size)))
			if end-size >= b.Envs {
				return
			}
			failures[thread] = b.workers[thread].attend(end-size, min(end, b.Envs), do)
		}
	}
	var others sync.WaitGroup
	for thread := 1; thread < len(failures); thread++ {
		others.Go(func() { work(thread) })
	}
	work(0)
	others.Wait()
	return errors.Join(failures...)
}

func (b *worker) attend(i, end int, do chore) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the engine failed: %v", cause)
		}
		if err != nil {
			err = fmt.Errorf("env %d (game %d): %w", i, b.tables[i].index, err)
		}
	}()
	for ; i < end; i++ {
		if err := do(b, i, &b.tables[i]); err != nil {
			return err
		}
	}
	return nil
}
