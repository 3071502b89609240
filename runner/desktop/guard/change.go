package guard

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// WindowAt returns the window that a click at p would reach, or the zero window.
func WindowAt(windows x11.Windows, p geom.ScreenPoint) x11.Window {
	window, _ := under(windows, p)
	return window
}

// under returns the topmost window at p and those higher in the stack. Where
// there is no window it returns the zero one, which is below all.
func under(windows x11.Windows, p geom.ScreenPoint) (window x11.Window, above x11.Windows) {
	for i, w := range slices.Backward(windows) {
		if p.Pixel().In(w.Frame.Rect()) {
			return w, windows[i+1:]
		}
	}
	return x11.Window{}, windows
}

// difference says what happened to the window under p, or "" if nothing did.
func difference(before, after x11.Windows, p geom.ScreenPoint, repainted bool) string {
	was, top := WindowAt(before, p), WindowAt(after, p)
	now, open := after.ByID(was.ID)
	switch {
	case was.ID != 0 && !open:
		return name(was) + " closed"
	case now.Frame != was.Frame:
		return name(was) + " moved"
	case top.ID != was.ID:
		return name(was) + " was covered by " + name(top)
	case repainted:
		return name(was) + " changed"
	}
	return ""
}

func name(w x11.Window) string {
	if w.ID == 0 {
		return "the background"
	}
	return fmt.Sprintf("the window %q", cmp.Or(w.Title, w.Class, string(w.Type)))
}

// repainted reports whether the part of the window under p that was visible
// looks different now. What goes on in other windows does not count.
func repainted(seen Sight, now *image.RGBA, p geom.ScreenPoint, scale int) bool {
	if now.Rect != seen.Pixels.Rect {
		return true
	}
	window, above := under(seen.Windows, p)
	area := now.Rect
	if window.ID != 0 {
		area = area.Intersect(window.Frame.Rect())
	}
	visible := image.NewRGBA(area)
	draw.Draw(visible, area, now, area.Min, draw.Src)
	for _, w := range above {
		hidden := w.Frame.Rect()
		draw.Draw(visible, hidden, seen.Pixels, hidden.Min, draw.Src)
	}
	return desktop.Changed(seen.Pixels.SubImage(area).(*image.RGBA), visible, scale)
}
