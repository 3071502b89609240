package plots

import (
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
)

func TestLinesGoByBudgetAndTwinsShareAColour(t *testing.T) {
	var s compare.Summary
	point := func(mode, name string, budget int, usd float64) compare.Point {
		var v reports.Variant
		v.Name = name
		v.Mode = mode
		v.PerTrial = &reports.PerTrial{USD: &usd}
		s.Variants = append(s.Variants, v)
		return compare.Point{Variant: name, Budget: budget}
	}
	g := compare.Grid{Curves: []compare.Curve{
		{Points: []compare.Point{point("full", "full@250", 250, 2), point("full", "full", 0, 1)}},
		{Points: []compare.Point{point("window", "window", 0, 1)}},
		{Points: []compare.Point{point("full", "full+jpeg85", 0, 1)}},
	}}
	lines := tradeOff{scale: reports.DollarScale}.linesOf(s, g)
	if spots := lines[0].spots; spots[0].label != "@250" || spots[1].label != "native" {
		t.Errorf("got %+v", spots)
	}
	if lines[2].colour != lines[0].colour || lines[2].twin != 1 || lines[1].colour == lines[0].colour || lines[1].twin != 0 {
		t.Errorf("got %+v", lines)
	}
}

func TestAMarkerShowsAroundThoseThatWouldHideIt(t *testing.T) {
	lines := slices.Repeat([]line{{spots: make(spots, 1)}}, 3)
	markers := markersOf(lines, [][]vg.Point{{{X: 10}}, {{X: 11}}, {{X: 50}}})
	if markers[0].radius != markerRadius || markers[1].radius <= markerRadius || markers[2].radius != markerRadius {
		t.Errorf("got %+v", markers)
	}
}
