package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/reports/overlay"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/atomicfile"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// examineDataset lists every problem of a dataset, and draws the labels of its sound scenarios in overlays, if that is set.
func examineDataset(w io.Writer, e experiment.Experiment, overlays string) error {
	e.Thorough = true
	d, err := e.OpenDataset()
	problems, listed := errors.AsType[datasets.Problems](err)
	if err != nil && !listed {
		return err
	}
	for _, p := range problems {
		say(w, "%v", p)
	}
	for _, p := range d.Warnings {
		say(w, "warning: %v", p)
	}
	if overlays != "" {
		if err := drawLabels(d, overlays); err != nil {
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

func drawLabels(d *datasets.Dataset, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	byImage := map[string][]scenarios.Scenario{}
	for _, s := range d.Scenarios {
		byImage[s.Image] = append(byImage[s.Image], s)
	}
	for image, list := range byImage {
		loaded, err := d.Screen(list[0])
		if err != nil {
			return err
		}
		pixels, err := loaded.Pixels()
		if err != nil {
			return err
		}
		file, err := screen.Encode(overlay.Labels(pixels, list))
		if err != nil {
			return err
		}
		// The suffix keeps a drawing from replacing its screenshot, should dir be the dataset's folder.
		name := strings.ReplaceAll(image, "/", "_") + ".labels.png"
		path := filepath.Join(dir, name)
		_ = os.Remove(path) // an older drawing would pass on its mode
		if err := atomicfile.Write(path, file.Data, runs.PrivateFile); err != nil {
			return err
		}
	}
	return nil
}
