package desktop

import (
	"slices"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Window is a top-level window: what an agent may see of it, and what only
// the harness may. Its Frame leaves out any shadow. The zero window stands for none.
type Window struct {
	screen.Window
	// Client is what the application draws on. It lacks the window manager's title
	// bar and borders, and includes a shadow that the application draws itself.
	Client geom.ScreenBox
	// PID is the process that made the window, or 0 if it does not say.
	PID int
	// Unlisted marks a window that covers what is below it, but that an agent is not
	// told of: a tooltip, a notification, a splash screen, or a shaded window's title bar.
	Unlisted bool
}

// Windows lists windows from the bottom of the stack to the top.
type Windows []Window

// ByID returns the window with the given ID.
func (ws Windows) ByID(id uint32) (Window, bool) {
	i := ws.index(id)
	if i < 0 {
		return Window{}, false
	}
	return ws[i], true
}

// At returns the topmost window under p, listed or not, or the zero window.
func (ws Windows) At(p geom.ScreenPoint) Window {
	all := make(screen.Windows, len(ws))
	for i, w := range ws {
		all[i] = w.Window
	}
	top, _ := all.At(p)
	w, _ := ws.ByID(top.ID)
	return w
}

// Above returns the windows that are higher in the stack than w. All are above the zero window.
func (ws Windows) Above(w Window) Windows { return ws[ws.index(w.ID)+1:] }

func (ws Windows) index(id uint32) int {
	return slices.IndexFunc(ws, func(w Window) bool { return w.ID == id })
}

// Lineage returns the window with the given ID, its parent, and so on.
func (ws Windows) Lineage(id uint32) Windows {
	var line Windows
	for w, ok := ws.ByID(id); ok && len(line) < len(ws); w, ok = ws.ByID(w.Parent) {
		line = append(line, w)
	}
	return line
}

// Listed returns the list that an agent may see, with the display's IDs, which
// stay the same from one capture to the next.
func (ws Windows) Listed() screen.Windows {
	list := screen.Windows{}
	for _, w := range ws {
		if !w.Unlisted {
			list = append(list, w.Window)
		}
	}
	return list
}

// renumbered is [Windows.Listed] with IDs that count from 1 at the bottom.
func (ws Windows) renumbered() screen.Windows {
	list := ws.Listed()
	ids := map[uint32]uint32{}
	for i, w := range list {
		ids[w.ID] = uint32(i + 1)
	}
	for i, w := range list {
		list[i].ID = ids[w.ID]
		list[i].Parent = ids[w.Parent]
	}
	return list
}
