package screen

import "github.com/focusbench/focusbench/scenarios/geom"

// A WindowType says what a window is for.
type WindowType string

// The window types.
const (
	Normal  WindowType = "normal"  // an application's main window
	Dialog  WindowType = "dialog"  // a dialog, modal or not
	Menu    WindowType = "menu"    // an open menu or drop-down list
	Panel   WindowType = "panel"   // a task bar or dock
	Desktop WindowType = "desktop" // the backdrop and its icons
)

// A Window is what the desktop itself tells any program about one window.
type Window struct {
	// ID is unique on its screen, and never 0.
	ID    uint32 `json:"id"`
	Title string `json:"title,omitempty"`
	// Class names the application, as WM_CLASS does.
	Class string     `json:"class,omitempty"`
	Type  WindowType `json:"type"`
	// Frame includes the title bar and borders. It may leave the screen.
	Frame   geom.ScreenBox `json:"frame"`
	Focused bool           `json:"focused,omitempty"`
	Modal   bool           `json:"modal,omitempty"`
	// Parent is the ID of the window that a dialog or menu belongs to, or 0.
	Parent uint32 `json:"parent,omitempty"`
}

// Windows lists a screen's visible windows from the bottom of the stack to the top.
type Windows []Window

// At returns the topmost window under p.
func (ws Windows) At(p geom.ScreenPoint) (Window, bool) {
	return ws.topmost(func(w Window) bool { return p.Pixel().In(w.Frame.Rect()) })
}

// Focused returns the window that has the keyboard focus.
func (ws Windows) Focused() (Window, bool) {
	return ws.topmost(func(w Window) bool { return w.Focused })
}

// ByID returns the window with the given ID.
func (ws Windows) ByID(id uint32) (Window, bool) {
	return ws.topmost(func(w Window) bool { return w.ID == id })
}

func (ws Windows) topmost(match func(Window) bool) (Window, bool) {
	for i := len(ws) - 1; i >= 0; i-- {
		if match(ws[i]) {
			return ws[i], true
		}
	}
	return Window{}, false
}

// Owner returns the main window that w belongs to, or w if it belongs to none.
func (ws Windows) Owner(w Window) Window {
	for range ws { // bounded, since a list from a file may have a cycle
		parent, ok := ws.ByID(w.Parent)
		if !ok {
			break
		}
		w = parent
	}
	return w
}
