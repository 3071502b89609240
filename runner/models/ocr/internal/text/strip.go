package text

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"
)

// The layout of a strip, in pixels. Tesseract's network sees lines 36 high,
// and its time grows with their width.
const (
	stripHeight = 36
	textHeight  = 22
	sideMargin  = 4
	// strokePitch is the width that the network needs for each upright stroke.
	// Wider text is squeezed, though to no less than half, and reads as well.
	strokePitch = 5.5
	// widestStrip is within Tesseract's limit on an image's side.
	widestStrip = 16000
)

const (
	// inked is the brightness below which a pixel of a strip is ink. Thin strokes are grey.
	inked = 170
	// cleanRim is the share of the pixels round a line of text that may be ink.
	cleanRim = 0.3
)

// A strip is one line of the picture, redrawn black on white at a fixed height.
type strip struct {
	image *image.Gray
	line  image.Rectangle
	// source is the part of the picture that it shows between its side margins.
	source image.Rectangle
	// contrast is the distance in brightness from ink to background, from 0 to 1.
	contrast float64
}

// newStrip redraws line, or returns false if it is a piece of a photograph and no text.
func newStrip(img *image.RGBA, line image.Rectangle) (strip, bool) {
	source := line.Inset(-1).Intersect(img.Rect)
	ink, contrast := inkOf(img, source)
	if rimLevel(ink, cleanRim) < inked {
		return strip{}, false
	}
	scale := float64(textHeight) / float64(line.Dy())
	natural := scale * float64(source.Dx())
	needed := strokePitch*float64(strokes(ink)) + textHeight/2
	w := int(math.Ceil(min(natural, max(needed, natural/2), widestStrip)))
	h := int(math.Round(scale * float64(source.Dy())))
	// x/image/draw is fast only when it writes to RGBA.
	scaled := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.CatmullRom.Scale(scaled, scaled.Rect, ink, ink.Rect, draw.Src, nil)

	page := image.NewGray(image.Rect(0, 0, w+2*sideMargin, stripHeight))
	for i := range page.Pix {
		page.Pix[i] = math.MaxUint8
	}
	for y := range h {
		row := page.Pix[page.PixOffset(sideMargin, y+(stripHeight-h)/2):]
		for x := range w {
			row[x] = scaled.Pix[y*scaled.Stride+4*x]
		}
	}
	return strip{image: page, line: line, source: source, contrast: contrast}, true
}

// strokes returns the most strokes that any row of ink crosses.
func strokes(ink *image.Gray) int {
	most := 0
	for row := range slices.Chunk(ink.Pix, ink.Stride) {
		crossed := 0
		for x := 1; x < len(row); x++ {
			if row[x] < inked && row[x-1] >= inked {
				crossed++
			}
		}
		most = max(most, crossed)
	}
	return most
}

// pictureX returns the column of the picture that the strip shows at x.
func (s strip) pictureX(x int) int {
	width := s.image.Rect.Dx() - 2*sideMargin
	return s.source.Min.X + min(max(x-sideMargin, 0), width)*s.source.Dx()/width
}

// inkOf returns part of img as black ink on white, whatever its colours were.
func inkOf(img *image.RGBA, box image.Rectangle) (_ *image.Gray, contrast float64) {
	ink := image.NewGray(image.Rectangle{Max: box.Size()})
	for y := range box.Dy() {
		for x := range box.Dx() {
			ink.Pix[y*ink.Stride+x] = uint8(brightness(img.Pix[img.PixOffset(box.Min.X+x, box.Min.Y+y):]))
		}
	}
	background := rimLevel(ink, 0.5)
	darkest := background
	lightest := background
	balance := 0 // above 0 if the ink is lighter than the background
	for _, v := range ink.Pix {
		d := int(v) - background
		balance += d * abs(d)
		darkest = min(darkest, int(v))
		lightest = max(lightest, int(v))
	}
	span := min(darkest-background, -1)
	if balance > 0 {
		span = lightest - background
	}
	for i, v := range ink.Pix {
		ink.Pix[i] = uint8(math.MaxUint8 - max((int(v)-background)*math.MaxUint8/span, 0))
	}
	return ink, float64(abs(span)) / math.MaxUint8
}

// rimLevel returns a quantile of the brightness of an image's outermost pixels.
func rimLevel(img *image.Gray, quantile float64) int {
	var counts [256]int
	w := img.Rect.Dx()
	h := img.Rect.Dy()
	for x := range w {
		counts[img.GrayAt(x, 0).Y]++
		counts[img.GrayAt(x, h-1).Y]++
	}
	for y := range h {
		counts[img.GrayAt(0, y).Y]++
		counts[img.GrayAt(w-1, y).Y]++
	}
	level := 0
	for seen := counts[0]; float64(seen) < quantile*float64(2*(w+h)); seen += counts[level] {
		level++
	}
	return level
}
