package v2proto

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"
)

// ReadAgentHello reads an agent's answer to the [Hello] with the given id. It
// fails as [ReadChoice] does.
func ReadAgentHello(line []byte, id string) (*AgentHello, error) {
	hello := new(AgentHello)
	reply, err := readAgentReply(line, id, hello)
	if err != nil {
		return nil, err
	}
	if requires := reply.Get("requires"); requires.Exists() && !requires.IsObject() {
		return nil, fmt.Errorf("requires is %s, not an object", shown(requires))
	}
	for _, path := range [...]string{"requires.observation", "requires.extensions", "extensions_accepted"} {
		if list := reply.Get(path); list.Exists() && !isStringList(list) {
			return nil, fmt.Errorf("%s is %s, not a list of strings", path, shown(list))
		}
	}
	if err := Unmarshal(line, hello); err != nil {
		return nil, err
	}
	if hello.Bot.Name == "" || hello.Bot.Version == "" {
		return nil, errors.New("bot needs a name and a version, both strings that are not empty")
	}
	return hello, nil
}

func isStringList(list gjson.Result) bool {
	for _, element := range list.ForEach {
		if element.Type != gjson.String {
			return false
		}
	}
	return list.IsArray()
}

// ReadAck reads an agent's answer to the [GameStart] or [GameOver] with the
// given id. It fails as [ReadChoice] does.
func ReadAck(line []byte, id string) error {
	_, err := readAgentReply(line, id, &Ack{})
	return err
}

// ReadChoice reads an agent's answer to the [Choose] with the given id. The
// line must be strict JSON throughout, but unknown fields are ignored (spec 10).
//
// If the agent sent an error response, the failure is that [*Error] and the
// cause is [CauseAgentError]. Any other failure is [CauseMalformedResponse].
func ReadChoice(line []byte, id string) (Choice, error) {
	if pick, ok := scanChoice(line, id); ok {
		return Choice{CandidateID: pick}, nil
	}
	reply, err := readAgentReply(line, id, (*Choice)(nil))
	if err != nil {
		return Choice{}, err
	}
	selection := reply.Get("selection")
	if !selection.IsObject() {
		return Choice{}, fmt.Errorf("selection is %s, not an object", shown(selection))
	}
	var choice Choice
	var picked gjson.Result
	for key, value := range selection.ForEach {
		switch key.Str {
		case "candidate_id":
			picked = value
		case "seat_step":
			choice.SeatStep = jsontext.Value(value.Raw)
		case "semantic_echo":
			choice.SemanticEcho = jsontext.Value(value.Raw)
		}
	}
	if picked.Type != gjson.Number {
		return Choice{}, fmt.Errorf("selection.candidate_id is %s, not an integer", shown(picked))
	}
	choice.CandidateID = int(min(max(picked.Int(), math.MinInt), math.MaxInt))
	return choice, nil
}

func readAgentReply(line []byte, id string, want Message) (gjson.Result, error) {
	if err := CheckJSON(line); err != nil {
		return gjson.Result{}, err
	}
	e, err := readEnvelope(line, responseType)
	if err == nil {
		err = e.checkProtocol()
	}
	refused := e.name.Str == "error"
	// An agent that could not read the request cannot echo its id (spec 4.1).
	echoed := e.id.Type == gjson.String && (e.id.Str == id || refused && e.id.Str == "")
	switch {
	case err != nil:
	case !echoed:
		err = fmt.Errorf("request_id is %s, not %q", shown(e.id), id)
	case refused:
		err = readAgentError(e.whole.Get("error"))
	case e.name.Str != TypeOf(want):
		err = fmt.Errorf("response_type is %s, not %q", shown(e.name), TypeOf(want))
	}
	return e.whole, err
}

func readAgentError(body gjson.Result) error {
	code, message := body.Get("code"), body.Get("message")
	if code.Type != gjson.String || message.Type != gjson.String {
		return errors.New("an error response needs error.code and error.message, both strings")
	}
	return &Error{Code(code.Str), message.Str}
}

// Check reports why the choice is an invalid selection for the decision (spec 10.3).
func (c Choice) Check(d *SeatDecision) error {
	if c.CandidateID < 0 || c.CandidateID >= len(d.Candidates) {
		return fmt.Errorf("candidate_id is %d, but the candidates are 0 to %d", c.CandidateID, len(d.Candidates)-1)
	}
	if c.SeatStep != nil && !echoes(c.SeatStep, strconv.AppendInt(nil, int64(d.SeatStep), 10)) {
		return fmt.Errorf("seat_step is %.60s, but the decision's is %d", c.SeatStep, d.SeatStep)
	}
	if c.SemanticEcho != nil && !echoes(c.SemanticEcho, d.Candidates[c.CandidateID].Semantic.AppendJSON(nil)) {
		return fmt.Errorf("semantic_echo is not the semantic of candidate %d", c.CandidateID)
	}
	return nil
}

func echoes(echo, want []byte) bool {
	if bytes.Equal(echo, want) {
		return true
	}
	canonical, err := Canonicalize(echo)
	return err == nil && bytes.Equal(canonical, want)
}
