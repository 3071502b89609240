package focus_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/jpeg"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// centred is a model that finds a window, and a target, in the middle of any picture.
type centred struct{}

func (centred) Locate(_ context.Context, q focus.Query) (focus.Location, error) {
	return focus.Location{Point: geom.PictureBox(q.Picture.Size().Box()).Centre()}, nil
}

func (centred) Detect(_ context.Context, q focus.Query) (focus.Detection, error) {
	w, h := float64(q.Picture.Size().W), float64(q.Picture.Size().H)
	return focus.Detection{Found: true, Confidence: 1, Box: geom.PictureBox{X: w / 4, Y: h / 4, W: w / 2, H: h / 2}}, nil
}

func TestEveryPictureKeepsToTheBudgetAndClicksAreScaledBack(t *testing.T) {
	shot := screen.FromImage(image.NewRGBA(image.Rect(0, 0, 1920, 1080)), nil)
	for _, c := range []struct {
		mode   focus.Mode
		budget focus.Budget
		want   string
	}{
		{focus.Full(), focus.Budget{Tokens: 250}, "1920 as 640x360;"},
		{focus.Full(), focus.Budget{Tokens: 250, FirstLook: 60}, "1920 as 640x360;"},
		{focus.Focused(), focus.Budget{Tokens: 1000}, "1920 as 1312x738;960 as 960x540;"},
		{focus.Focused(), focus.Budget{FirstLook: 60}, "1920 as 320x180;960 as 960x540;"},
		{focus.Thumbnail(), focus.Budget{Tokens: 250, FirstLook: 60}, "1920 as 320x180;1104 as 620x384;"},
		{focus.Zoom(), focus.Budget{Tokens: 250, FirstLook: 60}, "1920 as 320x180;854 as 480x480;"},
		{focus.Zoom(), focus.Budget{Tokens: 5000}, "1920 as 1920x1080;1024 as 1024x1024;"},
	} {
		agent := focus.Agent{Mode: c.mode, Locator: centred{}, Detector: centred{}, Budget: c.budget}
		decision, err := agent.Decide(t.Context(), "Save", shot)
		got := ""
		for _, call := range decision.Calls {
			got += fmt.Sprintf("%g as %v;", call.View.Crop.W, call.View.Size)
		}
		if err != nil || got != c.want || decision.Click.Pixel() != image.Pt(960, 540) {
			t.Errorf("%T under %+v: showed %s and clicked %v, %v", c.mode, c.budget, got, decision.Click, err)
		}
	}
}

func TestAJPEGPictureHasThePixelsOfItsFile(t *testing.T) {
	stripes := image.NewRGBA(image.Rect(0, 0, 64, 64))
	for i := range stripes.Pix {
		stripes.Pix[i] = byte(i * 37)
	}
	original, _ := screen.Encode(stripes)
	shot, _ := screen.FromFile(original.Data, nil)
	sizes := map[int]int{}
	for _, quality := range []int{20, 95} {
		picture := focus.Whole(shot).AsJPEG(quality)
		file, err := picture.File(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := jpeg.Decode(bytes.NewReader(file.Data))
		if err != nil {
			t.Fatal(err)
		}
		want, _ := screen.FromImage(decoded, nil).Pixels()
		if got, err := picture.Pixels(t.Context()); err != nil || !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("at %d the pixels are not the file's: %v", quality, err)
		}
		sizes[quality] = len(file.Data)
	}
	if sizes[20] >= sizes[95] {
		t.Errorf("the files have %v bytes", sizes)
	}
}
