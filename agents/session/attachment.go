package session

import (
	"bytes"
	"context"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/agents/internal/gate"
)

// attachment is a bot's hold on a seat. The seat may pass to someone else, so
// the bot gets nothing through which it could see the game after revoke.
type attachment struct {
	agents.Agent
	name   string // from its hello
	window *agents.Window
}

func attach(player agents.Player, seat *agents.Window) *attachment {
	return &attachment{Agent: player.NewAgent(), window: (*agents.Window)((*gate.Gate)(seat).Lend())}
}

func (a *attachment) revoke() { (*gate.Gate)(a.window).Shut() }

// join greets the bot and seats it.
func (a *attachment) join(ctx context.Context, config *host.Config, game *agents.Game) error {
	hello, err := a.Hello(ctx)
	if err != nil {
		return err
	}
	a.name = hello.Bot.Name
	if err := config.Admit(hello); err != nil {
		return err
	}
	return a.Start(ctx, &agents.Game{GameStart: game.GameStart, Window: a.window})
}

// Choose copies the request, since the seat's later decisions are written over it.
func (a *attachment) Choose(ctx context.Context, request *agents.Request) (int, error) {
	own := *request
	own.Decision, own.Encoded = request.Decision.Clone(), bytes.Clone(request.Encoded)
	if own.Snapshot != nil {
		own.Snapshot = a.window.Snapshot
	}
	return a.Agent.Choose(ctx, &own)
}
