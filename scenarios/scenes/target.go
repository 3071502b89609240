package scenes

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
)

// A Target is one right answer to a scenario: a widget, or a box in a window.
type Target struct {
	// With Box, only the selector's Window is set.
	Selector `yaml:",inline"`
	// State and Text must hold of the widget, as in a [Condition]. They do not choose among widgets.
	State string  `yaml:"state"`
	Text  *string `yaml:"text"`

	// Box is the place on the screen of something that has no widget.
	Box *Place `yaml:"box"`
	// Expect is what a click in Box must bring about.
	Expect []Condition `yaml:"expect"`
}

func (t Target) String() string {
	if t.Box == nil {
		return t.Selector.String()
	}
	return fmt.Sprintf("the box at (%d,%d) of window %s", t.Box.X, t.Box.Y, t.Window)
}

// A Cell is an address in a table, such as "B7".
type Cell string

var cellPattern = regexp.MustCompile(`^([A-Z]{1,3})([1-9]\d{0,6})$`)

// Index returns the cell's row and column, counted from 0. ok is false if the address is malformed.
func (c Cell) Index() (row, column int, ok bool) {
	parts := cellPattern.FindStringSubmatch(string(c))
	if parts == nil {
		return 0, 0, false
	}
	for _, letter := range parts[1] {
		column = 26*column + int(letter-'A') + 1
	}
	row, _ = strconv.Atoi(parts[2])
	return row - 1, column - 1, true
}

// Selectors returns the target's own selector, and those of what it expects.
func (t Target) Selectors() []Selector { return append(conditionSelectors(t.Expect), t.Selector) }

// Selectors returns the selectors in all of the task's steps, conditions and solution.
func (t Task) Selectors() []Selector {
	all := conditionSelectors(slices.Concat(t.Expect, t.Keep))
	for _, move := range t.Solution {
		for _, spot := range move.Spots() {
			all = append(all, spot.Selector)
		}
	}
	for _, step := range t.Steps {
		all = append(all, step.Targets...)
		all = append(all, conditionSelectors(step.Expect)...)
	}
	return all
}

// SetupSelectors returns the selectors that serve every task: of what the setup clicks, and of what is kept.
func (s *Scene) SetupSelectors() []Selector {
	all := conditionSelectors(s.Keep)
	for _, step := range s.Setup {
		all = appendSet(all, step.Target())
	}
	return all
}

// Selectors returns the selectors in the scene's setup, scenarios and tasks.
func (s *Scene) Selectors() []Selector {
	all := s.SetupSelectors()
	for _, scenario := range s.Scenarios {
		all = appendSet(all, scenario.Disabled, scenario.Covered)
		for _, target := range scenario.Targets {
			all = append(all, target.Selectors()...)
		}
	}
	for _, task := range s.Tasks {
		all = append(all, task.Selectors()...)
	}
	return all
}

func conditionSelectors(conditions []Condition) []Selector {
	var all []Selector
	for _, c := range conditions {
		all = appendSet(all, c.Widget, c.Gone)
	}
	return all
}

// appendSet appends those of the values that are not nil.
func appendSet[T any](all []T, values ...*T) []T {
	for _, value := range values {
		if value != nil {
			all = append(all, *value)
		}
	}
	return all
}

func (v *validator) target(at string, t Target) {
	if t.Box == nil {
		v.selector(at, t.Selector)
		v.state(at, t.State)
		v.require(len(t.Expect) == 0, at, "expect goes with box; a widget takes state and text")
		return
	}
	v.windowID(at, t.Window)
	v.require(t.Selector == Selector{Window: t.Window} && t.State == "" && t.Text == nil, at,
		"a box takes only window and expect")
	d := v.scene.Desktop
	v.require(t.Box.W > 0 && t.Box.H > 0 && d.Pixels().Box().Covers(t.Box.Scaled(d.Scale)), at,
		"the box must lie on the %s screen; it is in logical pixels", d.Size)
	v.require(len(t.Expect) > 0, at, "the box needs expect, to tell whether a click in it is right")
	v.expectations(at, t.Expect)
}

func (v *validator) nearMiss(at string, s Scenario, selector *Selector) {
	if selector != nil {
		v.require(s.Absent, at, "disabled and covered go with absent: true")
		v.selector(at, *selector)
	}
}

func (v *validator) state(at, state string) {
	_, known := States[state]
	v.require(known || state == "", at, "state is %q; use one of %v", state, slices.Sorted(maps.Keys(States)))
}
