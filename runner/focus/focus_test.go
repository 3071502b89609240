package focus_test

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"image"
	"image/color"
	"math"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

type forgetful struct{}

func (forgetful) Decide(_ context.Context, step *focus.Step) (focus.Result, error) {
	return step.Locate(context.Background(), step.Whole())
}

func TestAModeMayPassAContextOfItsOwn(t *testing.T) {
	locate := func(context.Context, focus.Query) (focus.Location, error) { return focus.Location{Absent: true}, nil }
	blank := screen.FromImage(image.NewGray(image.Rect(0, 0, 9, 9)), nil)
	got, err := focus.Agent{Mode: forgetful{}, Locator: focus.LocatorFunc(locate)}.Decide(t.Context(), "Save", blank)
	if err != nil || got.Answer != focus.Absent || len(got.Calls) != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // -rapid.seed overrides it
	os.Exit(m.Run())
}

var red = color.RGBA{R: 255, A: 255}

// marked returns a white screen with one red pixel.
func marked(size geom.Size, mark image.Point) *screen.Screen {
	img := image.NewRGBA(size.Box().Rect())
	copy(img.Pix, bytes.Repeat([]byte{255}, len(img.Pix)))
	img.SetRGBA(mark.X, mark.Y, red)
	return screen.FromImage(img, nil)
}

// findRed looks at the picture that it is given, so it finds the mark only if the crop is right.
var findRed = focus.LocatorFunc(func(ctx context.Context, q focus.Query) (focus.Location, error) {
	pixels, err := q.Picture.Pixels(ctx)
	if err != nil {
		return focus.Location{}, err
	}
	for y := range q.Picture.Size().H {
		for x := range q.Picture.Size().W {
			if pixels.RGBAAt(x, y) == red {
				return focus.Location{Point: geom.PicturePoint{X: float64(x), Y: float64(y)}}, nil
			}
		}
	}
	return focus.Location{Absent: true}, nil
})

func detects(d focus.Detection, err error) focus.Detector {
	return focus.DetectorFunc(func(context.Context, focus.Query) (focus.Detection, error) { return d, err })
}

func window(x, y, w, h, confidence float64) focus.Detector {
	box := geom.PictureBox{X: x, Y: y, W: w, H: h}
	return detects(focus.Detection{Found: true, Box: box, Confidence: confidence}, nil)
}

var errDown = errors.New("the provider is down")

func TestFocusedCropsOrFallsBack(t *testing.T) {
	s := marked(geom.Size{W: 800, H: 600}, image.Pt(450, 320))
	for name, c := range map[string]struct {
		detector focus.Detector
		want     focus.Fallback
	}{
		"a window":            {window(400, 300, 200, 150, 0.9), ""},
		"exactly 0.7":         {window(400, 300, 200, 150, 0.7), ""},
		"exactly 100 by 100":  {window(400, 300, 100, 100, 1), ""},
		"up to the edge":      {window(400, 300, 400, 300, 1), ""},
		"fractions":           {window(399.6, 300.2, 400.4, 299.9, 1), ""},
		"just under 0.7":      {window(400, 300, 200, 150, 0.69), focus.LowConfidence},
		"a pixel over":        {window(400, 300, 401, 300, 1), focus.OffScreen},
		"a negative corner":   {window(-1, 300, 500, 300, 1), focus.OffScreen},
		"far off":             {window(0, 0, 1e300, 1e300, 1), focus.OffScreen},
		"too narrow":          {window(400, 300, 99, 200, 1), focus.TooSmall},
		"a negative size":     {window(600, 500, -200, -200, 1), focus.TooSmall},
		"not a number":        {window(400, 300, 200, 150, math.NaN()), focus.DetectionUnparsable},
		"nothing found":       {detects(focus.Detection{}, nil), focus.NotFound},
		"an unparsable reply": {detects(focus.Detection{}, focus.ErrUnparsable), focus.DetectionUnparsable},
		"an outage":           {detects(focus.Detection{}, errDown), focus.DetectionFailed},
	} {
		agent := focus.Agent{Mode: focus.Focused(), Detector: c.detector, Locator: findRed}
		d, err := agent.Decide(t.Context(), "Save", s)
		if err != nil || d.Click == nil || *d.Click != (geom.ScreenPoint{X: 450, Y: 320}) {
			t.Errorf("%s: clicked %v, %v; want (450,320)", name, d.Click, err)
			continue
		}
		sawWholeScreen := d.Calls[1].View.Size == s.Size
		if d.Fallback != c.want || sawWholeScreen != (c.want != "") || d.Crop.Empty() != sawWholeScreen {
			t.Errorf("%s: fallback %q with a %v picture, want %q", name, d.Fallback, d.Calls[1].View.Size, c.want)
		}
	}
}

func TestFailFastStopsAtAnOutage(t *testing.T) {
	agent := focus.Agent{Mode: focus.Focused(), Detector: detects(focus.Detection{}, errDown), Locator: findRed,
		FailFast: true}
	d, err := agent.Decide(t.Context(), "Save", marked(geom.Size{W: 200, H: 200}, image.Point{}))
	if !errors.Is(err, errDown) || d.Click != nil || d.Fallback != focus.DetectionFailed || len(d.Calls) != 1 ||
		d.Calls[0].Error == "" {
		t.Errorf("got %+v, %v", d, err)
	}
}

func TestOnlyAPointInItsPictureIsClicked(t *testing.T) {
	s := marked(geom.Size{W: 800, H: 600}, image.Point{})
	for name, c := range map[string]struct {
		location focus.Location
		err      error
		want     focus.Answer
	}{
		"on the screen but not in the crop": {focus.Location{Point: geom.PicturePoint{X: 250, Y: 20}}, nil,
			focus.Outside},
		"not there":  {focus.Location{Absent: true}, nil, focus.Absent},
		"infinite":   {focus.Location{Point: geom.PicturePoint{X: math.Inf(1)}}, nil, ""},
		"unparsable": {focus.Location{Absent: true}, focus.ErrUnparsable, ""},
	} {
		locator := focus.LocatorFunc(func(context.Context, focus.Query) (focus.Location, error) { return c.location, c.err })
		agent := focus.Agent{Mode: focus.Focused(), Detector: window(0, 0, 200, 200, 1), Locator: locator}
		d, err := agent.Decide(t.Context(), "Save", s)
		if err != nil || d.Click != nil || d.Answer != c.want {
			t.Errorf("%s: answer %q, click %v, %v; want %q and no click", name, d.Answer, d.Click, err, c.want)
		}
	}
}

func drawCrop(t *rapid.T, size geom.Size) (crop image.Rectangle, inside image.Point) {
	w := rapid.IntRange(focus.MinSide, size.W).Draw(t, "w")
	h := rapid.IntRange(focus.MinSide, size.H).Draw(t, "h")
	corner := image.Pt(rapid.IntRange(0, size.W-w).Draw(t, "x"), rapid.IntRange(0, size.H-h).Draw(t, "y"))
	offset := image.Pt(rapid.IntRange(0, w-1).Draw(t, "dx"), rapid.IntRange(0, h-1).Draw(t, "dy"))
	return image.Rect(0, 0, w, h).Add(corner), corner.Add(offset)
}

func TestAnyPixelOfAnyCropComesBack(t *testing.T) {
	size := geom.Size{W: 320, H: 240}
	rapid.Check(t, func(t *rapid.T) {
		crop, mark := drawCrop(t, size)
		detector := detects(focus.Detection{Found: true, Box: geom.BoxOf[geom.Picture](crop), Confidence: 1}, nil)
		agent := focus.Agent{Mode: focus.Focused(), Detector: detector, Locator: findRed}
		d, err := agent.Decide(t.Context(), "", marked(size, mark))
		if err != nil || d.Fallback != "" || d.Click == nil || d.Click.Pixel() != mark {
			t.Fatalf("got %+v, %v; want a click on %v", d.Result, err, mark)
		}
	})
}

func TestAnyPixelComesBackThroughAnyScale(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		crop, mark := drawCrop(t, geom.Size{W: 7680, H: 2160}) // two 4K monitors
		side := rapid.IntRange(1, 5000)
		view := geom.ViewOf(geom.BoxOf[geom.Screen](crop)).Scaled(geom.Size{W: side.Draw(t, "pw"), H: side.Draw(t, "ph")})
		back, ok := view.Translate(view.ToPicture(geom.ScreenPoint{X: float64(mark.X) + 0.5, Y: float64(mark.Y) + 0.5}))
		if !ok || back.Pixel() != mark {
			t.Fatalf("%v came back as %v, %v", mark, back, ok)
		}
	})
}

func TestPictureFiles(t *testing.T) {
	pixels, _ := marked(geom.Size{W: 300, H: 200}, image.Pt(150, 120)).Pixels()
	stored, _ := screen.Encode(pixels)
	s, err := screen.FromFile(append(stored.Data, "trailer"...), nil)
	if err != nil {
		t.Fatal(err)
	}
	if whole, err := focus.Whole(s).File(t.Context()); err != nil || !bytes.HasSuffix(whole.Data, []byte("trailer")) {
		t.Errorf("the whole screen was not sent as stored: %v", err)
	}
	file, err := focus.NewPicture(s, geom.ViewOf(geom.ScreenBox{X: 100, Y: 100, W: 120, H: 100})).File(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	crop, _, err := image.Decode(bytes.NewReader(file.Data))
	if err != nil || crop.Bounds() != image.Rect(0, 0, 120, 100) || color.RGBAModel.Convert(crop.At(50, 20)) != red {
		t.Errorf("the crop's file does not show the mark at (50,20): %v", err)
	}
}
