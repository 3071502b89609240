package host

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// ErrUnsupported is wrapped by the errors of a [Session] whose display lacks an ability.
var ErrUnsupported = errors.New("is not possible")

// A Session is a display as a user's command may see it and click on it. It is
// a guard.Display, whatever abilities the display has.
type Session struct {
	display desktop.Display
	// monitors is nil if the display does not list them.
	monitors []image.Rectangle
	// hidden holds the IDs of the windows that are painted over.
	hidden []uint32
	// marker is nil unless the terminal is found by its colour.
	marker *marker
	// asker, if set, takes the place of the display's own.
	asker     desktop.BoxAsker
	inputOpen bool
}

// NewSession returns a session on display. Call [Session.HideTerminal] next, if the user typed the command there.
func NewSession(display desktop.Display) *Session {
	s := &Session{display: display}
	if lister, ok := display.(desktop.MonitorLister); ok {
		s.monitors = lister.Monitors()
	}
	return s
}

// Close closes the display.
func (s *Session) Close() { s.display.Close() }

// ability returns the session's display as a T, or an error that names the use and wraps [ErrUnsupported].
func ability[T any](s *Session, use string) (T, error) {
	able, ok := s.display.(T)
	if !ok {
		return able, fmt.Errorf("%s %w on %s", use, ErrUnsupported, s.display.System())
	}
	return able, nil
}

// CheckInput returns an error if the display takes no input.
func (s *Session) CheckInput() error {
	if checker, ok := s.display.(desktop.InputChecker); ok {
		return checker.CheckInput()
	}
	_, err := ability[desktop.InputSender](s, "clicking")
	return err
}

// OpenInput readies the display for clicks, and asks the user if it must. Call it before the first capture. A second call does nothing.
func (s *Session) OpenInput(ctx context.Context) error {
	opener, asks := s.display.(desktop.InputOpener)
	if err := s.CheckInput(); err != nil || !asks || s.inputOpen {
		return err
	}
	err := opener.OpenInput(ctx)
	s.inputOpen = err == nil
	return err
}

// CheckWindows returns an error if the display lists no windows.
func (s *Session) CheckWindows() error {
	if _, err := ability[desktop.WindowLister](s, "listing windows"); err != nil {
		return fmt.Errorf("%w without a GNOME extension; focusbench doctor --install-extension adds it", err)
	}
	return nil
}

// CheckAskTarget returns an error if the user cannot drag a box.
func (s *Session) CheckAskTarget() error {
	_, err := s.boxAsker()
	return err
}

// AskWith has the user drag boxes through asker, for a display that cannot show them a picture itself.
func (s *Session) AskWith(asker desktop.BoxAsker) { s.asker = asker }

func (s *Session) boxAsker() (desktop.BoxAsker, error) {
	if s.asker != nil {
		return s.asker, nil
	}
	return ability[desktop.BoxAsker](s, "dragging a box")
}

// Scale guesses from the monitors' heights how many device pixels make a logical one.
func (s *Session) Scale() int {
	const plainHeight = 1080.0
	scale := 1
	for _, m := range s.monitors {
		height := float64(min(m.Dx(), m.Dy())) // a monitor may stand on its side
		scale = max(scale, int(math.Round(height/plainHeight)))
	}
	return scale
}

// Windows lists the windows, with hidden ones marked as unlisted. It returns nil if the display lists none.
func (s *Session) Windows() (desktop.Windows, error) {
	lister, ok := s.display.(desktop.WindowLister)
	if !ok {
		return nil, nil
	}
	windows, err := lister.Windows()
	for i, w := range windows {
		if s.hides(w) {
			windows[i].Unlisted = true
		}
	}
	return windows, err
}

// Observe returns the windows and what the monitors show, with hidden windows painted over.
func (s *Session) Observe(ctx context.Context) (desktop.Observation, error) {
	whole, err := s.observeUnmasked(ctx)
	if err != nil {
		return desktop.Observation{}, err
	}
	return s.mask(whole), nil
}

// Capture returns the pixels that [Session.Observe] would.
func (s *Session) Capture(ctx context.Context) (*image.RGBA, error) {
	seen, err := s.Observe(ctx)
	return seen.Pixels, err
}

// observeUnmasked returns the screen as the user sees it.
func (s *Session) observeUnmasked(ctx context.Context) (desktop.Observation, error) {
	windows, err := s.Windows()
	if err != nil {
		return desktop.Observation{}, err
	}
	pixels, err := s.captureUnmasked(ctx)
	return desktop.Observation{Pixels: pixels, Windows: windows}, err
}

func (s *Session) captureUnmasked(ctx context.Context) (*image.RGBA, error) {
	if s.marker != nil {
		return s.marker.capture(ctx, s.display, s.Scale())
	}
	return s.display.Capture(ctx)
}

// mask returns a copy of whole that is black off the monitors, and grey on hidden windows.
func (s *Session) mask(whole desktop.Observation) desktop.Observation {
	shown := s.monitors
	if shown == nil {
		shown = []image.Rectangle{whole.Pixels.Rect}
	}
	masked := image.NewRGBA(whole.Pixels.Rect)
	paint(masked, masked.Rect, color.Black)
	for _, m := range shown {
		draw.Draw(masked, m, whole.Pixels, m.Min, draw.Src)
	}
	s.paintHidden(masked, whole)
	return desktop.Observation{Pixels: masked, Windows: whole.Windows}
}

func paint(img *image.RGBA, area image.Rectangle, colour color.Color) {
	draw.Draw(img, area, image.NewUniform(colour), image.Point{}, draw.Src)
}

// Send sends a click, unless a capture does not show its place, or a hidden
// window would get it. It refuses other input, for which it has no such check.
func (s *Session) Send(input desktop.Input) error {
	sender, err := ability[desktop.InputSender](s, "clicking")
	if err != nil {
		return err
	}
	click, ok := input.(desktop.Click)
	if !ok {
		return fmt.Errorf("a session sends only clicks, and this is a %T", input)
	}
	windows, err := s.Windows()
	if err != nil {
		return err
	}
	if err := s.checkShown(windows, click.Point); err != nil {
		return fmt.Errorf("clicked nothing: %w", err)
	}
	if router, ok := s.display.(desktop.InputRouter); ok && s.hides(router.ClickReceiver(windows, click.Point)) {
		return fmt.Errorf("clicked nothing: %w", onTerminal(click.Point))
	}
	return sender.Send(click)
}

// checkShown returns an error unless a capture has the screen's own pixel at p.
func (s *Session) checkShown(windows desktop.Windows, p geom.ScreenPoint) error {
	// The window system would push the pointer onto a monitor, and click there.
	if s.monitors != nil && !slices.ContainsFunc(s.monitors, p.Pixel().In) {
		return fmt.Errorf("%v is on no monitor", p)
	}
	if s.hides(windows.At(p)) || p.Pixel().In(s.marked()) {
		return onTerminal(p)
	}
	return nil
}

func onTerminal(p geom.ScreenPoint) error {
	return fmt.Errorf("%v is on the terminal, which is blanked out; --show-terminal leaves it in", p)
}

// AskTarget freezes the screen, and has the user drag a box on it. The error is
// [desktop.ErrCancelled] if they decline.
func (s *Session) AskTarget(ctx context.Context) (desktop.Observation, geom.ScreenBox, error) {
	asker, err := s.boxAsker()
	if err != nil {
		return desktop.Observation{}, geom.ScreenBox{}, err
	}
	whole, err := s.observeUnmasked(ctx)
	if err != nil {
		return desktop.Observation{}, geom.ScreenBox{}, err
	}
	box, err := asker.AskBox(ctx, whole.Pixels)
	if err != nil {
		return desktop.Observation{}, geom.ScreenBox{}, err
	}
	return s.mask(whole), box, s.checkShown(whole.Windows, box.Centre())
}
