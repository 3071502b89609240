package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/plots"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/runs"
)

// runAndReport runs plan in dir, or in a new folder if that is empty, and prints what it found.
func runAndReport(cmd *cobra.Command, plan runner.Plan, dir string) (err error) {
	if dir == "" {
		if dir, err = runs.NewFolder("runs"); err != nil {
			return err
		}
	}
	plan.Notify = notifier(cmd)
	if err := executor(cmd)(cmd.Context(), plan, dir); err != nil {
		return err
	}
	run, err := reports.Read(dir)
	if err != nil {
		return incomplete(err)
	}
	return present(cmd, run)
}

func notifier(cmd *cobra.Command) func(string) {
	return func(sentence string) { say(cmd.ErrOrStderr(), "%s", sentence) }
}

// executor returns [runner.Run] with progress, Ctrl-C and advice on resuming.
func executor(cmd *cobra.Command) func(context.Context, runner.Plan, string) error {
	return func(ctx context.Context, plan runner.Plan, dir string) error {
		plan.Progress = newProgress(cmd.ErrOrStderr(), dir)
		ctx, stop := untilInterrupted(ctx)
		defer stop()
		err := runner.Run(ctx, plan, dir)
		if !errors.Is(err, runner.ErrStopped) {
			return err
		}
		fmt.Fprintln(cmd.ErrOrStderr())
		return fmt.Errorf("%w\nfinished trials are kept; to resume, repeat the command with --out %s", err, dir)
	}
}

// writeWrapped writes d as text. On a terminal it breaks lines between words.
func writeWrapped(w io.Writer, d document.Document) error {
	if file, ok := w.(*os.File); ok {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			d = d.Wrapped(width)
		}
	}
	return d.WriteText(w)
}

// present draws a finished run's plots, and prints one screenful that ends with the conclusion.
func present(cmd *cobra.Command, run *reports.Results) error {
	if len(run.Arms[0].Cases) == 0 {
		say(cmd.ErrOrStderr(), "There are fewer screens than shards, and none fell to this one")
		return nil
	}
	summary := compare.Summarise(run)
	dir := filepath.Join(run.Dir, "plots")
	unplotted := plots.SaveAll(dir, plots.Of(summary))
	if unplotted == nil {
		say(cmd.ErrOrStderr(), "Plots are in %s. For all the tables: focusbench report %s\n", dir, run.Dir)
	}
	if err := writeWrapped(cmd.OutOrStdout(), render.BriefDocument(summary)); err != nil {
		return err
	}
	if unplotted != nil {
		return incomplete(unplotted)
	}
	if made, failed := summary.Trials(); failed > 0 {
		return incomplete(fmt.Errorf("%d of %d trials ended in an error, such as: %s\n"+
			"to try them again, repeat the command with --out %s", failed, made, run.FirstError(), run.Dir))
	}
	return nil
}
