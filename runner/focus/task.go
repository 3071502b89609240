package focus

import (
	"slices"

	"github.com/focusbench/focusbench/runner/focus/internal/pick"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// ForTask returns an agent for the steps of one task, on one goroutine. If its
// mode is [Cropped] with Keep set, one framing serves step after step. It is made
// again when a window moves, opens or closes, when the focus goes to another
// window or the command names one, and when the crop shows nothing.
func (a Agent) ForTask() Agent {
	a.kept = new(keptFraming)
	return a
}

// A keptFraming is a crop, and the desktop on which it was chosen.
type keptFraming struct {
	framing Framing
	layout  screen.Windows
}

// keep remembers framing for the task's later steps.
func (s *Step) keep(framing Framing) {
	if s.agent.kept != nil {
		*s.agent.kept = keptFraming{framing, s.Screen.Windows}
	}
}

// recall returns the kept framing, unless the task may have left its window. With
// no window list there is no telling, so nothing is recalled.
func (s *Step) recall() (Framing, bool) {
	kept := s.agent.kept
	now := s.Screen.Windows
	if kept == nil || kept.framing.Fallback != "" || len(now) == 0 || !samePlaces(kept.layout, now) {
		return Framing{}, false
	}
	cropped := now.Owner(closest(now, kept.framing.Box))
	if focusLeft(cropped, kept.layout, now) || namesAnother(s.Command, cropped, now) {
		return Framing{}, false
	}
	return kept.framing, true
}

// samePlaces reports whether two lists have the same windows with the same frames.
// Stacking and titles are left out: the task's own clicks change them.
func samePlaces(before, now screen.Windows) bool {
	return len(before) == len(now) && !slices.ContainsFunc(before, func(was screen.Window) bool {
		w, _ := now.ByID(was.ID)
		return w.Frame != was.Frame
	})
}

// focusLeft reports whether the focus has moved, other than to the cropped window or one of its dialogs.
func focusLeft(cropped screen.Window, before, now screen.Windows) bool {
	was, _ := before.Focused()
	focused, _ := now.Focused()
	return focused.ID != was.ID && now.Owner(focused).ID != cropped.ID
}

// namesAnother reports whether command fits some window better than the cropped one. A weak hint
// is enough, since framing again costs only a call.
func namesAnother(command string, cropped screen.Window, windows screen.Windows) bool {
	return slices.ContainsFunc(windows, func(other screen.Window) bool {
		return windows.Owner(other).ID != cropped.ID && pick.Prefers(command, other, cropped)
	})
}
