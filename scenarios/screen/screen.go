// Package screen holds a screenshot and its window list: all that an agent
// may see. It knows nothing of labels.
//
// A screen is its picture as a person sees it: upright, laid over white, in 8-bit
// RGB, and the first frame or page if there are several.
package screen

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"sync"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen/internal/fastpng"
)

// A File is an encoded image.
type File struct {
	Data []byte
	// Format is one of those that a [Header] names.
	Format string
}

// MediaType returns the file's MIME type, or "" for the zero file.
func (f File) MediaType() string {
	if f.Format == "" {
		return ""
	}
	return "image/" + f.Format
}

// A Screen is one screenshot, held as a file or as pixels, and its windows.
// It is safe for concurrent use while nobody changes it.
type Screen struct {
	Size geom.Size
	// Windows is nil when the desktop's window list is unknown.
	Windows Windows

	file   File
	header Header
	// opaque looks for transparency that the header does not tell of.
	opaque func() bool
	pixels *image.RGBA
}

// FromImage returns a screen that shows img, which must not change afterwards.
func FromImage(img image.Image, windows Windows) *Screen {
	size := img.Bounds().Size()
	all := image.Rectangle{Max: size}
	return &Screen{Size: geom.Size{W: size.X, H: size.Y}, Windows: windows, pixels: flatten(img, all, all)}
}

// FromFile returns a screen that shows a PNG, JPEG, WebP, GIF, BMP or TIFF file.
// It reads only the file's header.
func FromFile(data []byte, windows Windows) (*Screen, error) {
	h, err := ReadHeader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return &Screen{
		Size:    h.Size(),
		Windows: windows,
		file:    File{data, h.Format},
		header:  h,
		opaque:  sync.OnceValue(func() bool { return h.Format != "png" || pngIsOpaque(data, h.Stored) }),
	}, nil
}

// Stored returns the file that the screen came from, if it came from one.
// Show it in place of the screen's pixels only if the screen is [Screen.Plain].
func (s *Screen) Stored() (File, bool) { return s.file, s.pixels == nil }

// Plain reports whether the screen came from a file that shows its pixels to any reader:
// a PNG, JPEG or WebP file that is upright, opaque and still, and neither 16-bit nor CMYK.
func (s *Screen) Plain() bool {
	return s.pixels == nil && !s.header.unusual && !s.Turned() && s.opaque()
}

// Turned reports whether an orientation tag turns or mirrors the stored pixels.
func (s *Screen) Turned() bool { return s.header.Orientation != 0 }

// Unturned returns the screen as a reader that ignores orientation tags sees it.
func (s *Screen) Unturned() *Screen {
	if !s.Turned() {
		return s
	}
	unturned := *s
	unturned.Size = s.header.Stored
	unturned.header.Orientation = 0
	unturned.header.unusual = true
	return &unturned
}

// Pixels returns the screenshot, opaque and with its origin at (0,0). A stored
// file is decoded at every call. The caller must not change the result.
func (s *Screen) Pixels() (*image.RGBA, error) {
	if s.pixels != nil {
		return s.pixels, nil
	}
	img, err := decode(s.file, s.header.Stored.Box().Rect())
	if err != nil {
		return nil, fmt.Errorf("decoding the screenshot: %w", err)
	}
	return s.header.Orientation.apply(img), nil
}

// decode returns a file's first frame on a canvas, which the frame need not fill.
func decode(file File, canvas image.Rectangle) (*image.RGBA, error) {
	switch file.Format {
	case "png":
		if img, ok := fastpng.Decode(file.Data); ok {
			if rgb, noAlpha := img.(*image.RGBA); noAlpha {
				return rgb, nil
			}
			return flatten(img, canvas, canvas), nil
		}
	case "webp":
		img, place, err := decodeWebP(file.Data, canvas)
		if err != nil {
			return nil, err
		}
		return flatten(img, place, canvas), nil
	}
	img, _, err := image.Decode(bytes.NewReader(file.Data))
	if err != nil {
		return nil, err
	}
	return flatten(img, img.Bounds(), canvas), nil
}

// flatten lays img at its place on a white canvas, as an image viewer would.
func flatten(img image.Image, place, canvas image.Rectangle) *image.RGBA {
	if rgba, ok := asOpaque(img); ok && rgba.Rect == canvas {
		return rgba
	}
	flat := image.NewRGBA(canvas)
	draw.Draw(flat, canvas, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, place, img, img.Bounds().Min, draw.Over)
	return flat
}

// asOpaque returns img without copying it, if it has the bytes of an opaque RGBA image.
func asOpaque(img image.Image) (*image.RGBA, bool) {
	switch img := img.(type) {
	case *image.RGBA:
		return img, img.Opaque()
	case *image.NRGBA:
		return (*image.RGBA)(img), img.Opaque()
	}
	return nil, false
}
