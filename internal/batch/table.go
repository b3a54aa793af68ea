package batch

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
)

// table is one env: a game that waits for the trainer, and how the last step went.
type table struct {
	game
	episode env.Episode
	now     sighting
	outcome
	// final is the game that the last step has ended, as the seat that took the last action saw it.
	final sighting
	// last is the game before this one, if there was one.
	last *game
	// opponent is nil in self-play. Otherwise it is player 1.
	opponent agents.Agent

	pilot *bots.Pilot
	// advice is the pilot's candidate, and followed says by seat that its last one was taken.
	advice   int
	followed [2]bool
}

// outcome is how a game has ended for the seat that took the last action. It is zero while the game goes on.
type outcome struct {
	reward                float32
	terminated, truncated bool
	// outgrown says why the game did not fit the arrays, if that is what truncated it.
	outgrown string
}

// begin starts the game with an index. One in which the trainer has no choice is passed over.
func (t *table) begin(ctx context.Context, b *worker, index int) error {
	for range 100 {
		t.game = b.deal(index)
		if err := t.seat(ctx, b); err != nil {
			return err
		}
		if _, over := t.episode.Result(); !over && t.look(b) == "" {
			return nil
		}
		index += b.Envs
	}
	return errors.New("a hundred games have ended before the first choice")
}

func (t *table) beginNext(ctx context.Context, b *worker) error {
	t.last = new(t.game)
	return t.begin(ctx, b, t.index+b.Envs)
}

func (t *table) seat(ctx context.Context, b *worker) error {
	match := b.match(&t.game)
	reset := match.Reset()
	if err := t.episode.Reset(reset); err != nil {
		return err
	}
	if b.Advice {
		t.pilot, t.followed = new(bots.Pilot), [2]bool{}
	}
	if b.opponent == nil {
		return nil
	}
	if t.opponent != nil {
		t.opponent.Close(ctx)
	}
	t.opponent = b.opponent.NewAgent()
	if err := t.opponent.Start(ctx, &agents.Game{GameStart: match.GameStart(t.seatOf(1), reset)}); err != nil {
		return err
	}
	return t.letOpponentMove(ctx)
}

func (t *table) take(pick int) {
	t.picks = append(t.picks, uint16(pick))
	t.episode.Take(pick)
}

func (t *table) letOpponentMove(ctx context.Context) error {
	for t.opponent != nil {
		if _, over := t.episode.Result(); over || t.episode.Seat() == t.seatOf(0) {
			break
		}
		request := agents.Request{Snapshot: func() (*engine.Snapshot, error) { return t.episode.Snapshot(), nil }}
		request.Decision = t.episode.Decision()
		pick, err := t.opponent.Choose(ctx, &request)
		if err != nil {
			return err
		}
		t.take(pick)
	}
	return nil
}

// step takes the trainer's pick, and starts the next game if this one ends before the trainer's next choice.
func (t *table) step(ctx context.Context, b *worker, pick int) error {
	mover := t.episode.Seat()
	t.followed[mover], t.outcome = pick == t.advice, outcome{}
	t.take(pick)
	if err := t.letOpponentMove(ctx); err != nil {
		return err
	}
	result, over := t.episode.Result()
	if !over {
		if t.outgrown = t.look(b); t.outgrown == "" {
			return nil
		}
	}
	t.terminated = t.episode.Game().Over()
	t.truncated = !t.terminated
	switch result.Winner {
	case v2proto.Some(mover):
		t.reward = 1
	case v2proto.Some(mover.Other()):
		t.reward = -1
	}
	b.sight(&t.final, &t.episode, mover)
	return t.beginNext(ctx, b)
}

// look takes in the decision that the game waits at, or says why it does not fit the arrays.
func (t *table) look(b *worker) (outgrown string) {
	seat := t.episode.Seat()
	b.sight(&t.now, &t.episode, seat)
	switch {
	case b.MaxObjects != nil && len(t.now.Objects) > *b.MaxObjects:
		return fmt.Sprintf("game %d needs max_objects=%d", t.index, len(t.now.Objects))
	case b.MaxActions != nil && len(t.now.Candidates) > *b.MaxActions:
		return fmt.Sprintf("game %d needs max_actions=%d", t.index, len(t.now.Candidates))
	}
	if b.Advice {
		pick := t.pilot.Pick
		if t.followed[seat] {
			pick = t.pilot.PickNext
		}
		t.advice = slices.Index(t.episode.Actions(), pick(t.episode.Game()))
	}
	return ""
}
