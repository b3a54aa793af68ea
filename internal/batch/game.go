package batch

import (
	"encoding/binary"
	"fmt"

	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
)

// game is all that it takes to play a game again.
type game struct {
	index   int
	pairing int
	// first is the seat of player 0.
	first v2proto.Seat
	// picks has both seats' real choices.
	picks []uint16
}

// deal returns the game with an index, before its first pick.
func (b *Batch) deal(index int) game {
	drawn := b.secret.GameSecret(index).StreamSeed("shared", "pairing", 0)
	return game{
		index: index, pairing: int(binary.BigEndian.Uint64(drawn[:]) % uint64(len(b.pairings))),
		// Player 0 goes first in every other game of an env, and in every other env.
		first: v2proto.Seat((b.toss + index/b.Envs + index%b.Envs) % 2),
	}
}

func (g *game) seatOf(player int) v2proto.Seat { return g.first ^ v2proto.Seat(player) }

func (b *Batch) match(g *game) *host.Match {
	match := &host.Match{Config: b.config, Secret: b.secret, Index: g.index}
	for player, deck := range b.pairings[g.pairing] {
		match.Seats[g.seatOf(player)].Deck = deck.Deck
	}
	return match
}

// replay returns an env's running game or the one before it, as far as it has been played.
func (b *Batch) replay(index int) (*game, *env.Episode, error) {
	if !b.playing {
		return nil, nil, errNotPlaying
	}
	t := &b.tables[max(index, 0)%b.Envs]
	switch {
	case index == t.index:
		return &t.game, &t.episode, nil
	case t.last == nil || index != t.last.index:
		return nil, nil, fmt.Errorf("game %d is not kept: its env plays game %d, and keeps only the one before that", index, t.index)
	}
	episode := new(env.Episode)
	if err := episode.Reset(b.match(t.last).Reset()); err != nil {
		return nil, nil, err
	}
	for _, pick := range t.last.picks {
		episode.Take(int(pick))
	}
	return t.last, episode, nil
}

// Look returns a game that is kept as a player sees it. The result holds until the batch's next use.
func (b *Batch) Look(index, player int) (*arrays.Decision, error) {
	if player != 0 && player != 1 {
		return nil, fmt.Errorf("the players are 0 and 1, not %d", player)
	}
	g, episode, err := b.replay(index)
	if err != nil {
		return nil, err
	}
	return episode.Arrays(new(env.Encoder), g.seatOf(player)), nil
}
