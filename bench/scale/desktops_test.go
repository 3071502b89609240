package scale_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

var (
	fullHD = geom.Size{W: 1920, H: 1080}
	fourK  = geom.Size{W: 3840, H: 2160}
)

var words = strings.Fields(`ledger harbour invoice orchard timetable granite lantern survey parcel meadow
	quarter archive compass recipe tunnel violin budget glacier station pattern`)

// A wallpaper gives the colour at a point, counted in heights of the screen.
type wallpaper func(random *rand.Rand, x, y float64) color.RGBA

func gradient(_ *rand.Rand, x, y float64) color.RGBA {
	return color.RGBA{R: byte(30 + 40*x + 50*y), G: byte(160 - 30*x - 60*y), B: byte(120 + 70*x*y), A: 0xff}
}

// photograph stands in for one: it has shapes at several scales, and grain, so that no two neighbours are alike.
func photograph(random *rand.Rand, x, y float64) color.RGBA {
	light := 0.0
	for scale := 3.0; scale < 600; scale *= 5 {
		light += 60 / math.Sqrt(scale) * math.Sin(scale*x+2*math.Sin(scale*y))
	}
	base := gradient(random, x, y)
	level := func(v byte) byte { return byte(min(max(float64(v)+light+4*random.Float64(), 0), 255)) }
	return color.RGBA{R: level(base.R), G: level(base.G), B: level(base.B), A: 0xff}
}

// drawDesktop returns a screenshot of three windows of text, at places that the seed decides.
func drawDesktop(b *testing.B, size geom.Size, behind wallpaper, seed int) screenshot {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	img := image.NewRGBA(size.Box().Rect())
	for y := range size.H {
		for x := range size.W {
			img.SetRGBA(x, y, behind(random, float64(x)/float64(size.H), float64(y)/float64(size.H)))
		}
	}
	var windows screen.Windows
	for i := range 3 {
		sides := image.Pt(size.W/3+random.IntN(size.W/6), size.H/3+random.IntN(size.H/3))
		corner := image.Pt(random.IntN(size.W-sides.X), random.IntN(size.H-sides.Y))
		frame := image.Rectangle{Min: corner, Max: corner.Add(sides)}
		drawWindow(b, random, img.SubImage(frame).(*image.RGBA), size.H/72)
		windows = append(windows, screen.Window{
			ID:      uint32(1 + i),
			Title:   words[(seed+i)%len(words)],
			Type:    screen.Normal,
			Frame:   geom.BoxOf[geom.Screen](frame),
			Focused: i == 2,
		})
	}
	var file bytes.Buffer
	check(b, png.Encode(&file, img))
	return screenshot{file: file.Bytes(), windows: windows}
}

func drawWindow(b *testing.B, random *rand.Rand, window *image.RGBA, textSize int) {
	typeface, err := opentype.Parse(goregular.TTF)
	check(b, err)
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(textSize), DPI: 72})
	check(b, err)
	draw.Draw(window, window.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(window, window.Rect.Inset(1), image.White, image.Point{}, draw.Src)
	for y := window.Rect.Min.Y + 2*textSize; y < window.Rect.Max.Y; y += 2 * textSize {
		pen := font.Drawer{Dst: window, Src: image.Black, Face: face, Dot: fixed.P(window.Rect.Min.X+textSize, y)}
		for range random.IntN(12) {
			pen.DrawString(words[random.IntN(len(words))] + " ")
		}
	}
}
