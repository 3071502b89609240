package sandbox

import (
	"context"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/atspi"
	"github.com/focusbench/focusbench/runner/desktop/internal/x11"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Borrowed reports whether the display has other users; see [Options.Borrow].
func (d *Desktop) Borrowed() bool { return d.options.Borrow != "" }

// borrow connects to a running display, and lets the desktop's programs do the same.
func (d *Desktop) borrow(context.Context) (err error) {
	if d.x, err = x11.Open(d.options.Borrow); err != nil {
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
func (d *Desktop) Owns(w desktop.Window) bool { return !d.Borrowed() || d.runs(w.PID) }

// runs reports whether a process is one of the programs on a borrowed display.
func (d *Desktop) runs(pid int) bool { return d.place.(*unconfined).runs(pid) }

// BorrowedSize returns the size that a desktop would have if it borrowed the named display.
func BorrowedSize(name string) (geom.Size, error) {
	display, err := x11.Open(name)
	if err != nil {
		return geom.Size{}, err
	}
	defer display.Close()
	return display.Size, nil
}
