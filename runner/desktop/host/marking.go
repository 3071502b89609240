package host

import (
	"context"
	"errors"
	"image"
	"image/color"
	"io"
	"time"

	"github.com/focusbench/focusbench/runner/desktop"
)

// The sequences with which a terminal takes markColour as its background, and its own again.
const (
	markOn  = "\x1b]11;#fd02fb\a"
	markOff = "\x1b]111\a"
)

var markColour = color.RGBA{R: 0xfd, G: 0x02, B: 0xfb}

// repaintTime is how long a terminal gets to change colour. It outlasts the flash with which GNOME marks a screenshot.
const repaintTime = 600 * time.Millisecond

// A marker finds a terminal on a display that lists no windows, by giving it a rare colour for one capture.
type marker struct {
	terminal io.Writer
	// area is where it was found, and screen what a capture showed soon after, or nil.
	area   image.Rectangle
	screen *image.RGBA
}

// MarkTerminal is [Session.HideTerminal] for a display that lists no windows. It writes to terminal, and takes a capture, so call it
// once the screen is as it should be. It looks again whenever the screen has changed, since the terminal may have moved.
func (s *Session) MarkTerminal(ctx context.Context, terminal io.Writer) (bool, error) {
	s.marker = &marker{terminal: terminal}
	err := s.marker.find(ctx, s.display, s.Scale())
	return !s.marker.area.Empty(), err
}

func (m *marker) find(ctx context.Context, display desktop.Display, scale int) error {
	if _, err := io.WriteString(m.terminal, markOn); err != nil {
		return err
	}
	time.Sleep(repaintTime)
	marked, err := display.Capture(ctx)
	_, unmarked := io.WriteString(m.terminal, markOff)
	if err := errors.Join(err, unmarked); err != nil {
		return err
	}
	m.area = markedArea(marked, max(scale, marked.Rect.Dy()/1080))
	m.screen = nil
	time.Sleep(repaintTime)
	return nil
}

// capture returns the screen, on which the terminal is at m.area.
func (m *marker) capture(ctx context.Context, display desktop.Display, scale int) (*image.RGBA, error) {
	now, err := display.Capture(ctx)
	if err != nil {
		return nil, err
	}
	if m.screen != nil && (now.Rect != m.screen.Rect || desktop.Changed(m.screen, now, scale)) {
		if err := m.find(ctx, display, scale); err != nil {
			return nil, err
		}
		return m.capture(ctx, display, scale)
	}
	m.screen = now
	return now, nil
}

// markedArea returns the box round the marked pixels, with room for a title bar, tabs and a scroll bar. It is empty if there are few.
func markedArea(img *image.RGBA, scale int) image.Rectangle {
	const leastRun, above, beside = 16, 100, 20
	var area image.Rectangle
	for y := range img.Rect.Dy() {
		run := 0
		for x := range img.Rect.Dx() {
			run++
			if !isMarked(img.RGBAAt(x, y)) {
				run = 0
			}
			if run >= leastRun {
				area = area.Union(image.Rect(x+1-run, y, x+1, y+1))
			}
		}
	}
	if area.Empty() {
		return area
	}
	area.Min.Y -= (above - beside) * scale
	return area.Inset(-beside * scale).Intersect(img.Rect)
}

// isMarked allows for a terminal that is a little see-through.
func isMarked(c color.RGBA) bool {
	const slack = 24
	return c.R >= markColour.R-slack && c.G <= markColour.G+slack && c.B >= markColour.B-slack
}
