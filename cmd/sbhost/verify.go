package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"

	"github.com/spf13/pflag"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/internal/child"
	"github.com/sbhost/sbhost/internal/extengine"
	"github.com/sbhost/sbhost/internal/runconfig"
	"github.com/sbhost/sbhost/internal/runfolder"
	"github.com/sbhost/sbhost/internal/verify"
)

var verifyCommand = &command{
	name:    "verify",
	usage:   "[FLAGS] DIR|RECORD",
	summary: "Recheck a run: its hashes, secret, digests, games and ratings",
	details: `Where the engine is the same, each recorded game is played again with its picks. No command that
the folder names is ever run. The first mismatch is named, and the exit status is then 1.`,
	examples: []string{"sbhost verify runs/night", "sbhost verify --engine ./my-engine runs/external"},
	minArgs:  1,
	maxArgs:  1,
	setup: func(flags *pflag.FlagSet) action {
		engineCommand := flags.String("engine", "", "play the games again on the external engine `COMMAND`")
		return func(ctx context.Context, args []string) (err error) {
			engine := verify.Engine{Identity: env.Identity()}
			for range runtime.GOMAXPROCS(0) {
				engine.Envs = append(engine.Envs, env.New())
			}
			if flags.Changed("engine") {
				external, err := verifyStartEngine(ctx, *engineCommand)
				if err != nil {
					return usagef("the engine failed to start: %w", err)
				}
				defer external.Close(ctx)
				engine = verify.Engine{Identity: external.Hello().Engine, Envs: []host.Environment{external}}
			}
			console := newRunConsole(false)
			defer func() { err = errors.Join(err, console.close()) }()
			report, err := verifyPath(ctx, args[0], engine, console)
			if err == nil {
				verifyPrint(console, args[0], report)
			}
			return err
		}
	},
}

func verifyStartEngine(ctx context.Context, command string) (*extengine.Engine, error) {
	argv, err := child.Split(command)
	if err != nil {
		return nil, err
	}
	return extengine.Start(ctx, child.Command{Argv: argv}, agents.Milliseconds(runconfig.Default().TimeControl.StartupMS))
}

func verifyPath(ctx context.Context, path string, engine verify.Engine, console *runConsole) (*verify.Report, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, usageError{err}
	} else if !info.IsDir() {
		return verify.Record(ctx, path, engine)
	}
	m, err := runfolder.ReadManifest(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, usagef("%s is not a run folder: it has no %s", path, runfolder.ManifestFile)
	} else if err != nil {
		return nil, err
	}
	console.startProgress(0, m.Games.Total)
	defer console.startProgress(0, 0)
	return verify.Run(ctx, path, m, engine, console.gameDone)
}

func verifyPrint(console *runConsole, path string, r *verify.Report) {
	line := func(label string, checked bool, right, whyNot string) {
		if !checked {
			right = "not checked: " + whyNot
		}
		console.resultf("%-8s %s", label, right)
	}
	m := r.Manifest
	if m != nil {
		line("files", true, fmt.Sprint(len(m.Files), " have the hashes in the manifest"), "")
		line("secret", r.Secret, "fits the commitment, the game ids and the records' seeds", "it is not revealed yet")
		line("ledger", true, fmt.Sprintf("%d of %s, seated as scheduled", r.Games, countOf(m.Extra.Shard.Len(m.Games.Scheduled), "game")), "")
	}
	whyNot := fmt.Sprintf("they take the engine %.60q (%.60s, %.60s); see --engine", r.Engine.Name, r.Engine.RulesSnapshotID, r.Engine.CardPoolIdentity)
	if r.Records == 0 {
		whyNot = "no game has a record"
	}
	line("digests", r.Records > 0, fmt.Sprintf("%d of %s have a record, which gives the digest", r.Records, countOf(r.Games, "game")), whyNot)
	line("games", r.Replayed > 0, fmt.Sprintf("%d played again, with the same messages", r.Replayed), whyNot)
	note := ""
	if m != nil {
		line("ratings", r.Ratings, "follow from the ledger", "only a complete run has them")
		note = map[runfolder.Status]string{
			runfolder.Aborted:       " The run is not finished.",
			runfolder.ShardComplete: " It is one shard of a run.",
			runfolder.Invalid:       " The run is invalid, since its engine broke the protocol.",
		}[m.Run.Status]
	}
	console.resultf("%s: no mismatch.%s", path, note)
}
