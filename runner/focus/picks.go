package focus

import (
	"context"
	"slices"

	"github.com/focusbench/focusbench/runner/focus/internal/pick"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Pick chooses from the desktop's window list, or returns why it cannot. As a
// [Framer] it crops [Around] its choice, and shows no picture to anything.
type Pick func(ctx context.Context, step *Step) (screen.Window, Fallback, error)

// Frame implements [Framer].
func (p Pick) Frame(ctx context.Context, step *Step) (Framing, error) {
	if len(step.Screen.Windows) == 0 {
		return Framing{Fallback: NoWindowList}, nil
	}
	w, fallback, err := p(ctx, step)
	if err != nil || fallback != "" {
		return Framing{Fallback: fallback}, err
	}
	return Around(w, step.Screen), nil
}

// ByWords is the [Pick] that matches the command's words with titles and applications.
func ByWords(_ context.Context, step *Step) (screen.Window, Fallback, error) {
	return picked(pick.Window(step.Command, step.Screen.Windows))
}

// ByFocus is the [Pick] that takes the focused window, whatever the command.
func ByFocus(_ context.Context, step *Step) (screen.Window, Fallback, error) {
	return picked(step.Screen.Windows.Focused())
}

// ByAsking is the [Pick] that asks the agent's [Chooser], unless there is a [PlainChoice].
func ByAsking(ctx context.Context, step *Step) (screen.Window, Fallback, error) {
	if w, plain := PlainChoice(step.Command, step.Screen); plain {
		return picked(w, w.ID != 0)
	}
	return step.Choose(ctx)
}

// PlainChoice returns the choice from the screen's window list that is not worth a call to a model,
// or false if a model should be asked. The zero window stands for the whole screen.
func PlainChoice(command string, s *screen.Screen) (screen.Window, bool) {
	if len(s.Windows) > 0 && allCropAlike(s) {
		return s.Windows[0], true
	}
	if w, ok := pick.Certain(command, s.Windows); ok {
		return w, true
	}
	return screen.Window{}, programsFillScreen(s)
}

func allCropAlike(s *screen.Screen) bool {
	first := Around(s.Windows[0], s).Box
	return !slices.ContainsFunc(s.Windows, func(w screen.Window) bool { return Around(w, s).Box != first })
}

// programsFillScreen reports whether some program has a window, and every program's crop is nearly the whole screen.
// A panel's crop would be small, but too few commands are for a panel to pay for asking about all.
func programsFillScreen(s *screen.Screen) bool {
	const nearlyWhole = 0.9 // of the screen's area
	programs := slices.DeleteFunc(slices.Clone(s.Windows), pick.IsShell)
	saves := func(w screen.Window) bool { return Around(w, s).Box.Area() < nearlyWhole*s.Size.Box().Area() }
	return len(programs) > 0 && !slices.ContainsFunc(programs, saves)
}

func picked(w screen.Window, ok bool) (screen.Window, Fallback, error) {
	if !ok {
		return w, NoClearWindow, nil
	}
	return w, "", nil
}

// Around returns the crop for a window with its open dialogs and menus. What a
// modal dialog blocks cannot be clicked, so it is left out.
func Around(w screen.Window, s *screen.Screen) Framing {
	owner := s.Windows.Owner(w)
	var box, menus geom.ScreenBox
	blocked := false
	for _, member := range s.Windows {
		switch {
		case s.Windows.Owner(member).ID != owner.ID:
		case member.Type == screen.Menu:
			menus = menus.Union(member.Frame)
		case member.Modal:
			box = member.Frame
			blocked = true
		case !blocked || member.Type == screen.Dialog:
			box = box.Union(member.Frame)
		}
	}
	return Framing{Box: Widen(box.Union(menus), MinSide, s.Size), Application: owner.Class}
}
