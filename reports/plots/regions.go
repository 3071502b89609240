package plots

import (
	"gonum.org/v1/plot/vg"

	"github.com/focusbench/focusbench/reports/document"
)

// A Region is a point or a bar of a chart, and the trials that it stands for.
type Region struct {
	document.Link
	// X, Y, W and H are in percent of the picture, from its top left.
	X, Y, W, H float64
}

// regions collects a chart's regions as it is drawn.
type regions struct {
	page vg.Point
	list []Region
}

func (r *regions) add(place vg.Rectangle, text string, about document.Subject) {
	across := func(l vg.Length) float64 { return float64(100 * l / r.page.X) }
	down := func(l vg.Length) float64 { return float64(100 * l / r.page.Y) }
	r.list = append(r.list, Region{
		Link: document.Link{Text: text, Subject: about},
		X:    across(place.Min.X), Y: down(r.page.Y - place.Max.Y), W: across(place.Size().X), H: down(place.Size().Y),
	})
}

func (r *regions) addPoint(at vg.Point, text string, about document.Subject) {
	r.add(squareAround(at, vg.Points(5)), text, about)
}

// Regions returns those of a chart that has been saved.
func (c Chart) Regions() []Region { return c.regions.list }
