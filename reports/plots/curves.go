package plots

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/render"
)

// A curveChart draws accuracy, in percent, against what each mode spends at its budgets.
type curveChart struct {
	lines []line
	// best and margin place the band of accuracies that are near enough. There is none if best is 0.
	best, margin float64
	regions      *regions
}

// curveCharts returns the charts of each grid against tokens, and then against dollars and latency.
func curveCharts(s compare.Summary) []Chart {
	var main, others []Chart
	for i, g := range s.Grids {
		for place, t := range []tradeOff{
			{"accuracy-tokens", "Accuracy against tokens", reports.TotalScale(g.Measure)},
			{"accuracy-cost", "Accuracy against cost", reports.DollarScale},
			{"accuracy-latency", "Accuracy against latency", reports.LatencyScale},
		} {
			chart, ok := t.curves(s, g)
			if !ok {
				continue
			}
			chart.Main = place == 0
			if i > 0 {
				chart.Name += "-" + strconv.Itoa(i+1)
			}
			if chart.Main {
				main = append(main, chart)
			} else {
				others = append(others, chart)
			}
		}
	}
	return append(main, others...)
}

// curves returns false unless some line has two spots on the scale.
func (t tradeOff) curves(s compare.Summary, g compare.Grid) (Chart, bool) {
	chart := curveChart{lines: t.linesOf(s, g), margin: 100 * s.Margin, regions: &regions{}}
	if g.Best != nil {
		chart.best = 100 * *g.Best
	}
	if !slices.ContainsFunc(chart.lines, func(l line) bool { return len(l.spots) > 1 }) {
		return Chart{}, false
	}
	p := newPlot(t.scale.Name+" (log scale)", "accuracy, %, with 95% interval")
	chart.setAxes(p)
	p.Add(gridLines(true), chart)
	return Chart{
		Name: t.name, Title: t.title + " on " + s.Dataset.Name + ": " + render.GridAgent(s, g), caption: chart.caption(),
		plot: p, regions: chart.regions, gutter: chart.gutter(),
		height: max(100*vg.Millimeter, vg.Length(len(chart.lines)+6)*keySpacing),
	}, true
}

func (chart curveChart) setAxes(p *plot.Plot) {
	const sideRoom = 1.15
	p.X.Scale = plot.LogScale{}
	p.X.Tick.Marker = plot.TickerFunc(logTicks)
	for _, l := range chart.lines {
		for _, s := range l.spots {
			p.X.Min = min(p.X.Min, s.spent/sideRoom)
			p.X.Max = max(p.X.Max, s.spent*sideRoom)
			p.Y.Min = min(p.Y.Min, s.low)
			p.Y.Max = max(p.Y.Max, s.high)
		}
	}
	if chart.best > 0 {
		p.Y.Min = min(p.Y.Min, chart.best-chart.margin)
	}
	room := max(1, (p.Y.Max-p.Y.Min)/12) // for the budgets' labels
	p.Y.Min -= room
	p.Y.Max += room
}

// logTicks marks round numbers, more of them in each power of ten the fewer of those the axis spans.
func logTicks(low, high float64) []plot.Tick {
	steps := []float64{1, 2, 5}
	switch decades := math.Log10(high / low); {
	case decades < 0.6:
		return roundTicks(low, high)
	case decades < 1.4:
		steps = []float64{1, 1.5, 2, 3, 5, 7}
	case decades < 2:
		steps = []float64{1, 2, 3, 5}
	case decades > 3.5:
		steps = []float64{1}
	}
	var ticks []plot.Tick
	for power := math.Floor(math.Log10(low)); power <= math.Log10(high); power++ {
		for _, step := range steps {
			if value := step * math.Pow(10, power); value >= low && value <= high {
				ticks = append(ticks, plot.Tick{Value: value, Label: strconv.FormatFloat(value, 'f', -1, 32)})
			}
		}
	}
	return ticks
}

// Sizes of the key to the right of the lines.
const (
	keySpacing = 5 * vg.Millimeter
	keyIndent  = 3 * vg.Millimeter
	keySample  = 9 * vg.Millimeter
	keyText    = keyIndent + keySample + 2*vg.Millimeter
	keyPoints  = 9.5
)

// gutter returns the room that the key needs.
func (chart curveChart) gutter() vg.Length {
	var widest vg.Length
	for _, l := range chart.lines {
		widest = max(widest, textStyle(keyPoints).Width(l.label))
	}
	return min(keyText+widest, width/2)
}

// Plot implements [plot.Plotter].
func (chart curveChart) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	if chart.best > 0 {
		fillRect(c, faded(palette[3], 0x24), c.Min.X, y(chart.best-chart.margin), c.Max.X, y(chart.best))
	}
	var paths, whiskers [][]vg.Point
	for _, l := range chart.lines {
		faint := draw.LineStyle{Color: faded(l.colour, 0x70), Width: vg.Points(0.8)}
		var path []vg.Point
		for _, s := range l.spots {
			whisker := []vg.Point{{X: x(s.spent), Y: y(s.low)}, {X: x(s.spent), Y: y(s.high)}}
			c.StrokeLines(faint, whisker)
			whiskers = append(whiskers, whisker)
			path = append(path, vg.Point{X: x(s.spent), Y: y(s.accuracy)})
			chart.regions.addPoint(path[len(path)-1], s.variant, render.About(s.variant))
		}
		paths = append(paths, path)
	}
	for i, l := range slices.Backward(chart.lines) {
		c.StrokeLines(l.style(), paths[i])
	}
	markers := markersOf(chart.lines, paths)
	for _, m := range slices.Backward(markers) {
		m.draw(c)
	}
	labelBudgets(c, markers, slices.Concat(paths, whiskers))
	chart.drawKey(c)
}

// caption says what the band and the points' labels are.
func (chart curveChart) caption() string {
	const budgets = "Labels are budgets."
	if chart.best == 0 {
		return budgets
	}
	return fmt.Sprintf("Shaded: within %.3g points of the best, which is %.1f%% allowing for luck. %s", chart.margin, chart.best, budgets)
}

// drawKey names each line in the gutter, beside a sample of it.
func (chart curveChart) drawKey(c draw.Canvas) {
	for i, l := range chart.lines {
		height := c.Max.Y - keySpacing*(vg.Length(i)+0.5)
		left := c.Max.X + keyIndent
		c.StrokeLine2(l.style(), left, height, left+keySample, height)
		marker{line: l, at: vg.Point{X: left + keySample/2, Y: height}, radius: markerRadius}.draw(c)
		style := textStyle(keyPoints)
		style.YAlign = draw.YCenter
		c.FillText(style, vg.Point{X: c.Max.X + keyText, Y: height + vg.Points(1)}, l.label)
	}
}
