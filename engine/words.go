package engine

import (
	"fmt"
	"strings"
)

// describe words a target requirement and a list of effects as sentences.
func describe(target Target, effects []Effect) string {
	var sentences []string
	if target.Max() > 0 {
		sentences = append(sentences, "Target: "+target.String()+".")
	}
	for _, effect := range effects {
		sentences = append(sentences, capital(effect.String())+".")
	}
	return strings.Join(sentences, " ")
}

// clause words a list of effects as part of a sentence.
func clause(effects []Effect) string {
	parts := make([]string, len(effects))
	for i, effect := range effects {
		parts[i] = effect.String()
	}
	return strings.Join(parts, ", then ")
}

// does words an action as an order to "you", and as a statement of anyone else.
func does(who Role, verb, rest string) string {
	if who != You {
		verb = who.String() + " " + verb + when(strings.HasSuffix(verb, "ch"), "e") + "s"
	}
	return verb + " " + rest
}

func boost(power, toughness Amount, keywords Keywords) []string {
	if power == nil && toughness == nil {
		return keywords.Names()
	}
	p, fixedPower := orZero(power).(N)
	t, fixedToughness := orZero(toughness).(N)
	size := fmt.Sprintf("%+d/%+d", p, t)
	if !fixedPower || !fixedToughness {
		size = "+N/+N (N is " + orZero(power).String() + ")"
	}
	return append([]string{size}, keywords.Names()...)
}

func orZero(amount Amount) Amount {
	if amount == nil {
		return N(0)
	}
	return amount
}

// quantity words an amount of something that is not counted in pieces, such as damage.
func quantity(amount Amount, what string) string {
	if _, fixed := amount.(N); fixed {
		return amount.String() + " " + what
	}
	return what + " (" + amount.String() + ")"
}

func plural(n int32, noun string) string { return fmt.Sprintf("%d %s%s", n, noun, when(n != 1, "s")) }

func list(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

func label(keyword Keywords) string {
	return when(keyword != 0, capital(strings.Join(keyword.Names(), ", "))+" - ")
}

func capital(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
