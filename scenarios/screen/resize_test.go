package screen_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// plainLanczos is the textbook filter in floating point: across, and then down.
func plainLanczos(src *image.RGBA, size geom.Size) *image.RGBA {
	return resizeRowsAndTranspose(resizeRowsAndTranspose(src, size.W), size.H)
}

func resizeRowsAndTranspose(src *image.RGBA, width int) *image.RGBA {
	sinc := func(x float64) float64 {
		if x == 0 {
			return 1
		}
		return math.Sin(math.Pi*x) / (math.Pi * x)
	}
	level := func(v float64) byte { return byte(min(max(math.Round(v), 0), 255)) }
	scale := float64(src.Rect.Dx()) / float64(width)
	dst := image.NewRGBA(image.Rect(0, 0, src.Rect.Dy(), width))
	for x := range width {
		weights := map[int]float64{}
		for from := range src.Rect.Dx() {
			if d := (float64(from) + 0.5 - (float64(x)+0.5)*scale) / max(scale, 1); math.Abs(d) < 3 {
				weights[from] = sinc(d) * sinc(d/3)
			}
		}
		for y := range src.Rect.Dy() {
			var r, g, b, total float64
			for from, weight := range weights {
				c := src.RGBAAt(src.Rect.Min.X+from, src.Rect.Min.Y+y)
				r += weight * float64(c.R)
				g += weight * float64(c.G)
				b += weight * float64(c.B)
				total += weight
			}
			dst.SetRGBA(y, x, color.RGBA{R: level(r / total), G: level(g / total), B: level(b / total), A: 0xff})
		}
	}
	return dst
}

// expectLanczos allows two levels of 255: one for each pass's rounding.
func expectLanczos(t *testing.T, src *image.RGBA, size geom.Size) {
	t.Helper()
	got := screen.Resize(src, size)
	want := plainLanczos(src, size)
	if got.Rect != want.Rect {
		t.Fatalf("%v became %v, want %v", src.Rect, got.Rect, want.Rect)
	}
	for i, level := range got.Pix {
		if max(level, want.Pix[i])-min(level, want.Pix[i]) > 2 {
			t.Fatalf("from %v to %v, byte %d is %d, want %d", src.Rect, size, i, level, want.Pix[i])
		}
	}
}

// smallText returns lines of 8 to 15 pixels, dark on light and light on dark.
func smallText(t *testing.T) *image.RGBA {
	t.Helper()
	typeface, err := opentype.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	img := image.NewRGBA(image.Rect(0, 0, 480, 240))
	inks := []color.RGBA{{A: 0xff}, white, blue, {R: 0x30, G: 0x30, B: 0x30, A: 0xff}}
	for line := range 8 {
		face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(8 + line), DPI: 72})
		if err != nil {
			t.Fatal(err)
		}
		paper := image.NewUniform(inks[(line+1)%len(inks)])
		draw.Draw(img, image.Rect(0, 30*line, 480, 30*line+30), paper, image.Point{}, draw.Src)
		pen := font.Drawer{Dst: img, Src: image.NewUniform(inks[line%len(inks)]), Face: face, Dot: fixed.P(5, 30*line+20)}
		pen.DrawString("File Edit View: Illegible 1,080.50 | rn m cl d")
	}
	return img
}

func TestSmallTextIsAsLanczosLeavesIt(t *testing.T) {
	text := smallText(t)
	for _, size := range []geom.Size{{W: 240, H: 120}, {W: 120, H: 60}, {W: 341, H: 171}, {W: 476, H: 252}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) { expectLanczos(t, text, size) })
	}
}

func TestAnyCropIsResizedAsByLanczos(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	area := func() image.Rectangle {
		side := func() int { return 1 + random.IntN(1<<random.IntN(8)) }
		return image.Rect(0, 0, side(), side()).Add(image.Pt(random.IntN(70), random.IntN(70)))
	}
	for range 200 {
		all := image.NewRGBA(image.Rect(0, 0, 200, 200))
		draw.Draw(all, all.Rect, image.Black, image.Point{}, draw.Src)
		for range random.IntN(60) {
			ink := []color.RGBA{red, green, blue, white, {R: byte(random.Uint32()), G: 1, B: 128, A: 0xff}}[random.IntN(5)]
			draw.Draw(all, area(), image.NewUniform(ink), image.Point{}, draw.Src)
		}
		size := area().Size()
		expectLanczos(t, all.SubImage(area()).(*image.RGBA), geom.Size{W: size.X, H: size.Y})
	}
}

func TestResizingKeepsAFlatColourExactly(t *testing.T) {
	want := color.RGBA{R: 1, G: 127, B: 254, A: 0xff}
	flat := image.NewRGBA(image.Rect(0, 0, 301, 97))
	draw.Draw(flat, flat.Rect, image.NewUniform(want), image.Point{}, draw.Src)
	flat.SetRGBA(150, 0, red) // so that its neighbours are computed
	resized := screen.Resize(flat, geom.Size{W: 113, H: 41})
	for x := range 113 {
		if got := resized.RGBAAt(x, 0); got != want && (x < 52 || x > 60) {
			t.Fatalf("pixel %d is %v, want %v", x, got, want)
		}
	}
}

func TestResizingToNothingGivesNothing(t *testing.T) {
	if got := screen.Resize(smallText(t), geom.Size{W: 10}); !got.Rect.Empty() {
		t.Errorf("got %v", got.Rect)
	}
}
