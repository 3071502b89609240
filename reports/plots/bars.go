package plots

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/focusbench/focusbench/reports/document"
)

// A bar is one value, with an optional whisker from low to high.
type bar struct {
	value, low, high float64
	label            string
}

// A barChart is groups of horizontal bars, with a bar in each for every series.
type barChart struct {
	title, axis    string
	groups, series []string
	// bar returns false for a figure that is not known, which leaves a gap.
	bar func(group string, series int) (bar, bool)
	// limit, if set, is the last tick.
	limit float64
	// about returns the trials that a bar stands for.
	about   func(group string, series int) document.Subject
	regions *regions
}

// Sizes of a bar chart's parts.
const (
	barThickness = 4 * vg.Millimeter
	groupShare   = 0.8  // of the space between groups that bars fill
	labelRoom    = 1.14 // the axis runs this far past the longest bar
)

// chart returns false if there is nothing to draw.
func (b barChart) chart(name string) (Chart, bool) {
	var longest float64
	for _, group := range b.groups {
		for series := range b.series {
			if bar, ok := b.bar(group, series); ok {
				longest = max(longest, bar.value, bar.high)
			}
		}
	}
	longest = max(longest, b.limit)
	if longest == 0 {
		return Chart{}, false
	}
	b.regions = &regions{}
	p := newPlot(b.axis, "")
	p.Add(gridLines(false), b)
	upwards := slices.Clone(b.groups)
	slices.Reverse(upwards)
	p.NominalY(upwards...)
	p.Y.Padding = vg.Points(4)
	p.X.Min = 0
	p.X.Max = longest * labelRoom
	p.Y.Min = -0.5
	p.Y.Max = float64(len(b.groups)) - 0.5
	height := vg.Length(len(b.groups)*len(b.series)) * barThickness / groupShare
	return Chart{Name: name, Title: b.title, legend: b.series, regions: b.regions, plot: p, height: height + 14*vg.Millimeter}, true
}

// Plot implements [plot.Plotter].
func (b barChart) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	thickness := (y(1) - y(0)) * groupShare / vg.Length(len(b.series))
	whisker := draw.LineStyle{Color: ink, Width: vg.Points(0.8)}
	label := textStyle(8.5)
	label.YAlign = text.YCenter
	for g, group := range b.groups {
		for series := range b.series {
			bar, ok := b.bar(group, series)
			if !ok {
				continue
			}
			middle := y(float64(len(b.groups)-1-g)) + thickness*(vg.Length(len(b.series)-1)/2-vg.Length(series))
			fillRect(c, ColourOf(series), x(0), middle-thickness*0.45, x(bar.value), middle+thickness*0.45)
			whole := vg.Rectangle{Min: vg.Point{X: x(0), Y: middle - thickness/2}, Max: vg.Point{X: c.Max.X, Y: middle + thickness/2}}
			b.regions.add(whole, b.series[series]+", "+group, b.about(group, series))
			if bar.high > bar.low {
				c.StrokeLine2(whisker, x(bar.low), middle, x(bar.high), middle)
				for _, end := range []float64{bar.low, bar.high} {
					c.StrokeLine2(whisker, x(end), middle-thickness/5, x(end), middle+thickness/5)
				}
			}
			c.FillText(label, vg.Point{X: x(max(bar.value, bar.high)) + vg.Points(4), Y: middle + vg.Points(1)}, bar.label)
		}
	}
}

func fillRect(c draw.Canvas, colour color.Color, x0, y0, x1, y1 vg.Length) {
	c.FillPolygon(colour, []vg.Point{{X: x0, Y: y0}, {X: x1, Y: y0}, {X: x1, Y: y1}, {X: x0, Y: y1}})
}
