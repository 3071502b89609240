package sandbox

import (
	"context"
	"fmt"
	"os"
	"runtime"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/atspi"
	"github.com/focusbench/focusbench/runner/desktop/internal/x11"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Here is the value of [Options.Borrow] for the user's own display.
const Here = "here"

// Bare is set on Windows, where a desktop is only its programs and their folder. It must borrow the display
// [Here], has none of the looks of its options, and reads no widgets.
const Bare = runtime.GOOS == "windows"

// xName returns the name of the X display to borrow.
func xName(name string) string {
	if name == Here {
		return os.Getenv("DISPLAY")
	}
	return name
}

// Borrowed reports whether the display has other users; see [Options.Borrow].
func (d *Desktop) Borrowed() bool { return d.options.Borrow != "" }

// borrow connects to a running display, and lets the desktop's programs do the same.
func (d *Desktop) borrow(context.Context) (err error) {
	if d.x, err = x11.Open(xName(d.options.Borrow)); err != nil {
		return err
	}
	if err := d.write("run/Xauthority", d.x.Authority(), 0o600); err != nil {
		return err
	}
	if address := d.x.AccessibilityBus(); address != "" {
		d.usersBus, _ = atspi.Join(address) // a bus that has died leaves its address behind
	}
	return d.place.(*unconfined).lead(d.command("sleep", "infinity"))
}

// Owns reports whether a window is the desktop's. On a borrowed display, it
// must name one of the desktop's programs as its process.
func (d *Desktop) Owns(w desktop.Window) bool { return !d.Borrowed() || d.place.runs(w.PID) }

// BorrowedSize returns the size that a desktop would have if it borrowed the named display.
func BorrowedSize(name string) (geom.Size, error) {
	if Bare && name != Here {
		return geom.Size{}, fmt.Errorf("Windows has no display %q; write --display %s", name, Here) //nolint:staticcheck // it is a name
	}
	if Bare {
		return ownSize()
	}
	display, err := x11.Open(xName(name))
	if err != nil {
		return geom.Size{}, err
	}
	defer display.Close()
	return display.Size, nil
}
