package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/plots"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/runs"
)

func runCommand() *cobra.Command {
	var (
		e    experiment.Experiment
		plan runner.Plan
		out  string
	)
	cmd := &cobra.Command{
		Use:   "run [DATASET]",
		Short: "Replay a dataset through each mode, and compare them",
		Long: `Run puts each scenario of a dataset to each variant, keeps the trials in a run
folder, prints the comparison and draws plots. With no arguments it replays the
embedded dataset with the offline ocr model. The same command with the same
--out resumes.`,
		Example: `  focusbench run
  focusbench run my-dataset --modes full,focused --out runs/mine`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if len(args) > 0 {
				e.Dataset = args[0]
			}
			if plan.Workers < 0 || plan.MemorySample < 0 {
				return errors.New("--workers and --memory-sample cannot be negative")
			}
			if plan.Variants, err = e.Variants(); err != nil {
				return err
			}
			d, err := e.OpenDataset()
			if err != nil {
				return err
			}
			for _, warning := range d.Warnings {
				say(cmd.ErrOrStderr(), "warning: %v", warning)
			}
			if plan.Suite, err = runner.Replay(d); err != nil {
				return err
			}
			return carryOut(cmd, plan, out)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&e.Model, "model", "ocr", "the `model` to measure")
	flags.StringSliceVar(&e.Modes, "modes", experiment.DefaultModes, "the `modes` to compare")
	flags.StringVar(&e.Images, "images", "", "the `folder` of the screenshots, if they are not beside the dataset")
	flags.StringVar(&e.Split, "split", "", "keep one `split`: dev or test")
	flags.StringVar((*string)(&e.Category), "category", "", "keep one `category`")
	flags.IntVar(&e.Limit, "limit", 0, "keep `N` scenarios, spread evenly over the categories")
	flags.IntVar(&plan.Workers, "workers", 0, "run `N` trials at once (default: one per core)")
	flags.Uint64Var(&plan.Seed, "seed", 1, "the `seed` of the trials' order")
	flags.IntVar(&plan.MemorySample, "memory-sample", 10, "measure memory on `N` scenarios, in a pass of its own")
	flags.StringVar(&out, "out", "", "the run's `folder` (default: a new one under runs/)")
	return cmd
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
