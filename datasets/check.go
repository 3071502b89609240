package datasets

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

const (
	// overshoot is how many pixels a label may stick out of its screenshot.
	// Published labels do so by a few; more than this means a wrong unit or image.
	overshoot = 10
	// rounding is how far a label may stick out without a warning.
	rounding = 0.01
)

// A checker collects the scenarios of a dataset and their problems. Each
// format makes a scenario of a row, and hands it to [checker.add].
type checker struct {
	images  *images
	files   *fileCache
	shared  *pool
	options Options

	// sound holds the scenarios with no fault, and positions where each was written.
	sound     []scenarios.Scenario
	positions []position
	firstUse  map[string]position
	turned    turnedImages
	problems  Problems
	warnings  Problems
}

func newChecker(images *images, shared *pool, options Options) *checker {
	return &checker{
		images:   images,
		files:    newFileCache(images, options.Thorough),
		shared:   shared,
		options:  options,
		firstUse: map[string]position{},
		turned:   turnedImages{explained: map[string]bool{}},
	}
}

// build returns the dataset of the sound rows of sources, and the problems of the others.
func (c *checker) build(name string, sources []source) (*Dataset, error) {
	rows := 0
	for _, s := range sources {
		rows += len(s.rows)
	}
	c.sound = make([]scenarios.Scenario, 0, rows)
	c.positions = make([]position, 0, rows)
	for _, s := range sources {
		before := len(c.sound)
		c.addSource(s)
		c.checkForPoints(s, c.sound[before:])
	}
	AssignIDs(c.sound)
	c.warnOfFlaws()
	c.warnOfOrientation()
	d := &Dataset{Name: name, Scenarios: c.sound, Warnings: c.warnings, images: c.images, files: c.files}
	if len(c.problems) > 0 {
		return d, c.problems
	}
	return d, nil
}

func (c *checker) addSource(s source) {
	boxes := c.options.Boxes
	if boxes != "" && boxes != Fractions && s.isTable() && !s.public() {
		c.report(position{file: s.Path}, fmt.Errorf(`--boxes %s is for a column "bbox"; `+
			`here the columns' names say what they hold, such as x1, y1, x2, y2`, boxes))
	}
	if boxes == "" {
		var err error
		if boxes, err = c.convention(s.rows); err != nil {
			c.refusePublic(s, err)
			return
		}
	}
	for _, r := range s.rows {
		c.addRow(r, boxes)
	}
}

func (c *checker) addRow(r row, boxes Convention) {
	switch {
	case r.err != nil:
		c.report(r.position, r.err)
	case r.public != nil:
		c.addPublic(r, boxes)
	default:
		c.addOwn(r)
	}
}

// add keeps s if nothing is wrong with it. Otherwise it returns its faults,
// among them formatFaults, which the row's own format found.
func (c *checker) add(at position, s scenarios.Scenario, formatFaults []error) []error {
	faults := slices.Concat(fieldFaults(s), formatFaults, c.checkScreen(at, s))
	if first, taken := c.firstUse[s.ID]; taken {
		faults = append(faults, fmt.Errorf("the id %q is already used at %s:%d", s.ID, first.file, first.line))
	} else if s.ID != "" {
		c.firstUse[s.ID] = at
	}
	if len(faults) == 0 {
		c.sound = append(c.sound, s)
		c.positions = append(c.positions, at)
	}
	return faults
}

func (c *checker) report(at position, faults ...error) {
	for _, err := range faults {
		c.problems = append(c.problems, at.problem(err))
	}
}

func (c *checker) warn(at position, err error) { c.warnings = append(c.warnings, at.problem(err)) }

func fieldFaults(s scenarios.Scenario) []error {
	var faults []error
	if strings.TrimSpace(s.Command) == "" {
		faults = append(faults, errors.New(`"command" is missing`))
	}
	if !s.Absent && len(s.Targets) == 0 {
		faults = append(faults, errors.New(`give "targets", or "absent": true if there is nothing to click`))
	}
	if s.Absent && len(s.Targets) > 0 {
		faults = append(faults, errors.New(`give "targets" or "absent", not both`))
	}
	if err := CheckCategory(s.Category); err != nil {
		faults = append(faults, err)
	}
	return faults
}

// checkScreen returns the faults of the files that s names, and of targets that
// are off its screenshot. It warns of targets that only just stick out.
func (c *checker) checkScreen(at position, s scenarios.Scenario) []error {
	var faults []error
	if err := c.files.checkWindows(s.Windows); err != nil {
		faults = append(faults, fmt.Errorf("cannot read the window list: %w", err))
	}
	size, err := c.files.size(s.Image)
	if err != nil {
		return append(faults, err)
	}
	for _, t := range s.Targets {
		box := t.Bounds()
		if reversed(box) || size.Box().Pad(rounding).Covers(box) {
			continue // a reversed box is a fault that its format words
		}
		if t.Point != nil && size.Box().Contains(*t.Point) {
			continue
		}
		if within(box, size) {
			c.warn(at, fmt.Errorf("target %v sticks out of the %v screenshot; it is scored as it is", box, size))
			continue
		}
		faults = append(faults, fmt.Errorf("target %v is outside the %v screenshot", box, size))
	}
	return faults
}

func (c *checker) warnOfFlaws() {
	flaws := Flaws(c.sound)
	c.warnings = slices.Grow(c.warnings, len(flaws))
	for _, flaw := range flaws {
		c.warn(c.positions[flaw.Index], flawWarning{flaw, c.sound})
	}
}

func reversed(box geom.ScreenBox) bool { return box.W < 0 || box.H < 0 }

// within reports whether box is on a screenshot of the given size, allowing for overshoot.
func within(box geom.ScreenBox, size geom.Size) bool { return size.Box().Pad(overshoot).Covers(box) }

func allWithin(targets []scenarios.Target, size geom.Size) bool {
	return !slices.ContainsFunc(targets, func(t scenarios.Target) bool { return !within(t.Bounds(), size) })
}
