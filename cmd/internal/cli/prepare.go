package cli

import (
	"github.com/spf13/cobra"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
)

// prepare returns the plan of e, and prints its warnings. Call done after the run.
func prepare(cmd *cobra.Command, e experiment.Experiment, options experiment.Options) (runner.Plan, func(), error) {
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
