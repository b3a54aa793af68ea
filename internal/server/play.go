package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/agents/remote"
	"github.com/sbhost/sbhost/internal/httpseat"
	"github.com/sbhost/sbhost/internal/record"
	"github.com/sbhost/sbhost/internal/safetext"
	"github.com/sbhost/sbhost/v2proto"
)

// A holder is who has taken an open seat: an HTTP client, a WebSocket agent or, if zero, nobody.
type holder struct {
	http       bool
	remote     *remote.Seat
	session    string // tells the agent's next connection from another agent's
	extensions []string
}

func (h holder) present() bool { return h.http || h.remote != nil }

// take gives an open seat to whoever comes first, and returns who holds it.
func (t *table) take(seat int, newcomer holder, name string) holder {
	t.mu.Lock()
	defer t.mu.Unlock()
	p, other := &t.players[seat], &t.players[1-seat]
	if t.plan == nil || p.holder.present() {
		return p.holder
	}
	if p.holder = newcomer; name != "" {
		p.name = distinct(name, other.name)
		t.feeds.Rename(v2proto.Seat(seat), p.name)
	}
	if other.holder.present() || !t.note.Open[1-seat] {
		close(t.taken)
	}
	return newcomer
}

// play is a table's goroutine. The game begins, and its bots start, once the open seats are taken.
func (t *table) play() {
	s, games := t.server, t.server.config.Games
	select {
	case <-t.taken:
	case <-time.After(games.Absent):
	case <-s.ctx.Done():
	}
	m, policies := t.seatAgents(games)
	var release func()
	m.Env, release = games.NewEnv()
	var times [2]answerTimes
	m.Observers = append(m.Observers, host.Observer{Answered: func(ask *host.Ask) {
		if !ask.Skipped {
			times[ask.Seat].Add(ask.Elapsed)
			times[ask.Seat].total += ask.Elapsed
		}
	}})
	finish := t.attach(s.ctx, m, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.live--
		for seat, policy := range policies {
			if policy != nil {
				sum := cmp.Or(s.answerTimes[policy.Name], new(answerTimes))
				sum.Merge(times[seat].Histogram)
				s.answerTimes[policy.Name], sum.total = sum, sum.total+times[seat].total
			}
		}
	})
	result, err := host.Play(s.ctx, *m)
	release()
	finish(result, err)
}

func (t *table) seatAgents(games *Games) (*host.Match, [2]*Policy) {
	t.mu.Lock()
	defer t.mu.Unlock()
	p, m := t.plan, &t.plan.match
	t.plan = nil
	patient := m.Time
	patient.MaxDecisionMS = max(1, games.Absent.Milliseconds())
	patient.BankMS, patient.IncrementMS = patient.MaxDecisionMS, patient.MaxDecisionMS
	for i := range m.Seats {
		seat, holder := &m.Seats[i], t.players[i].holder
		switch seat.Name = t.players[i].name; {
		case p.policies[i] != nil:
			seat.Agent, seat.NoClock, seat.SkipForced = p.policies[i].Player.NewAgent(), games.NoClock, games.SkipForced
		case holder.http:
			seat.Agent, seat.Time = httpseat.NewSeat(t.feeds.Seats[i], p.options), &patient
		case holder.remote != nil:
			seat.Agent, seat.SkipForced = holder.remote, games.SkipForced || p.options.SkipForced
			m.Enable(&v2proto.AgentHello{Requires: v2proto.Requires{Extensions: holder.extensions}})
			if games.NoClock { // an abandoned table must still free itself
				seat.Time = &patient
			}
		default:
			seat.Agent = absentee{waited: games.Absent}
		}
	}
	return m, p.policies
}

// An absentee stands in for a player who never came, so that the loop rules on it as on any timeout.
type absentee struct {
	agents.Agent // the loop gets no further than Hello
	waited       time.Duration
}

func (a absentee) Hello(context.Context) (*v2proto.AgentHello, error) {
	return nil, &agents.Fault{Cause: v2proto.CauseTimeout, Problem: fmt.Sprintf("nobody took the seat within %v", a.waited)}
}

func (absentee) Close(context.Context) agents.Report { return agents.Report{} }

// Show lets watchers follow a match that the caller plays, at the server's
// pace. It returns the path of their link, and what to call with the outcome of [host.Play].
func (s *Server) Show(ctx context.Context, m *host.Match) (link string, finish func(*host.Result, error)) {
	t := s.newTable(m, [2]bool{}, s.config.Pace)
	s.mu.Lock()
	s.enter(t)
	s.mu.Unlock()
	return t.watchTicket().Join, t.attach(ctx, m, func() {})
}

// attach makes a match fill the table's feeds and its record. vacate runs once, just before clients can see the end.
func (t *table) attach(ctx context.Context, m *host.Match, vacate func()) (finish func(*host.Result, error)) {
	ended := false
	end := func(state state, how ending) {
		if ended {
			return
		}
		ended, how.time = true, time.Now().UTC().Truncate(time.Millisecond)
		vacate()
		t.mu.Lock()
		defer t.mu.Unlock()
		t.state, t.ending = state, how
		t.feeds.End(how.Result)
	}
	// An agent may be slow over game_over, and nobody should have to wait for that.
	m.Observers = append(m.Observers, t.feeds.Observer(m), t.pacer(ctx), host.Observer{Ended: func(result *host.Result) {
		end(stateOf(result.Result), ending{Result: result.Result, digest: result.Digest, detail: result.Detail, turns: result.Turns})
	}})
	recorder := record.Attach(m, t.path)
	return func(result *host.Result, err error) {
		defer recorder.Discard()
		switch {
		case err == nil:
			t.report(result)
			if _, err = recorder.Save(result); err == nil {
				err = t.saveNote()
			}
		case ctx.Err() != nil:
			end(stateAborted, ending{detail: "the server stopped"})
			err = nil
		default:
			end(stateCrashed, ending{detail: agents.ErrHost.Error()})
		}
		if err != nil {
			t.server.config.Log(safetext.Lines(t.id + ": " + err.Error()))
		}
		close(t.saved)
		t.server.keepWarm(t)
		t.server.forgetOldGames()
	}
}

// pacer pauses after each move of a bot, once the feeds show it. No clock runs meanwhile.
func (t *table) pacer(ctx context.Context) host.Observer {
	moved := false
	return host.Observer{
		Answered: func(ask *host.Ask) {
			moved = moved || t.pace > 0 && !t.note.Open[ask.Seat] && ask.Picked().Semantic.Kind != v2proto.KindPass
		},
		Advanced: func(response *v2proto.Response) {
			if moved && response.Decision != nil && httpseat.Foreseeable(response.Decision) {
				moved = false
				select {
				case <-time.After(t.pace):
				case <-ctx.Done():
				}
			}
		},
	}
}

func (t *table) report(result *host.Result) {
	seats := t.row(httpseat.Spectator, nil).Seats
	text := fmt.Sprintf("%s: %s (%s) against %s (%s): ", t.id, seats[0].Name, seats[0].Deck, seats[1].Name, seats[1].Deck)
	if result.Winner.Valid {
		text += seats[result.Winner.Value].Name + " won"
	} else {
		text += string(result.Outcome)
	}
	text = safetext.Line(fmt.Sprintf("%s in turn %d (%s)", text, result.Turns, result.Reason))
	var why error
	if result.Forfeit != nil {
		why = result.Forfeit
	}
	if why = errors.Join(why, result.Halt); why != nil {
		text += "\n" + safetext.Lines(why.Error())
	}
	t.server.config.Log(text)
}
