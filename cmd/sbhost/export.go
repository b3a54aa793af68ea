package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"github.com/tidwall/gjson"

	"github.com/sbhost/sbhost/internal/ledger"
	"github.com/sbhost/sbhost/internal/record"
	"github.com/sbhost/sbhost/internal/runfolder"
	"github.com/sbhost/sbhost/v2proto"
)

var exportCommand = &command{
	name:    "export",
	usage:   "[FLAGS] DIR|RECORD",
	summary: "Write a run's decisions as training rows, in JSON Lines",
	details: `A row is one decision as its seat got it (observation, candidates), with the pick and the seat's
result. DIR is a run folder, finished or not, or any folder of records.`,
	examples: []string{
		"sbhost export runs/night > rows.jsonl",
		"sbhost export --player mybot runs/night | zstd > mybot.jsonl.zst",
	},
	minArgs: 1,
	maxArgs: 1,
	setup: func(flags *pflag.FlagSet) action {
		e := &exporter{out: bufio.NewWriterSize(os.Stdout, 1<<18), met: map[string]bool{}}
		flags.StringArrayVar(&e.players, "player", nil, "only the decisions of the player `NAME`; may be repeated")
		flags.BoolVar(&e.forced, "forced", false, "also decisions with one candidate")
		flags.BoolVar(&e.unnatural, "unnatural", false, "also games that ended in a forfeit, a halt or at a cap")
		return func(ctx context.Context, args []string) error {
			err := e.path(ctx, args[0])
			if err = cmp.Or(err, e.out.Flush()); err != nil {
				return err
			}
			return e.summarize(args[0])
		}
	},
}

const exportSchema = "sbhost-training-row/v1"

// exportGame is the part of a row that is the same for all of a seat's decisions.
type exportGame struct {
	Schema         string                 `json:"schema"`
	GameID         string                 `json:"game_id"`
	GameIndex      int                    `json:"game_index"`
	Player         string                 `json:"player"`
	Deck           string                 `json:"deck"`
	Result         v2proto.Opt[string]    `json:"result"`
	Classification v2proto.Classification `json:"classification"`
	Reason         string                 `json:"reason"`
}

type exporter struct {
	players           []string
	forced, unnatural bool

	out                              *bufio.Writer
	met                              map[string]bool
	rows, games, leftOut, unrecorded int
}

func (e *exporter) path(ctx context.Context, path string) error {
	if info, err := os.Stat(path); err != nil {
		return usageError{err}
	} else if !info.IsDir() {
		return e.game(ctx, path, "")
	}
	file, err := os.Open(filepath.Join(path, ledger.FileName))
	if errors.Is(err, fs.ErrNotExist) {
		return e.folder(ctx, path)
	} else if err != nil {
		return err
	}
	defer file.Close()
	// The ledger says which games count: a killed run may leave a record without a row.
	for row, err := range ledger.Rows(file) {
		if errors.Is(err, ledger.ErrTorn) {
			break
		} else if err != nil {
			return fmt.Errorf("%s: %w", file.Name(), err)
		}
		e.met[row.Seats[0].Name], e.met[row.Seats[1].Name] = true, true
		if err := e.game(ctx, runfolder.RecordPath(path, row.GameIndex), row.GameDigest); errors.Is(err, fs.ErrNotExist) {
			e.unrecorded++
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (e *exporter) folder(ctx context.Context, dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if err == nil && strings.HasSuffix(entry.Name(), record.Extension) {
			err = e.game(ctx, filepath.Join(dir, entry.Name()), "")
		}
	}
	return err
}

// game writes the rows of one record, which must have the digest if one is given.
func (e *exporter) game(ctx context.Context, path, digest string) error {
	header, end, err := record.Summary(path)
	if err != nil {
		return err
	}
	if digest != "" && digest != end.Digest {
		return fmt.Errorf("%s is not the record of the ledger's game", path)
	}
	var prefixes [2][]byte
	for seat, player := range header.Players {
		if e.met[player.Name] = true; e.players != nil && !slices.Contains(e.players, player.Name) {
			continue
		}
		prefixes[seat], err = v2proto.Marshal(exportGame{exportSchema, header.GameID, header.Index, player.Name, player.Deck.Name,
			exportResult(end.Result, v2proto.Seat(seat)), end.Classification, end.Reason})
		if err != nil {
			return err
		}
	}
	switch {
	case prefixes[0] == nil && prefixes[1] == nil:
		return nil
	case end.Classification != v2proto.ClassNatural && !e.unnatural:
		e.leftOut++
		return nil
	}
	e.games++
	return e.decisions(ctx, path, prefixes)
}

func (e *exporter) decisions(ctx context.Context, path string, prefixes [2][]byte) error {
	r, err := record.Open(path)
	if err != nil {
		return err
	}
	defer r.Close()
	for d, err := range r.Decisions() {
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		prefix := prefixes[d.Seat]
		if prefix == nil || !d.Answered || !e.forced && !gjson.GetBytes(d.JSON, "candidates.1").Exists() {
			continue
		}
		// The two objects become one, and the decision stays as the seat got it.
		if _, err := fmt.Fprintf(e.out, "%s,\"pick\":%d,%s\n", prefix[:len(prefix)-1], d.Pick, d.JSON[1:]); err != nil {
			return err
		}
		e.rows++
	}
	return nil
}

func exportResult(result v2proto.Result, seat v2proto.Seat) v2proto.Opt[string] {
	switch {
	case result.Winner.Is(seat):
		return v2proto.Some("win")
	case result.Winner.Valid:
		return v2proto.Some("loss")
	case result.Outcome == v2proto.OutcomeDraw:
		return v2proto.Some("draw")
	}
	return v2proto.Opt[string]{}
}

func (e *exporter) summarize(path string) error {
	if len(e.met) == 0 {
		return usagef("%s holds no game", path)
	}
	for _, name := range e.players {
		if !e.met[name] {
			return usagef("%s has no player %q, only %q", path, name, slices.Sorted(maps.Keys(e.met)))
		}
	}
	text := fmt.Sprintf("%s from %s", countOf(e.rows, "row"), countOf(e.games, "game"))
	if e.leftOut > 0 {
		text += fmt.Sprintf("; left out %s with an unnatural ending (see --unnatural)", countOf(e.leftOut, "game"))
	}
	if e.unrecorded > 0 {
		text += fmt.Sprintf("; no record was kept of %s (see --keep)", countOf(e.unrecorded, "game"))
	}
	fmt.Fprintln(os.Stderr, text+".")
	return nil
}
