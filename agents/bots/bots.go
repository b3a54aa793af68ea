// Package bots holds the built-in players: SpellBench's three, and three stronger ones.
//
// The Choose function of [First], [Uniform] and [Heuristic] keeps no state, so
// another bot may fall back on it for any decision.
package bots

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots/internal/rulebot"
	"github.com/sbhost/sbhost/agents/bots/internal/search"
)

// Default names the opponent of a player who was given none.
const Default = "bot"

// Entry describes a built-in bot.
type Entry struct {
	Name    string
	Option  string // what may follow the name and a colon, if anything
	Summary string

	build func(option string, seed uint64) (agents.Bot, error)
}

// All lists the built-in bots, weakest first.
func All() []Entry {
	return []Entry{
		{Name: "first", Summary: "picks the first candidate, so it passes whenever it can",
			build: func(string, uint64) (agents.Bot, error) { return First(), nil }},
		{Name: "uniform", Summary: "picks at random; ratings are anchored on it",
			build: func(_ string, seed uint64) (agents.Bot, error) { return Uniform(seed), nil }},
		{Name: "heuristic", Summary: "plays all it can, always attacks and never blocks",
			build: func(string, uint64) (agents.Bot, error) { return Heuristic(), nil }},
		{Name: "bot", Summary: "plays by rules of thumb: curves out, aims its spells, attacks and blocks by the numbers",
			build: func(string, uint64) (agents.Bot, error) { return RuleBased(), nil }},
		{Name: "search", Option: "N", build: newSearch,
			Summary: fmt.Sprintf("improves on bot with up to N simulations a decision (default %d)", search.DefaultBudget)},
		{Name: "expert", Option: "N", build: newExpert,
			Summary: fmt.Sprintf("searches with a learned network, up to N simulations a decision (default %d; 0 is the network alone)", search.ExpertBudget)},
	}
}

// RuleBased is the player named "bot". It needs only the protocol's messages, so it plays on any engine.
func RuleBased() agents.Bot { return rulebot.New() }

// Search improves on [RuleBased] with up to so many simulations a decision, or
// the default number for 0. It needs only the protocol's messages too.
func Search(simulations int) agents.Bot {
	if simulations <= 0 {
		simulations = search.DefaultBudget
	}
	return search.New(simulations)
}

func newSearch(option string, _ uint64) (agents.Bot, error) {
	budget, err := readBudget("search", option, 1, search.DefaultBudget)
	return search.New(budget), err
}

func newExpert(option string, _ uint64) (agents.Bot, error) {
	budget, err := readBudget("expert", option, 0, search.ExpertBudget)
	return search.NewExpert(budget), err
}

func readBudget(name, option string, least, usual int) (int, error) {
	if option == "" {
		return usual, nil
	}
	budget, err := strconv.Atoi(option)
	if err != nil || budget < least || budget > search.MaxBudget {
		return 0, fmt.Errorf("%s:N takes a number of simulations from %d to %d, not %q", name, least, search.MaxBudget, option)
	}
	return budget, nil
}

// New returns the built-in bot that spec names, as NAME or NAME:OPTION. The
// seed is the one that a tournament config gives a bot, usually 0.
func New(spec string, seed uint64) (agents.Bot, error) {
	name, option, hasOption := strings.Cut(spec, ":")
	var names []string
	for _, entry := range All() {
		if names = append(names, entry.Name); entry.Name != name {
			continue
		}
		if hasOption && entry.Option == "" {
			return agents.Bot{}, fmt.Errorf("the bot %s takes no option", name)
		}
		return entry.build(option, seed)
	}
	return agents.Bot{}, fmt.Errorf("no built-in bot is named %q; there are %s", name, strings.Join(names, ", "))
}
