package x11

import (
	"slices"

	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Window is a top-level window. Its Frame leaves out any shadow.
type Window struct {
	screen.Window
	// Client is what the application draws on. It lacks the window manager's title
	// bar and borders, and includes a shadow that the application draws itself.
	Client geom.ScreenBox
	// PID is the process that made the window, or 0 if it does not say.
	PID int
	// Fleeting marks a tooltip, a notification, a splash screen, or the title bar of
	// a shaded window. It covers what is below it, but is no part of a screen's window list.
	Fleeting bool

	// outer is the child of the root that holds the window: the window manager's frame, or else the window itself.
	outer xproto.Window
}

// Windows lists windows from the bottom of the stack to the top.
type Windows []Window

// ByID returns the window with the given ID.
func (ws Windows) ByID(id uint32) (Window, bool) {
	if i := slices.IndexFunc(ws, func(w Window) bool { return w.ID == id }); i >= 0 {
		return ws[i], true
	}
	return Window{}, false
}

// Lineage returns the window with the given ID, its parent, and so on.
func (ws Windows) Lineage(id uint32) Windows {
	var line Windows
	for w, ok := ws.ByID(id); ok && len(line) < len(ws); w, ok = ws.ByID(w.Parent) {
		line = append(line, w)
	}
	return line
}

// Lasting returns the list that an agent may see, with the server's IDs, which
// stay the same from one capture to the next.
func (ws Windows) Lasting() screen.Windows {
	list := screen.Windows{}
	for _, w := range ws {
		if !w.Fleeting {
			list = append(list, w.Window)
		}
	}
	return list
}

// Screen is [Windows.Lasting] with IDs that count from 1 at the bottom, because
// the server's own differ from one start to the next.
func (ws Windows) Screen() screen.Windows {
	list, ids := ws.Lasting(), map[uint32]uint32{}
	for i, w := range list {
		ids[w.ID] = uint32(i + 1)
	}
	for i, w := range list {
		list[i].ID, list[i].Parent = ids[w.ID], ids[w.Parent]
	}
	return list
}

// adoptOrphans gives each menu or modal that names no visible parent the
// nearest window below it of the same process, and drops other unknown parents.
func (ws Windows) adoptOrphans() {
	for i, w := range ws {
		if _, ok := ws.ByID(w.Parent); ok {
			continue
		}
		ws[i].Parent = 0
		if w.Type != screen.Menu && !w.Modal {
			continue
		}
		for _, below := range ws[:i] {
			if below.PID == w.PID && !below.Fleeting {
				ws[i].Parent = below.ID
			}
		}
	}
}
