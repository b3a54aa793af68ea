package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sbhost/sbhost/internal/ledger"
	"github.com/sbhost/sbhost/internal/runconfig"
	"github.com/sbhost/sbhost/internal/sandbox"
)

type sandboxFlags struct {
	on, trusted bool
	paths, env  []string
	scratchMB   int
}

func (s *sandboxFlags) declare(f *runFlags) {
	f.set.BoolVar(&s.trusted, "trusted", false, "run child bots with all your rights; a tournament needs this or --sandbox")
	f.set.BoolVar(&s.on, "sandbox", false, "isolate each agent with bubblewrap")
	f.set.StringArrayVar(&s.paths, "sandbox-read", nil, "let all agents, or one, read `[NAME=]PATH`")
	f.set.StringArrayVar(&s.env, "sandbox-env", nil, "pass all agents, or one, the variable `[NAME=]VAR`")
	f.count("sandbox-memory", fmt.Sprintf("an agent's memory in `MB` (default %d)", sandbox.DefaultMemoryMB), 1<<30,
		func(c *runconfig.Config, mb int) { c.Resources.MemoryMB = mb })
	f.set.IntVar(&s.scratchMB, "sandbox-scratch", sandbox.DefaultScratchMB, "an agent's scratch space in `MB`")
}

func (f *runFlags) checkSandbox(c *runconfig.Config) error {
	switch s := &f.sandbox; {
	case !s.on:
		for _, name := range []string{"sandbox-read", "sandbox-env", "sandbox-memory", "sandbox-scratch"} {
			if f.set.Changed(name) {
				return fmt.Errorf("--%s needs --sandbox", name)
			}
		}
	case s.trusted:
		return errors.New("give either --sandbox or --trusted")
	case s.scratchMB < 1:
		return errors.New("--sandbox-scratch must be at least 1")
	case c.Extra.ReuseAgents:
		return errors.New("--sandbox gives each game a fresh process, so it refuses --reuse-agents")
	case c.Has(runconfig.Plugin):
		return errors.New("--sandbox cannot isolate a plugin; build that bot as a stdio agent and seat it with --sb-agent")
	}
	return nil
}

// wrappers returns what isolates each of a config's bots, or nil for one that runs as it is.
func (s *sandboxFlags) wrappers(ctx context.Context, c *runconfig.Config, secrets []string) ([]commandWrapper, error) {
	wrappers := make([]commandWrapper, len(c.Bots))
	if !s.on || !c.Has(ledger.Subprocess) {
		return wrappers, nil
	}
	for _, grant := range slices.Concat(s.paths, s.env) {
		name, _ := cutLabel(grant)
		if name != "" && !slices.ContainsFunc(c.Bots, func(b runconfig.Bot) bool { return b.Name == name }) {
			return nil, fmt.Errorf("cannot grant %q: no player is named %s", grant, name)
		}
	}
	config := sandbox.Config{MemoryMB: c.Resources.MemoryMB, ScratchMB: s.scratchMB, GPU: c.Resources.GPU, Secrets: secrets}
	var children []int
	for i, bot := range c.Bots {
		if bot.Type != ledger.Subprocess {
			continue
		}
		paths := grantsFor(c, bot.Name, s.paths)
		if bot.Checkpoint != "" {
			paths = append(paths, bot.Checkpoint)
		}
		children = append(children, i)
		config.Bots = append(config.Bots, sandbox.Bot{Name: bot.Name, Argv: bot.Command, Paths: paths, Env: grantsFor(c, bot.Name, s.env)})
	}
	walls, err := sandbox.New(ctx, config)
	for i, wall := range walls {
		wrappers[children[i]] = wall.Wrap
	}
	return wrappers, err
}

// grantsFor returns the grants that name a bot, or none of the config's bots.
func grantsFor(c *runconfig.Config, name string, grants []string) (own []string) {
	for _, grant := range grants {
		if value, ok := strings.CutPrefix(grant, name+"="); ok {
			own = append(own, value)
		} else if !slices.ContainsFunc(c.Bots, func(b runconfig.Bot) bool { return strings.HasPrefix(grant, b.Name+"=") }) {
			own = append(own, grant)
		}
	}
	return own
}
