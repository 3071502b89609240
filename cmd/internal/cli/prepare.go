package cli

import (
	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
)

// prepare is [prepareWith] for a run on private desktops, or on display if that is not empty.
func prepare(cmd *cobra.Command, e experiment.Experiment, display string) (plan runner.Plan, done func(), err error) {
	return prepareWith(cmd, e, experiment.Options{Display: display})
}

// prepareWith returns the plan of e, and prints its warnings. Call done after the run.
func prepareWith(cmd *cobra.Command, e experiment.Experiment, options experiment.Options) (runner.Plan, func(), error) {
	options.Log = plainLog{cmd.ErrOrStderr()}
	opened, err := e.Prepare(cmd.Context(), options)
	if err != nil {
		return runner.Plan{}, nil, err
	}
	warn(cmd, opened.Warnings)
	return opened.Plan, func() { opened.Close() }, nil
}

func warn(cmd *cobra.Command, warnings []string) {
	for _, warning := range warnings {
		say(cmd.ErrOrStderr(), "warning: %s", warning)
	}
}
