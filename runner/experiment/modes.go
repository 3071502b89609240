package experiment

import (
	"fmt"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// DefaultModes are the modes of an experiment that names none.
var DefaultModes = []string{"full", "focused", "window"}

// A namedMode is a mode that an experiment can ask for by name.
type namedMode struct {
	name string
	mode focus.Mode
	// asks is the stage at which the mode calls the detector's model, if it does.
	asks focus.Stage
	// settings describe how the experiment has altered the mode.
	settings map[string]string
}

var builtInModes = []namedMode{
	{name: "full", mode: focus.Full()},
	{name: "focused", mode: focus.Focused(), asks: focus.Detect},
	{name: "window", mode: focus.Window()},
	{name: "window-asked", mode: focus.AskedWindow(), asks: focus.Choose},
	{name: "thumbnail", mode: focus.Thumbnail(), asks: focus.Detect},
	{name: "zoom", mode: focus.Zoom()},
	{name: "active", mode: focus.Active()},
	{name: "oracle", mode: runner.Control(runner.Oracle)},
	{name: "shrunk", mode: runner.Control(runner.Shrunk)},
}

// ModeNames lists the modes that any experiment can name.
func ModeNames() []string {
	var names []string
	for _, m := range builtInModes {
		names = append(names, m.name)
	}
	return names
}

func (e Experiment) modeNamed(name string) (namedMode, error) {
	i := slices.IndexFunc(builtInModes, func(m namedMode) bool { return m.name == name })
	switch own := e.OwnModes[name]; {
	case own != nil && i >= 0:
		return namedMode{}, fmt.Errorf("%q is a built-in mode; give yours another name", name)
	case own != nil:
		return namedMode{name: name, mode: own, asks: focus.Detect}, nil
	case i < 0:
		return namedMode{}, fmt.Errorf("unknown mode %q; use any of %v", name, ModeNames())
	}
	return builtInModes[i], nil
}

// modes returns the modes with the given names, which must exist, once for each of e's settings that applies.
func (e Experiment) modes(names []string) []namedMode {
	var list []namedMode
	for _, name := range names {
		m, _ := e.modeNamed(name)
		variations := []namedMode{m}
		cropped, crops := m.mode.(focus.Cropped)
		if crops && cropped.Economise { // not focused, which stays as designed
			retries := or(e.RetryWhole, []string{Off})
			if cropped.Retry && len(e.RetryWhole) == 0 {
				retries = []string{On}
			}
			variations = vary(variations, "retry-whole", retries, func(c *focus.Cropped, value string) { c.Retry = value == On })
		}
		if crops && e.Live {
			variations = vary(variations, "detect-per", or(e.DetectPer, []string{PerTask}), func(c *focus.Cropped, value string) { c.Keep = value == PerTask })
		}
		list = append(list, variations...)
	}
	return list
}

// vary multiplies modes that are [focus.Cropped] by the values of a setting.
func vary(modes []namedMode, setting string, values []string, apply func(*focus.Cropped, string)) []namedMode {
	var varied []namedMode
	for _, m := range modes {
		for _, value := range values {
			cropped, settings := m.mode.(focus.Cropped), map[string]string{}
			apply(&cropped, value)
			maps.Copy(settings, m.settings)
			settings[setting] = value
			varied = append(varied, namedMode{m.name, cropped, m.asks, settings})
		}
	}
	return varied
}

// setup describes the mode, for a variant of the given model.
func (m namedMode) setup(model string) runs.Setup {
	_, control := m.mode.(runner.Control)
	return runs.Setup{Model: model, Mode: m.name, ModeSettings: m.settings, UsesLabels: control}
}

// WithModels returns the variants of e's modes for models of the caller's own.
// If detector is nil and e names no modes, those that need one are left out.
func (e Experiment) WithModels(locator focus.Locator, detector focus.Detector) ([]runner.Variant, error) {
	if _, err := e.validate(); err != nil {
		return nil, err
	}
	var designs []design
	for _, m := range e.modes(or(e.Modes, DefaultModes)) {
		if m.asks == "" || detector != nil || len(e.Modes) > 0 {
			designs = append(designs, design{Variant: m.setup("own").Named(""), mode: m})
		}
	}
	err := name(designs)
	chooser, _ := detector.(focus.Chooser)
	var variants []runner.Variant
	for _, d := range designs {
		agent := focus.Agent{Mode: d.mode.mode, Locator: locator, Detector: detector, Chooser: chooser}
		variants = append(variants, runner.Variant{Variant: d.Variant, Agent: agent})
	}
	return variants, err
}
