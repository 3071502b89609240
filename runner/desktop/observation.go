package desktop

import (
	"bytes"
	"image"
	"iter"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// An Observation is a display at one moment. Nobody may change its pixels.
type Observation struct {
	Pixels *image.RGBA
	// Windows is nil if the display lists none.
	Windows Windows
}

// Screen returns what an agent may see of o. Its windows are numbered from 1 at
// the bottom, because a display's own IDs differ from one start to the next.
func (o Observation) Screen() *screen.Screen {
	if o.Windows == nil {
		return screen.FromImage(o.Pixels, nil)
	}
	return screen.FromImage(o.Pixels, o.Windows.renumbered())
}

// TargetWindow returns the box that a label gives as the window of a target in w: the
// part of w's frame that is on the screen. A target on a panel or the desktop has none.
func (o Observation) TargetWindow(w Window) geom.ScreenBox {
	if w.ID == 0 || w.Type == screen.Panel || w.Type == screen.Desktop {
		return geom.ScreenBox{}
	}
	return w.Frame.Intersect(geom.BoxOf[geom.Screen](o.Pixels.Rect))
}

// The size of a text caret, in logical pixels. It is wide enough for a terminal's block.
const (
	caretWidth  = 12
	caretHeight = 40
)

// Changed reports whether two pictures with the same bounds differ by more
// than a text caret at the given scale.
func Changed(a, b *image.RGBA, scale int) bool {
	var changed image.Rectangle
	for row := range differences(a, b) {
		changed = changed.Union(row)
		if changed.Dx() > caretWidth*scale || changed.Dy() > caretHeight*scale {
			return true
		}
	}
	return false
}

// Difference returns the smallest box that holds all that differs between two pictures with the same bounds.
func Difference(a, b *image.RGBA) geom.ScreenBox {
	var changed image.Rectangle
	for row := range differences(a, b) {
		changed = changed.Union(row)
	}
	return geom.BoxOf[geom.Screen](changed)
}

// differences yields, for each row that differs, the span from its first differing pixel to its last.
func differences(a, b *image.RGBA) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		width := a.Rect.Dx()
		for y := range a.Rect.Dy() {
			rowA := a.Pix[y*a.Stride:][:4*width]
			rowB := b.Pix[y*b.Stride:][:4*width]
			if bytes.Equal(rowA, rowB) {
				continue
			}
			var span image.Rectangle
			for x := range width {
				if [4]byte(rowA[4*x:]) != [4]byte(rowB[4*x:]) {
					span = span.Union(image.Rect(x, y, x+1, y+1))
				}
			}
			if !yield(span.Add(a.Rect.Min)) {
				return
			}
		}
	}
}
