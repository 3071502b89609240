package focus

import (
	"context"
	"image"
	"strings"

	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Picture is what a model is shown: a screen or part of one, perhaps scaled.
// It is made only when asked for, as pixels or as a file.
//
// Pictures that show the same thing are equal, so a model can use one in a
// [meter.Share] key.
type Picture struct {
	screen *screen.Screen
	view   geom.View
	// quality is that of the JPEG which the picture has been through, or 0 for none.
	quality int
}

// NewPicture returns the picture of s that view describes. The view's crop
// must lie on the screen.
func NewPicture(s *screen.Screen, view geom.View) Picture { return Picture{screen: s, view: view} }

// Whole returns the picture of all of s, unscaled.
func Whole(s *screen.Screen) Picture { return NewPicture(s, geom.ViewOf(s.Size.Box())) }

// Size returns the picture's size.
func (p Picture) Size() geom.Size { return p.view.Size }

// View returns the part of the screen that the picture shows, and at what size.
func (p Picture) View() geom.View { return p.view }

// Scaled returns the same picture at another size.
func (p Picture) Scaled(size geom.Size) Picture {
	p.view = p.view.Scaled(size)
	return p
}

// AsJPEG returns the same picture as a JPEG of a quality from 1 to 100, or without any loss for 0.
// Its pixels are then those that the file decodes to.
func (p Picture) AsJPEG(quality int) Picture {
	p.quality = quality
	return p
}

type (
	decodeKey struct{ *screen.Screen }
	scaleKey  Picture
	encodeKey struct {
		picture Picture
		formats string
		bytes   int
	}
)

// Pixels returns the picture with its origin at (0,0). It may share memory
// with the screen, so its stride may exceed its width, and the caller must not
// change it. The pixels stay in memory only while a caller keeps them.
func (p Picture) Pixels(ctx context.Context) (*image.RGBA, error) {
	if p.quality > 0 {
		return p.compressedPixels(ctx)
	}
	leave, err := pictureRoom.enter(ctx, p.screen.Size)
	if err != nil {
		return nil, err
	}
	defer leave()
	return p.pixels(ctx)
}

func (p Picture) compressedPixels(ctx context.Context) (*image.RGBA, error) {
	file, err := p.File(ctx)
	if err != nil {
		return nil, err
	}
	compressed, err := screen.FromFile(file.Data, nil)
	if err != nil {
		return nil, err
	}
	return compressed.Pixels()
}

// pixels returns the picture before any compression, to a caller who is in the room.
func (p Picture) pixels(ctx context.Context) (*image.RGBA, error) {
	if unscaled := geom.ViewOf(p.view.Crop); p.view.Size == unscaled.Size {
		return p.crop(ctx)
	}
	return meter.ShareWeakly(ctx, scaleKey(p.AsJPEG(0)), func(ctx context.Context) (*image.RGBA, error) {
		crop, err := p.crop(ctx)
		if err != nil {
			return nil, err
		}
		return screen.Resize(crop, p.view.Size), nil
	})
}

// crop returns the picture's part of the screen, unscaled.
func (p Picture) crop(ctx context.Context) (*image.RGBA, error) {
	whole, err := meter.ShareWeakly(ctx, decodeKey{p.screen}, func(context.Context) (*image.RGBA, error) {
		return p.screen.Pixels()
	})
	if err != nil {
		return nil, err
	}
	pictureRoom.keep(whole)
	// A pointer to the part keeps the whole alive, and so shared, while its memory is in use anyway.
	both := &struct {
		part  image.RGBA
		whole *image.RGBA
	}{part: *whole.SubImage(p.view.Crop.Rect()).(*image.RGBA), whole: whole}
	both.part.Rect = both.part.Rect.Sub(both.part.Rect.Min)
	return &both.part, nil
}

// File returns the picture as a file: the screen's own bytes if they show just
// this picture, and otherwise a PNG, or the JPEG that it was asked to be.
func (p Picture) File(ctx context.Context) (screen.File, error) {
	return p.FileWithin(ctx, screen.Limits{})
}

// FileWithin returns the picture as a file within limits: what [Picture.File]
// returns if that is within them, and otherwise a PNG, or else the best JPEG that
// fits. The picture keeps its size. If nothing fits, the error wraps [screen.ErrOverLimits].
func (p Picture) FileWithin(ctx context.Context, limits screen.Limits) (screen.File, error) {
	if file, _ := p.screen.Stored(); p == Whole(p.screen) && !limits.Fresh && p.screen.Plain() && limits.Allow(file) {
		return file, nil
	}
	key := encodeKey{picture: p, formats: strings.Join(limits.Formats, " "), bytes: limits.Bytes}
	return meter.Share(ctx, key, func(ctx context.Context) (screen.File, error) {
		leave, err := pictureRoom.enter(ctx, p.screen.Size)
		if err != nil {
			return screen.File{}, err
		}
		defer leave()
		pixels, err := p.pixels(ctx)
		if err != nil {
			return screen.File{}, err
		}
		limits.JPEG = p.quality
		return screen.EncodeWithin(pixels, limits)
	})
}
