package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/pflag"

	"github.com/sbhost/sbhost/internal/arena"
	"github.com/sbhost/sbhost/internal/latency"
	"github.com/sbhost/sbhost/internal/narrate"
	"github.com/sbhost/sbhost/internal/safetext"
	"github.com/sbhost/sbhost/v2proto"
)

// fullReports is how often one kind of fault is reported in full. After that it gets a line.
const fullReports = 2

// reportFault tells of a forfeit or a halt that has just happened.
func (r *run) reportFault(o *arena.Outcome) {
	var kind, text string
	if seat, ok := o.Forfeiter(); ok {
		failure := *o.Result.Forfeit
		if r.human != nil { // the opponent's own words may tell of its cards
			failure.Line, failure.LastLines = "", nil
		}
		kind, text = o.Row.Seats[seat].Name+o.Row.Reason, failure.Error()
	} else if o.Row.Classification == v2proto.ClassHalted {
		kind, text = o.Row.Reason, "halted: "+safetext.Line(o.Row.Reason)
		if o.Result.Halt != nil {
			text += "\n  " + strings.NewReplacer("\n", "\n  ", "\t", "    ").Replace(o.Result.Halt.Error())
		}
	} else {
		return
	}
	r.toReplay = cmp.Or(o.Record, r.toReplay)
	if r.faultsShown[kind]++; r.faultsShown[kind] > fullReports {
		text, _, _ = strings.Cut(text, "\n")
	} else if o.Record != "" && r.games() > 1 {
		text += "\n  replay:  " + replayLine(o.Record)
	}
	r.console.Notef("game %d: %s", o.Index, text)
}

func replayLine(record string) string { return safetext.Command(programName(), "replay", record) }

// describeGame says in one line how a game ended.
func describeGame(o *arena.Outcome) string {
	g := narrate.Game{Result: o.Row.Result, Turns: o.Details.Turns}
	for seat := range g.Names {
		g.Names[seat], g.Decks[seat] = o.Row.Seats[seat].Name, o.Row.Decks[seat].Name
	}
	if _, ok := o.Forfeiter(); ok {
		g.Forfeit = o.Row.Adjudication.Cause
	}
	return safetext.Line(g.Ending())
}

// printTable prints rows of cells in columns, after an empty line.
func (r *run) printTable(rows [][]string) {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(w, strings.Join(row, "\t"))
	}
	_ = w.Flush() // a Builder does not fail
	r.console.Resultf("\n%s", strings.TrimSuffix(text.String(), "\n"))
}

// printStandings prints the number of games, and each player's wins, draws, losses and forfeits.
func (r *run) printStandings() {
	t := r.tally
	head := fmt.Sprintf("%s, %.1f turns on average", narrate.Count(t.Games, "game"), float64(t.Turns)/float64(t.Games))
	if t.Halted+t.Truncated > 0 {
		head += fmt.Sprintf("; %d halted and %d truncated, which count for nobody", t.Halted, t.Truncated)
	}
	if t.Played > 0 {
		head += fmt.Sprintf("; %d played in %s", t.Played, latency.Format(time.Since(r.began)))
	}
	r.console.Resultf("\n%s.", head)
	rows := [][]string{{"player", "wins", "draws", "losses", "score", "forfeits"}}
	for i, s := range t.Players {
		score, forfeits := "-", []string{}
		if rated := s.Wins + s.Draws + s.Losses; rated > 0 {
			score = fmt.Sprintf("%.1f%%", 50*float64(2*s.Wins+s.Draws)/float64(rated))
		}
		for _, cause := range slices.Sorted(maps.Keys(s.Forfeits)) {
			forfeits = append(forfeits, fmt.Sprintf("%d %s", s.Forfeits[cause], cause))
		}
		rows = append(rows, []string{r.config.Bots[i].Name, fmt.Sprint(s.Wins), fmt.Sprint(s.Draws), fmt.Sprint(s.Losses),
			score, cmp.Or(strings.Join(forfeits, ", "), "0")})
	}
	r.printTable(rows)
}

// printDecisions prints two players' decisions by the kind that they picked, the most frequent first.
func (r *run) printDecisions() {
	first, second := r.tally.Players[0].Decisions, r.tally.Players[1].Decisions
	kinds := slices.AppendSeq(slices.Collect(maps.Keys(first)), maps.Keys(second))
	if len(kinds) == 0 {
		return
	}
	slices.SortFunc(kinds, func(a, b v2proto.Kind) int {
		return cmp.Or(cmp.Compare(first[b]+second[b], first[a]+second[a]), cmp.Compare(a, b))
	})
	rows := [][]string{{"decisions by kind", r.config.Bots[0].Name, r.config.Bots[1].Name}}
	for _, kind := range slices.Compact(kinds) {
		rows = append(rows, []string{string(kind), fmt.Sprint(first[kind]), fmt.Sprint(second[kind])})
	}
	r.printTable(rows)
}

func (r *run) printAnswerTimes() {
	rows := [][]string{{"answer time", "answers", "median", "p95", "max"}}
	for i := range r.tally.Players {
		if times := &r.tally.Players[i].AnswerTimes; times.Count() > 0 {
			rows = append(rows, []string{r.config.Bots[i].Name, fmt.Sprint(times.Count()),
				latency.Format(times.Quantile(0.5)), latency.Format(times.Quantile(0.95)), latency.Format(times.Max())})
		}
	}
	if len(rows) > 1 {
		r.printTable(rows)
	}
}

// againLine is this process's command with the secret as its seed, and without the flags that belong to a folder.
func (r *run) againLine(command string) string {
	words := []string{programName()}
	if command != defaultCommand {
		words = append(words, command)
	}
	set := r.flags.set
	// These arguments have parsed once already.
	_ = set.ParseAll(doubleDashes(set, os.Args[1:]), func(flag *pflag.Flag, value string) error {
		switch {
		case slices.Contains([]string{"out", "keep", "shard", "secret-file"}, flag.Name):
		case flag.NoOptDefVal == "":
			words = append(words, "--"+flag.Name, value)
		case value == flag.NoOptDefVal:
			words = append(words, "--"+flag.Name)
		default:
			words = append(words, "--"+flag.Name+"="+value)
		}
		return nil
	})
	if r.flags.seed == nil {
		words = append(words, "--seed", fmt.Sprintf("%x", r.plan.Secret))
	}
	return safetext.Command(words...)
}

// programName is how the user can start this program again.
func programName() string {
	if strings.Contains(os.Args[0], "go-build") { // "go run" keeps the binary in its own folders
		return "sbhost"
	}
	return os.Args[0]
}
