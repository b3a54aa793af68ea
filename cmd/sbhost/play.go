package main

import (
	"context"
	"errors"

	"github.com/spf13/pflag"

	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/internal/arena"
	"github.com/sbhost/sbhost/internal/runconfig"
)

var playCommand = &command{
	name:    "play",
	usage:   "FLAGS",
	summary: "Play games between two players (the default command)",
	details: `Players count in the order given; a missing second one is the built-in "` + bots.Default + `".
The first player is p0 in even games and p1 in odd ones.`,
	examples: []string{
		"sbhost -sb-agent ./mybot",
		"sbhost -sb-agent ./mybot --watch",
		"sbhost --human -sb-agent ./mybot",
		"sbhost -sb-agent 'python3 bot.py' --deck Burn -v",
		"sbhost -sb-agent ./mybot --bot uniform --games 1000 --workers 4 --out runs/first",
		"sbhost --bot heuristic --bot heuristic --deck Burn --deck my-deck.txt --games 200",
	},
	setup: func(set *pflag.FlagSet) action {
		f := newRunFlags(set, duelDeckUsage, func(f *runFlags) {
			declareHuman(set, &f.players)
			f.count("games", "play `N` games (default 1)", 2*runconfig.MaxPairs, setGames)
		})
		f.declareShard()
		f.watch.declare(set)
		return func(ctx context.Context, _ []string) error {
			if len(f.players.Bots) == 1 {
				if err := f.players.AddBuiltin(bots.Default); err != nil {
					return err
				}
			}
			c := runconfig.Default()
			setGames(c, 1)
			if err := f.applyDuel(c, "play"); err != nil {
				return err
			}
			if f.watch.on {
				return withRun(ctx, f, c, false, func(r *run) error { return r.playWatched(ctx) })
			} else if set.Changed("pace") || set.Changed("port") {
				return usagef("--pace and --port need --watch")
			}
			return withRun(ctx, f, c, false, func(r *run) error { return r.playAll(ctx) })
		}
	},
}

const duelDeckUsage = "once for a mirror, twice for one each (default: the pool in turn, as mirrors)"

// listedGames is the most games that get a line each.
const listedGames = 20

func setGames(c *runconfig.Config, n int) {
	c.Pairs, c.Extra.Games = (n+1)/2, n%2*n
}

// applyDuel is [runFlags.apply] for a command with two players.
func (f *runFlags) applyDuel(c *runconfig.Config, command string) error {
	switch players := len(f.players.Bots); {
	case players > 2:
		return usagef("%s takes two players, not %d; for more, see sbhost tournament --help", command, players)
	case players < 2:
		need := "two players"
		if command == defaultCommand {
			need = "a player"
		}
		return usagef("%s needs %s: -sb-agent COMMAND, --bot NAME or --plugin PATH; see sbhost %[1]s --help", command, need)
	case len(f.decks) > 2:
		return usagef("--deck is given once for a mirror, or twice for one deck each; a tournament takes a pool")
	}
	f.apply(c)
	c.Extra.OwnDecks = len(f.decks) == 2
	c.PairHiddenDecks(runconfig.Diagonals)
	return nil
}

func (r *run) playAll(ctx context.Context) error {
	err := r.play(ctx, r.plan.Schedule.Rounds(r.flags.shard, nil), func(o *arena.Outcome) error {
		if r.games() == 1 {
			r.toReplay = o.Record
			r.console.Resultf("%s", describeGame(o))
		} else if r.games() <= listedGames || r.flags.verbose {
			r.console.Resultf("game %d: %s", o.Index, describeGame(o))
		}
		return errors.Join(r.printRow(o), r.stopForForfeits(), r.stopIfHumanLeft())
	})
	if err == nil {
		err = r.finish(r.plan.Schedule.Len())
	} else {
		err = r.unfinished(err)
	}
	if r.tally.Games == 0 {
		return err
	}
	r.printDecisions()
	r.printAnswerTimes()
	if r.games() > 1 { // last, so that the long tables do not scroll it away
		r.printStandings()
	}
	return r.conclude("play", err)
}

// errStopped ends a run early: a bot does nothing but forfeit, or the person has quit.
var errStopped = errors.New("the run was stopped")

// stopForForfeits returns errStopped once a bot has forfeited too often in a row.
func (r *run) stopForForfeits() error {
	for i, standing := range r.tally.Players {
		if standing.Benched && r.tally.Games < r.games() {
			r.console.Notef("Stopped: %s forfeited %d games in a row.", r.config.Bots[i].Name, arena.BenchAfter)
			return errStopped
		}
	}
	return nil
}

// conclude ends the output of a run of two players that stopped with err, and returns the exit status.
func (r *run) conclude(command string, err error) error {
	if err != nil && !errors.Is(err, errStopped) {
		return err
	}
	r.console.Resultf("")
	r.adviseReuse()
	// The secret stays one for as long as a game of this run may still be played.
	if err == nil && r.flags.shard.Whole() || r.folder == nil {
		r.console.Resultf("Play the same again:\n  %s", r.againLine(command))
	}
	if err == nil && r.folder != nil {
		r.console.Resultf("The run is in %s.", r.config.Dir)
	}
	if r.toReplay != "" && r.games() == 1 {
		r.console.Resultf("Replay it:\n  %s", replayLine(r.toReplay))
	} else if r.toReplay != "" {
		r.console.Resultf("Replay the last game that went wrong:\n  %s", replayLine(r.toReplay))
	}
	return r.status(true)
}
