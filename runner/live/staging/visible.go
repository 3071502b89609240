package staging

import (
	"image"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// What is left of a cut widget is a sliver, and counts as hidden, if along
// either side it is under half the widget and under this many logical pixels.
const (
	sliverWidth  = 80
	sliverHeight = 20
)

// fieldRoles are blank by nature, so a blank part of one is still the widget.
var fieldRoles = []string{"text", "entry", "password text", "terminal", "document web"}

// visible returns the largest part of a widget's box that can be seen, or the zero box.
func (l layout) visible(role string, box geom.ScreenBox, in placement) geom.ScreenBox {
	part := uncovered(box.Intersect(in.clip).Intersect(l.screen()), l.windows.Above(in.window))
	if part.W < min(box.W/2, sliverWidth*l.scale) || part.H < min(box.H/2, sliverHeight*l.scale) {
		return geom.ScreenBox{}
	}
	// A check box spans its row. The row's empty end shows nobody what it is.
	if part != box && !slices.Contains(fieldRoles, role) && blank(l.image, part.Pad(-l.scale).Rect()) {
		return geom.ScreenBox{}
	}
	return part
}

// blank reports whether an area of img is all one colour.
func blank(img *image.RGBA, area image.Rectangle) bool {
	first := img.RGBAAt(area.Min.X, area.Min.Y)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if img.RGBAAt(x, y) != first {
				return false
			}
		}
	}
	return true
}

// uncovered returns the largest rectangle in box that none of the windows overlaps.
func uncovered(box geom.ScreenBox, windows desktop.Windows) geom.ScreenBox {
	if box.Empty() {
		return geom.ScreenBox{}
	}
	for i, w := range windows {
		cover := box.Intersect(w.Frame)
		if cover.Empty() {
			continue
		}
		// A rectangle that avoids the cover lies wholly on one of its four sides.
		var best geom.ScreenBox
		for _, side := range []geom.ScreenBox{
			{X: box.X, Y: box.Y, W: cover.X - box.X, H: box.H},
			{X: box.X, Y: box.Y, W: box.W, H: cover.Y - box.Y},
			{X: cover.Max().X, Y: box.Y, W: box.Max().X - cover.Max().X, H: box.H},
			{X: box.X, Y: cover.Max().Y, W: box.W, H: box.Max().Y - cover.Max().Y},
		} {
			if part := uncovered(side, windows[i+1:]); part.Area() > best.Area() {
				best = part
			}
		}
		return best
	}
	return box
}

// blocked reports whether the topmost modal dialog of a window's process keeps
// input from it. A modal may spare its process's other windows, but nothing
// says which, so all count as blocked.
func (l layout) blocked(window desktop.Window) bool {
	for _, modal := range slices.Backward(l.windows) {
		if modal.Modal && modal.PID == window.PID {
			_, inside := l.windows.Lineage(window.ID).ByID(modal.ID)
			return !inside
		}
	}
	return false
}
