package screen

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	_ "image/gif"  // a screenshot format
	_ "image/jpeg" // a screenshot format
	_ "image/png"  // a screenshot format
	"io"
	"math"

	_ "golang.org/x/image/bmp"  // a screenshot format
	_ "golang.org/x/image/tiff" // a screenshot format
	_ "golang.org/x/image/webp" // a screenshot format

	"github.com/focusbench/focusbench/scenarios/geom"
)

// MaxPixels is the largest screenshot accepted: three 8K monitors.
const MaxPixels = 100_000_000

// A Header is what an image file says of itself, short of its pixels.
type Header struct {
	// Format is "png", "jpeg", "webp", "gif", "bmp" or "tiff".
	Format string
	// Stored is the size of the pixels as the file holds them.
	Stored geom.Size
	// Orientation says how a viewer turns them.
	Orientation Orientation

	// unusual is set if readers of the file would differ over its pixels, or refuse it.
	unusual bool
}

// Size returns the size of the picture as a person sees it.
func (h Header) Size() geom.Size { return h.Orientation.size(h.Stored) }

// ReadHeader reads an image's header. It refuses an image of more than [MaxPixels].
func ReadHeader(r io.Reader) (Header, error) {
	file, err := randomAccess(r)
	if err != nil {
		return Header{}, err
	}
	config, format, err := image.DecodeConfig(from(file, 0))
	if err != nil && format != "" {
		return Header{}, fmt.Errorf("cannot read this %s image: %w", format, err)
	}
	if err != nil {
		return Header{}, fmt.Errorf("not a PNG, JPEG or WebP image, nor a GIF, BMP or TIFF one: %w", err)
	}
	h := Header{Format: format, Stored: geom.Size{W: config.Width, H: config.Height}}
	if area := h.Stored.Box().Area(); area == 0 || area > MaxPixels {
		return Header{}, fmt.Errorf("the image is %v; it must have between 1 and %d pixels", h.Stored, MaxPixels)
	}
	switch format {
	case "png":
		h.readPNG(file)
	case "webp":
		h.readWebP(file)
	case "jpeg":
		h.Orientation = jpegOrientation(file)
		h.unusual = config.ColorModel == color.CMYKModel
	case "tiff":
		h.Orientation = exifOrientation(file)
		h.unusual = true
	default:
		h.unusual = true
	}
	return h, nil
}

// Measure returns an image's size as a person sees it, and its format, as [ReadHeader] finds them.
func Measure(r io.Reader) (geom.Size, string, error) {
	h, err := ReadHeader(r)
	return h.Size(), h.Format, err
}

// randomAccess lets a header be read without the pixels that come before parts of it.
func randomAccess(r io.Reader) (io.ReaderAt, error) {
	if file, ok := r.(io.ReaderAt); ok {
		return file, nil
	}
	data, err := io.ReadAll(r)
	return bytes.NewReader(data), err
}

// from returns the rest of file, from an offset on.
func from(file io.ReaderAt, offset int64) *io.SectionReader {
	return io.NewSectionReader(file, offset, math.MaxInt64-offset)
}

// bytesAt returns the n bytes of file at an offset, or false if it lacks any of them.
func bytesAt(file io.ReaderAt, offset int64, n int) ([]byte, bool) {
	data := make([]byte, n)
	read, _ := file.ReadAt(data, offset)
	return data, read == n
}
