package main

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/pflag"
)

var versionCommand = &command{
	name:    "version",
	summary: "Print the version",
	setup: func(*pflag.FlagSet) action {
		return func(context.Context, []string) error {
			_, err := fmt.Printf("sbhost %s (spellbench/v2, %s, %s/%s)\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
			return err
		}
	},
}

// version is the module's version, which the go command takes from the git tag.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
