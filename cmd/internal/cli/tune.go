package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/bench/tune"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/runs"
)

func tuneCommand() *cobra.Command {
	var (
		flagged experimentFlags
		margin  float64
		out     string
	)
	format := newChoice("text", "json")
	cmd := &cobra.Command{
		Use:   "tune [DATASET]",
		Short: "Find the cheapest mode and picture size that is as accurate as the whole screen",
		Long: `Tune searches modes and sizes for one model on a third of the screens, cheapest
first, and drops clear losers early. It confirms its choice against the whole
screen on the other screens, and writes it as an experiment file. The same
command with the same --out resumes.`,
		Example: "  focusbench tune --model gemini:gemini-3.8-flash --max-cost 5 --out runs/tuned",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := flagged.experiment(args)
			if err != nil {
				return err
			}
			result, err := runTune(cmd, e, margin/100, out)
			if err != nil {
				return err
			}
			if format.value == "json" {
				return render.WriteJSON(cmd.OutOrStdout(), result)
			}
			return result.Document().WriteText(cmd.OutOrStdout())
		},
	}
	flagged.register(cmd)
	flags := cmd.Flags()
	flags.Lookup("modes").Usage = "the `modes` to search (default " + strings.Join(tune.DefaultModes, ",") + ")"
	flags.Lookup("image-tokens").Usage = "the budgets to search, in `tokens` (default " + tune.DefaultBudgets.String() + ")"
	for _, name := range []string{"live", "detect-per", "batch"} {
		flags.Lookup(name).Hidden = true
	}
	flags.Float64Var(&margin, "margin", 100*compare.DefaultGate.Margin, "the drop in accuracy that matters, in percentage `points`")
	format.register(cmd)
	registerOut(cmd, &out)
	return cmd
}

func runTune(cmd *cobra.Command, e experiment.Experiment, margin float64, out string) (_ tune.Result, err error) {
	if out == "" {
		if out, err = runs.NewFolder("runs"); err != nil {
			return tune.Result{}, err
		}
	}
	result, err := tune.Run(cmd.Context(), e, tune.Options{
		Out:      out,
		Margin:   margin,
		Log:      plainLog{cmd.ErrOrStderr()},
		Notify:   notifier(cmd),
		Progress: newProgress(cmd.ErrOrStderr(), filepath.Join(out, tune.ConfirmationDir)),
	})
	switch {
	case errors.Is(err, runner.ErrStopped):
		return result, fmt.Errorf("%w\nfinished trials are kept; to resume, repeat the command with --out %s", err, out)
	case errors.Is(err, tune.ErrNoBaseline):
		return result, incomplete(err)
	}
	return result, err
}
