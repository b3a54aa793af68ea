package main

import (
	"context"
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/sbhost/sbhost/agents/bots"
)

var botsCommand = &command{
	name:     "bots",
	summary:  "List the built-in bots",
	examples: []string{"sbhost --bot uniform --bot heuristic"},
	setup: func(*pflag.FlagSet) action {
		return func(context.Context, []string) error {
			table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
			for _, entry := range bots.All() {
				name, summary := entry.Name, entry.Summary
				if entry.Option != "" {
					name += "[:" + entry.Option + "]"
				}
				if entry.Name == bots.Default {
					summary += " (the default opponent)"
				}
				fmt.Fprintf(table, "%s\t%s\n", name, summary)
			}
			return table.Flush()
		}
	},
}
