package datasets

import (
	"errors"
	"fmt"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Version is the newest dataset format. A file that names none is version 1.
const Version = 1

// A header is the optional first line of a scenario file.
type header struct {
	Version int `json:"focusbench_dataset"`
}

// The written forms of a scenario's parts. They show whether a coordinate is
// null or left out, which must not pass for zero.
type (
	writtenScenario struct {
		scenarios.Scenario
		Targets []writtenTarget `json:"targets"`
	}
	writtenTarget struct {
		Box     *writtenBox    `json:"box"`
		Polygon []writtenPoint `json:"polygon"`
		Window  *writtenBox    `json:"window"`
	}
	writtenBox struct {
		X *float64 `json:"x"`
		Y *float64 `json:"y"`
		W float64  `json:"w"`
		H float64  `json:"h"`
	}
	writtenPoint struct {
		X *float64 `json:"x"`
		Y *float64 `json:"y"`
	}
)

var errNoCoordinate = errors.New(`a target lacks its "x" or "y"`)

// parseScenario decodes a row in focusbench's own format. With an error, it
// returns the fields other than Targets that it could read.
func parseScenario(text []byte) (scenarios.Scenario, error) {
	var written writtenScenario
	if err := decodeStrictly(text, &written); err != nil {
		return written.Scenario, err
	}
	s := written.Scenario
	s.Image = tidyPath(s.Image)
	s.Windows = tidyPath(s.Windows)
	if written.Targets == nil {
		return s, nil
	}
	targets := make([]scenarios.Target, len(written.Targets))
	for i, t := range written.Targets {
		target, ok := t.target()
		if !ok {
			return s, errNoCoordinate
		}
		targets[i] = target
	}
	s.Targets = targets
	return s, nil
}

// target returns false if a coordinate is missing.
func (w writtenTarget) target() (scenarios.Target, bool) {
	if w.Box.incomplete() || w.Window.incomplete() {
		return scenarios.Target{}, false
	}
	t := scenarios.Target{Box: w.Box.box(), Window: w.Window.box()}
	for _, p := range w.Polygon {
		if p.X == nil || p.Y == nil {
			return scenarios.Target{}, false
		}
		t.Polygon = append(t.Polygon, geom.ScreenPoint{X: *p.X, Y: *p.Y})
	}
	return t, true
}

func (w *writtenBox) incomplete() bool { return w != nil && (w.X == nil || w.Y == nil) }

// box returns the zero box for nil. w must not be incomplete.
func (w *writtenBox) box() geom.ScreenBox {
	if w == nil {
		return geom.ScreenBox{}
	}
	return geom.ScreenBox{X: *w.X, Y: *w.Y, W: w.W, H: w.H}
}

// shapeFaults returns what is wrong with the targets of a scenario in focusbench's own format.
func shapeFaults(targets []scenarios.Target) []error {
	var faults []error
	for i, t := range targets {
		corners := len(t.Polygon)
		if corners > 0 && t.Box != (geom.ScreenBox{}) {
			faults = append(faults, fmt.Errorf("target %d has both a box and a polygon", i+1))
		}
		if t.Bounds().Empty() || corners == 1 || corners == 2 {
			faults = append(faults, fmt.Errorf(
				`target %d has no area; give a "box" with "w" and "h" above 0, or a "polygon" of 3 or more points`, i+1))
		}
	}
	return faults
}

// addOwn checks a row in focusbench's own format.
func (c *checker) addOwn(at position, s scenarios.Scenario) {
	c.checkOrientation(at, s.Image, func(size geom.Size) bool { return allWithin(s.Targets, size) })
	c.report(at, c.add(at, s, shapeFaults(s.Targets))...)
}
