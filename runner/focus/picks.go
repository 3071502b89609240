package focus

import (
	"context"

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

// ByAsking is the [Pick] that asks the agent's [Chooser].
func ByAsking(ctx context.Context, step *Step) (screen.Window, Fallback, error) {
	return step.Choose(ctx)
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
