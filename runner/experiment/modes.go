package experiment

import (
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// DefaultModes are the modes of an experiment that names none.
var DefaultModes = []string{"full", "focused"}

// A namedMode is a mode that an experiment can ask for by name.
type namedMode struct {
	name string
	mode focus.Mode
	// detects is set if the mode calls the detector.
	detects bool
	// settings describe how the experiment has altered the mode.
	settings map[string]string
}

var modes = []namedMode{
	{name: "full", mode: focus.Full()},
	{name: "focused", mode: focus.Focused(), detects: true},
}

// ModeNames lists the modes that an experiment can name.
func ModeNames() []string {
	var names []string
	for _, m := range modes {
		names = append(names, m.name)
	}
	return names
}

func modeNamed(name string) (namedMode, error) {
	i := slices.IndexFunc(modes, func(m namedMode) bool { return m.name == name })
	if i < 0 {
		return namedMode{}, fmt.Errorf("unknown mode %q; use any of %v", name, ModeNames())
	}
	return modes[i], nil
}

// modes returns the modes with the given names, which must exist, as e's settings make them.
func (e Experiment) modes(names []string) []namedMode {
	var list []namedMode
	for _, name := range names {
		m, _ := modeNamed(name)
		cropped, crops := m.mode.(focus.Cropped)
		if !crops || !e.Live {
			list = append(list, m)
			continue
		}
		for _, per := range or(e.DetectPer, []string{PerTask}) {
			cropped.Keep = per == PerTask
			m.mode, m.settings = cropped, map[string]string{"detect-per": per}
			list = append(list, m)
		}
	}
	return list
}

// WithModels returns the variants of e's modes for models of the caller's own.
// If detector is nil and e names no modes, those that need one are left out.
func (e Experiment) WithModels(locator focus.Locator, detector focus.Detector) ([]runner.Variant, error) {
	if _, err := e.check(); err != nil {
		return nil, err
	}
	var variants []runner.Variant
	for _, m := range e.modes(or(e.Modes, DefaultModes)) {
		if m.detects && detector == nil && len(e.Modes) == 0 {
			continue
		}
		variants = append(variants, runner.Variant{
			Variant: runs.Setup{Model: "own", Mode: m.name, ModeSettings: m.settings}.Named(m.name),
			Agent:   focus.Agent{Mode: m.mode, Locator: locator, Detector: detector},
		})
	}
	return variants, nil
}
