package cli

import (
	"errors"
	"fmt"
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
		flagged             experimentFlags
		memorySample        int
		out, display, shard string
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
			part, err := runs.ParseShard(shard)
			if cmd.Flags().Changed("shard") && err != nil {
				return err
			}
			e, err := flagged.experiment(args)
			if err != nil {
				return err
			}
			plan, done, err := prepare(cmd, e, display)
			if err != nil {
				return err
			}
			defer done()
			if plan.Shard = part; !e.Live {
				plan.MemorySample = memorySample
			}
			run, err := carryOut(cmd, plan, out, "runs")
			if err != nil {
				return err
			}
			return present(cmd, run)
		},
	}
	flagged.register(cmd)
	cmd.Flags().StringVar(&display, "display", "", "with --live, use this X `display` instead of private desktops")
	cmd.Flags().IntVar(&memorySample, "memory-sample", 10, "measure memory on `N` scenarios, in a pass of its own that pays for nothing")
	cmd.Flags().StringVar(&shard, "shard", "", "run only part `I/N` of the screens, counting from 0")
	registerOut(cmd, &out)
	return cmd
}

func registerOut(cmd *cobra.Command, out *string) {
	cmd.Flags().StringVar(out, "out", "", "the run's `folder` (default: a new one under runs/)")
}

// prepare finds every fault that can be found without a call, and returns the
// plan of e. Call done when the plan has been carried out.
func prepare(cmd *cobra.Command, e experiment.Experiment, display string) (plan runner.Plan, done func(), err error) {
	opened, err := e.Open(plainLog{cmd.ErrOrStderr()})
	if err != nil {
		return plan, nil, err
	}
	plan, done = opened.Plan, func() { opened.Close() }
	if e.Live || display != "" {
		err = goLive(&plan, e, display)
	} else {
		plan.Suite, err = replaySuite(cmd, e)
	}
	return plan, done, err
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

// carryOut runs plan in dir or, if that is empty, in a new folder under parent.
func carryOut(cmd *cobra.Command, plan runner.Plan, dir, parent string) (_ *runs.Run, err error) {
	if dir == "" {
		if dir, err = newRunFolder(parent); err != nil {
			return nil, err
		}
	}
	plan.Progress = newProgress(cmd.ErrOrStderr(), dir)
	if err := runner.Run(cmd.Context(), plan, dir); errors.Is(err, runner.ErrStopped) {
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
