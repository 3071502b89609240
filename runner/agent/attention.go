package agent

import (
	"context"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// An attention is where an agent has turned its eyes. A mode knows only the goal, which
// is the same at every turn, so it would keep to one window while the work moves on.
type attention struct {
	// whole is set if the agent has asked for the whole screen, and shownWhole if it has just been shown that.
	whole, shownWhole bool
	// window is the main window to crop to, or 0 to leave that to the mode.
	window uint32
	// focused is the main window that had the focus at the last turn, and view is what the agent was shown then.
	focused uint32
	view    geom.View
}

// crops reports whether a mode may leave part of the screen out of a whole turn.
func crops(mode focus.Mode) bool {
	_, zooms := mode.(focus.Zoomed)
	return !zooms && mode != focus.Full()
}

// look notes what the agent has asked to see: the whole screen, or the window with a number in the list.
func (a *attention) look(number int, windows screen.Windows) error {
	if number < 0 || number > len(windows) {
		return Refusal(fmt.Sprintf("there is no window %d; give a number from the list, or 0 for the whole screen", number))
	}
	a.whole = number == 0
	a.shownWhole = false
	if number > 0 {
		a.window = windows.Owner(windows[len(windows)-number]).ID
	}
	return nil
}

// modeFor returns the mode of a turn on s, given the agent's own.
func (a *attention) modeFor(own focus.Mode, s *screen.Screen) focus.Mode {
	if !crops(own) {
		return own
	}
	a.follow(s)
	a.shownWhole = a.whole
	a.whole = false
	if a.shownWhole {
		return focus.Full()
	}
	if w, open := s.Windows.ByID(a.window); open {
		around := func(context.Context, *focus.Step) (focus.Framing, error) { return focus.Around(w, s), nil }
		return focus.Cropped{Framer: focus.FramerFunc(around), Economise: true}
	}
	return own
}

// follow turns to the focused window, if the agent has just seen the whole screen at its
// own wish, if its window has closed, or if it has moved the focus out of its picture.
func (a *attention) follow(s *screen.Screen) {
	focused, _ := s.Windows.Focused()
	owner := s.Windows.Owner(focused)
	_, open := s.Windows.ByID(a.window)
	started := !a.view.Crop.Empty()
	moved := started && owner.ID != a.focused && owner.ID != 0
	if a.shownWhole || a.window != 0 && (moved || !open) || moved && !a.showed(owner, s) {
		a.window = owner.ID
	}
	a.focused = owner.ID
}

// showed reports whether the last picture was of w, or of everything.
func (a *attention) showed(w screen.Window, s *screen.Screen) bool {
	return a.view.Crop == s.Size.Box() || isOf(a.view, w, s)
}

// numberShown returns the number in the list of the topmost window that a view is cropped to, or 0.
func numberShown(view geom.View, s *screen.Screen) int {
	for i, w := range slices.Backward(s.Windows) {
		if view.Crop != s.Size.Box() && isOf(view, w, s) {
			return len(s.Windows) - i
		}
	}
	return 0
}

// isOf reports whether a view shows w and little else.
func isOf(view geom.View, w screen.Window, s *screen.Screen) bool {
	const alike = 0.8 // the least IoU
	return view.Crop.IoU(w.Frame.Intersect(s.Size.Box())) >= alike
}
