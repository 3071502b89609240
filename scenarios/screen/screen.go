// Package screen holds a screenshot and its window list: all that an agent
// may see. It knows nothing of labels.
package screen

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // a screenshot format
	_ "image/png"  // a screenshot format
	"io"

	_ "golang.org/x/image/webp" // a screenshot format

	"github.com/focusbench/focusbench/scenarios/geom"
)

// MaxPixels is the largest screenshot accepted: three 8K monitors.
const MaxPixels = 100_000_000

// A File is an encoded image.
type File struct {
	Data []byte
	// Format is "png", "jpeg" or "webp".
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
	pixels *image.RGBA
}

// FromImage returns a screen that shows img, which must not change afterwards.
func FromImage(img image.Image, windows Windows) *Screen {
	size := img.Bounds().Size()
	return &Screen{Size: geom.Size{W: size.X, H: size.Y}, Windows: windows, pixels: flatten(img)}
}

// FromFile returns a screen that shows a PNG, JPEG or WebP file. It reads only
// the file's header.
func FromFile(data []byte, windows Windows) (*Screen, error) {
	size, format, err := Measure(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return &Screen{Size: size, Windows: windows, file: File{data, format}}, nil
}

// Measure returns an image's size and format from its header. It refuses an
// image of more than [MaxPixels].
func Measure(r io.Reader) (geom.Size, string, error) {
	config, format, err := image.DecodeConfig(r)
	if err != nil {
		return geom.Size{}, "", fmt.Errorf("not a PNG, JPEG or WebP image: %w", err)
	}
	size := geom.Size{W: config.Width, H: config.Height}
	if area := size.Box().Area(); area == 0 || area > MaxPixels {
		return geom.Size{}, "", fmt.Errorf("the image is %v; it must have between 1 and %d pixels", size, MaxPixels)
	}
	return size, format, nil
}

// Stored returns the file that the screen came from, if it came from one.
func (s *Screen) Stored() (File, bool) { return s.file, s.pixels == nil }

// Pixels returns the screenshot, opaque and with its origin at (0,0). A stored
// file is decoded at every call. The caller must not change the result.
func (s *Screen) Pixels() (*image.RGBA, error) {
	if s.pixels != nil {
		return s.pixels, nil
	}
	img, _, err := image.Decode(bytes.NewReader(s.file.Data))
	if err != nil {
		return nil, fmt.Errorf("decoding the screenshot: %w", err)
	}
	return flatten(img), nil
}

// flatten lays img over white, as an image viewer would.
func flatten(img image.Image) *image.RGBA {
	if rgba, ok := img.(*image.RGBA); ok && rgba.Rect.Min == (image.Point{}) && rgba.Opaque() {
		return rgba
	}
	flat := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, img, img.Bounds().Min, draw.Over)
	return flat
}
