// Package experiment turns the names of a dataset, models and modes into a
// plan that the runner can carry out.
package experiment

import (
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/ocr"
	"github.com/focusbench/focusbench/runner/runs"
)

// DefaultModes are the modes of an experiment that names none.
var DefaultModes = []string{"full", "focused"}

// An Experiment says what to measure. The zero value is the default run.
type Experiment struct {
	// Dataset is a path, or empty for the embedded set.
	Dataset string
	Images  string
	datasets.Selection
	Model string
	Modes []string
}

// OpenDataset returns the scenarios that e selects.
func (e Experiment) OpenDataset() (*datasets.Dataset, error) {
	open := core.Open
	if e.Dataset != "" && e.Dataset != core.Name {
		open = func() (*datasets.Dataset, error) { return datasets.Open(e.Dataset, datasets.Options{Images: e.Images}) }
	}
	d, err := open()
	if err != nil {
		return nil, err
	}
	return d.Select(e.Selection)
}

// Variants returns a variant for each of e's modes.
func (e Experiment) Variants() ([]runner.Variant, error) {
	if e.Model != "" && e.Model != "ocr" {
		return nil, fmt.Errorf("unknown model %q; use ocr", e.Model)
	}
	model, err := ocr.New()
	if err != nil {
		return nil, err
	}
	modes := e.Modes
	if len(modes) == 0 {
		modes = DefaultModes
	}
	var variants []runner.Variant
	for i, name := range modes {
		mode, err := Mode(name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(modes[:i], name) {
			return nil, fmt.Errorf("the mode %s is named twice", name)
		}
		variants = append(variants, runner.Variant{
			Variant: runs.Setup{Model: "ocr", Mode: name}.Named(name),
			Agent:   focus.Agent{Mode: mode, Detector: model, Locator: model},
			Free:    true,
		})
	}
	return variants, nil
}

// Mode returns the mode with the given name.
func Mode(name string) (focus.Mode, error) {
	switch name {
	case "full":
		return focus.Full(), nil
	case "focused":
		return focus.Focused(), nil
	}
	return nil, fmt.Errorf("unknown mode %q; use full or focused", name)
}
