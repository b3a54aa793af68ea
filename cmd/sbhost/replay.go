package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/sbhost/sbhost/internal/ledger"
	"github.com/sbhost/sbhost/internal/record"
	"github.com/sbhost/sbhost/internal/runfolder"
	"github.com/sbhost/sbhost/v2proto"
)

var replayCommand = &command{
	name:    "replay",
	usage:   "[FLAGS] RECORD",
	summary: "Print a recorded game, or feed it to a bot again",
	details: `With -sb-agent the bot gets the very messages that the seat got, with no clock, and the first pick
that differs is reported (exit status 1). A seat's decisions are numbered from 0, as in seat_step.`,
	examples: []string{
		"sbhost replay runs/night/games/000012.sbrec",
		"sbhost replay -v --seat mybot game.sbrec",
		"sbhost replay -sb-agent ./mybot --pause 41 game.sbrec",
		"sbhost replay --seat p0 --messages game.jsonl game.sbrec && ./mybot < game.jsonl",
	},
	minArgs: 1,
	maxArgs: 1,
	setup: func(flags *pflag.FlagSet) action {
		p := &replay{}
		flags.StringVar(&p.seatName, "seat", "", "the `SEAT` to follow: p0, p1 or a player's name")
		flags.BoolVarP(&p.verbose, "verbose", "v", false, "also print decisions, with their picks and times, and the agents' stderr")
		flags.Func("sb-agent", "feed the seat's messages to the agent `[NAME=]COMMAND`",
			func(text string) error { return p.agents.addCommand(ledger.Subprocess, text) })
		flags.IntVar(&p.pause, "pause", 0, "with -sb-agent: before decision `N`, print the process id and wait for Enter")
		flags.StringVar(&p.messages, "messages", "", "write the seat's messages to the new `FILE`, or to stdout for -")
		return func(ctx context.Context, args []string) (err error) {
			feeds := len(p.agents.bots) > 0
			switch p.pausing = flags.Changed("pause"); {
			case len(p.agents.bots) > 1 || feeds && p.messages != "":
				return usagef("give one -sb-agent, or --messages")
			case p.pausing && (!feeds || p.pause < 0):
				return usagef("--pause takes a decision's number, and needs -sb-agent")
			}
			if err := p.open(args[0]); err != nil {
				return err
			}
			defer p.Close()
			if err := p.chooseSeat(feeds || p.messages != ""); err != nil {
				return err
			}
			if p.messages != "" {
				return p.writeMessages()
			}
			p.console = newRunConsole(false)
			defer func() { err = cmp.Or(p.console.close(), err) }()
			if feeds {
				return p.feed(ctx)
			}
			return p.tell(ctx)
		}
	},
}

type replay struct {
	seatName, messages string
	verbose, pausing   bool
	pause              int
	agents             playerFlags

	*record.Reader
	end     *record.End // known before the reader gets there
	seat    v2proto.Opt[v2proto.Seat]
	console *runConsole
}

func (p *replay) open(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return usageError{err}
	} else if info.IsDir() {
		return usagef("%s is a folder; name one game's record, such as %s", path, runfolder.RecordPath(path, 0))
	}
	if _, p.end, err = record.Summary(path); err != nil {
		return err
	}
	p.Reader, err = record.Open(path)
	return err
}

// chooseSeat reads --seat. Without it, a seat that is needed is the one that the user most likely means.
func (p *replay) chooseSeat(needed bool) error {
	names := p.Names()
	clues := []func(v2proto.Seat) bool{
		func(s v2proto.Seat) bool { return p.seatName == s.String() },
		func(s v2proto.Seat) bool { return p.seatName == names[s] },
	}
	if p.seatName == "" {
		if !needed {
			return nil
		}
		clues = []func(v2proto.Seat) bool{
			func(s v2proto.Seat) bool { return len(p.agents.bots) > 0 && p.agents.bots[0].Name == names[s] },
			func(s v2proto.Seat) bool { return p.end.Forfeit != nil && p.end.Forfeit.Seat == s },
			func(s v2proto.Seat) bool { return p.end.Seats[s].Exit != "" }, // it was a process
		}
	}
	for _, fits := range clues {
		if seats := []bool{fits(v2proto.P0), fits(v2proto.P1)}; seats[0] != seats[1] {
			p.seat = v2proto.Some(v2proto.Seat(slices.Index(seats, true)))
			return nil
		}
	}
	return usagef("say which seat: --seat p0 for %q, or --seat p1 for %q", names[0], names[1])
}

func (p *replay) writeMessages() (err error) {
	out := os.Stdout
	if p.messages != "-" {
		if out, err = os.OpenFile(p.messages, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); errors.Is(err, fs.ErrExist) {
			return usagef("%s exists; remove it, or name a new file", p.messages)
		} else if err != nil {
			return usageError{err}
		}
		defer func() {
			if err = errors.Join(err, out.Close()); err != nil {
				_ = os.Remove(p.messages) // ours, and incomplete
			}
		}()
	}
	count := 0
	for request, err := range p.Requests(p.seat.Value) {
		if err == nil {
			_, err = out.Write(request.Line)
		}
		if count++; err != nil {
			return err
		}
	}
	fmt.Fprintf(os.Stderr, "Wrote the %s that %v got.\n", countOf(count, "message"), p.seat.Value)
	return nil
}

// replayPlace says where in the game a decision is.
func replayPlace(d *v2proto.SeatDecision) string {
	if d.Observation.Turn == 0 {
		return fmt.Sprintf("decision %d (before the first turn)", d.SeatStep)
	}
	return fmt.Sprintf("decision %d (turn %d, %s)", d.SeatStep, d.Observation.Turn, strings.ReplaceAll(string(d.Observation.Phase), "_", " "))
}

func replayPick(d *v2proto.SeatDecision, pick int) string {
	c := &d.Candidates[pick]
	return fmt.Sprintf("[%d] %s", pick, cmp.Or(c.DisplayText, string(c.Semantic.AppendJSON(nil))))
}
