package focus_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"runtime"
	"testing"
	"weak"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func storedScreen(t *testing.T, img image.Image) (*screen.Screen, []byte) {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	s, err := screen.FromFile(file.Bytes(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s, file.Bytes()
}

func TestAWholeScreenIsSentAsACropWouldShowIt(t *testing.T) {
	s, _ := storedScreen(t, image.NewNRGBA(image.Rect(0, 0, 4, 4)))
	file, err := focus.Whole(s).File(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	sent, err := png.Decode(bytes.NewReader(file.Data))
	if err != nil || sent.At(0, 0) != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("a transparent pixel was not sent as white: %v, %v", sent, err)
	}
}

func TestPixelsAreSharedOnlyWhileTheyAreInUse(t *testing.T) {
	s, _ := storedScreen(t, image.NewGray(image.Rect(0, 0, 100, 100)))
	crop := focus.NewPicture(s, geom.ViewOf(geom.ScreenBox{W: 50, H: 50}))
	ctx := meter.Ensure(t.Context())
	for _, picture := range []focus.Picture{crop, crop.Scaled(geom.Size{W: 20, H: 20})} {
		inUse, err := picture.Pixels(ctx)
		if err != nil {
			t.Fatal(err)
		}
		memory := weak.Make(&inUse.Pix[0])
		runtime.GC()
		if again, _ := picture.Pixels(ctx); &again.Pix[0] != &inUse.Pix[0] {
			t.Errorf("%v: pixels that are in use were made again", picture.Size())
		}
		if _, err := picture.File(ctx); err != nil {
			t.Fatal(err)
		}
		runtime.GC()
		if memory.Value() != nil {
			t.Errorf("%v: the pixels outlived their use", picture.Size())
		}
	}
	runtime.KeepAlive(ctx)
}

func TestPicturesAreSentWithinLimitsAtTheirOwnSize(t *testing.T) {
	noise := image.NewRGBA(image.Rect(0, 0, 120, 100))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	for i := 3; i < len(noise.Pix); i += 4 {
		noise.Pix[i] = 255
	}
	s, stored := storedScreen(t, noise)
	whole := focus.Whole(s)
	crop := focus.NewPicture(s, geom.ViewOf(geom.ScreenBox{X: 10, W: 100, H: 100}))
	ctx := meter.Ensure(t.Context()) // one cache, which must keep the limits apart

	if file, _ := whole.FileWithin(ctx, screen.Limits{Bytes: len(stored)}); !bytes.Equal(file.Data, stored) {
		t.Error("a file that fits was not sent as stored")
	}
	for _, c := range []struct {
		limits screen.Limits
		format string
	}{
		{screen.Limits{}, "png"},
		{screen.Limits{Formats: []string{"jpeg"}}, "jpeg"},
		{screen.Limits{Bytes: 20_000}, "jpeg"},
		{screen.Limits{Bytes: 9000}, "jpeg"},
		{screen.Limits{Bytes: 1000}, ""},
		{screen.Limits{Bytes: 20_000, Formats: []string{"png"}}, ""},
		{screen.Limits{Formats: []string{"webp"}}, ""},
	} {
		for _, picture := range []focus.Picture{whole, crop} {
			file, err := picture.FileWithin(ctx, c.limits)
			if c.format == "" {
				if !errors.Is(err, screen.ErrOverLimits) {
					t.Errorf("%+v: got %v, want a refusal", c.limits, err)
				}
				continue
			}
			size, format, _ := screen.Measure(bytes.NewReader(file.Data))
			if err != nil || format != c.format || size != picture.Size() || !c.limits.Allow(file) {
				t.Errorf("%+v: got a %v %s of %d bytes, %v", c.limits, size, format, len(file.Data), err)
			}
		}
	}
}
