package plots

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/render"
)

// A curveChart draws accuracy, in percent, against what each mode spends at its budgets.
type curveChart struct {
	lines []line
	// best and margin place the band of accuracies that are near enough. There is none if best is 0.
	best, margin float64
}

// A line is one curve's spots, in order of what they spend.
type line struct {
	label   string
	colour  color.RGBA
	control bool
	spots   spots
}

func (l line) end() spot { return l.spots[len(l.spots)-1] }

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
	chart := curveChart{margin: 100 * s.Margin}
	if g.Best != nil {
		chart.best = 100 * *g.Best
	}
	for i, c := range g.Curves {
		if l := t.lineOf(s, c, i); len(l.spots) > 0 {
			chart.lines = append(chart.lines, l)
		}
	}
	if !slices.ContainsFunc(chart.lines, func(l line) bool { return len(l.spots) > 1 }) {
		return Chart{}, false
	}
	p := newPlot(t.scale.Name+" (log scale)", "accuracy, %, with 95% interval")
	chart.setAxes(p)
	p.Add(gridLines(true), chart)
	return Chart{
		Name: t.name, Title: t.title + ": " + render.GridAgent(s, g), caption: chart.caption(),
		plot: p, gutter: chart.gutter(),
		height: max(100*vg.Millimeter, vg.Length(len(chart.lines)+6)*labelSpacing),
	}, true
}

func (t tradeOff) lineOf(s compare.Summary, c compare.Curve, series int) line {
	l := line{label: document.Plain(render.CurveTitle(c)), colour: ColourOf(series), control: c.UsesLabels}
	if series == 0 {
		l.colour = shade(l.colour, 0.4) // the line that the others must beat
	}
	for _, p := range c.Points {
		v, _ := s.Variant(p.Variant)
		if spent := t.scale.Of(v.Figures); spent != nil && *spent > 0 {
			l.spots = append(l.spots, spotOf(v, *spent))
		}
	}
	slices.SortStableFunc(l.spots, func(a, b spot) int { return cmp.Compare(a.spent, b.spent) })
	return l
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
	room := max(1, (p.Y.Max-p.Y.Min)/25)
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

// Sizes of the labels to the right of the lines.
const (
	labelSpacing = 4.5 * vg.Millimeter
	labelIndent  = 8 * vg.Millimeter
	labelPoints  = 9.5
)

// gutter returns the room that the labels need.
func (chart curveChart) gutter() vg.Length {
	var widest vg.Length
	for _, l := range chart.lines {
		widest = max(widest, textStyle(labelPoints).Width(l.label))
	}
	return min(labelIndent+widest, width/2)
}

// Plot implements [plot.Plotter].
func (chart curveChart) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	if chart.best > 0 {
		fillRect(c, faded(palette[3], 0x24), c.Min.X, y(chart.best-chart.margin), c.Max.X, y(chart.best))
	}
	for _, l := range chart.lines {
		whisker := draw.LineStyle{Color: faded(l.colour, 0x70), Width: vg.Points(0.8)}
		for _, s := range l.spots {
			c.StrokeLine2(whisker, x(s.spent), y(s.low), x(s.spent), y(s.high))
		}
	}
	chart.label(c, x, y)
	for _, l := range slices.Backward(chart.lines) {
		var path []vg.Point
		for _, s := range l.spots {
			at := vg.Point{X: x(s.spent), Y: y(s.accuracy)}
			path = append(path, at)
			c.DrawGlyph(draw.GlyphStyle{Color: l.colour, Radius: vg.Points(2.6), Shape: draw.CircleGlyph{}}, at)
		}
		c.StrokeLines(l.style(), path)
	}
}

// caption says what the band is, or is "" if there is none.
func (chart curveChart) caption() string {
	if chart.best == 0 {
		return ""
	}
	const format = "Shaded: within %.3g points of the best, which is %.1f%% without labels or the winner's luck."
	return fmt.Sprintf(format, chart.margin, chart.best)
}

func (l line) style() draw.LineStyle {
	style := draw.LineStyle{Color: l.colour, Width: vg.Points(1.6)}
	if l.control {
		style.Dashes = []vg.Length{vg.Points(5), vg.Points(3)}
	}
	return style
}

// label names each line in the gutter, as level with its end as the others allow. A dotted line leads there.
func (chart curveChart) label(c draw.Canvas, x, y func(float64) vg.Length) {
	lines := slices.SortedStableFunc(slices.Values(chart.lines),
		func(a, b line) int { return cmp.Compare(b.end().accuracy, a.end().accuracy) })
	var wanted []vg.Length
	for _, l := range lines {
		wanted = append(wanted, y(l.end().accuracy))
	}
	for i, height := range spread(wanted, c.Min.Y, c.Max.Y) {
		l := lines[i]
		leader := draw.LineStyle{Color: l.colour, Width: vg.Points(0.5), Dashes: []vg.Length{0.7, 1.8}}
		c.StrokeLines(leader, []vg.Point{
			{X: x(l.end().spent), Y: wanted[i]}, {X: c.Max.X, Y: wanted[i]}, {X: c.Max.X + labelIndent - labelGap, Y: height},
		})
		style := textStyle(labelPoints)
		style.Color = shade(l.colour, 0.8)
		style.YAlign = text.YCenter
		c.FillText(style, vg.Point{X: c.Max.X + labelIndent, Y: height + vg.Points(1)}, l.label)
	}
}

// spread moves heights, which descend, until they are labelSpacing apart and between bottom and top.
func spread(heights []vg.Length, bottom, top vg.Length) []vg.Length {
	down := slices.Clone(heights)
	up := slices.Clone(heights)
	for i := 1; i < len(heights); i++ {
		down[i] = min(down[i], down[i-1]-labelSpacing)
		j := len(heights) - 1 - i
		up[j] = max(up[j], up[j+1]+labelSpacing)
	}
	placed := make([]vg.Length, len(heights))
	for i := range placed {
		highest := top - vg.Length(i)*labelSpacing
		lowest := bottom + vg.Length(len(placed)-1-i)*labelSpacing
		placed[i] = max(lowest, min(highest, (down[i]+up[i])/2))
	}
	return placed
}

func faded(c color.RGBA, alpha uint8) color.NRGBA {
	return color.NRGBA{R: c.R, G: c.G, B: c.B, A: alpha}
}
