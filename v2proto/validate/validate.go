// Package validate is the live validator of spec 11.3: it checks each of an
// engine's responses against the rules V1 to V10 before a seat may see it.
package validate

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"github.com/sbhost/sbhost/v2proto"
	"github.com/sbhost/sbhost/v2proto/internal/form"
)

// Version names the validator's rules in a run's manifest.
const Version = "spellbench-live-validator/2.0"

// Rule is one row of the table in spec 11.3.
type Rule string

// The rules. Of several that a response breaks, the first is reported.
const (
	Schema       Rule = "V1"
	Seat         Rule = "V2"
	Counters     Rule = "V3"
	References   Rule = "V4"
	HiddenZones  Rule = "V5"
	FaceDown     Rule = "V6"
	Freshness    Rule = "V7"
	Declarations Rule = "V8"
	Context      Rule = "V9"
	Provenance   Rule = "V10"
)

func (r Rule) before(other Rule) bool {
	return len(r) < len(other) || len(r) == len(other) && r < other
}

// Violation is a broken rule. Its Detail may name hidden cards, so it is not for the agents.
type Violation struct {
	Rule   Rule
	Detail string
}

func (v *Violation) Error() string { return string(v.Rule) + ": " + v.Detail }

// Validator follows one game. Its memory grows only with the ids that the seats have seen.
type Validator struct {
	hello  *v2proto.EngineHello
	rules  *v2proto.Rules
	domain map[string]bool // the card name domain, once a decision needs it
	seats  [2]history
	groups int
	// encoder compares each record with a copy of its own, and so knows which are unchanged.
	encoder v2proto.Encoder

	// The decision being checked.
	seat      *history
	viewer    v2proto.Seat
	at        place
	violation *Violation

	// Storage kept between decisions.
	links            []link
	message, encoded []byte
	semantics        [][]byte
	hidden, previous []*v2proto.ObjectRef
}

// place is the part of a decision that a complaint is about.
type place struct {
	name  string
	index int // negative if name is not a list
}

// New returns a validator for a game of that engine under those rules.
func New(hello *v2proto.EngineHello, rules *v2proto.Rules) *Validator {
	return &Validator{hello: hello, rules: rules, seats: [2]history{{ids: map[string]int{}}, {ids: map[string]int{}}}}
}

// Check returns a [*Violation] or nil. It must see every response of the game
// in order, and takes each decision to be answered. A violation ends the game.
func (v *Validator) Check(r *v2proto.Response) (err error) {
	v.message, _, err = v.Encode(v.message[:0], r)
	return err
}

// Encode is [v2proto.Encoder.Encode] and Check in one, for a host that needs
// both. The bytes are those of the response also if it breaks a rule.
func (v *Validator) Encode(b []byte, r *v2proto.Response) (message, decision []byte, err error) {
	message, decision = v.encoder.Encode(b, r)
	return message, decision, v.check(r)
}

func (v *Validator) check(r *v2proto.Response) error {
	v.violation, v.at = nil, place{"seat_decision", -1}
	switch {
	case r.Invalid != nil:
		v.fail(Schema, "%v", r.Invalid)
	case r.Terminal != nil:
		v.terminal(r.Terminal)
	case r.Decision == nil:
		v.fail(Schema, "is missing")
	case !r.Decision.ActingSeat.Valid() || !r.Decision.Observation.Viewer.Valid():
		v.fail(Schema, "acting_seat or viewer is not a seat")
	default:
		v.decision(r.Decision)
	}
	if want := v.hello.Engine.Provenance(); r.Provenance != want {
		v.at = place{"provenance", -1}
		v.fail(Provenance, "is %.80q, but hello_ok said %.80q", r.Provenance, want)
	}
	if v.violation != nil {
		v.seats[0].forgetLists() // they are taken to have passed
		v.seats[1].forgetLists()
		return v.violation
	}
	return nil
}

// Groups returns the groups that both seats have completed, less those that a
// rewind abandoned: what a terminal's decision_count must be.
func (v *Validator) Groups() int { return v.groups }

func (v *Validator) decision(d *v2proto.SeatDecision) {
	v.seat, v.viewer = &v.seats[d.ActingSeat], d.Observation.Viewer
	if v.viewer != d.ActingSeat {
		v.fail(Seat, "%s acts, but the viewer is %s", d.ActingSeat, v.viewer)
	}
	v.counters(d)
	v.extensions(d.Extensions)
	v.links = v.links[:0]
	v.observation(&d.Observation)
	v.candidates(d.Candidates)
	v.context(d)
	v.resolveLinks()
}

func (v *Validator) extensions(extensions v2proto.Extensions) {
	if len(extensions) == 0 {
		return
	}
	v.at = place{"extensions", -1}
	for _, name := range slices.Sorted(maps.Keys(extensions)) {
		if canonical, err := v2proto.Canonicalize(extensions[name]); err != nil || !bytes.Equal(canonical, extensions[name]) {
			v.fail(Schema, "the payload of %.40q is not canonical JSON", name)
		}
		if !form.IsExtensionName(name) {
			v.fail(Schema, "%.40q is not of the form x_[a-z0-9_]+", name)
		}
		if !slices.Contains(v.rules.Extensions, name) {
			v.fail(Declarations, "%.40q is not enabled in the rules", name)
		}
	}
}

// fail keeps the first complaint under the lowest rule, so that one pass can check them all.
func (v *Validator) fail(rule Rule, format string, args ...any) {
	if v.violation != nil && !rule.before(v.violation.Rule) {
		return
	}
	where := v.at.name
	if v.at.index >= 0 {
		where = fmt.Sprintf("%s[%d]", where, v.at.index)
	}
	v.violation = &Violation{rule, where + ": " + fmt.Sprintf(format, args...)}
}

// need complains unless ok.
func (v *Validator) need(ok bool, rule Rule, complaint string) {
	if !ok {
		v.fail(rule, "%s", complaint)
	}
}
