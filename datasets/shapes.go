package datasets

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/datasets/internal/formats"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// groupedByComma could be a thousand and more, or have three decimals.
var groupedByComma = regexp.MustCompile(`^[1-9],\d{3}$`)

// Numbers whose thousands separator cannot be taken for a decimal mark.
var (
	commaThenDot = regexp.MustCompile(`^\d+,\d{3}\.\d+$`)
	dotThenComma = regexp.MustCompile(`^\d+\.\d{3},\d+$`)
	spaced       = regexp.MustCompile(`^(\d+)[\p{Zs}'’](\d{3}\b)`)
)

// parseNumber reads a number as spreadsheets write them in any locale.
func parseNumber(text string) (float64, error) {
	if n, err := strconv.ParseFloat(text, 64); err == nil {
		return n, nil
	}
	switch {
	case commaThenDot.MatchString(text):
		text = strings.Replace(text, ",", "", 1)
	case dotThenComma.MatchString(text):
		text = strings.Replace(text, ".", "", 1)
	}
	return strconv.ParseFloat(strings.Replace(spaced.ReplaceAllString(text, "$1$2"), ",", ".", 1), 64)
}

// number takes the first of the named fields that o has, or returns 0. It may be quoted, with a decimal comma.
func (o object) number(names ...string) float64 {
	i := slices.IndexFunc(names, func(name string) bool { return o.hasAny(name) })
	if i < 0 {
		return 0
	}
	text := strings.TrimSpace(o.text(names[i]))
	if groupedByComma.MatchString(text) {
		o.fail(formats.Grouped(text))
	}
	n, err := parseNumber(text)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		o.mistyped(names[i], text, "a number")
		return 0
	}
	return n
}

// point takes two coordinates, neither of which may be left out.
func (o object) point(x, y string) geom.ScreenPoint {
	if !o.hasAny(x) || !o.hasAny(y) {
		o.fail(fmt.Errorf("a target lacks its %q or %q", x, y))
	}
	return geom.ScreenPoint{X: o.number(x), Y: o.number(y)}
}

// shape takes a box by two corners, a box by a corner and its sides, or a point with a radius.
func (o object) shape() scenarios.Target {
	if o.hasAny("x2", "y2") {
		from := o.point("x1", "y1")
		to := o.point("x2", "y2")
		return scenarios.Target{Box: geom.ScreenBox{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}}
	}
	var at geom.ScreenPoint
	if o.hasAny("x1") {
		at = o.point("x1", "y1")
	} else {
		at = o.point("x", "y")
	}
	if o.hasAny("radius") && o.hasAny("w", "h") {
		o.fail(errors.New(`a target has both a "radius" and a "w" or "h"; give one shape`))
	}
	if o.hasAny("radius") {
		return scenarios.Target{Point: &at, Radius: o.number("radius")}
	}
	return scenarios.Target{Box: geom.ScreenBox{X: at.X, Y: at.Y, W: o.number("w", "width"), H: o.number("h", "height")}}
}

func (o object) target() scenarios.Target {
	var t scenarios.Target
	if o.hasAny("x", "x1") {
		t = o.shape()
	}
	if o.hasAny("box") {
		t.Box = o.box("box")
	}
	if o.hasAny("point") {
		t.Point = new(o.within("point", o.take("point")).point("x", "y"))
		t.Radius = o.number("radius")
	}
	for _, corner := range o.list("polygon") {
		t.Polygon = append(t.Polygon, o.within("polygon", corner).point("x", "y"))
	}
	if o.hasAny("window") {
		t.Window = o.box("window")
	}
	o.checkRest(targetNames)
	return t
}

func (o object) box(name string) geom.ScreenBox {
	written := o.within(name, o.take(name))
	box := written.shape().Box
	written.checkRest(formats.Coordinates)
	return box
}
