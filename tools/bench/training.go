//go:build linux

package main

import (
	"context"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/internal/batch"
)

const (
	trainingEnvs, trainingSteps = 256, 1000
	// keptSteps stands for a trainer that holds on to a rollout, whose arrays must then be copies.
	keptSteps = 16
	// longTraining is the steps that make ten million decisions.
	longTraining = 10_000_000/trainingEnvs + 1
)

// A playout is a game's start, and the actions that were taken from there.
type playout struct {
	env     int
	start   *engine.Game
	actions []int
}

// inTurn plays the games as a batch must: one choice of each env, and then the next.
func inTurn(playouts []*playout) {
	var envs [trainingEnvs]struct {
		game    engine.Game
		actions []int
		waiting []*playout
	}
	for _, p := range playouts {
		envs[p.env].waiting = append(envs[p.env].waiting, p)
	}
	for range trainingSteps {
		for i := range envs {
			e := &envs[i]
			if len(e.actions) == 0 {
				e.game.CopyFrom(e.waiting[0].start)
				e.actions, e.waiting = e.waiting[0].actions, e.waiting[1:]
			}
			e.game.Play(e.actions[0])
			e.actions = e.actions[1:]
		}
	}
}

// training measures VectorEnv against the engine alone on the same games.
func (b *bench) training() error {
	random, draws := rand.New(rand.NewPCG(3, 3)), make([]uint16, trainingEnvs*trainingSteps)
	for i := range draws {
		draws[i] = uint16(random.Uint32())
	}
	file, _ := binary.Append(nil, binary.LittleEndian, draws) // which takes any list of integers
	if err := os.WriteFile(b.path("draws"), file, 0o600); err != nil {
		return err
	}
	playouts, lastGames, err := trainingGames(draws)
	if err != nil {
		return err
	}
	g := new(engine.Game)
	alone := b.timed(func() error {
		for _, p := range playouts {
			g.CopyFrom(p.start)
			for _, action := range p.actions {
				g.Play(action)
			}
		}
		return nil
	})
	fromPython := func(kept int) side {
		return func() (float64, error) {
			run, err := b.train(trainingSteps, kept)
			if err == nil && run.lastGames != lastGames {
				err = fmt.Errorf("the games of Python are others: their last numbers sum to %d, not %d", run.lastGames, lastGames)
			}
			return run.seconds, err
		}
	}
	times, err := medians(b.rounds, alone, fromPython(0), fromPython(keptSteps), b.timed(func() error { inTurn(playouts); return nil }))
	if err != nil {
		return err
	}
	n := float64(len(draws))
	row("`VectorEnv` against the engine alone on the same games", "%.2f ×: %.1f µs a real choice against %.1f; %.0f a second (%.2f × if the last %d steps are kept)",
		times[1]/times[0], 1e6*times[1]/n, 1e6*times[0]/n, n/times[1], times[2]/times[0], keptSteps)
	row("the same against the engine alone when it takes those games in turn", "%.2f ×: the engine then takes %.1f µs", times[1]/times[3], 1e6*times[3]/n)
	return nil
}

func (b *bench) trainingMemory() error {
	if err := os.WriteFile(b.path("draws"), nil, 0o600); err != nil {
		return err
	}
	run, err := b.train(longTraining, 0)
	if err != nil {
		return err
	}
	row("`VectorEnv`'s peak memory, Python included", "%.0f MB after ten million real choices, %.0f MB after one million", run.peakMB, run.earlyPeakMB)
	return nil
}

// trainingGames plays the games that training.py will. It also returns the sum of the numbers of each env's last game.
func trainingGames(draws []uint16) (playouts []*playout, lastGames int, err error) {
	ctx := context.Background()
	games, err := batch.New(ctx, batch.Options{Envs: trainingEnvs, Opponent: "self", Threads: 1})
	if err == nil {
		err = games.Reset(ctx, "bench")
	}
	current, numbers, picks := make([]*playout, trainingEnvs), make([]int, trainingEnvs), make([]int, trainingEnvs)
	for ; err == nil && len(draws) > 0; draws = draws[trainingEnvs:] {
		for i := range picks {
			number, episode := games.Running(i)
			if current[i] == nil || number != numbers[i] {
				current[i], numbers[i] = &playout{env: i, start: episode.Game().Clone()}, number
				playouts = append(playouts, current[i])
			}
			picks[i] = int(draws[i]) % len(episode.Actions())
			current[i].actions = append(current[i].actions, episode.Actions()[picks[i]])
		}
		err = games.Step(ctx, picks)
	}
	if err != nil {
		return nil, 0, err
	}
	for i := range picks {
		number, _ := games.Running(i)
		lastGames += number
	}
	return playouts, lastGames, nil
}

type trainingRun struct {
	seconds             float64
	lastGames           int
	earlyPeakMB, peakMB float64
}

func (b *bench) train(steps, kept int) (run trainingRun, err error) {
	python, script, err := b.packageScript("training.py")
	if err != nil {
		return run, err
	}
	printed, err := output(exec.Command(python, script, strconv.Itoa(trainingEnvs), strconv.Itoa(steps), b.path("draws"), strconv.Itoa(kept)))
	if err != nil {
		return run, err
	}
	var elapsed, processor float64
	_, err = fmt.Sscan(string(printed), &elapsed, &processor, &run.lastGames, &run.earlyPeakMB, &run.peakMB)
	if run.seconds = elapsed; b.cpu {
		run.seconds = processor
	}
	return run, err
}
