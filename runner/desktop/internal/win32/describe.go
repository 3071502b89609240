// Package win32 is the [desktop.Display] of Windows.
//
// Windows counts from the primary monitor's corner, so other monitors may lie at negative positions. Here everything counts from
// the corner of the box that covers them all. This file holds what needs no system call, and is tested everywhere.
package win32

import (
	"image"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// facts are what Windows says of a visible top-level window, in its own coordinates.
type facts struct {
	handle, owner         uint32
	pid                   int
	class, title, program string
	// outer includes invisible borders, and drawn does not. That is empty if the compositor does not say.
	outer, drawn image.Rectangle
	// A cloaked window is on another virtual desktop, or suspended.
	minimised, cloaked, disabled bool
	// titled is set if it has a title bar, and clickThrough if it is an overlay that takes no input.
	titled, clickThrough bool
}

func (f facts) shown() bool {
	return !f.minimised && !f.cloaked && !f.clickThrough && !f.outer.Empty() && f.class != "SysShadow"
}

// frame returns what is drawn of the window.
func (f facts) frame() image.Rectangle {
	if f.drawn.Empty() {
		return f.outer
	}
	return f.drawn
}

// outerFor returns the bounds to give the window, so that what is drawn of it becomes frame.
func (f facts) outerFor(frame image.Rectangle) image.Rectangle {
	now := f.frame()
	return image.Rectangle{Min: frame.Min.Add(f.outer.Min.Sub(now.Min)), Max: frame.Max.Add(f.outer.Max.Sub(now.Max))}
}

var classTypes = map[string]screen.WindowType{
	"#32768": screen.Menu, "ComboLBox": screen.Menu, "#32770": screen.Dialog,
	"Shell_TrayWnd": screen.Panel, "Shell_SecondaryTrayWnd": screen.Panel, "Progman": screen.Desktop, "WorkerW": screen.Desktop,
}

// describe turns a list that begins with the topmost window into one that ends with it.
func describe(all []facts, origin image.Point, foreground uint32) desktop.Windows {
	byHandle := map[uint32]facts{}
	for _, f := range all {
		byHandle[f.handle] = f
	}
	list := desktop.Windows{}
	for _, f := range slices.Backward(all) {
		owner := byHandle[f.owner] // some programs' windows belong to one that is never shown
		w := desktop.Window{PID: f.pid, Unlisted: f.class == "tooltips_class32"}
		w.Window = screen.Window{
			ID: f.handle, Title: f.title, Class: f.program, Type: typeOf(f, owner.handle != 0), Parent: owner.handle,
			Frame: geom.BoxOf[geom.Screen](f.frame().Sub(origin)), Focused: f.handle == foreground,
		}
		w.Client = w.Frame
		w.Modal = w.Type == screen.Dialog && owner.disabled
		if w.Type == screen.Menu && w.Parent == 0 && byHandle[foreground].pid == f.pid {
			w.Parent = foreground // a classic menu has no owner
		}
		list = append(list, w)
	}
	return list
}

func typeOf(f facts, owned bool) screen.WindowType {
	switch known, ok := classTypes[f.class]; {
	case known == screen.Dialog && !owned: // some programs are no more than a dialog
		return screen.Normal
	case ok:
		return known
	case owned && !f.titled: // as browsers and modern programs draw their menus
		return screen.Menu
	case owned:
		return screen.Dialog
	}
	return screen.Normal
}

// absolute returns the middle of a pixel as SendInput counts it: in 65,536ths of a side.
func absolute(pixel, side int) int32 { return int32((pixel*65536 + 32768) / side) }
