package cli

import (
	"errors"

	"github.com/spf13/cobra"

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
folder, prints the conclusion and draws plots. DATASET is a path, or a built-in
set: core or hard. With no arguments it replays core with the offline ocr model.
The same command with the same --out resumes.`,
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
			plan, done, err := prepare(cmd, e, experiment.Options{Display: display, Shard: part, MemorySample: memorySample})
			if err != nil {
				return err
			}
			defer done()
			return runAndReport(cmd, plan, out)
		},
	}
	flagged.register(cmd)
	cmd.Flags().StringVar(&display, "display", "", "with --live, use this X `display`, or \"here\" for your own, instead of private desktops")
	cmd.Flags().IntVar(&memorySample, "memory-sample", 10,
		"measure memory on `N` scenarios, in a pass of its own that pays for nothing")
	cmd.Flags().StringVar(&shard, "shard", "", "run only part `I/N` of the screens, counting from 0")
	registerOut(cmd, &out)
	return cmd
}

func registerOut(cmd *cobra.Command, out *string) {
	cmd.Flags().StringVar(out, "out", "", "the run's `folder` (default: a new one under runs/)")
}
