package main

import (
	"context"
	"os"

	"github.com/spf13/pflag"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots"
)

var agentCommand = &command{
	name:     "agent",
	usage:    "[FLAGS] NAME",
	summary:  "Run a built-in bot as a v2 agent on stdin and stdout",
	details:  "Any SpellBench v2 host can start this command as a player. \"sbhost bots\" lists the names.",
	examples: []string{`sbhost -sb-agent "sbhost agent uniform"`},
	minArgs:  1, maxArgs: 1,
	setup: func(flags *pflag.FlagSet) action {
		seed := flags.Uint64("bot-seed", 0, "the bot's seed `N`, as in a SpellBench tournament config")
		return func(ctx context.Context, args []string) error {
			bot, err := bots.New(args[0], *seed)
			if err != nil {
				return usageError{err}
			}
			return agents.Serve(ctx, bot, os.Stdin, os.Stdout)
		}
	},
}
