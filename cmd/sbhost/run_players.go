package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/plugin"
	"github.com/sbhost/sbhost/agents/process"
	"github.com/sbhost/sbhost/internal/child"
	"github.com/sbhost/sbhost/internal/ledger"
	"github.com/sbhost/sbhost/internal/runconfig"
)

// playerFlags collects players in the order given.
type playerFlags struct{ bots []runconfig.Bot }

func (p *playerFlags) declare(set *pflag.FlagSet) {
	set.Func("sb-agent", "a player: a v2 agent, as `[NAME=]COMMAND`; no shell runs it",
		func(text string) error { return p.addCommand(ledger.Subprocess, text) })
	set.Func("bot", "a player: the built-in bot `NAME`; see \"sbhost bots\"", p.addBuiltin)
	set.Func("plugin", "a player: a Go plugin, as `[NAME=]PATH`",
		func(text string) error { return p.addCommand(runconfig.Plugin, text) })
}

var (
	labelPrefix = regexp.MustCompile(`^[a-z0-9_.-]+=`)
	notInLabel  = regexp.MustCompile(`[^a-z0-9_.-]+`)
	launcher    = regexp.MustCompile(`^(python[0-9.]* -m|sbhost agent)$`)
)

// cutLabel splits NAME=VALUE, unless the whole is the name of a file.
func cutLabel(text string) (label, value string) {
	prefix := labelPrefix.FindString(text)
	if _, err := os.Stat(text); err == nil || prefix == "" {
		return "", text
	}
	return prefix[:len(prefix)-1], text[len(prefix):]
}

func (p *playerFlags) addCommand(kind ledger.BotType, text string) error {
	label, command := cutLabel(text)
	argv, err := child.Split(command)
	if err != nil {
		if name, _, ok := strings.Cut(command, "="); ok && label == "" && !strings.Contains(command, " ") {
			err = fmt.Errorf("%q is not a NAME, which has only a-z 0-9 _ . -; to set a variable, write \"env %s COMMAND\"", name, command)
		}
		return err
	}
	p.add(runconfig.Bot{Name: cmp.Or(label, commandLabel(argv)), Type: kind, Command: argv})
	return nil
}

func (p *playerFlags) addBuiltin(text string) error {
	label, spec := cutLabel(text)
	if _, err := bots.New(spec, 0); err != nil {
		if _, missing := os.Stat(spec); missing == nil {
			err = fmt.Errorf("%w; a program is seated with --sb-agent", err)
		}
		return err
	}
	p.add(runconfig.Bot{Name: cmp.Or(label, spec), Type: ledger.Builtin, Builtin: spec})
	return nil
}

func (p *playerFlags) add(bot runconfig.Bot) {
	for n, name := 2, bot.Name; slices.ContainsFunc(p.bots, func(b runconfig.Bot) bool { return b.Name == bot.Name }); n++ {
		bot.Name = fmt.Sprintf("%s-%d", name, n)
	}
	if bot.Builtin == bot.Name {
		bot.Builtin = ""
	}
	p.bots = append(p.bots, bot)
}

// commandLabel names a player after its script, its Python module, its built-in bot or else its program.
func commandLabel(argv []string) string {
	for len(argv) > 1 && (argv[0] == "env" || strings.Contains(argv[0], "=")) {
		argv = argv[1:]
	}
	name := argv[0]
	if i := slices.IndexFunc(argv, runconfig.IsScript); i >= 0 {
		name = strings.TrimSuffix(argv[i], filepath.Ext(argv[i]))
	} else if len(argv) > 2 && launcher.MatchString(filepath.Base(name)+" "+argv[1]) && !strings.HasPrefix(argv[2], "-") {
		name = argv[2]
	}
	name = strings.TrimSuffix(strings.ToLower(filepath.Base(name)), ".exe")
	return cmp.Or(strings.Trim(notInLabel.ReplaceAllString(name, "-"), "-."), "agent")
}

// A commandWrapper puts a child in its sandbox.
type commandWrapper = func(*exec.Cmd) (cleanup func(), err error)

// newPlayer returns the player that a config's bot stands for. Pass it to closePlayer at the end.
func newPlayer(bot runconfig.Bot, reuse bool, wrap commandWrapper) (agents.Player, error) {
	switch bot.Type {
	case ledger.Subprocess:
		return &process.Program{Argv: bot.Command, Reuse: reuse, Wrap: wrap}, nil
	case runconfig.Plugin:
		return &plugin.Program{Argv: bot.Command}, nil
	}
	return bots.New(cmp.Or(bot.Builtin, bot.Name), bot.Seed)
}

// closePlayer ends the processes that a player keeps between games.
func closePlayer(ctx context.Context, player agents.Player) {
	if closer, ok := player.(interface{ Close(context.Context) }); ok {
		closer.Close(ctx)
	}
}
