package cli

import (
	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
)

// prepare finds every fault that can be found without a call, and returns the
// plan of e. Call done when the plan has been carried out.
func prepare(cmd *cobra.Command, e experiment.Experiment, display string) (plan runner.Plan, done func(), err error) {
	opened, err := e.Open(plainLog{cmd.ErrOrStderr()})
	if err != nil {
		return plan, nil, err
	}
	plan, done = opened.Plan, func() { opened.Close() }
	if e.Live || display != "" {
		if err := goLive(&plan, e, display); err != nil {
			return plan, done, err
		}
		err = e.Forecast(cmd.Context(), &plan, nil)
	} else {
		err = goReplay(cmd, &plan, e)
	}
	return plan, done, err
}

// goReplay gives plan the scenarios that e selects.
func goReplay(cmd *cobra.Command, plan *runner.Plan, e experiment.Experiment) error {
	d, err := openDataset(cmd, e)
	if err != nil {
		return err
	}
	if plan.Suite, err = runner.Replay(d); err != nil {
		return err
	}
	return e.Forecast(cmd.Context(), plan, d)
}

func openDataset(cmd *cobra.Command, e experiment.Experiment) (*datasets.Dataset, error) {
	d, err := e.OpenDataset()
	if err == nil && len(d.Warnings) > 0 {
		say(cmd.ErrOrStderr(), "warning: %v", d.Warnings)
	}
	return d, err
}
