package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
)

// A Distributor is given a plan without agents and the calls allowed a minute.
// It returns the plan to run, and a function to call afterwards.
type Distributor func(ctx context.Context, plan runner.Plan, perMinute float64) (runner.Plan, func(), error)

// RemoteRunCommand returns a run command whose trials are made elsewhere.
func RemoteRunCommand(distribute Distributor) *cobra.Command {
	var flagged experimentFlags
	var out string
	cmd := &cobra.Command{
		Use:  "run [DATASET]",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := flagged.experiment(args)
			if err != nil {
				return err
			}
			plan, closePlan, err := prepare(cmd, e, experiment.Options{Elsewhere: true})
			if err != nil {
				return err
			}
			defer closePlan()
			plan, done, err := distribute(cmd.Context(), plan, e.PerMinute())
			if err != nil {
				return err
			}
			defer done()
			return runAndReport(cmd, plan, out)
		},
	}
	flagged.register(cmd)
	registerOut(cmd, &out)
	return cmd
}

// WorkerCommand returns a command that connects an experiment's models, and hands its plan to work.
func WorkerCommand(work func(context.Context, runner.Plan) error) *cobra.Command {
	var flagged experimentFlags
	cmd := &cobra.Command{
		Use:  "worker [DATASET]",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := flagged.experiment(args)
			if err != nil {
				return err
			}
			plan, done, err := prepare(cmd, e, experiment.Options{})
			if err != nil {
				return err
			}
			defer done()
			return work(cmd.Context(), plan)
		},
	}
	flagged.register(cmd)
	return windingDown(cmd)
}
