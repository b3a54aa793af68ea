package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"
)

// boolSuffix is what pflag puts after the name of every switch.
const boolSuffix = "[=true|false]"

func (c *command) printHelp(w io.Writer, flags *pflag.FlagSet) {
	fmt.Fprintf(w, "%s.\n\nUsage: %s\n", c.summary, c.synopsis())
	if c.details != "" {
		fmt.Fprintf(w, "\n%s\n", strings.TrimSpace(c.details))
	}
	if len(c.examples) > 0 {
		fmt.Fprintf(w, "\nExamples:\n  %s\n", strings.Join(c.examples, "\n  "))
	}
	if flags.HasFlags() {
		usages := strings.ReplaceAll(flags.FlagUsagesWrapped(100), boolSuffix, strings.Repeat(" ", len(boolSuffix)))
		fmt.Fprintf(w, "\nFlags (with one dash or two):\n%s", usages)
	}
}

func printOverview(w io.Writer) {
	fmt.Fprint(w, `sbhost plays Magic: The Gathering between SpellBench v2 agents.

Usage: sbhost [play] FLAGS
       sbhost COMMAND [FLAGS] [ARGUMENTS]

Examples:
  sbhost -sb-agent ./mybot                         one game against a built-in bot
  sbhost -sb-agent 'python3 bot.py' -v             with a play-by-play
  sbhost -sb-agent ./mybot --bot uniform --games 100
  sbhost compare -sb-agent ./new -sb-agent ./old   is the new version stronger?

Commands:
`)
	for _, c := range commands {
		fmt.Fprintf(w, "  %-12s %s\n", c.name, c.summary)
	}
	fmt.Fprint(w, `
"sbhost play --help" lists the flags of a game, and so for every command.

Exit status: 0 played, 1 a halt or host failure, 2 a wrong call or failed preflight,
3 an agent forfeited, 130 interrupted.
`)
}
