package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"time"

	"github.com/tidwall/gjson"

	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/v2proto"
)

// A Reader goes through a record once, in memory that does not grow with the game.
type Reader struct {
	Header
	// End is set when Decisions has run out without an error.
	End *End
	// Chained, if set, gets the engine's traffic as [host.Observer] did, and may end the reading with an error.
	Chained func(link host.Link, message []byte) error

	entries
	file *os.File

	digest           *v2proto.Digest
	responses, steps [2][]byte
	spare            []byte
	response         []byte
	events           []byte // those that are still to happen
	views            [2][]byte
	last             tag // of the traffic
	decision         Decision
	answered         [2]int
}

// Decision is a decision that a seat faced, and what came of it.
type Decision struct {
	Seat     v2proto.Seat
	Step     int // the decisions that both seats had answered
	SeatStep int // those that this seat had
	// JSON is the seat decision, byte for byte as the agent got it.
	JSON  []byte
	Clock v2proto.Clock
	// Events happened between the previous decision, of either seat, and this one.
	Events Events

	Skipped  bool // the host answered, and the agent was not asked
	Answered bool // false if the seat forfeited here
	Pick     int
	Elapsed  time.Duration
	Bank     time.Duration // afterwards; 0 without a clock
}

// Decode returns the decision as a new value. If it was answered, Pick is among its candidates.
func (d *Decision) Decode() (*v2proto.SeatDecision, error) {
	decoded := new(v2proto.SeatDecision)
	err := v2proto.Unmarshal(d.JSON, decoded)
	if err == nil && d.Pick >= len(decoded.Candidates) {
		err = fmt.Errorf("it has no candidate %d", d.Pick)
	}
	if err != nil {
		return nil, damaged("step %d: %w", d.Step, err)
	}
	return decoded, nil
}

// Open reads a record's header. The reader's errors name the file.
func Open(path string) (*Reader, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	r := &Reader{file: file}
	if err := r.begin(file); err != nil {
		r.Close()
		return nil, r.named(err)
	}
	return r, nil
}

// Summary returns a record's two ends. It is quick, since it neither rebuilds nor checks the messages.
func Summary(path string) (*Header, *End, error) {
	r, err := Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer r.Close()
	for {
		t, body, err := r.next()
		if err != nil {
			return nil, nil, r.named(err)
		}
		if t == tagEnd {
			end, err := r.readEnd(body)
			return new(r.Header), end, r.named(err)
		}
	}
}

// Close frees the reader.
func (r *Reader) Close() {
	if r.decoder != nil {
		r.decoder.Close()
	}
	_ = r.file.Close() // only read
}

func (r *Reader) named(err error) error {
	if err == nil || r.file == nil {
		return err
	}
	return fmt.Errorf("%s: %w", r.file.Name(), err)
}

func (r *Reader) begin(from io.Reader) error {
	if err := r.open(from); err != nil {
		return err
	}
	t, body, err := r.next()
	if err != nil {
		return err
	}
	if r.last = t; t != tagHeader {
		return damaged("it has no header")
	}
	if err := v2proto.Unmarshal(body, &r.Header); err != nil {
		return damaged("header: %w", err)
	}
	return nil
}

// Decisions yields the game's decisions. Each, with its JSON, lasts until the
// next. At the end it checks the messages against the game's digest.
func (r *Reader) Decisions() iter.Seq2[*Decision, error] {
	return func(yield func(*Decision, error) bool) {
		for r.End == nil {
			t, body, err := r.next()
			unanswered := r.last == tagAsked && t == tagEnd
			if err == nil {
				err = r.take(t, body)
			}
			if err != nil {
				yield(nil, r.named(err))
				return
			}
			if (t == tagPicked || unanswered) && !yield(&r.decision, nil) {
				return
			}
		}
	}
}

// follows gives the entry that each part of the traffic comes after. The first response follows the reset.
var follows = map[tag]tag{tagReset: tagHeader, tagResponse: tagStep, tagAsked: tagResponse, tagPicked: tagAsked, tagStep: tagPicked}

func (r *Reader) take(t tag, body []byte) (err error) {
	if previous, isTraffic := follows[t]; isTraffic {
		if r.last != previous && (t != tagResponse || r.last != tagReset) {
			return damaged("an entry %q follows an entry %q", t, r.last)
		}
		r.last = t
	}
	f, d := &fields{rest: body}, &r.decision
	switch t {
	case tagEvents:
		f.broken = len(r.events)+len(body) > maxEntry
		r.events = append(r.events, body...)
	case tagReset:
		r.digest = v2proto.NewDigest(body)
		err = r.tell(host.LinkReset, body)
	case tagResponse:
		r.response, err = r.rebuild(host.LinkResponse, &r.responses, f)
	case tagAsked:
		r.takeAsked(f)
	case tagPicked:
		d.Answered, d.Pick, d.Elapsed, d.Bank = true, int(f.number()), time.Duration(f.number()), time.Duration(f.number())
		f.broken = f.broken || d.Pick < 0
		r.answered[d.Seat]++
	case tagStep:
		var step []byte
		step, err = r.rebuild(host.LinkStep, &r.steps, f)
		f.broken = f.broken || gjson.GetBytes(step, "selection.candidate_id").Int() != int64(d.Pick)
	case tagView:
		seat := f.seat()
		r.views[seat] = bytes.Clone(f.rest)
	case tagEnd:
		err = r.takeEnd(body)
	default:
		f.broken = true
	}
	if f.broken {
		return damaged("an entry %q at step %d is wrong", t, d.Step)
	}
	return err
}

func (r *Reader) tell(link host.Link, message []byte) error {
	if r.Chained == nil {
		return nil
	}
	return r.Chained(link, message)
}

func (r *Reader) rebuild(link host.Link, bases *[2][]byte, f *fields) ([]byte, error) {
	base := &bases[f.seat()]
	if *base, r.spare = applyDelta(r.spare[:0], *base, f), *base; f.broken {
		return nil, nil
	}
	r.digest.Add(*base)
	return *base, r.tell(link, *base)
}

func (r *Reader) takeAsked(f *fields) {
	d := &r.decision
	*d = Decision{Seat: f.seat(), Skipped: f.number() != 0, Clock: v2proto.Clock{RemainingMS: f.number(), MaxDecisionMS: f.number()}}
	d.Step, d.SeatStep = r.answered[0]+r.answered[1], r.answered[d.Seat]
	// The response is canonical, so the decision lies between these two keys.
	_, rest, _ := bytes.Cut(r.response, []byte(`,"seat_decision":`))
	d.JSON = rest[:max(0, bytes.LastIndex(rest, []byte(`,"step":`)))]
	count := int(f.number())
	d.Events = r.takeEvents(count)
	f.broken = f.broken || len(d.Events.referee) != count || !bytes.HasPrefix(d.JSON, []byte(`{"acting_seat":"`+d.Seat.String()))
}

// takeEvents returns at most count events, and leaves one that it cannot read.
func (r *Reader) takeEvents(count int) (events Events) {
	for range min(count, maxEvents) {
		more, f := events, fields{rest: r.events}
		if more.read(&f); f.broken {
			break
		}
		events, r.events = more, f.rest
	}
	return events
}

func (r *Reader) readEnd(body []byte) (*End, error) {
	end := new(End)
	if err := v2proto.Unmarshal(body, end); err != nil {
		return nil, damaged("end: %w", err)
	}
	return end, r.finish()
}

var errDigest = errors.New("its messages do not give the game's digest")

func (r *Reader) takeEnd(body []byte) error {
	end, err := r.readEnd(body)
	if err != nil {
		return err
	}
	if end.Events = r.takeEvents(maxEvents); len(r.events) > 0 || r.digest == nil {
		return damaged("its end is out of place")
	}
	if end.Adjudicated {
		r.digest.Adjudicate(end.Result)
	} else if told := new(v2proto.Result); v2proto.Unmarshal(r.response, told) != nil || *told != end.Result {
		return damaged("its result is not the engine's")
	}
	if r.digest.String() != end.Digest {
		return errDigest
	}
	if r.answered != [2]int{end.Seats[0].Steps, end.Seats[1].Steps} || end.Steps != r.answered[0]+r.answered[1] {
		return damaged("it does not hold the %d steps that it counts", end.Steps)
	}
	end.Views[0], end.Views[1], r.End = r.views[0], r.views[1], end
	return nil
}
