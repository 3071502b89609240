// Package geom holds points and boxes, typed by the space they live in.
//
// A model answers in the pixels of the [Picture] that it was shown. A [View]
// scales that answer into its [Crop] and then adds the crop's offset to reach
// the [Screen]. The three spaces are different types, so a forgotten step does
// not compile.
//
// Every space has its origin at the top left. Coordinates are continuous:
// pixel (0,0) covers the square from (0,0) to (1,1).
package geom

import (
	"fmt"
	"image"
	"math"
)

// The spaces. They serve only as type arguments.
type (
	// Screen is the pixels of the whole screenshot.
	Screen struct{}
	// Crop is the screenshot's pixels, counted from a crop's corner.
	Crop struct{}
	// Picture is the pixels of the image that a model is shown.
	Picture struct{}
)

// Space is any of the three spaces.
type Space interface{ Screen | Crop | Picture }

// Short names for the points and boxes in use.
type (
	// ScreenPoint is a position on the screenshot.
	ScreenPoint = Point[Screen]
	// CropPoint is a position in a crop.
	CropPoint = Point[Crop]
	// PicturePoint is a position in a model's picture.
	PicturePoint = Point[Picture]
	// ScreenBox is an area of the screenshot.
	ScreenBox = Box[Screen]
	// PictureBox is an area of a model's picture.
	PictureBox = Box[Picture]
)

// A Size is a width and a height in whole pixels.
type Size struct {
	W int `json:"w"`
	H int `json:"h"`
}

// Pixels returns the number of pixels.
func (s Size) Pixels() int { return s.W * s.H }

// Times returns s with both sides scaled by k, rounded, and at least 1.
func (s Size) Times(k float64) Size {
	return Size{max(1, int(math.Round(float64(s.W)*k))), max(1, int(math.Round(float64(s.H)*k)))}
}

// Box returns the box that covers a screen of this size.
func (s Size) Box() ScreenBox { return ScreenBox{W: float64(s.W), H: float64(s.H)} }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.W, s.H) }

// A Point is a position in space S.
type Point[S Space] struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Pixel returns the pixel that holds p.
func (p Point[S]) Pixel() image.Point {
	return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y)))
}

func (p Point[S]) String() string { return fmt.Sprintf("(%.6g,%.6g)", p.X, p.Y) }

// A Box is an upright rectangle in space S: its top-left corner and its size.
type Box[S Space] struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	W float64 `json:"w"`
	H float64 `json:"h"`
}

// BoxOf returns the box that covers the pixels of r.
func BoxOf[S Space](r image.Rectangle) Box[S] {
	return Box[S]{float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy())}
}

// Between returns the box with opposite corners a and b, in either order.
func Between[S Space](a, b Point[S]) Box[S] {
	return Box[S]{min(a.X, b.X), min(a.Y, b.Y), math.Abs(a.X - b.X), math.Abs(a.Y - b.Y)}
}

// Min returns the top-left corner.
func (b Box[S]) Min() Point[S] { return Point[S]{b.X, b.Y} }

// Max returns the bottom-right corner.
func (b Box[S]) Max() Point[S] { return Point[S]{b.X + b.W, b.Y + b.H} }

// Centre returns the middle of b.
func (b Box[S]) Centre() Point[S] { return Point[S]{b.X + b.W/2, b.Y + b.H/2} }

// Empty reports whether b has no area. A box with a NaN side is empty.
func (b Box[S]) Empty() bool { return !(b.W > 0 && b.H > 0) }

// Area returns the area of b, or 0 if it is empty.
func (b Box[S]) Area() float64 {
	if b.Empty() {
		return 0
	}
	return b.W * b.H
}

// slack absorbs the rounding of x+w, so that a point on an edge stays on it.
const slack = 1e-9

// Contains reports whether p is in b. Edges count as inside.
func (b Box[S]) Contains(p Point[S]) bool {
	return p.X >= b.X-slack && p.X <= b.X+b.W+slack && p.Y >= b.Y-slack && p.Y <= b.Y+b.H+slack
}

// Covers reports whether all of o is in b.
func (b Box[S]) Covers(o Box[S]) bool { return b.Contains(o.Min()) && b.Contains(o.Max()) }

// Intersect returns the part that b and o share, or the zero box.
func (b Box[S]) Intersect(o Box[S]) Box[S] {
	x := max(b.X, o.X)
	y := max(b.Y, o.Y)
	shared := Box[S]{X: x, Y: y, W: min(b.X+b.W, o.X+o.W) - x, H: min(b.Y+b.H, o.Y+o.H) - y}
	if shared.Empty() {
		return Box[S]{}
	}
	return shared
}

// Union returns the smallest box that covers b and o. An empty box adds nothing.
func (b Box[S]) Union(o Box[S]) Box[S] {
	switch {
	case b.Empty():
		return o
	case o.Empty():
		return b
	}
	topLeft := Point[S]{min(b.X, o.X), min(b.Y, o.Y)}
	bottomRight := Point[S]{max(b.X+b.W, o.X+o.W), max(b.Y+b.H, o.Y+o.H)}
	return Between(topLeft, bottomRight)
}

// Pad returns b grown by margin on every side.
func (b Box[S]) Pad(margin float64) Box[S] {
	return Box[S]{b.X - margin, b.Y - margin, b.W + 2*margin, b.H + 2*margin}
}

// IoU returns the area that b and o share over the area that they cover.
func (b Box[S]) IoU(o Box[S]) float64 {
	shared := b.Intersect(o).Area()
	if shared == 0 {
		return 0
	}
	return shared / (b.Area() + o.Area() - shared)
}

// Rect returns b with each edge moved to the nearest pixel boundary.
func (b Box[S]) Rect() image.Rectangle {
	round := func(v float64) int { return int(math.Round(v)) }
	return image.Rect(round(b.X), round(b.Y), round(b.X+b.W), round(b.Y+b.H))
}

func (b Box[S]) String() string { return fmt.Sprintf("%.6gx%.6g at %v", b.W, b.H, b.Min()) }
