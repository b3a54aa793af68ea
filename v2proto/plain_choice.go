package v2proto

import "bytes"

// readPlainChoice takes the answer that nearly every agent gives: the four
// members that a choice needs, in any order, and no others. It judges nothing,
// and leaves every other line to [ReadChoice].
func readPlainChoice(line []byte, id string) (pick int, ok bool) {
	var quoted [32]byte
	echo, t := appendString(quoted[:0], "", id), tokens(line)
	var seen [4]bool
	for _, before := range [len(seen)]string{"{", ",", ",", ","} {
		switch ok = t.take(before); {
		case !ok:
		case t.take(`"protocol"`):
			ok, seen[0] = t.take(":") && t.take(`"`+Protocol+`"`), true
		case t.take(`"request_id"`):
			ok, seen[1] = t.take(":") && t.take(string(echo)), true
		case t.take(`"response_type"`):
			ok, seen[2] = t.take(":") && t.take(`"choice"`), true
		case t.take(`"selection"`):
			ok, seen[3] = t.take(":") && t.take("{") && t.take(`"candidate_id"`) && t.take(":") && t.index(&pick) && t.take("}"), true
		}
		if !ok {
			return 0, false
		}
	}
	return pick, seen == [...]bool{true, true, true, true} && t.take("}") && len(t) == 0
}

// tokens is the rest of a line, where one space may precede each token.
type tokens []byte

func (t *tokens) take(token string) bool {
	rest := bytes.TrimPrefix(*t, []byte(" "))
	if len(rest) < len(token) || string(rest[:len(token)]) != token {
		return false
	}
	*t = rest[len(token):]
	return true
}

// index takes a number of up to four digits.
func (t *tokens) index(n *int) bool {
	rest, digits := bytes.TrimPrefix(*t, []byte(" ")), 0
	for *n = 0; digits < min(len(rest), 4) && rest[digits]-'0' <= 9; digits++ {
		*n = *n*10 + int(rest[digits]-'0')
	}
	*t = rest[digits:]
	return digits == 1 || digits > 1 && rest[0] != '0'
}
