package screen

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"slices"
)

// Limits say which image files a reader takes. The zero value takes any.
type Limits struct {
	// Formats lists the formats, of "png", "jpeg" and "webp". Empty means all.
	Formats []string
	// Bytes is the size of the largest file, before any base64. 0 is no limit.
	Bytes int
	// Fresh asks for a file that holds nothing but pixels, so never a screen's own.
	Fresh bool
	// JPEG, if not 0, has [EncodeWithin] write only JPEGs, of at most this quality.
	JPEG int
}

// ErrOverLimits is wrapped by the error for a picture that no file within the limits can hold.
var ErrOverLimits = errors.New("the picture cannot be sent")

// Allow reports whether file is within the limits.
func (l Limits) Allow(file File) bool {
	return l.takes(file.Format) && (l.Bytes == 0 || len(file.Data) <= l.Bytes)
}

func (l Limits) takes(format string) bool {
	return len(l.Formats) == 0 || slices.Contains(l.Formats, format)
}

// jpegQualities are tried in turn. Below the last, small text is too blurred for a fair trial.
var jpegQualities = []int{95, 90, 80, 70}

// EncodeWithin returns an opaque image as the best file within limits: a PNG, or
// else a JPEG of the highest quality that fits. It never changes the image's size.
func EncodeWithin(img *image.RGBA, limits Limits) (File, error) {
	var last File
	for _, encode := range limits.encoders() {
		file, err := encode(img)
		if err != nil || limits.Allow(file) {
			return file, err
		}
		last = file
	}
	if last.Format == "" {
		return File{}, fmt.Errorf("%w: it can be written as png or jpeg, and the model takes only %v",
			ErrOverLimits, limits.Formats)
	}
	return File{}, fmt.Errorf("%w: at %dx%d it takes %d bytes even as %s, and the model takes %d; use a smaller screenshot",
		ErrOverLimits, img.Rect.Dx(), img.Rect.Dy(), len(last.Data), last.Format, limits.Bytes)
}

type encoder func(*image.RGBA) (File, error)

// encoders returns the ways of writing a file in one of the formats, the most faithful first.
func (l Limits) encoders() []encoder {
	var list []encoder
	if l.JPEG == 0 && l.takes("png") {
		list = append(list, Encode)
	}
	if !l.takes("jpeg") {
		return list
	}
	if l.JPEG > 0 {
		list = append(list, jpegEncoder(l.JPEG))
	}
	for _, quality := range jpegQualities {
		if l.JPEG == 0 || quality < l.JPEG {
			list = append(list, jpegEncoder(quality))
		}
	}
	return list
}

func jpegEncoder(quality int) encoder {
	return func(img *image.RGBA) (File, error) {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: quality}); err != nil {
			return File{}, err
		}
		return File{file.Bytes(), "jpeg"}, nil
	}
}
