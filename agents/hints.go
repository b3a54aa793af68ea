package agents

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/sbhost/sbhost/v2proto"
)

// hintFor names the usual mistake behind a malformed answer to request id.
func hintFor(err error, answer []byte, id string) string {
	const logging = "stdout carries only answers, one a request; send logging to stderr"
	text := bytes.TrimSpace(answer)
	switch {
	case len(text) == 0:
		return "a blank line counts as an answer; end each answer with exactly one newline"
	case bytes.HasPrefix(text, []byte("\ufeff")), !utf8.Valid(text):
		return "write UTF-8, without a byte-order mark"
	case string(text) == "{":
		return "write each answer on one line, without indenting"
	case bytes.HasPrefix(text, []byte("{'")):
		return "that is a Python dict; print json.dumps of it"
	case text[0] != '{':
		return logging
	case !bytes.Contains(text, []byte(`"re`)) && gjson.ValidBytes(text):
		return "an answer needs response_type, protocol and request_id; " + logging
	case errors.Is(err, v2proto.ErrNotInteger), bytes.Contains(text, []byte(": NaN")):
		return "a float is refused anywhere in an answer, even 1.0; send an integer or a string"
	case !gjson.ValidBytes(text):
		return ""
	case gjson.GetBytes(text, "request_type").Exists() && !gjson.GetBytes(text, "response_type").Exists():
		return "that is the request; " + logging
	case gjson.GetBytes(text, "protocol").Str != v2proto.Protocol:
		return `every answer needs "protocol":"` + v2proto.Protocol + `"`
	case gjson.GetBytes(text, "request_id").Str != id:
		return "copy the request's request_id, and answer each request exactly once"
	case gjson.GetBytes(text, "response_type").Str == "choice":
		return `a choice needs "selection":{"candidate_id":N}, where N is an integer`
	}
	return ""
}
