package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/internal/child"
	"github.com/sbhost/sbhost/internal/record"
	"github.com/sbhost/sbhost/internal/safetext"
	"github.com/sbhost/sbhost/v2proto"
)

// replayGoodbye is how long the answer to game_over may take, which changes nothing.
const replayGoodbye = 5 * time.Second

// replayFeeder gives a bot one seat's messages, and compares its picks with the recorded ones.
type replayFeeder struct {
	*replay
	name    string
	process *child.Process
	// client reads the answers as in a game. What it would send is replaced with line.
	client           agents.Client
	line             []byte
	compared, differ int
}

func (p *replay) feed(ctx context.Context) (err error) {
	bot, seat := p.agents.bots[0], p.seat.Value
	decisions := p.end.Seats[seat].Steps
	if f := p.end.Forfeit; f != nil && f.Seat == seat && f.Call == host.CallChoose && f.Cause != v2proto.CauseStalling {
		decisions++
	}
	if p.pausing && p.pause >= decisions {
		return usagef("--pause %d: %v had %s, numbered from 0", p.pause, seat, countOf(decisions, "decision"))
	}
	f := &replayFeeder{replay: p, name: bot.Name}
	f.process, err = child.Start(child.Command{Argv: bot.Command, Stderr: func(line string) {
		p.console.notef("[%s] %s", f.name, safetext.Line(strings.ReplaceAll(line, "\t", "    ")))
	}})
	if err != nil {
		return usageError{err}
	}
	f.client.Exchange = func(ctx context.Context, _ []byte) ([]byte, error) { return f.process.Exchange(ctx, f.line) }
	p.say(fmt.Sprintf("Feeding %s the messages of %s (%v) in game %d.", f.name, p.Players[seat].Name, seat, p.Index))
	err = f.feedAll(ctx)
	exit := f.process.Close(ctx)
	if failure, ok := errors.AsType[*host.Failure](err); ok && ctx.Err() == nil {
		if !exit.Killed {
			failure.Exit = exit.String()
		}
		p.console.resultf("%v", failure)
		return exitForfeit
	}
	switch {
	case err != nil:
		return err
	case f.differ > 0:
		p.say(fmt.Sprintf("Picks that differ: %d of %d.", f.differ, f.compared))
		return exitFailure
	}
	p.say(fmt.Sprintf("No pick differs, of %d.", f.compared))
	return nil
}

// feedAll goes on past a pick that differs, since the crash to find may come later.
func (f *replayFeeder) feedAll(ctx context.Context) error {
	for request, err := range f.Requests(f.seat.Value) {
		var decoded *v2proto.SeatDecision
		if err == nil && request.Decision != nil {
			decoded, err = request.Decision.Decode()
		}
		if err != nil {
			return err
		}
		if f.pausing && decoded != nil && decoded.SeatStep >= f.pause {
			f.pausing = false
			f.awaitEnter(ctx, decoded)
		}
		pick, err := f.send(ctx, request, decoded)
		if err != nil {
			return f.failure(err, request.Call, decoded)
		}
		if decoded != nil {
			f.compare(request.Decision, decoded, pick)
		}
	}
	return nil
}

func (f *replayFeeder) awaitEnter(ctx context.Context, d *v2proto.SeatDecision) {
	f.console.notef("Paused before %s. %s is process %d: attach a debugger, then press Enter.", replayPlace(d), f.name, f.process.PID())
	pressed := make(chan struct{})
	go func() {
		_, _ = bufio.NewReader(os.Stdin).ReadSlice('\n') // the end of input goes on as well
		close(pressed)
	}()
	select {
	case <-pressed:
	case <-ctx.Done():
	}
}

func (f *replayFeeder) send(ctx context.Context, request record.Request, d *v2proto.SeatDecision) (pick int, err error) {
	defer f.console.showWait(host.Wait{Name: f.name, Call: request.Call})()
	switch f.line = request.Line; request.Call {
	case host.CallHello:
		_, err = f.client.Hello(ctx)
	case host.CallGameStart:
		err = f.client.Start(ctx, &agents.Game{GameStart: &v2proto.GameStart{}})
	case host.CallChoose:
		pick, err = f.client.Choose(ctx, &agents.Request{Choose: v2proto.Choose{Decision: d, Encoded: request.Decision.JSON}})
	default:
		ctx, cancel := context.WithTimeout(ctx, replayGoodbye)
		defer cancel()
		_ = f.client.GameOver(ctx, &v2proto.GameOver{})
	}
	return pick, err
}

func (f *replayFeeder) failure(err error, call host.Call, d *v2proto.SeatDecision) *host.Failure {
	failure := &host.Failure{Name: f.name, Seat: f.seat, Call: call, Conceded: errors.Is(err, agents.ErrConcede)}
	if fault, ok := errors.AsType[*agents.Fault](err); ok {
		failure.Fault = *fault
	}
	if d != nil {
		failure.Turn, failure.Phase, failure.SeatStep = d.Observation.Turn, d.Observation.Phase, d.SeatStep
	}
	return failure
}

func (f *replayFeeder) compare(recorded *record.Decision, d *v2proto.SeatDecision, pick int) {
	if !recorded.Answered {
		f.say(fmt.Sprintf("The game ended at %s. The bot now answers it: %s", replayPlace(d), replayPick(d, pick)))
		return
	}
	if f.compared++; pick == recorded.Pick {
		return
	}
	if f.differ++; f.differ == 1 {
		f.say(fmt.Sprintf("The first pick that differs is at %s:", replayPlace(d)))
		f.say("  recorded: " + replayPick(d, recorded.Pick))
		f.say("  now:      " + replayPick(d, pick))
	}
}
