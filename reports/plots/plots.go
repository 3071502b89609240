// Package plots draws a run's figures. [Of] and [OverTime] give the charts, and
// [SaveAll] writes them.
package plots

import (
	"fmt"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/runner/models/tokens"
)

// mostBars is how many bars a group can have beside curves, which show a larger grid better.
const mostBars = 8

// Of returns the charts for which s has figures.
func Of(s compare.Summary) []Chart {
	switch {
	case len(s.Grids) == 0:
		return append(barCharts(s), scatterCharts(s)...)
	case len(s.Variants) <= mostBars:
		return append(curveCharts(s), barCharts(s)...)
	}
	return curveCharts(s)
}

func barCharts(s compare.Summary) []Chart {
	var names []string
	for _, v := range s.Variants {
		names = append(names, render.Title(v.Variant))
	}
	var charts []Chart
	add := func(name string, bars barChart) {
		bars.series = names
		bars.about = func(group string, v int) document.Subject {
			about := render.About(s.Variants[v].Name)
			if name == "accuracy" {
				return about.And(render.AboutCategory(group))
			}
			return about
		}
		if chart, ok := bars.chart(name); ok {
			charts = append(charts, chart)
		}
	}
	add("accuracy", accuracy(s))
	add("tokens", estimatedTokens(s))
	add("reported-tokens", reportedTokens(s))
	add("latency", latency(s))
	add("memory", memory(s))
	return charts
}

func scatterCharts(s compare.Summary) []Chart {
	var charts []Chart
	for _, scatter := range []tradeOff{
		{"accuracy-cost", "Accuracy against cost", reports.CostScale(s.Variants)},
		{"accuracy-latency", "Accuracy against latency", reports.LatencyScale},
	} {
		if chart, ok := scatter.chart(s); ok {
			chart.Main = len(charts) == 0
			charts = append(charts, chart)
		}
	}
	return charts
}

func accuracy(s compare.Summary) barChart {
	return barChart{
		title: "Accuracy on " + s.Dataset.Name, axis: "hits, % of trials, with 95% interval", groups: s.Groups(), limit: 100,
		bar: func(category string, v int) (bar, bool) {
			f := s.Variants[v].In(category)
			b := bar{value: 100 * f.Accuracy.Value, label: fmt.Sprintf("%.1f  (%s)", 100*f.Accuracy.Value,
				render.Tally(f.Tally))}
			if i := f.Accuracy.Interval; i != nil {
				b.low = 100 * i.Low
				b.high = 100 * i.High
			}
			return b, f.Trials > 0
		},
	}
}

func estimatedTokens(s compare.Summary) barChart {
	var groups []string
	for _, reference := range tokens.References {
		groups = append(groups, reference.Name)
	}
	return barChart{
		title: "Estimated image tokens under each provider's rule",
		axis:  "estimated image tokens per trial, all calls", groups: groups,
		bar: func(rule string, v int) (bar, bool) {
			mean := s.Variants[v].PerTrial
			if mean == nil {
				return bar{}, false
			}
			return bar{value: mean.Estimates[rule], label: fmt.Sprintf("%.0f", mean.Estimates[rule])}, true
		},
	}
}

func reportedTokens(s compare.Summary) barChart {
	return barChart{
		title: "Tokens as the provider reported them", axis: "tokens per trial, all calls", groups: []string{"input", "output"},
		bar: func(kind string, v int) (bar, bool) {
			mean := s.Variants[v].PerTrial
			if mean == nil || mean.InputTokens == nil {
				return bar{}, false
			}
			count := *mean.InputTokens
			if kind == "output" {
				count = *mean.OutputTokens
			}
			return bar{value: count, label: fmt.Sprintf("%.0f", count)}, true
		},
	}
}

func latency(s compare.Summary) barChart {
	return barChart{
		title: "Latency by stage", axis: "milliseconds per trial: median, with a line to the 95th percentile",
		groups: s.Stages(),
		bar: func(stage string, v int) (bar, bool) {
			l, ok := s.Variants[v].Latency[stage]
			p50 := 1000 * l.P50.Seconds()
			p95 := 1000 * l.P95.Seconds()
			return bar{p50, p50, p95, fmt.Sprintf("%.0f / %.0f", p50, p95)}, ok
		},
	}
}

func memory(s compare.Summary) barChart {
	const allocated, peak, children = "allocated per trial", "peak resident", "children's peak"
	return barChart{
		title: "Memory, one trial at a time", axis: "megabytes", groups: []string{allocated, peak, children},
		bar: func(measure string, v int) (bar, bool) {
			m := s.Variants[v].Memory
			if m == nil {
				return bar{}, false
			}
			bytes := map[string]*uint64{allocated: &m.Allocated, peak: m.Peak, children: m.ChildPeak}[measure]
			if bytes == nil {
				return bar{}, false
			}
			return bar{value: float64(*bytes) / 1e6, label: fmt.Sprintf("%.1f", float64(*bytes)/1e6)}, true
		},
	}
}
