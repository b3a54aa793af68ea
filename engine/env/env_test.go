package env_test

import (
	"testing"

	"github.com/sbhost/sbhost/v2proto"
	"github.com/sbhost/sbhost/v2proto/validate"
)

func TestEveryPairingPassesTheValidator(t *testing.T) {
	eachGame(t, 2*len(hello.Catalog), func(t *testing.T, g *table) {
		validator := validate.New(hello, &g.reset.Rules)
		for {
			if err := validator.Check(g.response); err != nil {
				t.Fatalf("%v\n%s", err, encode(g.response))
			}
			if end := g.response.Terminal; end != nil {
				if end.Classification != v2proto.ClassNatural || end.DecisionCount != validator.Groups() || end.Check() != nil {
					t.Fatalf("the game ended with %+v after %d groups", end, validator.Groups())
				}
				return
			}
			g.step(g.pick())
		}
	})
}
