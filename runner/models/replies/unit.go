// Package replies reads points and windows out of what models write.
//
// A reply loses its reasoning and is parsed into a tree. That becomes an outline of prose and statements, and each
// statement a script of actions, which have a name and arguments. Only then is an action read as a click, a window
// or a choice, and the prose around it checked for doubt.
//
// A reply's numbers are in a [Unit], which cannot be told from the numbers
// themselves: (750, 667) is as valid in pixels as in thousandths.
package replies

import (
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Unit is the way in which a model gives coordinates.
type Unit string

// The units.
const (
	Pixels        Unit = "pixels"
	Thousandths   Unit = "thousandths"
	ThousandthsYX Unit = "thousandths-yx" // y comes first in a list; named keys are never swapped
	Percent       Unit = "percent"
	Fraction      Unit = "fraction"
	QwenResized   Unit = "qwen-resized" // pixels of the picture once resized by Qwen's rule
)

// Units lists every unit.
var Units = []Unit{Pixels, Thousandths, ThousandthsYX, Percent, Fraction, QwenResized}

// Check returns an error if u is not one of [Units].
func (u Unit) Check() error {
	if !slices.Contains(Units, u) {
		return fmt.Errorf("unknown unit of coordinates %q; use one of %v", u, Units)
	}
	return nil
}

// InPixels reports whether u counts pixels, and so depends on any resizing.
func (u Unit) InPixels() bool { return u == Pixels || u == QwenResized }

// Extent returns the coordinates of the far corner of a picture that the model saw at the given size.
func (u Unit) Extent(seen geom.Size) geom.Size {
	switch u {
	case Thousandths, ThousandthsYX:
		return geom.Size{W: 1000, H: 1000}
	case Percent:
		return geom.Size{W: 100, H: 100}
	case Fraction:
		return geom.Size{W: 1, H: 1}
	}
	return seen
}

// A Frame is what a reply's numbers refer to.
type Frame struct {
	Unit    Unit
	Grammar Grammar
	// Picture is the size that answers are given in, and Seen the size at which the model saw it.
	Picture, Seen geom.Size
}

// Point returns the place in the picture of a reply's x and y.
func (f Frame) Point(x, y float64) geom.PicturePoint {
	return f.box(mark{x0: x, y0: y, x1: x, y1: y}).Min()
}

// box returns m in the picture. A box whose corners are reversed has negative sides.
func (f Frame) box(m mark) geom.PictureBox {
	if m.listed && f.Unit == ThousandthsYX {
		m = mark{x0: m.y0, y0: m.x0, x1: m.y1, y1: m.x1}
	}
	extent := f.Unit.Extent(f.Seen)
	across := func(v float64) float64 { return v * float64(f.Picture.W) / float64(extent.W) }
	down := func(v float64) float64 { return v * float64(f.Picture.H) / float64(extent.H) }
	return geom.PictureBox{X: across(m.x0), Y: down(m.y0), W: across(m.x1 - m.x0), H: down(m.y1 - m.y0)}
}
