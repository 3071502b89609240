package live

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop/guard"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// errForeign is why input is held back on a borrowed display.
var errForeign = errors.New("none of the scene's windows")

// Do waits for the screen to settle, and then sends one step's input.
func (s *Stage) Do(ctx context.Context, step scenes.Step) error {
	if step.Target() != nil {
		return s.click(ctx, step)
	}
	if _, err := s.settle(ctx); err != nil {
		return err
	}
	switch {
	case step.Focus != "":
		return s.focus(ctx, s.windows[s.index(step.Focus)])
	case step.Key != "":
		chord, err := x11.ParseChord(step.Key)
		if err == nil {
			err = s.holdsKeyboard()
		}
		if err != nil {
			return err
		}
		return s.Desktop.Display.Press(chord)
	}
	return s.write(step.Type)
}

// write types text. On a borrowed display the focus can leave at any letter.
func (s *Stage) write(text string) error {
	if !s.Desktop.Borrowed() {
		return s.Desktop.Display.Type(text)
	}
	for _, letter := range text {
		if err := s.holdsKeyboard(); err != nil {
			return err
		}
		if err := s.Desktop.Display.Type(string(letter)); err != nil {
			return err
		}
	}
	return nil
}

// holdsKeyboard returns an error if keys could reach somebody else's window.
func (s *Stage) holdsKeyboard() error {
	if !s.Desktop.Borrowed() {
		return nil
	}
	windows, err := s.Desktop.Display.Windows()
	if err != nil {
		return err
	}
	focused, _ := windows.ByID(s.Desktop.Display.Keyboard(windows))
	// An open menu takes the keys, whichever window has the focus.
	foreignMenu := slices.ContainsFunc(windows, func(w x11.Window) bool { return w.Type == screen.Menu && !w.Fleeting && !s.Desktop.Owns(w) })
	if !s.Desktop.Owns(focused) || foreignMenu {
		return fmt.Errorf("sent no keys: %w has the keyboard", errForeign)
	}
	return nil
}

// reaches returns an error if a click at p would land on what is somebody else's.
func (s *Stage) reaches(windows x11.Windows, p geom.ScreenPoint) error {
	if !s.Desktop.Owns(guard.WindowAt(windows, p)) || !s.Desktop.Owns(s.Desktop.Display.Receiver(windows, p)) {
		return fmt.Errorf("clicked nothing: %w is under %v", errForeign, p)
	}
	return nil
}

func (s *Stage) click(ctx context.Context, step scenes.Step) error {
	var widget Widget
	_, err := s.LookFor(ctx, func(now *Snapshot) (err error) {
		widget, err = now.Find(*step.Target())
		return err
	})
	if err != nil {
		return err
	}
	buttons := []x11.Button{x11.Left}
	if step.RightClick != nil {
		buttons = []x11.Button{x11.Right}
	} else if step.DoubleClick != nil {
		buttons = []x11.Button{x11.Left, x11.Left}
	}
	windows, err := s.Desktop.Display.Windows()
	if err == nil {
		err = s.reaches(windows, widget.Box.Centre())
	}
	if err != nil {
		return err
	}
	for _, button := range buttons {
		if err := s.Desktop.Display.Click(widget.Box.Centre(), button); err != nil {
			return err
		}
	}
	// The application must see the pointer here before it is parked.
	_, err = s.Desktop.Settle(ctx)
	return err
}

// index returns the position of the scene's window with the given id.
func (s *Stage) index(id string) int {
	return slices.IndexFunc(s.Scene.Windows, func(w scenes.Window) bool { return w.ID == id })
}

// park puts the pointer where it lights up no widget and raises no tooltip. On
// a borrowed display it keeps to the scene's windows, or else stays where it is.
func (s *Stage) park() error {
	display := s.Desktop.Display
	windows, err := display.Windows()
	if err != nil {
		return err
	}
	for _, p := range restingPlaces(windows.Lasting(), display.Size) {
		if s.reaches(windows, p) == nil {
			return display.Move(p)
		}
	}
	return nil
}

// restingPlaces lists points from best to worst: bare desktop, the top edges
// of windows from the highest down, and a corner.
func restingPlaces(windows screen.Windows, size geom.Size) []geom.ScreenPoint {
	right, bottom := float64(size.W-1), float64(size.H-1)
	var places []geom.ScreenPoint
	for _, p := range []geom.ScreenPoint{{X: right, Y: bottom}, {X: right, Y: bottom / 2}, {X: right}, {Y: bottom}} {
		if under, covered := windows.At(p); !covered || under.Type == screen.Desktop {
			places = append(places, p)
		}
	}
	for _, w := range slices.Backward(windows) {
		p := geom.ScreenPoint{X: w.Frame.X + 0.75*w.Frame.W, Y: w.Frame.Y}
		if under, _ := windows.At(p); under.ID == w.ID && w.Type == screen.Normal && p.Pixel().In(size.Box().Rect()) {
			places = append(places, p)
		}
	}
	return append(places, geom.ScreenPoint{X: right, Y: bottom})
}
