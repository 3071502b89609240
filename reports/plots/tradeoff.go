package plots

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/render"
)

// A tradeOff sets each variant's accuracy against what it spends.
type tradeOff struct {
	name, title string
	scale       reports.Scale
}

// A spot is a variant on a trade-off chart. Accuracy is in percent.
type spot struct {
	series                     int
	onFrontier                 bool
	variant, label             string
	spent, accuracy, low, high float64
}

type spots []spot

func spotOf(v reports.Variant, spent float64) spot {
	s := spot{variant: v.Name, label: document.Plain(render.Title(v.Variant)), spent: spent, accuracy: 100 * v.Accuracy.Value}
	s.low = s.accuracy
	s.high = s.accuracy
	if v.Accuracy.Interval != nil {
		s.low = 100 * v.Accuracy.Interval.Low
		s.high = 100 * v.Accuracy.Interval.High
	}
	return s
}

// chart returns false if fewer than two variants have figures.
func (t tradeOff) chart(summary compare.Summary) (Chart, bool) {
	frontier := reports.Unbeaten(summary.Contenders(), t.scale)
	var all spots
	p := newPlot(t.scale.Name+"; the line joins the best at each price", "accuracy, %, with 95% interval")
	p.X.Min = 0
	p.X.Max = math.SmallestNonzeroFloat32
	p.Y.Min = 100
	p.Y.Max = 0
	for i, v := range summary.Variants {
		spent := t.scale.Of(v.Figures)
		if spent == nil {
			continue
		}
		s := spotOf(v, *spent)
		s.series = i
		s.onFrontier = slices.ContainsFunc(frontier, func(o reports.Variant) bool { return o.Name == v.Name })
		all = append(all, s)
		p.X.Max = max(p.X.Max, 1.25*s.spent)
		p.Y.Min = min(p.Y.Min, s.low-1)
		p.Y.Max = max(p.Y.Max, s.high+1)
	}
	room := (p.Y.Max - p.Y.Min) / 10 // for the labels
	p.Y.Min = max(p.Y.Min-room, -4)
	p.Y.Max += room
	slices.SortStableFunc(all, func(a, b spot) int {
		return cmp.Or(cmp.Compare(a.spent, b.spent), cmp.Compare(b.accuracy, a.accuracy))
	})
	drawn := scatter{all, &regions{}}
	p.Add(gridLines(true), drawn)
	return Chart{Name: t.name, Title: t.title, plot: p, regions: drawn.regions, height: 90 * vg.Millimeter}, len(all) > 1
}

// A scatter's spots are in order of what they spend.
type scatter struct {
	spots
	regions *regions
}

// Plot implements [plot.Plotter].
func (chart scatter) Plot(c draw.Canvas, p *plot.Plot) {
	all := chart.spots
	x, y := p.Transforms(&c)
	var frontier []vg.Point
	for _, s := range all {
		at := vg.Point{X: x(s.spent), Y: y(s.accuracy)}
		if !s.onFrontier {
			continue
		}
		if len(frontier) > 0 {
			frontier = append(frontier, vg.Point{X: at.X, Y: frontier[len(frontier)-1].Y})
		}
		frontier = append(frontier, at)
	}
	if len(frontier) > 0 {
		c.StrokeLines(dashed, append(frontier, vg.Point{X: c.Max.X, Y: frontier[len(frontier)-1].Y}))
	}

	for _, s := range all {
		at := vg.Point{X: x(s.spent), Y: y(s.accuracy)}
		c.StrokeLine2(draw.LineStyle{Color: ColourOf(s.series), Width: vg.Points(1)}, at.X, y(s.low), at.X, y(s.high))
		c.DrawGlyph(draw.GlyphStyle{Color: ColourOf(s.series), Radius: vg.Points(4), Shape: draw.CircleGlyph{}}, at)
		chart.regions.addPoint(at, s.variant, render.About(s.variant))
	}
	all.label(c, x, y)
}

var dashed = draw.LineStyle{Color: palette[0], Width: vg.Points(0.8), Dashes: []vg.Length{vg.Points(3), vg.Points(3)}}
