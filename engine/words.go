package engine

import (
	"cmp"
	"fmt"
	"strings"
)

// describe words a target requirement and a list of effects as sentences, the first in lower case.
func describe(target Target, effects []Effect) string {
	var sentences []string
	if target.Max() > 0 {
		sentences = append(sentences, "target "+target.String()+".")
	}
	for _, effect := range effects {
		sentences = append(sentences, effect.String()+".")
	}
	for i, sentence := range sentences {
		if target.Players != NoPlayer {
			sentence = strings.ReplaceAll(sentence, TargetController.String(), "the target or its controller")
		}
		if target.Max() > 1 {
			sentence = strings.ReplaceAll(sentence, Targets.String(), "each target")
		}
		if i > 0 {
			sentence = capital(sentence)
		}
		sentences[i] = sentence
	}
	return strings.Join(sentences, " ")
}

// clause words a list of effects as part of a sentence.
func clause(effects []Effect) string {
	parts := make([]string, len(effects))
	for i, effect := range effects {
		_, conditional := effect.(If)
		parts[i] = when(i > 0, "and then"+when(conditional, ",")+" ") + effect.String()
	}
	return strings.Join(parts, " ")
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
	p, perPower := rate(power)
	t, perToughness := rate(toughness)
	sizes := []string{fmt.Sprintf("%+d/%+d%s", p, t, cmp.Or(perPower, perToughness))}
	if p != 0 && t != 0 && perPower != perToughness {
		sizes = []string{fmt.Sprintf("%+d/+0%s", p, perPower), fmt.Sprintf("+0/%+d%s", t, perToughness)}
	}
	return append(sizes, keywords.Names()...)
}

// rate splits an amount into a number and words such as " per Elf", which a fixed amount lacks.
func rate(amount Amount) (n int32, per string) {
	switch a := amount.(type) {
	case N:
		return int32(a), ""
	case Count:
		return max(a.Times, 1), " per " + a.Of.noun() + a.Of.qualifiers() + when(a.Of.Zone == Battlefield && a.Of.Whose == Anyones, " in play")
	case Quantity:
		return 1, " per " + [...]string{
			PaidManaValue: "point of mana value of what paid the extra cost", CardsDrawn: "card that you drew this turn",
			CountersOnThis: "+1/+1 counter on this",
		}[a]
	}
	return 0, ""
}

// quantity words an amount of something that is not counted in pieces, such as damage.
func quantity(amount Amount, what string) string {
	n, per := rate(amount)
	return fmt.Sprintf("%d %s%s", n, what, per)
}

// counted words n things, and one with its article.
func counted(n int32, noun string) string {
	if n != 1 {
		return plural(n, noun)
	}
	return "a" + when(strings.ContainsAny(noun[:1], "aeiouAEIOU"), "n") + " " + noun
}

// libraryTop words the top n cards of your library.
func libraryTop(n int32) string {
	if n == 1 {
		return "your library's top card"
	}
	return "your library's top " + plural(n, "card")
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
