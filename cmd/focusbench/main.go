// Command focusbench measures whether cropping a screenshot to the target
// window helps a GUI agent.
package main

import (
	"os"

	"github.com/focusbench/focusbench/cmd/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr)) }
