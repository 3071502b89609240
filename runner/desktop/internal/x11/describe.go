package x11

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A window is a [desktop.Window] and its place in the server's tree.
type window struct {
	desktop.Window
	// outer is the child of the root that holds the window: the window manager's, or else the window itself.
	outer xproto.Window
}

// describe reads a managed window or a pop-up, whether or not it is shown.
func (d *Display) describe(id xproto.Window, popup bool) (w window, err error) {
	if w.outer, err = d.outermost(id); err != nil {
		return w, err
	}
	if w.Client, err = d.box(id); err != nil {
		return w, err
	}
	w.ID = uint32(id)
	b := d.borders(id)
	w.Frame = b.around(w.Client)
	// A window manager that does not state its borders, such as i3, has no invisible ones.
	if w.outer != id && len(d.numbers(id, "_NET_FRAME_EXTENTS")) == 0 {
		if w.Frame, err = d.box(w.outer); err != nil {
			return w, err
		}
	}
	title := cmp.Or(string(d.property(id, "_NET_WM_NAME")), string(d.property(id, "WM_NAME")))
	w.Title = strings.ToValidUTF8(title, "?")
	_, class, _ := strings.Cut(string(d.property(id, "WM_CLASS")), "\x00")
	w.Class = strings.TrimRight(class, "\x00")
	w.PID = int(d.number(id, "_NET_WM_PID"))
	w.Parent = d.number(id, "WM_TRANSIENT_FOR")
	w.Focused = w.ID == d.number(d.root, "_NET_ACTIVE_WINDOW")
	w.Modal = !popup && d.holds(id, "_NET_WM_STATE", "MODAL")
	w.Unlisted = d.holds(id, "_NET_WM_WINDOW_TYPE", "TOOLTIP", "NOTIFICATION", "SPLASH", "DND")
	w.Type = d.windowType(id, popup, w.Parent != 0)
	if d.shaded(id) && b.top > 0 {
		w.Frame.H = b.top
		w.Client = geom.ScreenBox{}
		w.Unlisted = true
	}
	return w, nil
}

// shaded reports whether a window is rolled up into its title bar.
func (d *Display) shaded(id xproto.Window) bool { return d.holds(id, "_NET_WM_STATE", "SHADED") }

// outermost returns the child of the root that is id or holds it.
func (d *Display) outermost(id xproto.Window) (xproto.Window, error) {
	for {
		tree, err := xproto.QueryTree(d.conn, id).Reply()
		if err != nil || tree.Parent == d.root {
			return id, err
		}
		id = tree.Parent
	}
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

func (d *Display) box(id xproto.Window) (geom.ScreenBox, error) {
	size, err := xproto.GetGeometry(d.conn, xproto.Drawable(id)).Reply()
	if err != nil {
		return geom.ScreenBox{}, err
	}
	corner, err := xproto.TranslateCoordinates(d.conn, id, d.root, 0, 0).Reply()
	if err != nil {
		return geom.ScreenBox{}, err
	}
	return geom.ScreenBox{
		X: float64(corner.DstX), Y: float64(corner.DstY),
		W: float64(size.Width), H: float64(size.Height),
	}, nil
}

// borders is how far a window's visible frame reaches beyond its client area.
type borders struct{ left, right, top, bottom float64 }

// borders returns the window manager's decoration less the application's own shadow, so a side can be negative.
func (d *Display) borders(id xproto.Window) borders {
	frame := d.extents(id, "_NET_FRAME_EXTENTS")
	shadow := d.extents(id, "_GTK_FRAME_EXTENTS")
	return borders{
		left:   frame.left - shadow.left,
		right:  frame.right - shadow.right,
		top:    frame.top - shadow.top,
		bottom: frame.bottom - shadow.bottom,
	}
}

func (d *Display) extents(id xproto.Window, property string) borders {
	if e := d.numbers(id, property); len(e) == 4 {
		return borders{left: float64(e[0]), right: float64(e[1]), top: float64(e[2]), bottom: float64(e[3])}
	}
	return borders{}
}

func (b borders) around(client geom.ScreenBox) geom.ScreenBox {
	return geom.ScreenBox{
		X: client.X - b.left, Y: client.Y - b.top,
		W: client.W + b.left + b.right, H: client.H + b.top + b.bottom,
	}
}
