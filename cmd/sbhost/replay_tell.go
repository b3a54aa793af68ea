package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/internal/arena"
	"github.com/sbhost/sbhost/internal/latency"
	"github.com/sbhost/sbhost/internal/ledger"
	"github.com/sbhost/sbhost/internal/narrate"
	"github.com/sbhost/sbhost/internal/record"
	"github.com/sbhost/sbhost/internal/safetext"
	"github.com/sbhost/sbhost/v2proto"
)

// replayTeller prints a record's play-by-play.
type replayTeller struct {
	*replay
	story  narrate.Story
	picks  host.Observer // for a game without events
	stderr [2]map[int][]record.Output
}

func (p *replay) tell(ctx context.Context) error {
	names, viewer := p.Names(), engine.Referee
	t := &replayTeller{replay: p, story: narrate.Story{Narrator: narrate.Narrator{Names: names}}, picks: narratePicks(names, p.say)}
	if p.seat.Valid {
		viewer = engine.Seat(p.seat.Value).Viewer()
	}
	for seat := range t.stderr {
		t.stderr[seat] = map[int][]record.Output{}
		for _, output := range p.end.Seats[seat].Stderr {
			t.stderr[seat][output.SeatStep] = append(t.stderr[seat][output.SeatStep], output)
		}
	}
	p.say(gameHeading(p.Index, names, [2]string{p.Players[0].Deck.Name, p.Players[1].Deck.Name}))
	t.logs(agents.BeforeGame)
	for d, err := range p.Decisions() {
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		t.story.Add(d.Events.For(viewer))
		if err := t.decision(d); err != nil {
			return err
		}
	}
	t.story.Add(p.End.Events.For(viewer))
	t.catchUp()
	t.logs(agents.AfterGame)
	p.console.resultf("\n%s", describeGame(p.outcome()))
	if f := p.End.Forfeit; p.End.Report != "" && (f == nil || !f.Conceded) {
		p.console.resultf("%s", strings.ReplaceAll(p.End.Report, "\t", "    "))
	}
	return nil
}

func (p *replay) say(line string) { p.console.resultf("%s", safetext.Line(line)) }

func (t *replayTeller) follows(seat v2proto.Seat) bool { return !t.seat.Valid || t.seat.Value == seat }

func (t *replayTeller) catchUp() {
	for _, line := range t.story.Tell() {
		t.say(line)
	}
}

func (t *replayTeller) decision(d *record.Decision) error {
	if bytes.Contains(d.JSON, []byte(`"context":{"kind":"priority"`)) {
		t.catchUp()
	}
	if !t.follows(d.Seat) || t.HasEvents && !t.verbose {
		return nil
	}
	decoded, err := d.Decode()
	switch {
	case err != nil:
		return err
	case !t.verbose && d.Answered:
		t.picks.Answered(&host.Ask{Seat: d.Seat, Pick: d.Pick, Request: &agents.Request{Choose: v2proto.Choose{Decision: decoded}}})
	case t.verbose && (len(decoded.Candidates) > 1 || !d.Answered || t.stderr[d.Seat][d.SeatStep] != nil):
		answer := "no answer"
		if d.Answered {
			answer = fmt.Sprintf("%s, of %d, in %s", replayPick(decoded, d.Pick), len(decoded.Candidates), latency.Format(d.Elapsed))
		}
		t.catchUp()
		t.say(fmt.Sprintf("    > %s, %s: %s", t.Players[d.Seat].Name, replayPlace(decoded), answer))
		t.log(d.Seat, d.SeatStep)
	}
	return nil
}

func (t *replayTeller) logs(seatStep int) {
	for _, seat := range []v2proto.Seat{v2proto.P0, v2proto.P1} {
		if t.verbose && t.follows(seat) {
			t.log(seat, seatStep)
		}
	}
}

func (t *replayTeller) log(seat v2proto.Seat, seatStep int) {
	for _, output := range t.stderr[seat][seatStep] {
		if output.Omitted > 0 {
			t.say(fmt.Sprintf("      [%s] ... %d bytes were not kept ...", t.Players[seat].Name, output.Omitted))
		}
		for line := range strings.Lines(strings.ReplaceAll(output.Text, "\t", "    ")) {
			t.say(fmt.Sprintf("      [%s] %s", t.Players[seat].Name, strings.TrimRight(line, "\r\n")))
		}
	}
}

// outcome is as much of one as describeGame reads.
func (p *replay) outcome() *arena.Outcome {
	row := &ledger.Row{Result: p.End.Result}
	for seat, player := range p.Players {
		row.Seats[seat], row.Decks[seat].Name = ledger.Player{Seat: v2proto.Seat(seat), Name: player.Name}, player.Deck.Name
	}
	if f := p.End.Forfeit; f != nil && !f.Conceded {
		row.Adjudication = &ledger.Adjudication{Kind: ledger.KindForfeit, Cause: f.Cause, LoserSeat: v2proto.Some(f.Seat)}
	}
	return &arena.Outcome{Row: row, Details: &ledger.Details{Turns: p.End.Turns}}
}
