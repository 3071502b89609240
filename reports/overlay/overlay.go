// Package overlay draws labels and clicks on a screenshot, for a person to check.
package overlay

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

var (
	targetColour = color.RGBA{0xe6, 0x00, 0x7e, 0xff}
	windowColour = color.RGBA{0x00, 0x9e, 0x73, 0xff}
	legendColour = color.RGBA{0x22, 0x22, 0x22, 0xff}
)

// Labels returns a copy of img with each scenario's targets and their windows
// outlined and numbered, and the commands listed below it.
func Labels(img *image.RGBA, list []scenarios.Scenario) *image.RGBA {
	var legend []string
	for i, s := range list {
		line := fmt.Sprintf("%d  %s", i+1, drawable(s.Command))
		if kinds := strings.TrimSpace(string(s.Category) + " " + strings.Join(s.Tags, " ")); kinds != "" {
			line += "   [" + kinds + "]"
		}
		legend = append(legend, line)
	}
	c := newCanvas(img, legend)
	for _, s := range list {
		for _, t := range s.Targets {
			c.outline(t.Window, windowColour)
		}
	}
	for i, s := range list {
		for _, t := range s.Targets {
			c.outline(t.Box, targetColour)
			c.path(t.Polygon, targetColour)
			c.path(circleOf(t), targetColour)
			corner := t.Bounds().Rect().Min
			c.text(image.Pt(corner.X, max(0, corner.Y-c.lineHeight)), fmt.Sprint(i+1), targetColour)
		}
	}
	return c.RGBA
}

// circleOf returns the outline of a target that is a circle, or else nil.
func circleOf(t scenarios.Target) geom.Polygon {
	const corners = 48
	var outline geom.Polygon
	for i := 0.0; t.Point != nil && i < corners; i++ {
		sin, cos := math.Sincos(2 * math.Pi * i / corners)
		outline = append(outline, geom.ScreenPoint{X: t.Point.X + t.Radius*cos, Y: t.Point.Y + t.Radius*sin})
	}
	return outline
}

// Click returns a copy of img with the crop outlined, the click marked and the
// legend below it. The crop may be empty, and the click nil.
func Click(img *image.RGBA, crop geom.ScreenBox, click *geom.ScreenPoint, legend []string) *image.RGBA {
	c := newCanvas(img, legend)
	c.outline(crop, windowColour)
	if click != nil {
		reach := float64(c.lineHeight)
		c.outline(geom.Between(*click, *click).Pad(reach/2), targetColour)
		// The arms stop short of the middle, so that what is clicked stays visible.
		for _, arm := range []geom.ScreenPoint{{X: reach}, {X: -reach}, {Y: reach}, {Y: -reach}} {
			inner := geom.ScreenPoint{X: click.X + arm.X/4, Y: click.Y + arm.Y/4}
			outer := geom.ScreenPoint{X: click.X + arm.X, Y: click.Y + arm.Y}
			c.path(geom.Polygon{inner, outer}, targetColour)
		}
	}
	return c.RGBA
}

// A canvas is a screenshot with a legend, whose strokes suit its resolution.
type canvas struct {
	*image.RGBA
	face               font.Face
	stroke, lineHeight int
}

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF) // the font is compiled in
	return parsed
})

// newPen returns a canvas that has no picture yet.
func newPen(points float64, stroke int) canvas {
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: points, DPI: 72})
	return canvas{face: face, stroke: stroke, lineHeight: face.Metrics().Height.Ceil()}
}

func newCanvas(img *image.RGBA, legend []string) canvas {
	scale := max(1, float64(img.Rect.Dx())/1920, float64(img.Rect.Dy())/1080)
	c := newPen(20*scale, int(2*scale))
	c.RGBA = image.NewRGBA(image.Rect(0, 0, img.Rect.Dx(), img.Rect.Dy()+len(legend)*c.lineHeight))
	c.fill(c.Rect, legendColour)
	draw.Draw(c.RGBA, img.Rect, img, image.Point{}, draw.Src)
	for i, line := range legend {
		c.text(image.Pt(0, img.Rect.Dy()+i*c.lineHeight), line, legendColour)
	}
	return c
}

func (c canvas) fill(r image.Rectangle, colour color.Color) {
	draw.Draw(c.RGBA, r, image.NewUniform(colour), image.Point{}, draw.Src)
}

func (c canvas) outline(b geom.ScreenBox, colour color.Color) {
	if !b.Empty() {
		c.path(geom.Polygon{b.Min(), {X: b.X + b.W, Y: b.Y}, b.Max(), {X: b.X, Y: b.Y + b.H}}, colour)
	}
}

func (c canvas) path(corners geom.Polygon, colour color.Color) {
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		span := geom.Between(from, to)
		length := min(max(span.W, span.H, 1), float64(c.Rect.Dx()+c.Rect.Dy()))
		for step := 0.0; step <= length; step++ {
			at := geom.ScreenPoint{X: from.X + (to.X-from.X)*step/length, Y: from.Y + (to.Y-from.Y)*step/length}.Pixel()
			c.fill(image.Rectangle{at, at}.Inset(-c.stroke/2), colour)
		}
	}
}

// text writes white text on a plate whose top-left corner is at.
func (c canvas) text(at image.Point, text string, plate color.Color) {
	width := font.MeasureString(c.face, text).Ceil() + 4*c.stroke
	c.fill(image.Rectangle{at, at.Add(image.Pt(width, c.lineHeight))}, plate)
	baseline := fixed.P(at.X+2*c.stroke, at.Y+c.face.Metrics().Ascent.Ceil())
	pen := font.Drawer{Dst: c.RGBA, Src: image.White, Face: c.face, Dot: baseline}
	pen.DrawString(text)
}
