package staging

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// ErrForeign is wrapped when input is held back because it would reach somebody else's window on a borrowed display.
var ErrForeign = errors.New("none of the scene's windows")

// Do waits for the screen to settle, and then sends one piece of scripted input.
func (s *Instance) Do(ctx context.Context, step scenes.Step) error {
	if step.Target() != nil {
		return s.click(ctx, step)
	}
	if _, err := s.settle(ctx); err != nil {
		return err
	}
	switch {
	case step.Focus != "":
		return s.focus(ctx, s.WindowID(step.Focus))
	case step.Key != "":
		press, err := desktop.ParsePress(step.Key)
		if err != nil {
			return err
		}
		return s.sendKeys(press)
	}
	return s.typeText(step.Type)
}

// typeText goes letter by letter on a borrowed display, where the focus can leave at any time.
func (s *Instance) typeText(text string) error {
	if !s.Desktop.Borrowed() {
		return s.sendKeys(desktop.Type{Text: text})
	}
	for _, letter := range text {
		if err := s.sendKeys(desktop.Type{Text: string(letter)}); err != nil {
			return err
		}
	}
	return nil
}

func (s *Instance) sendKeys(keys desktop.Input) error {
	if err := s.checkKeyboard(); err != nil {
		return err
	}
	return s.Desktop.Display.Send(keys)
}

// checkKeyboard returns an error if keys could reach somebody else's window.
func (s *Instance) checkKeyboard() error {
	if !s.Desktop.Borrowed() {
		return nil
	}
	windows, err := s.Desktop.Display.Windows()
	if err != nil {
		return err
	}
	// An open menu takes the keys, whichever window has the focus.
	foreignMenu := slices.ContainsFunc(windows, func(w desktop.Window) bool {
		return w.Type == screen.Menu && !w.Unlisted && !s.Desktop.Owns(w)
	})
	if foreignMenu || !s.Desktop.Owns(s.Desktop.Display.KeyReceiver(windows)) {
		return fmt.Errorf("sent no keys: %w has the keyboard", ErrForeign)
	}
	return nil
}

// CheckClick returns an error if a click at p would land on what is somebody else's.
func (s *Instance) CheckClick(windows desktop.Windows, p geom.ScreenPoint) error {
	if !s.Desktop.Borrowed() {
		return nil
	}
	if !s.Desktop.Owns(windows.At(p)) || !s.Desktop.Owns(s.Desktop.Display.ClickReceiver(windows, p)) {
		return fmt.Errorf("clicked nothing: %w is under %v", ErrForeign, p)
	}
	return nil
}

func (s *Instance) click(ctx context.Context, step scenes.Step) error {
	var widget Widget
	_, err := s.LookFor(ctx, func(now *Snapshot) (err error) {
		widget, err = now.Find(*step.Target())
		return err
	})
	if err != nil {
		return err
	}
	click := desktop.Click{Point: widget.Box.Centre()}
	if step.DoubleClick != nil {
		click.Times = 2
	}
	if step.RightClick != nil {
		click.Button = desktop.Right
	}
	windows, err := s.Desktop.Display.Windows()
	if err != nil {
		return err
	}
	if err := s.CheckClick(windows, click.Point); err != nil {
		return err
	}
	if err := s.Desktop.Display.Send(click); err != nil {
		return err
	}
	// The application must see the pointer here before it is parked.
	_, err = s.Desktop.Settle(ctx)
	return s.explain(ctx, err)
}

// park puts the pointer where it lights up no widget and raises no tooltip. On
// a borrowed display it keeps to the scene's windows, or else stays where it is.
func (s *Instance) park() error {
	display := s.Desktop.Display
	windows, err := display.Windows()
	if err != nil {
		return err
	}
	for _, p := range parkingPlaces(windows.Listed(), s.Desktop.Size()) {
		if s.CheckClick(windows, p) == nil {
			return display.Send(desktop.Move{Point: p})
		}
	}
	return nil
}

// parkingPlaces lists points from best to worst: bare desktop, the top edges
// of windows from the highest down, and a corner.
func parkingPlaces(windows screen.Windows, size geom.Size) []geom.ScreenPoint {
	right := float64(size.W - 1)
	bottom := float64(size.H - 1)
	var places []geom.ScreenPoint
	for _, p := range []geom.ScreenPoint{{X: right, Y: bottom}, {X: right, Y: bottom / 2}, {X: right}, {Y: bottom}} {
		if under, covered := windows.At(p); !covered || under.Type == screen.Desktop {
			places = append(places, p)
		}
	}
	for _, w := range slices.Backward(windows) {
		p := geom.ScreenPoint{X: w.Frame.X + 0.75*w.Frame.W, Y: w.Frame.Y}
		under, _ := windows.At(p)
		if under.ID == w.ID && w.Type == screen.Normal && p.Pixel().In(size.Box().Rect()) {
			places = append(places, p)
		}
	}
	return append(places, geom.ScreenPoint{X: right, Y: bottom})
}
