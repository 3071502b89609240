package sandbox

import (
	"context"
	"image"
	"slices"
	"time"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/proc"
)

const (
	// A screen has settled when it is the same for this many looks in a row.
	stillLooks   = 3
	lookInterval = 100 * time.Millisecond
	// busyLimit is how long a still screen is distrusted while programs compute.
	busyLimit = 15 * time.Second
)

// Settle waits until the screen has stopped changing and the programs are idle,
// and returns the screen. A blinking caret is no change. What was typed has
// arrived by then, so Settle also gives back any keys that typing borrowed.
func (d *Desktop) Settle(ctx context.Context) (*image.RGBA, error) {
	var first, latest *image.RGBA // of the run of looks that are alike
	start := time.Now()
	still := 0
	err := desktop.Poll(ctx, lookInterval, "the screen to stop changing", func() (bool, error) {
		if d.busy(start) {
			first = nil
			return false, nil
		}
		var err error
		if latest, err = d.Display.Capture(ctx); err != nil {
			return false, err
		}
		still++
		if first == nil || d.Changed(first, latest) {
			first = latest
			still = 0
		}
		return still == stillLooks, nil
	})
	if err != nil {
		return nil, err
	}
	return latest, d.x.ReturnKeys()
}

// AwaitIdle waits until the programs have dealt with the input that was sent.
func (d *Desktop) AwaitIdle(ctx context.Context) error {
	start := time.Now()
	idle := 0
	return desktop.Await(ctx, "the programs to be idle", func() (bool, error) {
		idle++
		if d.busy(start) {
			idle = 0
		}
		return idle > stillLooks, nil
	})
}

// busy reports whether a wait that began at start must go on because a program
// is at work. On a loaded machine a still screen proves little.
func (d *Desktop) busy(start time.Time) bool {
	return time.Since(start) < busyLimit && proc.GroupBusy(d.leader.Process.Pid)
}

// Changed reports whether two captures differ by more than a text caret. On a
// borrowed display, only the desktop's own windows count.
func (d *Desktop) Changed(a, b *image.RGBA) bool {
	if !d.Borrowed() {
		return desktop.Changed(a, b, d.options.Scale)
	}
	windows, err := d.Display.Windows()
	if err != nil {
		return true
	}
	return slices.ContainsFunc(windows, func(w desktop.Window) bool {
		partA := a.SubImage(w.Frame.Rect()).(*image.RGBA)
		partB := b.SubImage(w.Frame.Rect()).(*image.RGBA)
		return d.Owns(w) && desktop.Changed(partA, partB, d.options.Scale)
	})
}
