package network_test

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/sbhost/sbhost/agents/bots/internal/network"
)

// outputs.json is written by PyTorch, together with the weights.
type output struct {
	network.Side
	Policy []float64
	// Value is that of this side against the one before it.
	Value float64
}

func outputs(tb testing.TB) (cases []output) {
	data, err := os.ReadFile("testdata/outputs.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases) < 10 {
		tb.Fatalf("%d cases: %v", len(cases), err)
	}
	return cases
}

func TestGivesPyTorchsOutputs(t *testing.T) {
	e, cases := network.Embedded().Borrow(), outputs(t)
	for i, want := range cases {
		if got := e.Value(&[2]network.Side{want.Side, cases[(i+len(cases)-1)%len(cases)].Side}); !(math.Abs(got-want.Value) < 1e-4) {
			t.Errorf("position %d has the value %v, not %v", i, got, want.Value)
		}
		scores, sum := e.Scores(want.View), 0.0
		for _, score := range scores {
			sum += math.Exp(float64(score))
		}
		for j, chance := range want.Policy {
			if got := math.Exp(float64(scores[j])) / sum; !(math.Abs(got-chance) < 1e-4) {
				t.Errorf("decision %d gives candidate %d %v, not %v", i, j, got, chance)
			}
		}
	}
}

func TestWhatAnEvaluatorHasSeenChangesNothing(t *testing.T) {
	e, view := network.Embedded().Borrow(), outputs(t)[0].View
	want := slices.Clone(e.Scores(view))
	// One table has more distinct objects than an evaluator remembers.
	for _, size := range []int{3000, 3000, 10_000} {
		crowded := view.Clone()
		for i := range size {
			o := view.Objects[len(view.Objects)-1]
			o[len(o)-1], o[len(o)-2], o[len(o)-3] = int8(i), int8(i>>8), int8(size)
			crowded.Cards, crowded.Objects = append(crowded.Cards, 0), append(crowded.Objects, o)
		}
		if score := float64(e.Scores(crowded)[0]); math.IsNaN(score) || math.IsInf(score, 0) {
			t.Errorf("a table of %d has the score %v", size, score)
		}
		if got := e.Scores(view); !slices.Equal(got, want) {
			t.Errorf("after a table of %d, the scores are %v, not %v", size, got, want)
		}
	}
}

func BenchmarkPolicy(b *testing.B) {
	e, cases := network.Embedded().Borrow(), outputs(b)
	for i := 0; b.Loop(); i++ {
		e.Scores(cases[i%len(cases)].View)
	}
}
