package ocr_test

import (
	"image"
	"image/color"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

type theme struct{ wallpaper, body, ink, border, bar, activeBar color.Color }

var (
	light = theme{rgb(58, 90, 120), grey(246), grey(30), grey(130), grey(215), rgb(140, 180, 235)}
	dark  = theme{rgb(24, 26, 34), grey(52), grey(235), grey(10), grey(75), rgb(30, 70, 150)}
)

func rgb(r, g, b uint8) color.Color { return color.RGBA{r, g, b, 255} }
func grey(v uint8) color.Color      { return rgb(v, v, v) }

// A desktop draws windows. It is given logical pixels, and keeps device pixels.
type desktop struct {
	theme
	img   *image.RGBA
	face  font.Face
	scale int
	// boxes holds each frame by its name, and each label by "frame/label".
	boxes map[string]geom.PictureBox
}

func newDesktop(tb testing.TB, th theme, scale int) *desktop {
	tb.Helper()
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		tb.Fatal(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(14 * scale), DPI: 72})
	if err != nil {
		tb.Fatal(err)
	}
	d := &desktop{th, image.NewRGBA(image.Rect(0, 0, 1280*scale, 800*scale)), face, scale, map[string]geom.PictureBox{}}
	d.fill(image.Rect(0, 0, 1280, 800), th.wallpaper)
	return d
}

func (d *desktop) device(r image.Rectangle) image.Rectangle {
	return image.Rectangle{r.Min.Mul(d.scale), r.Max.Mul(d.scale)}
}

func (d *desktop) fill(r image.Rectangle, c color.Color) {
	draw.Draw(d.img, d.device(r), image.NewUniform(c), image.Point{}, draw.Src)
}

func (d *desktop) panel(name string, r image.Rectangle) {
	d.fill(r, d.border)
	d.fill(r.Inset(1), d.body)
	d.boxes[name] = geom.BoxOf[geom.Picture](d.device(r))
}

// label writes text from the top-left corner (x, y), and returns where it ends.
func (d *desktop) label(frame, text string, x, y int) int {
	pen := font.Drawer{Dst: d.img, Src: image.NewUniform(d.ink), Face: d.face, Dot: fixed.P(x*d.scale, (y+13)*d.scale)}
	pen.DrawString(text)
	end := pen.Dot.X.Ceil() / d.scale
	d.boxes[frame+"/"+text] = geom.BoxOf[geom.Picture](d.device(image.Rect(x, y, end+1, y+17)))
	return end
}

func (d *desktop) row(frame string, x, y int, labels ...string) {
	for _, text := range labels {
		x = d.label(frame, text, x, y) + 28
	}
}

func (d *desktop) window(title string, r image.Rectangle, bar color.Color, menus ...string) {
	d.panel(title, r)
	d.fill(image.Rect(r.Min.X+1, r.Min.Y+1, r.Max.X-1, r.Min.Y+28), bar)
	d.label(title, title, r.Min.X+12, r.Min.Y+6)
	x := r.Max.X - 20
	y := r.Min.Y + 10
	for i := range 9 { // close
		d.fill(image.Rect(x+i, y+i, x+i+1, y+i+1), d.ink)
		d.fill(image.Rect(x+i, y+8-i, x+i+1, y+9-i), d.ink)
	}
	d.fill(image.Rect(x-26, y, x-17, y+9), d.ink)   // maximise
	d.fill(image.Rect(x-52, y+7, x-43, y+9), d.ink) // minimise
	d.row(title, r.Min.X+12, r.Min.Y+36, menus...)
}

func (d *desktop) menu(name string, x, y int, items ...string) {
	d.panel(name, image.Rect(x, y, x+190, y+26*len(items)+4))
	for i, item := range items {
		d.label(name, item, x+26, y+6+26*i)
	}
}

func (d *desktop) screen() *screen.Screen { return screen.FromImage(d.img, nil) }

func (d *desktop) ask(command string) focus.Query {
	return focus.Query{Command: command, Picture: focus.Whole(d.screen())}
}

// office has three windows, each over the one before, and a task bar.
func office(tb testing.TB, th theme, scale int) *desktop {
	d := newDesktop(tb, th, scale)
	d.window("Journal", image.Rect(40, 30, 560, 430), d.bar, "File", "Edit", "Search")
	d.label("Journal", "We walked to the lighthouse and did not search for long.", 52, 110)
	d.window("Ledger", image.Rect(420, 200, 1000, 620), d.bar, "File", "Edit", "Data")
	d.window("Adder", image.Rect(900, 400, 1220, 700), d.activeBar, "File", "View")
	d.row("Adder", 930, 520, "7", "8", "9")
	d.panel("bar", image.Rect(0, 766, 1280, 800))
	d.row("bar", 14, 775, "Applications", "Log out")
	return d
}
