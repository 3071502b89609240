package cli

import (
	"errors"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
)

// goLive gives plan the live tasks that e selects, on private desktops or on display.
func goLive(*runner.Plan, experiment.Experiment, string) error {
	return errors.New("there are no live tasks")
}
