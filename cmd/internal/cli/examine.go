package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/reports/overlay"
	"github.com/focusbench/focusbench/runner/experiment"
)

// examineDataset lists the problems of a dataset, and draws the labels of
// its sound scenarios in overlays, if that is set.
func examineDataset(w io.Writer, e experiment.Experiment, overlays string) error {
	e.Thorough = true
	d, err := e.OpenDataset()
	problems, listed := errors.AsType[datasets.Problems](err)
	if err != nil && !listed {
		return err
	}
	for _, p := range problems.Lines() {
		say(w, "%v", p)
	}
	for _, p := range d.Warnings.Lines() {
		say(w, "warning: %v", p)
	}
	if overlays != "" {
		if err := overlay.WriteDataset(overlays, d); err != nil {
			return err
		}
		say(w, "The labels are drawn in %s", overlays)
	}
	if listed {
		return fmt.Errorf("%s cannot be run; problems: %d", e.Dataset, len(problems))
	}
	say(w, "%s is sound. Scenarios: %d. Warnings: %d.", e.Dataset, len(d.Scenarios), len(d.Warnings))
	return nil
}
