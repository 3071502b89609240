package plots

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/render"
)

// A line is one curve's spots, the smallest budget first. Each spot's label is its budget.
type line struct {
	label string
	// colour is the mode's, and twin counts the mode's earlier lines, which have another format or first look.
	colour  color.RGBA
	twin    int
	control bool
	spots   spots
}

// linesOf returns a line for each of the grid's curves that has a figure on the scale.
func (t tradeOff) linesOf(s compare.Summary, g compare.Grid) []line {
	var lines []line
	var modes []string
	seen := map[string]int{}
	for _, c := range g.Curves {
		v, _ := s.Variant(c.Points[0].Variant)
		if seen[v.Mode] == 0 {
			modes = append(modes, v.Mode)
		}
		l := line{
			label: document.Plain(render.CurveTitle(c)), colour: ColourOf(slices.Index(modes, v.Mode)),
			twin: seen[v.Mode], control: c.UsesLabels, spots: t.spotsOf(s, c),
		}
		seen[v.Mode]++
		if v.Mode == modes[0] {
			l.colour = shade(l.colour, 0.4) // the mode that the others must beat
		}
		if len(l.spots) > 0 {
			lines = append(lines, l)
		}
	}
	return lines
}

func (t tradeOff) spotsOf(s compare.Summary, c compare.Curve) spots {
	var all spots
	for _, p := range c.Points {
		v, _ := s.Variant(p.Variant)
		if spent := t.scale.Of(v.Figures); spent != nil && *spent > 0 {
			at := spotOf(v, *spent)
			at.label = render.BudgetWord(p.Budget)
			all = append(all, at)
		}
	}
	return all
}

// style makes a twin broad and pale, so that it shows from under a line that takes the same course.
func (l line) style() draw.LineStyle {
	style := draw.LineStyle{Color: l.colour, Width: vg.Points(1.3)}
	if l.twin > 0 {
		style = draw.LineStyle{Color: faded(l.colour, 0x48), Width: vg.Points(4)}
	}
	if l.control {
		style.Dashes = []vg.Length{vg.Points(5), vg.Points(3)}
	}
	return style
}

func faded(c color.RGBA, alpha uint8) color.NRGBA {
	return color.NRGBA{R: c.R, G: c.G, B: c.B, A: alpha}
}
