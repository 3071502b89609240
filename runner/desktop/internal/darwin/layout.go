package darwin

import (
	"image"
	"math"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A point is a position as macOS gives it: in points, from the main monitor's top left. On a Retina
// monitor a point is two pixels wide. A point and a frame have the layout of CGPoint and CGRect.
type point struct{ X, Y float64 }

// A frame is an area in points.
type frame struct{ X, Y, Width, Height float64 }

// A monitor is an area in points, and how many pixels it has to each.
type monitor struct {
	frame frame
	scale float64
}

// A layout ties points to the pixels of one picture of all monitors. That has the scale of the finest, so no detail is lost.
type layout struct {
	monitors []monitor
	origin   point
	scale    float64
}

func layoutOf(monitors []monitor) layout {
	l := layout{monitors: monitors, origin: point{X: math.Inf(1), Y: math.Inf(1)}, scale: 1}
	for _, m := range monitors {
		l.origin = point{X: min(l.origin.X, m.frame.X), Y: min(l.origin.Y, m.frame.Y)}
		l.scale = max(l.scale, m.scale)
	}
	return l
}

func (l layout) toPixels(f frame) geom.ScreenBox {
	return geom.ScreenBox{X: (f.X - l.origin.X) * l.scale, Y: (f.Y - l.origin.Y) * l.scale, W: f.Width * l.scale, H: f.Height * l.scale}
}

func (l layout) toPoints(p geom.ScreenPoint) point {
	return point{X: p.X/l.scale + l.origin.X, Y: p.Y/l.scale + l.origin.Y}
}

// places returns the pixels of each monitor.
func (l layout) places() []image.Rectangle {
	var places []image.Rectangle
	for _, m := range l.monitors {
		places = append(places, l.toPixels(m.frame).Rect())
	}
	return places
}

func (l layout) size() geom.Size {
	var size geom.Size
	for _, place := range l.places() {
		size = geom.Size{W: max(size.W, place.Max.X), H: max(size.H, place.Max.Y)}
	}
	return size
}
