package host

import (
	"context"
	"errors"

	"github.com/sbhost/sbhost/v2proto"
)

// An Environment is a rules engine with one game at a time.
//
// A seat's decision stays unchanged until that seat's next one, and its memory
// is never used for another game. When engine_step_ms passes or the host stops,
// ctx ends. Any error halts the game; a [*v2proto.Error] is the engine's own refusal.
//
// Two methods are optional. Prepare(ctx) error runs before Reset, and keeps its
// own time limit. Discard() runs when the host halts a game or gives it no result.
type Environment interface {
	// Reset starts a game, and drops an unfinished one.
	Reset(ctx context.Context, reset *v2proto.Reset) (*v2proto.Response, error)
	Step(ctx context.Context, step *v2proto.Step) (*v2proto.Response, error)
}

// An Environment wraps these in its errors to give a halt its reason.
var (
	ErrEngineTransport = errors.New("the engine is gone")
	ErrEngineMalformed = errors.New("the engine's answer is malformed")
)
