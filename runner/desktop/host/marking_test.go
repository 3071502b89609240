package host

import (
	"context"
	"image"
	"image/color"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A listless display shows a terminal, which is also its writer.
type listless struct {
	still
	place  image.Rectangle
	marked bool
	clicks int
}

func (l *listless) Write(text []byte) (int, error) {
	l.marked = string(text) == markOn
	return len(text), nil
}

func (l *listless) Capture(context.Context) (*image.RGBA, error) {
	pixels := image.NewRGBA(image.Rect(0, 0, 800, 600))
	paint(pixels, pixels.Rect, color.White)
	paint(pixels, image.Rect(790, 0, 795, 5), color.RGBA{R: 255, B: 255, A: 255}) // an icon of that colour
	paint(pixels, l.place, map[bool]color.Color{false: color.Black, true: color.RGBA{R: 245, G: 9, B: 245, A: 255}}[l.marked])
	return pixels, nil
}

func (l *listless) Send(desktop.Input) error {
	l.clicks++
	return nil
}

func TestATerminalIsFoundByItsColourWhereverItMoves(t *testing.T) {
	t.Parallel()
	display := &listless{place: image.Rect(50, 200, 250, 300)}
	s := NewSession(display)
	if found, err := s.MarkTerminal(t.Context(), display); !found || err != nil || display.marked {
		t.Fatalf("got %t, %v; it is still marked: %t", found, err, display.marked)
	}
	first := image.Pt(100, 180) // on its title bar
	second := image.Pt(500, 180)
	for _, at := range [][2]image.Point{{first, second}, {second, first}} {
		pixels, err := s.Capture(t.Context())
		if err != nil || pixels.RGBAAt(at[0].X, at[0].Y).R != blank.Y || pixels.RGBAAt(at[1].X, at[1].Y).R != 255 {
			t.Errorf("%v is not blank, or %v is: %v", at[0], at[1], err)
		}
		click := func(p image.Point) error {
			return s.Send(desktop.Click{Point: geom.ScreenPoint{X: float64(p.X), Y: float64(p.Y)}})
		}
		if click(at[0]) == nil || click(at[1]) != nil {
			t.Errorf("%v could be clicked, or %v could not", at[0], at[1])
		}
		display.place = display.place.Add(image.Pt(400, 0))
	}
	if display.clicks != 2 {
		t.Errorf("%d clicks went out", display.clicks)
	}
}
