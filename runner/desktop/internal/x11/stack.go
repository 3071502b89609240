package x11

import (
	"errors"
	"fmt"
	"slices"

	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// Windows implements [desktop.WindowLister].
func (d *Display) Windows() (desktop.Windows, error) {
	clients, err := d.clients()
	if err != nil {
		return nil, err
	}
	// Only the server's own stack has both the managed windows and the menus.
	tree, err := xproto.QueryTree(d.conn, d.root).Reply()
	if err != nil {
		return nil, listingError(err)
	}
	var list desktop.Windows
	for _, outer := range tree.Children {
		held, err := d.heldBy(outer, clients)
		if err := listingError(err); err != nil {
			return nil, err
		}
		for _, w := range held {
			if d.shown(w) {
				list = append(list, w.Window)
			}
		}
	}
	adoptOrphans(list)
	return list, nil
}

// adoptOrphans gives each menu or modal that names no visible parent the
// nearest window below it of the same process, and drops other unknown parents.
func adoptOrphans(windows desktop.Windows) {
	for i, w := range windows {
		if _, ok := windows.ByID(w.Parent); ok {
			continue
		}
		windows[i].Parent = 0
		if w.Type != screen.Menu && !w.Modal {
			continue
		}
		for _, below := range windows[:i] {
			if below.PID == w.PID && !below.Unlisted {
				windows[i].Parent = below.ID
			}
		}
	}
}

// ManagedWindows implements [desktop.WindowLister].
func (d *Display) ManagedWindows() (desktop.Windows, error) {
	clients, err := d.clients()
	var list desktop.Windows
	for _, w := range clients {
		list = append(list, w.Window)
	}
	return list, err
}

// clients returns all the windows that the window manager manages.
func (d *Display) clients() ([]window, error) {
	var clients []window
	for _, id := range d.numbers(d.root, "_NET_CLIENT_LIST") {
		w, err := d.describe(xproto.Window(id), false)
		if failure := listingError(err); failure != nil {
			return nil, failure
		}
		if err == nil {
			clients = append(clients, w)
		}
	}
	return clients, nil
}

// An xError is the server's refusal, as of a window that has just closed.
type xError interface {
	error
	BadId() uint32
}

// listingError returns nil if err says only that a window has closed.
func listingError(err error) error {
	if _, closed := errors.AsType[xError](err); closed || err == nil {
		return nil
	}
	return fmt.Errorf("listing the windows: %w", err)
}

// heldBy returns the clients in a child of the root, or the child itself if it is a pop-up.
func (d *Display) heldBy(outer xproto.Window, clients []window) ([]window, error) {
	attributes, err := xproto.GetWindowAttributes(d.conn, outer).Reply()
	if err != nil || !drawn(attributes) {
		return nil, err
	}
	held := slices.DeleteFunc(slices.Clone(clients), func(w window) bool { return w.outer != outer })
	// Some window managers' frames are marked as pop-ups are.
	if len(held) > 0 || !attributes.OverrideRedirect {
		return held, nil
	}
	popup, err := d.describe(outer, true)
	if err != nil {
		return nil, err
	}
	return []window{popup}, nil
}

func drawn(attributes *xproto.GetWindowAttributesReply) bool {
	return attributes.MapState == xproto.MapStateViewable && attributes.Class != xproto.WindowClassInputOnly
}

// shown reports whether w, whose outer window is mapped, is on the screen.
func (d *Display) shown(w window) bool {
	id := xproto.Window(w.ID)
	part := w.Frame.Intersect(d.Size.Box())
	if part.Area() <= 1 {
		return false // toolkits keep helper windows of one pixel, or off the screen
	}
	if d.shaded(id) {
		return d.clickable(w, part) // it may be minimised too, and its state would not tell
	}
	attributes, err := xproto.GetWindowAttributes(d.conn, id).Reply()
	// Compositing window managers keep every window mapped, to draw previews of it.
	if err != nil || !drawn(attributes) || d.holds(id, "_NET_WM_STATE", "HIDDEN") {
		return false
	}
	// Tiling window managers show several workspaces at once, and call only one current.
	return d.onCurrentWorkspace(id) || d.clickable(w, part)
}

func (d *Display) onCurrentWorkspace(id xproto.Window) bool {
	const all = 1<<32 - 1
	own := d.numbers(id, "_NET_WM_DESKTOP")
	current := d.numbers(d.root, "_NET_CURRENT_DESKTOP")
	return len(own) == 0 || len(current) == 0 || own[0] == all || own[0] == current[0]
}

// clickable reports whether w would get a click at any of nine points spread over part.
func (d *Display) clickable(w window, part geom.ScreenBox) bool {
	shares := []float64{0.5, 0.05, 0.95}
	for _, down := range shares {
		for _, across := range shares {
			if d.outerAt(geom.ScreenPoint{X: part.X + across*part.W, Y: part.Y + down*part.H}) == w.outer {
				return true
			}
		}
	}
	return false
}

// ClickReceiver implements [desktop.InputRouter].
func (d *Display) ClickReceiver(windows desktop.Windows, p geom.ScreenPoint) desktop.Window {
	hit := d.outerAt(p)
	for _, w := range windows {
		if outer, err := d.outermost(xproto.Window(w.ID)); err == nil && outer == hit {
			return w
		}
	}
	return desktop.Window{}
}

// outerAt returns the child of the root that the server would give a click at p, or 0.
func (d *Display) outerAt(p geom.ScreenPoint) xproto.Window {
	at := p.Pixel()
	hit, err := xproto.TranslateCoordinates(d.conn, d.root, d.root, int16(at.X), int16(at.Y)).Reply()
	if err != nil {
		return 0
	}
	return hit.Child
}
