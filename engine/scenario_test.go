package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/enginetest"
)

func TestScenarios(t *testing.T) { enginetest.Run(t, "testdata/*.txt") }

// The scenarios reach questions that random games rarely do.
func TestScenarioQuestionsArePosedAgainFromTheState(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, files := range []string{"testdata/*.txt", "cards/testdata/*.txt"} {
		scenarios, err := enginetest.Load(files)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range scenarios {
			// The tests that own the scenarios report their failures.
			_, _ = s.Play(enginetest.Observer{Decision: func(g *engine.Game) {
				if got, want := picks(g.Snapshot(nil).Sample(random)), picks(g); !slices.Equal(got, want) {
					t.Errorf("%s: a sampled world offers %q, not %q", s.Name, got, want)
				}
			}})
		}
	}
}

func picks(g *engine.Game) []string {
	var words []string
	for _, a := range g.Actions() {
		words = append(words, enginetest.Describe(g, a))
	}
	return words
}

// Spec 7.1: the order of hidden cards must not tell where they lie.
func TestSearchedCardsAreOfferedByName(t *testing.T) {
	g, err := enginetest.NewGame(`p0 battlefield: Twisted Landscape; p0 library: Mountain, Swamp, Forest
		activate Twisted Landscape; resolve`)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := picks(g), []string{"select Forest", "select Mountain", "select Swamp", "done"}; !slices.Equal(got, want) {
		t.Errorf("offers %q", got)
	}
}
