package plots

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Sizes in points. A marker grows by markerGrowth for each marker that it must show around.
const (
	markerRadius = 2.6
	markerGrowth = 1.7
)

// A marker is a line's spot on the page.
type marker struct {
	line   line
	budget string
	at     vg.Point
	radius vg.Length
}

// markersOf places each line's markers along its path. One that an earlier line's would hide is made larger.
func markersOf(lines []line, paths [][]vg.Point) []marker {
	var markers []marker
	for i, l := range lines {
		earlier := markers
		for j, at := range paths[i] {
			m := marker{line: l, budget: l.spots[j].label, at: at, radius: markerRadius}
			for _, other := range earlier {
				if distance(other.at, at) < markerRadius {
					m.radius = max(m.radius, other.radius+markerGrowth)
				}
			}
			markers = append(markers, m)
		}
	}
	return markers
}

// twinShapes are the corners of the twins' markers, and the angle of the first in degrees.
var twinShapes = []struct{ corners, angle float64 }{{4, 45}, {3, 90}, {4, 0}, {3, 270}, {5, 90}, {3, 0}, {3, 180}}

// draw gives a mode's first line a dot, and each twin an outline of its own shape.
func (m marker) draw(c draw.Canvas) {
	if m.line.twin == 0 {
		c.DrawGlyphNoClip(draw.GlyphStyle{Color: m.line.colour, Radius: m.radius, Shape: draw.CircleGlyph{}}, m.at)
		return
	}
	shape := twinShapes[(m.line.twin-1)%len(twinShapes)]
	reach := m.radius / vg.Length(math.Sqrt(math.Cos(math.Pi/shape.corners))) // about as large as the dot, to the eye
	var outline []vg.Point
	for corner := 0.0; corner <= shape.corners; corner++ {
		sin, cos := math.Sincos(2 * math.Pi * (shape.angle/360 + corner/shape.corners))
		outline = append(outline, m.at.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(reach)))
	}
	c.FillPolygon(color.White, outline)
	c.StrokeLines(draw.LineStyle{Color: m.line.colour, Width: vg.Points(0.9)}, outline)
}

func squareAround(at vg.Point, reach vg.Length) vg.Rectangle {
	corner := vg.Point{X: reach, Y: reach}
	return vg.Rectangle{Min: at.Sub(corner), Max: at.Add(corner)}
}

// labelBudgets writes budgets beside the markers of each mode's first line, where there is room.
// The chart's first line chooses first, and its labels may cross strokes if they must.
func labelBudgets(c draw.Canvas, markers []marker, strokes [][]vg.Point) {
	var taken []vg.Rectangle
	for _, m := range markers {
		taken = append(taken, squareAround(m.at, m.radius))
	}
	stroked := squaresAlong(strokes)
	for _, m := range markers {
		if m.line.twin > 0 {
			continue
		}
		style := textStyle(7.5)
		style.Color = shade(m.line.colour, 0.75)
		places := slices.DeleteFunc(placesBeside(m, style.Rectangle(m.budget).Size()), func(place vg.Rectangle) bool {
			return !c.Contains(place.Min) || !c.Contains(place.Max) || overlapsAny(place, taken)
		})
		uncrossed := slices.IndexFunc(places, func(place vg.Rectangle) bool { return !overlapsAny(place, stroked) })
		if len(places) == 0 || (uncrossed < 0 && m.line.label != markers[0].line.label) {
			continue
		}
		place := places[max(uncrossed, 0)]
		c.FillText(style, place.Min, m.budget)
		taken = append(taken, place)
	}
}

// placesBeside puts a label of some size around a marker, first close by and then a little further off.
func placesBeside(m marker, size vg.Point) []vg.Rectangle {
	sides := []vg.Point{{Y: 1}, {Y: -1}, {X: -1}, {X: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: -1}}
	half := size.Scale(0.5)
	var places []vg.Rectangle
	for _, away := range []vg.Length{m.radius + 1, m.radius + 2*labelGap} {
		for _, side := range sides {
			centre := m.at.Add(vg.Point{X: side.X * (away + half.X), Y: side.Y * (away + half.Y)})
			places = append(places, vg.Rectangle{Min: centre.Sub(half), Max: centre.Add(half)})
		}
	}
	return places
}

// squaresAlong covers paths with small squares, for labels to keep clear of.
func squaresAlong(paths [][]vg.Point) []vg.Rectangle {
	const reach = 1.5
	var squares []vg.Rectangle
	for _, path := range paths {
		for i := 1; i < len(path); i++ {
			way := path[i].Sub(path[i-1])
			length := distance(path[i], path[i-1])
			for along := vg.Length(0); along < length; along += 2 * reach {
				squares = append(squares, squareAround(path[i-1].Add(way.Scale(along/length)), reach))
			}
		}
	}
	return squares
}

func overlapsAny(place vg.Rectangle, others []vg.Rectangle) bool {
	return slices.ContainsFunc(others, func(other vg.Rectangle) bool { return overlap(place, other) })
}
