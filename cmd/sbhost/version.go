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

// releaseVersion is set by .ci/release.
var releaseVersion string

// version is the release's, or else the module's, which the go command takes from git.
func version() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
