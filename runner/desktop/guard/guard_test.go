package guard_test

import (
	"context"
	"errors"
	"image"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/guard"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A board has an editor with a clock over its corner.
type board struct {
	pixels  *image.RGBA
	windows desktop.Windows
	clicks  int
}

func window(id uint32, title string, frame image.Rectangle) desktop.Window {
	return desktop.Window{Window: screen.Window{ID: id, Title: title, Frame: geom.BoxOf[geom.Screen](frame)}}
}

func newBoard() *board {
	return &board{pixels: image.NewRGBA(image.Rect(0, 0, 400, 300)), windows: desktop.Windows{
		window(1, "editor", image.Rect(50, 50, 250, 250)), window(2, "clock", image.Rect(200, 200, 300, 300)),
	}}
}

func (b *board) Capture(context.Context) (*image.RGBA, error) {
	return &image.RGBA{Pix: slices.Clone(b.pixels.Pix), Stride: b.pixels.Stride, Rect: b.pixels.Rect}, nil
}
func (b *board) Windows() (desktop.Windows, error) { return slices.Clone(b.windows), nil }

func (b *board) Send(desktop.Input) error {
	b.clicks++
	return nil
}

func (b *board) repaint(r image.Rectangle) {
	shade := b.pixels.RGBAAt(r.Min.X, r.Min.Y)
	shade.R++
	draw.Draw(b.pixels, r, image.NewUniform(shade), image.Point{}, draw.Src)
}

var inEditor = &desktop.Click{Point: geom.ScreenPoint{X: 100, Y: 100}}

func TestActClicksOnlyOnWhatWasSeen(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(*board)
		looks     int
		reason    string
	}{
		"a caret blinks":         {func(b *board) { b.repaint(image.Rect(90, 90, 92, 110)) }, 1, ""},
		"the clock above ticks":  {func(b *board) { b.repaint(image.Rect(200, 200, 300, 300)) }, 1, ""},
		"the background changes": {func(b *board) { b.repaint(image.Rect(0, 0, 400, 50)) }, 1, ""},
		"it moves once":          {func(b *board) { b.windows[0].Frame.X = 60 }, 2, ""},
		"it keeps moving":        {func(b *board) { b.windows[0].Frame.X++ }, 2, `"editor" moved`},
		"it keeps growing":       {func(b *board) { b.windows[0].Frame.W++ }, 2, `"editor" moved`},
		"it keeps changing":      {func(b *board) { b.repaint(image.Rect(60, 200, 120, 220)) }, 2, `"editor" changed`},
		"a twin replaces it":     {func(b *board) { b.windows[0].ID += 10 }, 2, `"editor" closed`},
		"alerts keep opening": {func(b *board) {
			b.windows = append(b.windows, window(uint32(len(b.windows)+1), "alert", image.Rect(90, 90, 110, 110)))
		}, 2, `covered by the window "alert"`},
	} {
		b := newBoard()
		result, err := guard.Act(t.Context(), b, 1, func(desktop.Observation) (*desktop.Click, error) {
			c.meanwhile(b)
			return inEditor, nil
		})
		stale, refused := errors.AsType[*guard.StaleError](err)
		if refused != (c.reason != "") || refused && !strings.Contains(stale.Reason, c.reason) {
			t.Errorf("%s: got %v, want %q", name, err, c.reason)
		}
		if result.Looks != c.looks || result.Clicked == refused || (b.clicks == 1) == refused {
			t.Errorf("%s: %d looks and %d clicks, and Clicked is %t", name, result.Looks, b.clicks, result.Clicked)
		}
	}
}

func TestActSendsNoClickOnceCancelled(t *testing.T) {
	b := newBoard()
	ctx, cancel := context.WithCancel(t.Context())
	result, err := guard.Act(ctx, b, 1, func(desktop.Observation) (*desktop.Click, error) {
		cancel()
		return inEditor, nil
	})
	if !errors.Is(err, context.Canceled) || result.Clicked || b.clicks > 0 {
		t.Errorf("got %v and %d clicks", err, b.clicks)
	}
}
