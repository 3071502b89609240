// Package lanczos resizes screens with the Lanczos filter of three lobes.
//
// It works across each row and then down, in strips of a few columns. Where a strip's row is
// like the one above, as most are on a screen, there is nothing to compute. Such shortcuts
// change no pixel of the result.
package lanczos

import (
	"bytes"
	"image"
)

// stripWidth is the columns of the result that a strip makes.
const stripWidth = 16

// Resize returns an opaque image at another size. Neither may be empty.
func Resize(src *image.RGBA, size image.Point) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: size})
	strips := newStrips(kernels(src.Rect.Dx(), size.X))
	scratch := make([]colour, src.Rect.Dx())
	var above []byte
	read := 0
	for y, down := range kernels(src.Rect.Dy(), size.Y) {
		for ; read < down.end(); read++ {
			row := src.Pix[read*src.Stride:]
			for i := range strips {
				strips[i].read(read, row, above, scratch)
			}
			above = row
		}
		for i := range strips {
			copy(dst.Pix[y*dst.Stride+4*i*stripWidth:], strips[i].next(down))
		}
	}
	return dst
}

// A strip makes some columns of the result.
type strip struct {
	across []kernel
	// first and end bound the source columns that it needs.
	first, end int
	// bands holds the source rows that it may still need, from the one at oldest on.
	bands  []band
	oldest int
	// pixels is its part of the latest row of the result. If steady, that came from one band alone.
	pixels [4 * stripWidth]byte
	steady bool
}

// A band is source rows that are alike within a strip, resized across. It reaches to the next band.
type band struct {
	top     int
	colours [stripWidth]colour
}

func newStrips(across []kernel) []strip {
	var strips []strip
	for x := 0; x < len(across); x += stripWidth {
		own := across[x:min(x+stripWidth, len(across))]
		strips = append(strips, strip{across: own, first: own[0].first, end: own[len(own)-1].end()})
	}
	return strips
}

// read takes in the source's row y. Above is nil for the first.
func (s *strip) read(y int, row, above []byte, scratch []colour) {
	pixels := row[4*s.first : 4*s.end]
	if above != nil && bytes.Equal(pixels, above[4*s.first:4*s.end]) {
		return
	}
	b := s.addBand(y)
	if oneColour := bytes.Equal(pixels[4:], pixels[:len(pixels)-4]); oneColour {
		for x := range b.colours {
			b.colours[x] = colourOf(pixels)
		}
		return
	}
	source := scratch[:len(pixels)/4]
	for x := range source {
		source[x] = colourOf(pixels[4*x : 4*x+4 : 4*x+4])
	}
	for x, k := range s.across {
		b.colours[x] = k.apply(source[k.first-s.first:])
	}
}

func (s *strip) addBand(top int) *band {
	if mostlyPast := s.oldest > len(s.bands)/2; mostlyPast {
		s.bands = append(s.bands[:0], s.bands[s.oldest:]...)
		s.oldest = 0
	}
	s.bands = append(s.bands, band{top: top})
	s.steady = false
	return &s.bands[len(s.bands)-1]
}

// next returns the strip's part of the next row of the result. The source must have been read just to the end of down.
func (s *strip) next(down kernel) []byte {
	if !s.steady {
		s.compute(down)
	}
	return s.pixels[:4*len(s.across)]
}

func (s *strip) compute(down kernel) {
	for s.oldest+1 < len(s.bands) && s.bands[s.oldest+1].top <= down.first {
		s.oldest++
	}
	bands := s.bands[s.oldest:]
	colours := bands[0].colours
	s.steady = len(bands) == 1
	if !s.steady {
		colours = blend(bands, down)
	}
	for x := range colours {
		colours[x].put(s.pixels[4*x : 4*x+4 : 4*x+4])
	}
}

// blend applies a kernel down bands. Each has the weights of all its rows.
func blend(bands []band, down kernel) (sums [stripWidth]colour) {
	weights := down.weights
	for i := len(bands) - 1; i >= 0; i-- {
		top := max(bands[i].top-down.first, 0)
		var weight colour
		for _, w := range weights[top:] {
			weight += colour(w)
		}
		weights = weights[:top]
		colours := &bands[i].colours
		for x := 0; x < stripWidth-3; x += 4 {
			sums[x] += colours[x] * weight
			sums[x+1] += colours[x+1] * weight
			sums[x+2] += colours[x+2] * weight
			sums[x+3] += colours[x+3] * weight
		}
	}
	for x := range sums {
		sums[x] = sums[x].normalise()
	}
	return sums
}
