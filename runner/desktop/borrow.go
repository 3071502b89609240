package desktop

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"os"
	"slices"

	"github.com/focusbench/focusbench/runner/desktop/atspi"
	"github.com/focusbench/focusbench/runner/desktop/x11"
)

// Borrowed reports whether the display has other users; see [Options.Borrow].
func (d *Desktop) Borrowed() bool { return d.options.Borrow != "" }

// borrow connects to a running display, and lets the desktop's programs do the same.
func (d *Desktop) borrow(context.Context) (err error) {
	if d.Display, err = x11.Open(d.options.Borrow); err != nil {
		return err
	}
	if err := d.write("run/Xauthority", d.Display.Authority(), 0o600); err != nil {
		return err
	}
	if address := d.Display.AccessibilityBus(); address != "" {
		d.visited, _ = atspi.Visit(address) // a bus that has died leaves its address behind
	}
	leader := d.command(0, "sleep", "infinity")
	if err := leader.Start(); err != nil {
		return err
	}
	d.leader = leader
	return d.keeper.watch(leader.Process.Pid)
}

// Owns reports whether a window is the desktop's. On a borrowed display, it
// must name one of the desktop's programs as its process.
func (d *Desktop) Owns(w x11.Window) bool { return !d.Borrowed() || d.runs(w.PID) }

// runs reports whether a process is one of the desktop's programs.
func (d *Desktop) runs(pid int) bool {
	if statusOf(pid).group == d.leader.Process.Pid {
		return true
	}
	variables, _ := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid)) // unreadable for another user's process
	return bytes.Contains(variables, []byte(d.keeper.mark))
}

// Changed reports whether two captures differ by more than a text caret. On a
// borrowed display, only the desktop's own windows count.
func (d *Desktop) Changed(a, b *image.RGBA) bool {
	if !d.Borrowed() {
		return Changed(a, b, d.options.Scale)
	}
	windows, err := d.Display.Windows()
	return err != nil || slices.ContainsFunc(windows, func(w x11.Window) bool {
		frame := w.Frame.Rect()
		return d.Owns(w) && Changed(a.SubImage(frame).(*image.RGBA), b.SubImage(frame).(*image.RGBA), d.options.Scale)
	})
}
