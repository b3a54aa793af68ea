package v2proto

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"
)

// Strict decoding reads a message leniently, encodes it again, and compares the
// result with the canonical form of the line. An unknown field, a missing one
// and a misplaced null all show as a difference, so the schema is stated once.

var errNotObject = errors.New("the line is not a JSON object")

// DecodeEngineRequest strictly reads a line that a host sent to an engine: a
// [*Hello], [*Reset], [*Step], [*ValidateDeck] or [*ProbeResample]. A failure is
// the [*Error] to answer with, under the returned id.
func DecodeEngineRequest(line []byte) (id string, m Message, err error) {
	canonical, err := Canonicalize(line)
	if err != nil {
		return "", nil, &Error{CodeMalformedJSON, err.Error()}
	}
	id, m, err = openRequest(canonical, &Hello{}, &Reset{}, &Step{}, &ValidateDeck{}, &ProbeResample{})
	if err != nil {
		return id, nil, err
	}
	if err = Unmarshal(canonical, m); err == nil {
		err = cmp.Or(difference(canonical, appendMessage(nil, Some(id), m)), m.(interface{ check() error }).check())
	}
	if err != nil {
		return id, nil, &Error{CodeMalformedRequest, err.Error()}
	}
	return id, m, nil
}

// DecodeAgentRequest leniently reads a line that a host sent to an agent: a
// [*Hello], [*GameStart], [*Choose] or [*GameOver]. A failure is the [*Error]
// to answer with, under the returned id.
func DecodeAgentRequest(line []byte) (id string, m Message, err error) {
	if id, choose, ok := scanChoose(line); ok {
		return id, choose, nil
	}
	if !jsontext.Value(line).IsValid(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)) {
		return "", nil, &Error{CodeMalformedJSON, syntaxError(line).Error()}
	}
	id, m, err = openRequest(line, &Hello{}, &GameStart{}, &Choose{}, &GameOver{})
	if err != nil {
		return id, nil, err
	}
	if err = Unmarshal(line, m); err == nil {
		const noGame = "game_id is missing"
		switch m := m.(type) {
		case *GameStart:
			err = need(m.GameID != "", noGame)
		case *Choose:
			err = cmp.Or(need(m.GameID != "", noGame), need(m.Decision != nil && len(m.Decision.Candidates) > 0, "there are no candidates"))
		case *GameOver:
			err = need(m.GameID != "", noGame)
		}
	}
	if err != nil {
		return id, nil, &Error{CodeMalformedRequest, err.Error()}
	}
	return id, m, nil
}

// openRequest checks the envelope of valid JSON, and picks the message that it names.
func openRequest(data []byte, known ...Message) (id string, m Message, err error) {
	e, err := readEnvelope(data, requestType)
	switch {
	case err != nil:
		return "", nil, &Error{CodeMalformedRequest, err.Error()}
	case e.id.Str == "":
		return "", nil, &Error{CodeMalformedRequest, "request_id must be a string that is not empty"}
	case e.protocol.Type != gjson.String:
		return e.id.Str, nil, &Error{CodeMalformedRequest, e.checkProtocol().Error()}
	case e.protocol.Str != Protocol:
		return e.id.Str, nil, &Error{CodeProtocolMismatch, e.checkProtocol().Error()}
	}
	for _, m := range known {
		if TypeOf(m) == e.name.Str {
			return e.id.Str, m, nil
		}
	}
	return e.id.Str, nil, Errorf(CodeMalformedRequest, "request_type is %s, which this role does not serve", shown(e.name))
}

type envelope struct{ whole, name, protocol, id gjson.Result }

func readEnvelope(data []byte, typeKey string) (envelope, error) {
	e := envelope{whole: gjson.ParseBytes(data)}
	if !e.whole.IsObject() {
		return e, errNotObject
	}
	for key, value := range e.whole.ForEach {
		switch key.Str {
		case typeKey:
			e.name = value
		case "protocol":
			e.protocol = value
		case "request_id":
			e.id = value
		}
	}
	e.id.Str = strings.Clone(e.id.Str) // a kept id must not keep the whole line
	return e, nil
}

func (e *envelope) checkProtocol() error {
	if e.protocol.Str != Protocol {
		return fmt.Errorf("protocol is %s, not %q", shown(e.protocol), Protocol)
	}
	return nil
}

// shown returns a value, shortened for a complaint.
func shown(v gjson.Result) string {
	if !v.Exists() {
		return "missing"
	}
	return fmt.Sprintf("%.60s", v.Raw)
}

// DecodeEngineReply strictly reads a line that an engine sent: an
// [*EngineHello], [*Response], [*DeckOK] or [*Error]. The caller must compare
// the id, which is empty if there is none, as in a message stored for a digest.
//
// A seat decision of the wrong shape is no failure, but a [Response] whose
// Invalid is set. Its values are for package validate to check.
func DecodeEngineReply(line []byte) (id string, m Message, err error) {
	if id, response, ok := scanResponse(line); ok {
		return id, response, nil
	}
	canonical, err := Canonicalize(line)
	if err != nil {
		return "", nil, err
	}
	if id, response, ok := scanResponse(canonical); ok {
		return id, response, nil
	}
	return decodeReply(canonical)
}

func decodeReply(canonical []byte) (id string, m Message, err error) {
	e, err := readEnvelope(canonical, responseType)
	if err == nil {
		err = e.checkProtocol()
	}
	if err == nil {
		m, err = decodeReplyBody(&e, canonical)
	}
	if err == nil {
		encoded := appendMessage(make([]byte, 0, len(canonical)), Opt[string]{e.id.Str, e.id.Exists()}, m)
		err = cmp.Or(difference(canonical, encoded), checkReply(m))
	}
	if err != nil {
		return e.id.Str, nil, err
	}
	return e.id.Str, m, nil
}

func decodeReplyBody(e *envelope, canonical []byte) (Message, error) {
	switch e.name.Str {
	case "hello_ok":
		hello := new(EngineHello)
		return hello, Unmarshal(canonical, hello)
	case "decision":
		return decodeDecision(e.whole)
	case "terminal":
		var body terminalBody
		err := Unmarshal(canonical, &body)
		return &Response{GameID: body.GameID, Terminal: &body.Terminal, Provenance: body.Provenance}, err
	case "deck_ok":
		return &DeckOK{}, nil
	case "error":
		refusal := new(Error)
		return refusal, Unmarshal(canonical, &errorBody{refusal})
	}
	return nil, fmt.Errorf("response_type is %s, which is no answer of a v2.0 engine", shown(e.name))
}

func checkReply(m Message) error {
	switch m := m.(type) {
	case *EngineHello:
		return m.check()
	case *Response:
		if m.Terminal != nil {
			return m.Terminal.Check()
		}
		return need(m.Step >= 0, "step must not be negative")
	case *Error:
		if !slices.Contains(engineCodes, m.Code) {
			return fmt.Errorf("%.60q is not an engine's error code", m.Code)
		}
	}
	return nil
}

var engineCodes = []Code{
	CodeMalformedJSON, CodeMalformedRequest, CodeProtocolMismatch, CodeRequestIDReuseMismatch, CodeStepBeforeReset,
	CodeGameAlreadyActive, CodeGameIDMismatch, CodeExpectedStepMismatch, CodeCandidateIDOutOfRange,
	CodeSemanticEchoMismatch, CodeUnsupportedFormat, CodeUnsupportedDeck, CodeDeckIDMismatch, CodeUnsupportedRule,
	CodeUnsupportedRequest, CodeProbeRefused, CodeGameAlreadyTerminal,
}

func decodeDecision(whole gjson.Result) (Message, error) {
	fields := whole.Map()
	if !fields["seat_decision"].IsObject() || !fields["provenance"].IsObject() {
		return nil, errors.New("seat_decision and provenance must be objects")
	}
	received := []byte(fields["seat_decision"].Raw)
	r := &Response{GameID: strings.Clone(fields["game_id"].Str), Step: int(fields["step"].Int()), received: received}
	if err := Unmarshal([]byte(fields["provenance"].Raw), &r.Provenance); err != nil {
		return nil, fmt.Errorf("provenance/%w", err)
	}
	d := new(SeatDecision)
	if r.Invalid = Unmarshal(received, d); r.Invalid != nil {
		return r, nil
	}
	if encoded := d.AppendJSON(make([]byte, 0, len(received))); bytes.Equal(encoded, received) {
		r.received = nil
	} else {
		r.Invalid = cmp.Or(unknownKind(d), difference(received, encoded))
	}
	if r.Invalid == nil {
		r.Decision = d
	}
	return r, nil
}

// unknownKind gives a better reason than the first of that kind's fields being unknown.
func unknownKind(d *SeatDecision) error {
	for i := range d.Candidates {
		if s := &d.Candidates[i].Semantic; !s.Kind.Valid() {
			return fmt.Errorf("candidates/%d/semantic/%w", i, s.Check())
		}
	}
	return nil
}
