package guard

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// difference says what happened to the window under p, or "" if nothing did.
func difference(before, after desktop.Windows, p geom.ScreenPoint, repainted bool) string {
	was := before.At(p)
	top := after.At(p)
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

func name(w desktop.Window) string {
	if w.ID == 0 {
		return "the background"
	}
	return fmt.Sprintf("the window %q", cmp.Or(w.Title, w.Class, string(w.Type)))
}

// repainted reports whether the part of the window under p that was visible
// looks different now. What goes on in other windows does not count.
func repainted(seen desktop.Observation, now *image.RGBA, p geom.ScreenPoint, scale int) bool {
	if now.Rect != seen.Pixels.Rect {
		return true
	}
	window := seen.Windows.At(p)
	area := now.Rect
	if window.ID != 0 {
		area = area.Intersect(window.Frame.Rect())
	}
	visible := image.NewRGBA(area)
	draw.Draw(visible, area, now, area.Min, draw.Src)
	for _, w := range seen.Windows.Above(window) {
		hidden := w.Frame.Rect()
		draw.Draw(visible, hidden, seen.Pixels, hidden.Min, draw.Src)
	}
	return desktop.Changed(seen.Pixels.SubImage(area).(*image.RGBA), visible, scale)
}
