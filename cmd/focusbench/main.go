// Command focusbench measures whether cropping a screenshot to the target
// window helps a GUI agent.
package main

import (
	"os"
	"runtime/debug"

	"github.com/focusbench/focusbench/cmd/internal/cli"
)

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50) // the heap is mostly pixels and text, which are cheap to collect
	}
	os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr))
}
