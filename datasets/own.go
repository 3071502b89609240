package datasets

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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

// parseTidy decodes a row that is written just as focusbench writes them, which most are.
// It is several times quicker than [parseWritten], and returns false for any other row.
func parseTidy(text []byte) (scenarios.Scenario, bool) {
	var written writtenScenario
	if decodeStrictly(text, &written) != nil {
		return scenarios.Scenario{}, false
	}
	s := written.Scenario
	for _, t := range written.Targets {
		target, ok := t.target()
		if !ok {
			return s, false
		}
		s.Targets = append(s.Targets, target)
	}
	s.Targets = slices.Clip(s.Targets)
	return s, true
}

// tidy gives the names in s the one spelling by which they are compared.
func tidy(s *scenarios.Scenario) {
	s.Image = tidyPath(s.Image)
	s.Windows = tidyPath(s.Windows)
	s.Category = tidyCategory(s.Category)
	s.Split = tidySplit(s.Split)
}

// tidyCategory returns c in lower case. A built-in category may be written with a space or an underscore.
func tidyCategory(c scenarios.Category) scenarios.Category {
	lower := strings.ToLower(strings.TrimSpace(string(c)))
	if builtIn := scenarios.Category(hyphens.Replace(lower)); slices.Contains(scenarios.Categories, builtIn) {
		return builtIn
	}
	return scenarios.Category(lower)
}

// CheckCategory returns an error if a scenario cannot have the category c.
func CheckCategory(c scenarios.Category) error {
	if tidyCategory(c) == "all" {
		return errors.New(`reports use the category "all" for the whole dataset; choose another name`)
	}
	return nil
}

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

func tidySplit(split string) string { return strings.ToLower(strings.TrimSpace(split)) }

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
		if t.Point != nil && (corners > 0 || t.Box != (geom.ScreenBox{})) {
			faults = append(faults, fmt.Errorf("target %d has both a point and another shape", i+1))
		}
		if t.Bounds().Empty() || corners == 1 || corners == 2 {
			faults = append(faults, fmt.Errorf(`target %d has no area; give a box with "w" and "h" above 0, `+
				`a point with a "radius", or a "polygon" of 3 or more points`, i+1))
		}
	}
	return faults
}

// addOwn checks a row in focusbench's own format.
func (c *checker) addOwn(r row) {
	s := *r.own
	s.Image = c.images.imageOf(r)
	s.Windows = c.images.inside(s.Windows)
	var faults []error
	if size, err := c.files.size(s.Image); err == nil {
		s.Targets, faults = c.inPixels(r, size)
	}
	c.checkOrientation(r.position, s.Image, func(size geom.Size) bool { return allWithin(s.Targets, size) })
	c.report(r.position, c.add(r.position, s, append(faults, shapeFaults(s.Targets)...))...)
}
