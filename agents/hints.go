package agents

import (
	"bytes"
	"errors"
	"regexp"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/sbhost/sbhost/v2proto"
)

const loggingHint = "stdout carries only answers, one a request; send logging to stderr"

// notANumber matches what Python's json module writes for such floats.
var notANumber = regexp.MustCompile(`[:,\[] ?(NaN|-?Infinity)\b`)

// hintFor names the usual mistake behind a malformed answer to request id.
func hintFor(err error, answer []byte, id string) string {
	text := bytes.TrimSpace(answer)
	starts := func(prefix string) bool { return bytes.HasPrefix(text, []byte(prefix)) }
	switch {
	case len(text) == 0:
		return "a blank line counts as an answer; end each answer with exactly one newline"
	case starts("\ufeff"), !utf8.Valid(text):
		return "write UTF-8, without a byte-order mark"
	case string(text) == "{":
		return "write each answer on one line, without indenting"
	case !bytes.Contains(text, []byte("response_type")):
		if starts("{") {
			return "an answer needs response_type, protocol and request_id; " + loggingHint
		}
		return loggingHint
	case starts("{'"):
		return "that is a Python dict; print json.dumps of it"
	case starts("b'{"):
		return "that is how Python prints bytes; print the string, or write to sys.stdout.buffer"
	case starts(`"{`):
		return "the answer is encoded twice; turn it into JSON only once"
	case !starts("{"):
		return loggingHint
	case errors.Is(err, v2proto.ErrNotInteger), notANumber.Match(text):
		return "a float is refused anywhere in an answer, even 1.0; send an integer or a string"
	case v2proto.CheckJSON(text) != nil:
		return "" // the problem says it all
	}
	return shapeHint(gjson.ParseBytes(text), id)
}

func shapeHint(answer gjson.Result, id string) string {
	switch {
	case answer.Get("protocol").Str != v2proto.Protocol:
		return `every answer needs "protocol":"` + v2proto.Protocol + `"`
	case answer.Get("request_id").Str != id:
		return "copy the request's request_id, and answer each request exactly once"
	}
	return `hello takes "hello_ok" with "bot":{"name":"mybot","version":"1"}; ` +
		`choose takes "choice" with "selection":{"candidate_id":N}, where N is an integer; the others take "ack"`
}
