package focus

import (
	"slices"

	"github.com/focusbench/focusbench/scenarios/screen"
)

// ForTask returns an agent for the steps of one task, on one goroutine. If its
// mode is [Cropped] with Keep set, one framing serves step after step. It is
// made again when a window moves, opens or closes, or the crop shows nothing.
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

// recall returns the kept framing if the windows still lie as they did. With no
// window list there is no telling, so nothing is recalled.
func (s *Step) recall() (Framing, bool) {
	kept := s.agent.kept
	if kept == nil || kept.framing.Fallback != "" || len(kept.layout) == 0 || len(kept.layout) != len(s.Screen.Windows) {
		return Framing{}, false
	}
	// Stacking, focus and titles are left out: the task's own clicks change them.
	moved := slices.ContainsFunc(kept.layout, func(was screen.Window) bool {
		now, _ := s.Screen.Windows.ByID(was.ID)
		return now.Frame != was.Frame
	})
	return kept.framing, !moved
}
