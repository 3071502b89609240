package host

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"slices"
	"strconv"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/guard"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/screen"
)

var blank = color.Gray{Y: 0x80}

// HideTerminal keeps the window that this process runs in out of every capture
// and from every click, because it shows the very words of the user's command.
// It reports whether it found that window.
func (d *Display) HideTerminal() (bool, error) {
	windows, err := d.x.Clients() // a terminal that is put away can come back before the click
	named, _ := strconv.ParseUint(os.Getenv("WINDOWID"), 0, 32)
	d.hidden = terminals(windows, uint32(named), func(pid int) bool { return desktop.Descends(os.Getpid(), pid) })
	return len(d.hidden) > 0, err
}

// terminals returns the IDs of the windows that this process may be running in.
// Ancestry counts for more than WINDOWID, which programs hand down long after
// it has stopped being true.
func terminals(windows x11.Windows, named uint32, ancestor func(pid int) bool) []uint32 {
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
func (d *Display) paintHidden(sight guard.Sight, whole *image.RGBA) {
	var painted image.Rectangle
	for _, w := range sight.Windows {
		frame := w.Frame.Rect()
		if slices.Contains(d.hidden, w.ID) {
			paint(sight.Pixels, frame, blank)
			painted = painted.Union(frame)
		} else if over := frame.Intersect(painted); !over.Empty() {
			draw.Draw(sight.Pixels, over, whole, over.Min, draw.Src)
		}
	}
}
