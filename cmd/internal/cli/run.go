package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/plots"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/runs"
)

func runCommand() *cobra.Command {
	var (
		flagged      experimentFlags
		memorySample int
		out, display string
	)
	cmd := &cobra.Command{
		Use:   "run [DATASET]",
		Short: "Put a dataset to each model, prompt and mode, and compare them",
		Long: `Run puts each scenario of a dataset to each variant, keeps the trials in a run
folder, prints the comparison and draws plots. With no arguments it replays the
embedded dataset with the offline ocr model. The same command with the same
--out resumes.`,
		Example: `  focusbench run
  focusbench run --model gemini:gemini-3.8-flash --limit 100 --max-cost 1 --out runs/flash
  focusbench run my-dataset --model openai:qwen3-vl --base-url http://localhost:8000/v1`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if memorySample < 0 {
				return errors.New("--memory-sample cannot be negative")
			}
			e, err := flagged.experiment(args)
			if err != nil {
				return err
			}
			opened, err := e.Open(plainLog{cmd.ErrOrStderr()})
			if err != nil {
				return err
			}
			defer opened.Close()
			plan := opened.Plan
			if e.Live || display != "" {
				err = goLive(&plan, e, display)
			} else {
				plan.MemorySample = memorySample
				plan.Suite, err = replaySuite(cmd, e)
			}
			if err != nil {
				return err
			}
			return carryOut(cmd, plan, out)
		},
	}
	flagged.register(cmd)
	cmd.Flags().StringVar(&display, "display", "", "with --live, use this X `display` instead of private desktops")
	cmd.Flags().IntVar(&memorySample, "memory-sample", 10, "measure memory on `N` scenarios, in a pass of its own that pays for nothing")
	cmd.Flags().StringVar(&out, "out", "", "the run's `folder` (default: a new one under runs/)")
	return cmd
}

func replaySuite(cmd *cobra.Command, e experiment.Experiment) (runner.Suite, error) {
	d, err := openDataset(cmd, e)
	if err != nil {
		return runner.Suite{}, err
	}
	return runner.Replay(d)
}

func openDataset(cmd *cobra.Command, e experiment.Experiment) (*datasets.Dataset, error) {
	d, err := e.OpenDataset()
	if err == nil && len(d.Warnings) > 0 {
		say(cmd.ErrOrStderr(), "warning: %v", d.Warnings)
	}
	return d, err
}

// carryOut runs plan in dir, or in a new folder, and reports on it.
func carryOut(cmd *cobra.Command, plan runner.Plan, dir string) (err error) {
	stderr := cmd.ErrOrStderr()
	if dir == "" {
		if dir, err = newRunFolder("runs"); err != nil {
			return err
		}
	}
	plan.Progress = newProgress(stderr, dir)
	resume := "to resume, repeat the command with --out " + dir
	if err := runner.Run(cmd.Context(), plan, dir); errors.Is(err, runner.ErrStopped) {
		fmt.Fprintln(stderr)
		return incomplete(fmt.Errorf("%w\nfinished trials are kept; %s", err, resume))
	} else if err != nil {
		return err
	}
	run, err := runs.Read(dir)
	if err != nil {
		return incomplete(err)
	}
	summary := reports.Summarise(run)
	if err := summary.Document().WriteText(cmd.OutOrStdout()); err != nil {
		return err
	}
	if err := savePlots(stderr, summary, filepath.Join(dir, "plots")); err != nil {
		return incomplete(err)
	}
	for _, t := range run.Trials {
		if t.Outcome == runs.Error {
			return incomplete(fmt.Errorf("%d of %d trials ended in an error, such as: %s\nresuming tries them again; %s",
				summary.Errors(), len(run.Trials), t.Error, resume))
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

func savePlots(stderr io.Writer, summary reports.Summary, dir string) error {
	for _, chart := range plots.Of(summary) {
		if err := chart.Save(dir); err != nil {
			return err
		}
	}
	say(stderr, "Plots are in %s", dir)
	return nil
}
