package v2proto

// scanChoice takes the answer that nearly every agent gives: the four
// members that a choice needs, in any order, and no others. It judges nothing,
// and leaves every other line to [ReadChoice].
func scanChoice(line []byte, id string) (pick int, ok bool) {
	s := &scanner{rest: line}
	var seen [4]bool
	for _, before := range [len(seen)]string{"{", ",", ",", ","} {
		switch s.tokens(before); {
		case s.take(`"protocol"`):
			s.tokens(":", `"`+Protocol+`"`)
			seen[0] = true
		case s.take(`"request_id"`):
			s.tokens(":")
			seen[1] = s.text("") == id && id != ""
		case s.take(`"response_type"`):
			s.tokens(":", `"choice"`)
			seen[2] = true
		case s.take(`"selection"`):
			s.tokens(":", "{", `"candidate_id"`, ":")
			pick, seen[3] = s.number(""), true
			s.tokens("}")
		}
	}
	return pick, seen == [...]bool{true, true, true, true} && s.end("}")
}

// tokens expects each in turn. One space may follow each, as Python writes JSON.
func (s *scanner) tokens(tokens ...string) {
	for _, token := range tokens {
		s.expect(token)
		s.take(" ")
	}
}
