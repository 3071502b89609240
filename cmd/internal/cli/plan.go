package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/plots"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/runs"
)

// carryOut runs plan in dir or, if that is empty, in a new folder under parent.
func carryOut(cmd *cobra.Command, plan runner.Plan, dir, parent string) (_ *runs.Run, err error) {
	if dir == "" {
		if dir, err = newRunFolder(parent); err != nil {
			return nil, err
		}
	}
	plan.Notify = func(sentence string) { say(cmd.ErrOrStderr(), "%s", sentence) }
	plan.Progress = newProgress(cmd.ErrOrStderr(), dir)
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	if err := runner.Run(ctx, plan, dir); errors.Is(err, runner.ErrStopped) {
		fmt.Fprintln(cmd.ErrOrStderr())
		return nil, incomplete(fmt.Errorf("%w\nfinished trials are kept; to resume, repeat the command with --out %s", err, dir))
	} else if err != nil {
		return nil, err
	}
	run, err := runs.Read(dir)
	if err != nil {
		return nil, incomplete(err)
	}
	return run, nil
}

// present prints a finished run's report and draws its plots.
func present(cmd *cobra.Command, run *runs.Run) error {
	if len(run.Labels) == 0 {
		say(cmd.ErrOrStderr(), "There are fewer screens than shards, and none fell to this one")
		return nil
	}
	summary := reports.Summarise(run)
	if err := summary.Document(summary.OwnDimensions()...).WriteText(cmd.OutOrStdout()); err != nil {
		return err
	}
	dir := filepath.Join(run.Dir, "plots")
	if err := plots.SaveAll(dir, plots.Of(summary)); err != nil {
		return incomplete(err)
	}
	say(cmd.ErrOrStderr(), "\nPlots are in %s. To see each trial: focusbench report %s --format html", dir, run.Dir)
	for _, t := range run.Trials {
		if t.Outcome == runs.Error {
			return incomplete(fmt.Errorf("%d of %d trials ended in an error, such as: %s\nto try them again, repeat the command with --out %s",
				summary.Errors(), len(run.Trials), t.Error, run.Dir))
		}
	}
	return nil
}

// newRunFolder makes a folder under parent, named after the time.
func newRunFolder(parent string) (string, error) {
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return "", err
	}
	base := filepath.Join(parent, time.Now().Format("2006-01-02-150405"))
	for dir, n := base, 2; ; dir, n = fmt.Sprintf("%s-%d", base, n), n+1 {
		if err := os.Mkdir(dir, 0o755); !errors.Is(err, os.ErrExist) {
			return dir, err
		}
	}
}
