package datasets

import (
	"errors"
	"fmt"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// addPublic checks a row of a public benchmark, whose box is written by the given convention.
func (c *checker) addPublic(r row, boxes Convention) {
	at := r.position
	a := r.public
	image := c.images.imageOf(r)
	c.checkStatedOrientation(at, a, image)
	size, err := c.files.size(image)
	if err != nil {
		c.report(at, err)
		return
	}
	s, err := a.scenarioOn(image, size, boxes)
	if err != nil {
		c.report(at, err)
		return
	}
	s.Targets = c.scaled(s.Targets)
	c.shared.share(&s)
	if !a.statesSize() {
		c.checkOrientation(at, image, func(size geom.Size) bool { return allWithin(s.Targets, size) })
	}
	if a.blank() && !a.saysAbsent() {
		c.warn(at, fmt.Errorf("the empty box %v of %.80q is read as nothing to click", a.coordinates(), s.Command))
	}
	// A published set cannot be mended, so a box with no area is only a [Flaw].
	var shapeFaults []error
	if !s.Absent && reversed(s.Targets[0].Bounds()) {
		shapeFaults = append(shapeFaults, fmt.Errorf("the box %v has a negative width or height", a.coordinates()))
	}
	for _, err := range c.add(at, s, shapeFaults) {
		if a.box() != nil && !a.fits(boxes, size) {
			err = fmt.Errorf("%w (read as %s; --boxes sets another convention)", err, boxes)
		}
		c.report(at, err)
	}
}

// scenarioOn returns the row as a scenario on the screenshot that was found for it.
func (a *Annotation) scenarioOn(image string, size geom.Size, boxes Convention) (scenarios.Scenario, error) {
	if a.statesSize() && a.Size() != size {
		return scenarios.Scenario{}, fmt.Errorf(
			"the row is for a %v screenshot, but %s is %v; use the original images", a.Size(), image, size)
	}
	s, err := a.Scenario(boxes, size)
	if err != nil {
		return scenarios.Scenario{}, err
	}
	if s.Command == "" {
		return scenarios.Scenario{}, errors.New(`"instruction" is missing`)
	}
	s.Image = image
	return s, nil
}

// refusePublic reports why the boxes of a file cannot be read, after any orientation tags that may be the cause.
func (c *checker) refusePublic(s source, err error) {
	for _, r := range s.rows {
		if r.public != nil {
			c.checkStatedOrientation(r.position, r.public, c.images.imageOf(r))
		}
	}
	c.report(position{file: s.Path}, err)
}

// checkStatedOrientation is [checker.checkOrientation] by the size that a row states, if it states one.
func (c *checker) checkStatedOrientation(at position, a *Annotation, image string) {
	c.checkOrientation(at, image, func(size geom.Size) bool { return a.Size() == size })
}
