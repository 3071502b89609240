// Package cli is the focusbench command line: flags in, exit code out.
// Results go to stdout and progress to stderr.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports/sources"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/runs"
)

// The exit codes.
const (
	exitDone       = 0
	exitRegression = 1
	exitUsage      = 2 // bad usage or input
	exitIncomplete = 3 // an incomplete or invalid run
)

// An exitError ends the command with a code other than exitUsage.
type exitError struct {
	code int
	error
}

func incomplete(err error) error { return exitError{exitIncomplete, err} }

// Main runs focusbench and returns its exit code.
func Main(args []string, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:     "focusbench",
		Short:   "Measure whether cropping to the target window helps a GUI agent",
		Example: "  focusbench run",
	}
	root.AddCommand(
		runCommand(), reportCommand(), compareCommand(), nightlyCommand(), windingDown(tuneCommand()),
		estimateCommand(), requestCommand(), windingDown(labelCommand()),
		windingDown(recordCommand()), windingDown(proveCommand()), windingDown(doCommand()), windingDown(serveCommand()), doctorCommand(),
	)
	return Execute(root, args, stdout, stderr)
}

// Execute runs a command line and returns its exit code.
func Execute(root *cobra.Command, args []string, stdout, stderr io.Writer) int {
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.Version = runs.Release()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})

	err := root.Execute()
	if err == nil {
		return exitDone
	}
	say(stderr, "focusbench: %v", err)
	return exitCodeOf(err)
}

func exitCodeOf(err error) int {
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.code
	}
	if sources.IsFlawed(err) || errors.Is(err, runner.ErrStopped) {
		return exitIncomplete
	}
	return exitUsage
}

// untilInterrupted returns a context that Ctrl-C ends, for work that must wind
// down in good order. Elsewhere, and the second time, Ctrl-C ends the program.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	// Not at once: timeout(1), for one, delivers its signal twice.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })
	return ctx, stop
}

// windingDown has all of cmd run [untilInterrupted].
func windingDown(cmd *cobra.Command) *cobra.Command {
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, stop := untilInterrupted(cmd.Context())
		defer stop()
		cmd.SetContext(ctx)
		return run(cmd, args)
	}
	return cmd
}
