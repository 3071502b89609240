package focus

import (
	"context"
	"math"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// FramerFunc makes a function a [Framer].
type FramerFunc func(ctx context.Context, step *Step) (Framing, error)

// Frame calls f.
func (f FramerFunc) Frame(ctx context.Context, step *Step) (Framing, error) { return f(ctx, step) }

// Detected is the framer that asks the detector about the whole screen.
type Detected struct{}

// Frame implements [Framer].
func (Detected) Frame(ctx context.Context, step *Step) (Framing, error) {
	sighting, err := step.Detect(ctx, step.Whole())
	return sighting.Trusted(), err
}

// Glanced is the framer that asks the detector about a small picture of the
// screen. Its box is rough, so it is snapped to a listed window, or else padded.
type Glanced struct {
	// Side is the picture's longer side.
	Side int
}

// Frame implements [Framer].
func (g Glanced) Frame(ctx context.Context, step *Step) (Framing, error) {
	const (
		snapOverlap = 0.5  // the least IoU with a listed window
		padShare    = 0.02 // of the screen's longer side
		padPixels   = 12   // of the picture, if that is more
	)
	size := step.Screen.Size
	long := float64(max(size.W, size.H))
	sighting, err := step.Detect(ctx, step.Whole().Scaled(size.Times(min(1, float64(g.Side)/long))))
	framing := sighting.Trusted()
	if err != nil || framing.Fallback != "" {
		return framing, err
	}
	if nearest := closest(step.Screen.Windows, framing.Box); nearest.Frame.IoU(framing.Box) >= snapOverlap {
		return Around(nearest, step.Screen), nil
	}
	if !framing.Box.Empty() {
		pixel := float64(size.W) / float64(step.Shown().Size.W)
		framing.Box = framing.Box.Pad(max(padShare*long, padPixels*pixel)).Intersect(size.Box())
	}
	return framing, nil
}

// closest returns the topmost of the windows whose frames are most like box, or the zero window if box touches none.
func closest(windows screen.Windows, box geom.ScreenBox) screen.Window {
	var best screen.Window
	for _, w := range windows {
		if overlap := w.Frame.IoU(box); overlap > 0 && overlap >= best.Frame.IoU(box) {
			best = w
		}
	}
	return best
}

// Widen returns the part of box that is on a screen, grown about its centre
// until no side is under side, and moved to stay on the screen.
func Widen(box geom.ScreenBox, side float64, size geom.Size) geom.ScreenBox {
	all := size.Box()
	box = box.Intersect(all)
	if box.Empty() {
		return box
	}
	centre := box.Centre()
	w := math.Round(min(max(box.W, side), all.W))
	h := math.Round(min(max(box.H, side), all.H))
	x := math.Round(min(max(centre.X-w/2, 0), all.W-w))
	y := math.Round(min(max(centre.Y-h/2, 0), all.H-h))
	return geom.ScreenBox{X: x, Y: y, W: w, H: h}
}
