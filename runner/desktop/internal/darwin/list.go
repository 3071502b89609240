package darwin

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// An entry is a window as CGWindowListCopyWindowInfo describes it.
type entry struct {
	Number uint32  `json:"kCGWindowNumber"`
	PID    int     `json:"kCGWindowOwnerPID"`
	Owner  string  `json:"kCGWindowOwnerName"`
	Name   string  `json:"kCGWindowName"`
	Layer  int     `json:"kCGWindowLayer"`
	Alpha  float64 `json:"kCGWindowAlpha"`
	Bounds frame   `json:"kCGWindowBounds"`
}

// The layers, from CGWindowLevel.h. Above the last are tooltips, the pointer and the like.
const (
	normalLayer = 0
	modalLayer  = 8
	dockLayer   = 20
	statusLayer = 25
	menuLayer   = 101
)

// Windows implements [desktop.WindowLister].
func (d *Display) Windows() (desktop.Windows, error) { return d.list(true) }

// ManagedWindows implements [desktop.WindowLister].
func (d *Display) ManagedWindows() (desktop.Windows, error) { return d.list(false) }

func (d *Display) list(onScreenOnly bool) (desktop.Windows, error) {
	var entries []entry
	if err := json.Unmarshal(d.system.windows(onScreenOnly), &entries); err != nil {
		return nil, fmt.Errorf("listing the windows: %w", err)
	}
	l := d.layout()
	list := desktop.Windows{}
	for _, e := range slices.Backward(entries) {
		if e.shows(l) {
			list = append(list, e.window(l, list))
		}
	}
	// The list does not say which has the focus, but macOS keeps that in front.
	for i, w := range slices.Backward(list) {
		if w.Type == screen.Normal || w.Type == screen.Dialog {
			list[i].Focused = true
			break
		}
	}
	return list, nil
}

// shows is false for an overlay that fills a monitor, as the Dock's own window does. Clicks go through those.
func (e entry) shows(l layout) bool {
	fills := slices.ContainsFunc(l.monitors, func(m monitor) bool { return m.frame == e.Bounds })
	inLayers := e.Layer >= normalLayer && e.Layer <= menuLayer
	return inLayers && e.Alpha > 0 && min(e.Bounds.Width, e.Bounds.Height) > 1 && (!fills || e.Layer == normalLayer)
}

// window describes e, which lies above those in below. A menu, a panel or a sheet belongs to its program's nearest window.
func (e entry) window(l layout, below desktop.Windows) desktop.Window {
	w := desktop.Window{PID: e.PID, Client: l.toPixels(e.Bounds)}
	w.Window = screen.Window{ID: e.Number, Title: e.Name, Class: e.Owner, Type: screen.Normal, Frame: w.Client}
	var nearest desktop.Window
	for _, other := range below {
		if other.PID == e.PID && other.Type != screen.Panel {
			nearest = other
		}
	}
	isSheet := e.Name == "" && nearest.ID != 0 && nearest.Frame.Contains(w.Frame.Centre())
	switch {
	case e.Layer >= dockLayer && e.Layer <= statusLayer:
		w.Type = screen.Panel
	case e.Layer == menuLayer:
		w.Type = screen.Menu
		w.Parent = nearest.ID
	case e.Layer != normalLayer || isSheet:
		w.Type = screen.Dialog
		w.Parent = nearest.ID
		w.Modal = e.Layer == modalLayer
	}
	return w
}
