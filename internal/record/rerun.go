package record

import (
	"context"
	"errors"

	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
)

// Defer is for a game on the built-in engine whose record will most likely be discarded.
// Taking in the responses is a tenth of the host's work. So the recorder notes only the
// picks, and if it must write after all, it plays them again. Call it before the game.
func (r *Recorder) Defer() { r.rerun = &rerun{env: env.New(), reset: r.match.Reset()} }

// A rerun is a second copy of a game, which follows the first only when asked.
type rerun struct {
	gaps  []int // where the waiting entries lack a response
	picks []int // those that it has yet to follow

	env     *env.Env
	reset   *v2proto.Reset
	last    *v2proto.Response
	encoder v2proto.Encoder
	message []byte
}

// fill appends the entries, with a response in each gap.
func (g *rerun) fill(dst, entries []byte, appendResponse func(dst, message []byte) []byte) ([]byte, error) {
	done := 0
	for _, gap := range g.gaps {
		if err := g.advance(); err != nil {
			return dst, err
		}
		dst, done = appendResponse(append(dst, entries[done:gap]...), g.message), gap
	}
	return append(dst, entries[done:]...), nil
}

// advance sets message to the next response.
func (g *rerun) advance() (err error) {
	if g.last == nil {
		g.last, err = g.env.Reset(context.Background(), g.reset)
	} else {
		g.last, err = g.env.Step(context.Background(), g.last.Pick(g.picks[0]))
		g.picks = g.picks[1:]
	}
	if refusal, ok := errors.AsType[*v2proto.Error](err); ok {
		g.message = v2proto.AppendCanonical(g.message[:0], refusal)
		return nil
	}
	if err == nil {
		g.message, _ = g.encoder.Encode(g.message[:0], g.last)
	}
	return err
}
