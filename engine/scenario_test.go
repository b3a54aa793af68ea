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

func TestPlayAllocatesNothing(t *testing.T) {
	start, err := enginetest.NewGame(`p0 battlefield: Troll of Khazad-dûm, Skeleton Token, Saruli Caretaker, Llanowar Elves, 3 Swamp
		p0 hand: Fanatical Offering, Mesmeric Fiend; p1 battlefield: 4 Grizzly Bears; p1 hand: Ponder`)
	if err != nil {
		t.Fatal(err)
	}
	g, source := new(engine.Game), rand.NewPCG(0, 0)
	random := rand.New(source)
	play := func() {
		for seed := range uint64(20) {
			source.Seed(seed, 0)
			for g.CopyFrom(start); !g.Over(); {
				g.Apply(random.IntN(len(g.Actions())))
			}
		}
	}
	if n := testing.AllocsPerRun(1, play); n != 0 {
		t.Errorf("games that were played before allocate %v times", n)
	}
}
