package host

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"slices"
	"strconv"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/proc"
	"github.com/focusbench/focusbench/scenarios/screen"
)

var blank = color.Gray{Y: 0x80}

// HideTerminal keeps the window that this process runs in out of every capture
// and from every click, because it shows the very words of the user's command.
// It reports whether it found that window.
func (s *Session) HideTerminal() (bool, error) {
	lister, ok := s.display.(desktop.WindowLister)
	if !ok {
		return false, nil
	}
	windows, err := lister.ManagedWindows() // a terminal that is put away can come back before the click
	if err != nil {
		return false, err
	}
	if finder, ok := s.display.(desktop.ConsoleFinder); ok {
		if console, listed := windows.ByID(finder.Console()); listed {
			s.hidden = []uint32{console.ID}
			return true, nil
		}
	}
	named, _ := strconv.ParseUint(os.Getenv("WINDOWID"), 0, 32)
	s.hidden = terminals(windows, uint32(named), func(pid int) bool { return proc.Descends(os.Getpid(), pid) })
	return len(s.hidden) > 0, nil
}

func (s *Session) hides(w desktop.Window) bool { return slices.Contains(s.hidden, w.ID) }

// marked returns where [Session.MarkTerminal] has found the terminal.
func (s *Session) marked() image.Rectangle {
	if s.marker == nil {
		return image.Rectangle{}
	}
	return s.marker.area
}

// terminals returns the IDs of the windows that this process may be running in.
// Ancestry counts for more than WINDOWID, which programs hand down long after
// it has stopped being true.
func terminals(windows desktop.Windows, named uint32, ancestor func(pid int) bool) []uint32 {
	var ids, likely []uint32
	for _, w := range windows {
		if w.Type != screen.Normal || !ancestor(w.PID) {
			continue
		}
		ids = append(ids, w.ID)
		// The user has just pressed Enter in the focused one, unless the command was slow to start.
		if w.Focused || w.ID == named {
			likely = append(likely, w.ID)
		}
	}
	if likely != nil {
		return likely
	}
	if _, exists := windows.ByID(named); exists && ids == nil {
		return []uint32{named}
	}
	return ids
}

// paintHidden paints over the visible parts of hidden windows, title bars included.
func (s *Session) paintHidden(masked *image.RGBA, whole desktop.Observation) {
	paint(masked, s.marked(), blank)
	var painted image.Rectangle
	for _, w := range whole.Windows {
		frame := w.Frame.Rect()
		if s.hides(w) {
			paint(masked, frame, blank)
			painted = painted.Union(frame)
		} else if over := frame.Intersect(painted); !over.Empty() {
			draw.Draw(masked, over, whole.Pixels, over.Min, draw.Src)
		}
	}
}
