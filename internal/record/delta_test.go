package record

import (
	"math/rand/v2"
	"testing"
)

func TestSkipEndsWhereAPlainScanDoes(t *testing.T) {
	const alphabet = "{{[[}],,\"a\xfb\xfd;=|"
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		text, toComma := make([]byte, random.IntN(80)), random.IntN(2) == 0
		for i := range text {
			text[i] = alphabet[random.IntN(len(alphabet))]
		}
		want := 0
		for depth := 0; want < len(text); want++ {
			if depth += int(nesting[text[want]]); depth < 0 || depth == 0 && toComma && text[want] == ',' {
				break
			}
		}
		if got := skip(text, 0, toComma); got != want {
			t.Fatalf("skip(%q, %v) = %d, want %d", text, toComma, got, want)
		}
	}
}
