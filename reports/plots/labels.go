package plots

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// labelGap is the points between a label and what it keeps clear of.
const labelGap = 3

// label names each spot in a shade of its colour, above or below its interval. If that
// would cover something, it takes the nearest free place, and a line leads there.
func (all spots) label(c draw.Canvas, x, y func(float64) vg.Length) {
	dotOf := func(s spot) vg.Point { return vg.Point{X: x(s.spent), Y: y(s.accuracy)} }
	intervalOf := func(s spot) vg.Rectangle {
		return vg.Rectangle{
			Min: vg.Point{X: x(s.spent) - labelGap, Y: y(s.low) - labelGap},
			Max: vg.Point{X: x(s.spent) + labelGap, Y: y(s.high) + labelGap},
		}
	}
	var taken []vg.Rectangle
	var dots []vg.Point
	for _, s := range all {
		taken = append(taken, intervalOf(s))
		dots = append(dots, dotOf(s))
	}
	isFree := func(place vg.Rectangle) bool {
		return c.Contains(place.Min) && c.Contains(place.Max) && !overlapsAny(place, taken)
	}
	highestFirst := func(a, b spot) int { return cmp.Compare(b.accuracy, a.accuracy) }
	for _, s := range slices.SortedStableFunc(slices.Values(all), highestFirst) {
		style := textStyle(9.5)
		style.Color = shade(ColourOf(s.series), 0.7)
		box := vg.Rectangle{Max: style.Rectangle(s.label).Size()}
		dot := dotOf(s)
		ends := placesAtEnds(c, box, intervalOf(s))
		misleading := func(place vg.Rectangle) bool { return passesAnother(dots, dot, nearest(place, dot)) }
		places := slices.Concat(ends, slices.DeleteFunc(placesAround(box, dot), misleading))
		chosen := max(slices.IndexFunc(places, isFree), 0)
		place := places[chosen]
		taken = append(taken, place)
		c.FillText(style, place.Min, s.label)
		if chosen >= len(ends) {
			c.StrokeLines(draw.LineStyle{Color: ColourOf(s.series), Width: vg.Points(0.4)}, []vg.Point{dot, nearest(place, dot)})
		}
	}
}

// placesAtEnds puts box above an interval, and below it.
func placesAtEnds(c draw.Canvas, box, interval vg.Rectangle) []vg.Rectangle {
	size := box.Size()
	left := max(c.Min.X+labelGap, (interval.Min.X+interval.Max.X-size.X)/2)
	return []vg.Rectangle{
		box.Add(vg.Point{X: left, Y: interval.Max.Y + 1}),
		box.Add(vg.Point{X: left, Y: interval.Min.Y - size.Y - 1}),
	}
}

// placesAround puts box on a grid to either side of a dot, the nearest first.
func placesAround(box vg.Rectangle, dot vg.Point) []vg.Rectangle {
	const steps = 12
	size := box.Size()
	var places []vg.Rectangle
	for row := -steps; row <= steps; row++ {
		bottom := dot.Y - size.Y/2 + vg.Length(row)*(size.Y+1)/2
		for column := range steps {
			aside := vg.Length(column+1) * 3 * labelGap
			places = append(places, box.Add(vg.Point{X: dot.X + aside, Y: bottom}))
			places = append(places, box.Add(vg.Point{X: dot.X - aside - size.X, Y: bottom}))
		}
	}
	away := func(place vg.Rectangle) vg.Length { return distance(dot, nearest(place, dot)) }
	slices.SortStableFunc(places, func(a, b vg.Rectangle) int { return cmp.Compare(away(a), away(b)) })
	return places
}

// passesAnother reports whether a line from a dot would touch one of dots that stands apart from it.
func passesAnother(dots []vg.Point, from, to vg.Point) bool {
	const reach = 2 * labelGap
	way := to.Sub(from)
	return slices.ContainsFunc(dots, func(dot vg.Point) bool {
		along := min(max(dot.Sub(from).Dot(way)/way.Dot(way), 0), 1)
		return distance(dot, from) > reach && distance(dot, from.Add(way.Scale(along))) < reach
	})
}

func distance(a, b vg.Point) vg.Length {
	return vg.Length(math.Hypot((a.X - b.X).Points(), (a.Y - b.Y).Points()))
}

// nearest returns the middle of the side of a label that faces a dot.
func nearest(label vg.Rectangle, dot vg.Point) vg.Point {
	return vg.Point{X: min(max(dot.X, label.Min.X-1), label.Max.X+1), Y: (label.Min.Y + label.Max.Y) / 2}
}

func overlap(a, b vg.Rectangle) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}
