package plots

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/render"
)

// OverTime returns the charts of a history. Its runs stand at equal steps, without the abandoned ones.
func OverTime(h compare.History) []Chart {
	var t timeline
	for i, past := range h.Runs {
		if !past.Abandoned() && !past.Started.IsZero() {
			t.runs = append(t.runs, past)
			t.subjects = append(t.subjects, render.AboutRun(i))
		}
	}
	var variants []reports.Variant
	for _, past := range t.runs {
		for _, v := range past.Summary.Variants {
			variants = append(variants, v)
			if !slices.Contains(t.series, v.Name) {
				t.series = append(t.series, v.Name)
				t.titles = append(t.titles, render.Title(v.Variant))
			}
		}
	}
	accuracy := reports.Scale{Name: "accuracy, %", Of: func(f reports.Figures) *float64 { return new(100 * f.Accuracy.Value) }}
	var charts []Chart
	add := func(what string, scale reports.Scale) {
		t.scale = scale
		t.regions = &regions{}
		if chart, ok := t.chart(what); ok {
			charts = append(charts, chart)
		}
	}
	add("Accuracy", accuracy)
	add("Cost", reports.CostScale(variants))
	add("Latency", reports.LatencyScale)
	return charts
}

// A timeline is a line for each variant, with a mark wherever the set-up changed.
type timeline struct {
	runs           []compare.Past
	series, titles []string
	scale          reports.Scale
	subjects       []document.Subject
	regions        *regions
}

func (t timeline) value(run, series int) *float64 {
	if v, ok := t.runs[run].Summary.Variant(t.series[series]); ok {
		return t.scale.Of(v.Figures)
	}
	return nil
}

func (t timeline) chart(what string) (Chart, bool) {
	const mostTicks = 6
	var ticks []plot.Tick
	var highest float64
	for i, past := range t.runs {
		if i%(1+(len(t.runs)-1)/mostTicks) == 0 {
			ticks = append(ticks, plot.Tick{Value: float64(i), Label: past.Started.Format("2006-01-02\n15:04")})
		}
		for series := range t.series {
			if v := t.value(i, series); v != nil {
				highest = max(highest, *v)
			}
		}
	}
	p := newPlot("runs, by their start in UTC; a dashed line marks a change", t.scale.Name)
	p.Add(gridLines(true), t)
	p.X.Tick.Marker = plot.ConstantTicks(ticks)
	p.X.Min = -0.5
	p.X.Max = float64(len(t.runs)) - 0.5
	p.Y.Min = 0
	p.Y.Max = 1.1 * highest
	chart := Chart{Name: strings.ToLower(what) + "-over-time", Title: what + " over time", legend: t.titles, plot: p,
		height: 75 * vg.Millimeter, regions: t.regions, Main: what == "Accuracy"}
	return chart, highest > 0
}

// Plot implements [plot.Plotter].
func (t timeline) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	upright := textStyle(8.5)
	upright.Rotation = math.Pi / 2
	upright.YAlign = text.YBottom
	for i, past := range t.runs {
		if at := x(float64(i) - 0.5); len(past.Changes) > 0 {
			c.StrokeLine2(dashed, at, c.Min.Y, at, c.Max.Y)
			c.FillText(upright, vg.Point{X: at - vg.Points(2), Y: c.Min.Y + vg.Points(4)},
				document.Plain(strings.Join(past.Changes, ", ")))
		}
	}
	for series := range t.series {
		var line []vg.Point
		for i := range t.runs {
			if v := t.value(i, series); v != nil {
				line = append(line, vg.Point{X: x(float64(i)), Y: y(*v)})
				c.DrawGlyph(draw.GlyphStyle{Color: ColourOf(series), Radius: vg.Points(2.5),
					Shape: draw.CircleGlyph{}}, line[len(line)-1])
				t.regions.addPoint(line[len(line)-1], t.runs[i].Name, t.subjects[i])
			}
		}
		c.StrokeLines(draw.LineStyle{Color: ColourOf(series), Width: vg.Points(1.5)}, line)
	}
}
