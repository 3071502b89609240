package overlay

import (
	"fmt"
	"image"
	"strings"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A CloseUp is a box on a screenshot, with what to say of it.
type CloseUp struct {
	// Number is that of the scenario, as [Labels] draws it.
	Number  int
	Command string
	Box     geom.ScreenBox
	Remark  string
}

// The layout of a sheet of close-ups, in pixels. It is narrow enough to be read without zooming.
const (
	sheetColumns  = 3
	tileWidth     = 496
	pictureHeight = 200
	tileGap       = 8
	captionPoints = 15
	// captionLines has two lines for the command, and one for the remark.
	captionLines = 3
)

// CloseUps returns a sheet that shows each box with its surroundings, enlarged if it is small.
func CloseUps(img *image.RGBA, list []CloseUp) *image.RGBA {
	c := newPen(captionPoints, 2)
	tileHeight := pictureHeight + captionLines*c.lineHeight + tileGap
	rows := (len(list) + sheetColumns - 1) / sheetColumns
	c.RGBA = image.NewRGBA(image.Rect(0, 0, sheetColumns*tileWidth, rows*tileHeight))
	c.fill(c.Rect, legendColour)
	for i, closeUp := range list {
		corner := image.Pt(i%sheetColumns*tileWidth, i/sheetColumns*tileHeight)
		tile := c
		tile.RGBA = c.SubImage(image.Rect(0, 0, tileWidth-tileGap, tileHeight).Add(corner)).(*image.RGBA)
		tile.closeUp(img, closeUp)
	}
	return c.RGBA
}

// closeUp fills the canvas with a caption and the picture below it.
func (c canvas) closeUp(img *image.RGBA, closeUp CloseUp) {
	first, rest := c.wrap(fmt.Sprintf("%d  %s", closeUp.Number, drawable(closeUp.Command)))
	for i, line := range []string{first, rest, fmt.Sprintf("[%s]", closeUp.Remark)} {
		c.text(c.Rect.Min.Add(image.Pt(0, i*c.lineHeight)), line, legendColour)
	}
	frame := image.Rect(0, 0, c.Rect.Dx(), pictureHeight).Add(c.Rect.Min).Add(image.Pt(0, captionLines*c.lineHeight))
	picture := geom.BoxOf[geom.Screen](frame)
	const mostZoom, mostShare = 2, 0.8
	box := closeUp.Box
	zoom := min(mostZoom, mostShare*picture.W/box.W, mostShare*picture.H/box.H)
	shown := geom.ScreenBox{W: box.W * zoom, H: box.H * zoom}
	shown.X = picture.Centre().X - shown.W/2
	shown.Y = picture.Centre().Y - shown.H/2
	toSheet := [6]float64{zoom, 0, shown.X - zoom*box.X, 0, zoom, shown.Y - zoom*box.Y}
	draw.CatmullRom.Transform(c.SubImage(frame).(*image.RGBA), toSheet, img, img.Rect, draw.Src, nil)
	c.outline(shown, targetColour)
}

// wrap splits text after the last word that fits the canvas.
func (c canvas) wrap(text string) (first, rest string) {
	first = text
	for font.MeasureString(c.face, first).Ceil() > c.Rect.Dx()-4*c.stroke {
		space := strings.LastIndexByte(first, ' ')
		if space < 0 {
			break
		}
		first = first[:space]
	}
	return first, strings.TrimSpace(text[len(first):])
}

// drawable returns a command, or a note in its place if the font lacks some of its letters.
func drawable(command string) string {
	for _, letter := range command {
		if index, _ := typeface().GlyphIndex(nil, letter); index == 0 {
			return "(the command is in a script that cannot be drawn here)"
		}
	}
	return command
}
