package x11

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Window is a visible top-level window.
type Window struct {
	screen.Window
	// Client is the frame without the window manager's title bar and borders.
	Client geom.ScreenBox
	// PID is the process that made the window, or 0 if it does not say.
	PID int
	// Fleeting marks a tooltip, notification or splash screen. It covers what
	// is below it, but is no part of a screen's window list.
	Fleeting bool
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

// Windows returns the windows on the screen, open menus included.
func (d *Display) Windows() (Windows, error) {
	ids := d.numbers(d.root, "_NET_CLIENT_LIST_STACKING")
	// Menus bypass the window manager, and lie above all that it manages.
	tree, err := xproto.QueryTree(d.conn, d.root).Reply()
	if err != nil {
		return nil, fmt.Errorf("listing the windows: %w", err)
	}
	managed := len(ids)
	for _, child := range tree.Children {
		ids = append(ids, uint32(child))
	}
	var list Windows
	for i, id := range ids {
		w, shown, err := d.window(xproto.Window(id), i >= managed)
		if _, closed := errors.AsType[xError](err); err != nil && !closed {
			return nil, fmt.Errorf("listing the windows: %w", err)
		}
		if shown {
			list = append(list, w)
		}
	}
	list.adoptOrphans()
	return list, nil
}

// An xError is the server's refusal, as of a window that has just closed.
type xError interface {
	error
	BadId() uint32
}

// window describes a managed window or a pop-up, if it is one and is shown.
func (d *Display) window(id xproto.Window, popup bool) (w Window, shown bool, err error) {
	attributes, err := xproto.GetWindowAttributes(d.conn, id).Reply()
	if err != nil || attributes.MapState != xproto.MapStateViewable ||
		attributes.Class == xproto.WindowClassInputOnly || attributes.OverrideRedirect != popup {
		return w, false, err
	}
	if w.Client, err = d.clientBox(id); err != nil {
		return w, false, err
	}
	w.ID = uint32(id)
	w.Frame = d.borders(id).around(w.Client)
	w.Title = strings.ToValidUTF8(cmp.Or(string(d.property(id, "_NET_WM_NAME")), string(d.property(id, "WM_NAME"))), "?")
	_, class, _ := strings.Cut(string(d.property(id, "WM_CLASS")), "\x00")
	w.Class = strings.TrimRight(class, "\x00")
	w.PID = int(d.number(id, "_NET_WM_PID"))
	w.Parent = d.number(id, "WM_TRANSIENT_FOR")
	w.Focused = w.ID == d.number(d.root, "_NET_ACTIVE_WINDOW")
	w.Modal = !popup && d.holds(id, "_NET_WM_STATE", "MODAL")
	w.Fleeting = d.holds(id, "_NET_WM_WINDOW_TYPE", "TOOLTIP", "NOTIFICATION", "SPLASH", "DND")
	w.Type = d.windowType(id, popup, w.Parent != 0)
	// Toolkits keep helper windows of one pixel, or off the screen.
	return w, w.Frame.Intersect(d.Size.Box()).Area() > 1, nil
}

func (d *Display) windowType(id xproto.Window, popup, transient bool) screen.WindowType {
	switch {
	case d.holds(id, "_NET_WM_WINDOW_TYPE", "DOCK"):
		return screen.Panel
	case d.holds(id, "_NET_WM_WINDOW_TYPE", "DESKTOP"):
		return screen.Desktop
	case popup || d.holds(id, "_NET_WM_WINDOW_TYPE", "MENU", "POPUP_MENU", "DROPDOWN_MENU"):
		return screen.Menu
	case transient || d.holds(id, "_NET_WM_WINDOW_TYPE", "DIALOG"):
		return screen.Dialog
	}
	return screen.Normal
}

// holds reports whether a property lists any atom named PROPERTY_SUFFIX.
func (d *Display) holds(id xproto.Window, property string, suffixes ...string) bool {
	values := d.numbers(id, property)
	return slices.ContainsFunc(suffixes, func(suffix string) bool {
		return slices.Contains(values, uint32(d.atom(property+"_"+suffix)))
	})
}

func (d *Display) clientBox(id xproto.Window) (geom.ScreenBox, error) {
	size, err := xproto.GetGeometry(d.conn, xproto.Drawable(id)).Reply()
	if err != nil {
		return geom.ScreenBox{}, err
	}
	corner, err := xproto.TranslateCoordinates(d.conn, id, d.root, 0, 0).Reply()
	if err != nil {
		return geom.ScreenBox{}, err
	}
	return geom.ScreenBox{X: float64(corner.DstX), Y: float64(corner.DstY), W: float64(size.Width), H: float64(size.Height)}, nil
}

// borders is the thickness of the window manager's decoration.
type borders struct{ left, right, top, bottom float64 }

func (d *Display) borders(id xproto.Window) borders {
	if e := d.numbers(id, "_NET_FRAME_EXTENTS"); len(e) == 4 {
		return borders{float64(e[0]), float64(e[1]), float64(e[2]), float64(e[3])}
	}
	return borders{}
}

func (b borders) around(client geom.ScreenBox) geom.ScreenBox {
	return geom.ScreenBox{X: client.X - b.left, Y: client.Y - b.top, W: client.W + b.left + b.right, H: client.H + b.top + b.bottom}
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
