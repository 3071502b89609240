package datasets

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

var errFractions = errors.New("the target lies between 0 and 1, so it looks like fractions of the screenshot; " +
	"write pixels, or pass --boxes fractions")

// inPixels returns the targets of a row in focusbench's own format, on a screenshot
// of the given size, and any sign that they are in another unit.
func (c *checker) inPixels(r row, size geom.Size) ([]scenarios.Target, []error) {
	targets := r.own.Targets
	if len(targets) > 0 && !slices.ContainsFunc(targets, func(t scenarios.Target) bool { return !isFraction(t.Bounds()) }) {
		if c.options.Boxes != Fractions {
			return targets, []error{errFractions}
		}
		return scaledAll(targets, float64(size.W), float64(size.H)), nil
	}
	if err := checkStated(r.stated, size, c.scale()); err != nil {
		return targets, []error{err}
	}
	return c.scaled(targets), nil
}

func isFraction(box geom.ScreenBox) bool {
	const slack = 0.02
	return geom.ScreenBox{W: 1, H: 1}.Pad(slack).Covers(box) && !box.Empty() && box.Area() < 1
}

// checkStated returns an error if a row was labelled on a picture of another size.
func checkStated(stated, size geom.Size, scale float64) error {
	fits := func(scale float64) bool {
		return math.Abs(float64(stated.W)*scale-float64(size.W)) <= scale && math.Abs(float64(stated.H)*scale-float64(size.H)) <= scale
	}
	if stated.W == 0 || stated.H == 0 || fits(scale) || stated == size {
		return nil
	}
	if ratio := float64(size.W) / float64(stated.W); fits(ratio) {
		return fmt.Errorf("the label is for a %v screen, but its screenshot is %v; if it is in points, "+
			"as on a Retina screen, pass --label-scale %.4g", stated, size, ratio)
	}
	return fmt.Errorf("the label is for a %v screenshot, but this one is %v; use the original images", stated, size)
}

func (c *checker) scale() float64 {
	if c.options.Scale == 0 {
		return 1
	}
	return c.options.Scale
}

func (c *checker) scaled(targets []scenarios.Target) []scenarios.Target {
	if c.scale() == 1 {
		return targets
	}
	return scaledAll(targets, c.scale(), c.scale())
}

func scaledAll(targets []scenarios.Target, x, y float64) []scenarios.Target {
	point := func(p geom.ScreenPoint) geom.ScreenPoint { return geom.ScreenPoint{X: p.X * x, Y: p.Y * y} }
	box := func(b geom.ScreenBox) geom.ScreenBox {
		return geom.ScreenBox{X: b.X * x, Y: b.Y * y, W: b.W * x, H: b.H * y}
	}
	var all []scenarios.Target
	for _, t := range targets {
		scaled := scenarios.Target{Box: box(t.Box), Window: box(t.Window), Radius: t.Radius * x}
		if t.Point != nil {
			scaled.Point = new(point(*t.Point))
		}
		for _, corner := range t.Polygon {
			scaled.Polygon = append(scaled.Polygon, point(corner))
		}
		all = append(all, scaled)
	}
	return all
}

// Toolbars are at the top left too, so a few labels there are only a doubt.
const (
	narrowestRetina = 2000
	suspiciousRun   = 3
	tellingRun      = 8
)

// checkForPoints looks for the sign of labels in a Retina screen's points: all in the top-left quarter of large
// screenshots. Many refuse a table, whose numbers were typed. Other formats get a warning.
func (c *checker) checkForPoints(s source, list []scenarios.Scenario) {
	if c.options.Scale != 0 {
		return
	}
	count := 0
	for _, scenario := range list {
		size, _ := c.files.size(scenario.Image) // it is sound
		if size.W < narrowestRetina {
			continue
		}
		if !allWithin(scenario.Targets, geom.Size{W: size.W / 2, H: size.H / 2}) {
			return
		}
		count += len(scenario.Targets)
	}
	err := fmt.Errorf("all %d targets on its large screenshots lie in their top-left quarter, so they look like a Retina "+
		"screen's points; pass --label-scale 2 if they are, or --label-scale 1 if they are pixels", count)
	switch at := (position{file: s.Path}); {
	case count >= tellingRun && s.isTable():
		c.report(at, err)
	case count >= suspiciousRun:
		c.warn(at, err)
	}
}
