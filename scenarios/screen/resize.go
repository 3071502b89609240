package screen

import (
	"image"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen/internal/lanczos"
)

// Resize returns an opaque image at another size, by the Lanczos filter, with its
// origin at (0,0). If the image or the size is empty, so is the result.
func Resize(img *image.RGBA, size geom.Size) *image.RGBA {
	if img.Rect.Empty() || size.Box().Empty() {
		return new(image.RGBA)
	}
	return lanczos.Resize(img, image.Pt(size.W, size.H))
}
