package screen

import (
	"errors"
	"image"

	"github.com/focusbench/focusbench/scenarios/screen/internal/fastpng"
)

// Encode returns an opaque image as a PNG file. It is several times faster
// than [image/png], which tries five filters on every row.
func Encode(img *image.RGBA) (File, error) {
	if img.Rect.Empty() {
		return File{}, errors.New("cannot encode a picture with no pixels")
	}
	return File{Data: fastpng.Encode(img), Format: "png"}, nil
}
