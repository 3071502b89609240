package experiment

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/agent"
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
	// needs is what the mode must find in a dataset to send less than the whole screen.
	// It is nil if the screenshot is enough.
	needs *requirement
	// looksTwice is set if the mode's first picture only decides its second.
	looksTwice bool
	// ownSize is set if the mode was named with the tokens of its budget.
	ownSize bool
	budget  focus.Budget
	// settings describe how the experiment has altered the mode.
	settings map[string]string
	// pursuit has the settings of the agent for whole tasks, and is nil for any other.
	pursuit *agent.Agent
}

var builtInModes = []namedMode{
	{name: "full", mode: focus.Full()},
	{name: "focused", mode: focus.Focused(), asks: focus.Detect, looksTwice: true},
	{name: "window", mode: focus.Window(), needs: &namedWindow},
	{name: "window-asked", mode: focus.AskedWindow(), asks: focus.Choose, needs: &anyWindow},
	{name: "thumbnail", mode: focus.Thumbnail(), asks: focus.Detect, looksTwice: true},
	{name: "zoom", mode: focus.Zoom(), looksTwice: true},
	{name: "active", mode: focus.Active(), needs: &focusedWindow},
	{name: "oracle", mode: runner.Control(runner.Oracle), needs: &labelledWindow},
	{name: "shrunk", mode: runner.Control(runner.Shrunk), needs: &labelledWindow},
}

// ModeNames lists the modes that any experiment can name.
func ModeNames() []string {
	var names []string
	for _, m := range builtInModes {
		names = append(names, m.name)
	}
	return names
}

// modeNamed reads a name such as "window" or "window@250".
func (e Experiment) modeNamed(name string) (namedMode, error) {
	plain, size, ownSize := strings.Cut(name, "@")
	if !ownSize || e.OwnModes[name] != nil {
		return e.plainMode(name)
	}
	m, err := e.plainMode(plain)
	if err != nil {
		return m, err
	}
	m.ownSize = true
	m.budget.Tokens, err = parseBudget(size)
	return m, err
}

func (e Experiment) plainMode(name string) (namedMode, error) {
	i := slices.IndexFunc(builtInModes, func(m namedMode) bool { return m.name == name })
	switch own := e.OwnModes[name]; {
	case own != nil && i >= 0:
		return namedMode{}, fmt.Errorf("%q is a built-in mode; give yours another name", name)
	case own != nil:
		return namedMode{name: name, mode: own, asks: focus.Detect, looksTwice: true}, nil
	case i < 0:
		return namedMode{}, fmt.Errorf("unknown mode %q; use any of %v", name, ModeNames())
	}
	return builtInModes[i], nil
}

// modes returns the modes with the given names, which must exist, once for each of e's settings and budgets that applies.
func (e Experiment) modes(names []string) []namedMode {
	var list []namedMode
	for _, name := range names {
		m, _ := e.modeNamed(name)
		for _, variation := range e.variations(m) {
			for _, sized := range e.budgets(variation) {
				list = append(list, e.pursuits(sized)...)
			}
		}
	}
	return list
}

// variations returns m once for each value of retry-whole and detect-per that applies to it.
func (e Experiment) variations(m namedMode) []namedMode {
	list := []namedMode{m}
	cropped, crops := m.mode.(focus.Cropped)
	if !crops {
		return list
	}
	if cropped.Economise && !e.Goals { // this leaves out focused, which never retries
		usual := Off
		if cropped.Retry {
			usual = On
		}
		setRetry := func(c *focus.Cropped, value string) { c.Retry = value == On }
		list = vary(list, "retry-whole", or(e.RetryWhole, []string{usual}), setRetry)
	}
	if e.Live {
		setKeep := func(c *focus.Cropped, value string) { c.Keep = value == PerTask }
		values := or(e.DetectPer, []string{PerTask})
		if _, picks := cropped.Framer.(focus.Pick); picks { // at every step, so a second value would be paid for in vain
			values = values[:1]
		}
		list = vary(list, "detect-per", values, setKeep)
	}
	return list
}

// vary multiplies modes that are [focus.Cropped] by the values of a setting.
func vary(modes []namedMode, setting string, values []string, apply func(*focus.Cropped, string)) []namedMode {
	var varied []namedMode
	for _, m := range modes {
		for _, value := range values {
			cropped := m.mode.(focus.Cropped)
			apply(&cropped, value)
			variation := m
			variation.mode = cropped
			variation.settings = map[string]string{}
			maps.Copy(variation.settings, m.settings)
			variation.settings[setting] = value
			varied = append(varied, variation)
		}
	}
	return varied
}

// setup describes the mode, for a variant of the given model.
func (m namedMode) setup(model string) runs.Setup {
	_, control := m.mode.(runner.Control)
	return runs.Setup{Model: model, Settings: m.withPursuit(nil), Mode: m.name, ModeSettings: m.allSettings(), UsesLabels: control}
}
