package env

import (
	"runtime"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/v2proto"
)

// Episode is the game that [Env] would play, for training. It takes the forced picks itself, and builds
// a decision only when asked, as a message or as arrays. It is not safe for concurrent use.
type Episode struct{ game *game }

// Reset starts a game in the memory of the last one, if there was any, and plays up to its first real choice.
func (e *Episode) Reset(reset *v2proto.Reset) error {
	g, config, err := newGame(reset)
	if err != nil {
		return err
	}
	if e.game == nil {
		g.start(config, nil)
	} else {
		g.Game = e.game.Game
		g.Restart(config)
	}
	e.game = g
	e.skipForced()
	return nil
}

// Result returns how the game ended, and whether it has. Seat, Actions, Take, Decision and Snapshot are for a game that goes on.
func (e *Episode) Result() (result v2proto.Result, over bool) { return e.game.result() }

// Seat returns who decides.
func (e *Episode) Seat() v2proto.Seat { return v2proto.Seat(e.game.Decision().Seat) }

// Actions returns, for each candidate, its index among the actions of [Episode.Game].
func (e *Episode) Actions() []int { return e.game.deciding().actions }

// Take answers with a candidate, and plays up to the next real choice or the end.
func (e *Episode) Take(candidate int) {
	e.warmUp()
	e.game.take(e.Actions()[candidate])
	e.skipForced()
}

// warmUp reads the objects in sight. Among hundreds of games they have left the cache, and a short loop waits for
// many at once. That takes up to a tenth off a step.
func (e *Episode) warmUp() {
	g, sum := e.game.Game, uint32(0)
	for seat := range engine.NoSeat {
		for _, zone := range [...]engine.Zone{engine.Battlefield, engine.Hand, engine.Graveyard} {
			for _, id := range g.Zone(seat, zone) {
				o := g.Object(id)
				sum += uint32(o.Keywords) + uint32(o.ExiledBy)
			}
		}
	}
	runtime.KeepAlive(sum)
}

func (e *Episode) skipForced() {
	g := e.game
	for len(g.Actions()) == 1 && !g.capped() {
		g.take(0)
	}
	if !g.Over() {
		g.deciding().face(g.Game)
	}
}

// Steps returns how many picks have been taken, the forced ones included.
func (e *Episode) Steps() int {
	steps, _ := e.game.counts()
	return steps
}

// Arrays returns the game as a seat sees it, also after the end. It has candidates if the rules ask that seat.
func (e *Episode) Arrays(encoder *Encoder, seat v2proto.Seat) *arrays.Decision {
	g := e.game
	if g.Over() || e.Seat() != seat {
		return encoder.encodeView(g.seats[seat].sight, g.Game)
	}
	return encoder.encode(g.seats[seat].sight)
}

// Decision returns the decision as the protocol has it, without extensions. It holds until the seat's next call.
func (e *Episode) Decision() *v2proto.SeatDecision { return e.game.pose() }

// Snapshot returns what the deciding seat knows.
func (e *Episode) Snapshot() *engine.Snapshot { return e.game.snapshot() }

// Game returns the game itself, with all its hidden cards. It is read-only.
func (e *Episode) Game() *engine.Game { return e.game.Game }
