package sandbox

import (
	"context"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

const (
	// A screen has settled when it is the same for this many looks in a row.
	stillLooks   = 3
	lookInterval = 100 * time.Millisecond
	// busyLimit is how long a still screen is distrusted while programs compute.
	busyLimit = 15 * time.Second
	// launchBusyLimit is the same for programs that are starting.
	launchBusyLimit = 75 * time.Second
)

// A RestlessError says where a screen that would not settle changed last.
type RestlessError struct {
	Area geom.ScreenBox
	Err  error
}

func (e *RestlessError) Error() string { return fmt.Sprintf("%v; %v keeps changing", e.Err, e.Area) }
func (e *RestlessError) Unwrap() error { return e.Err }

// Settle waits until the screen has stopped changing and the programs are idle,
// and returns the screen. A blinking caret is no change. What was typed has
// arrived by then, so Settle also gives back any keys that typing borrowed.
// A screen that keeps changing gives a [RestlessError].
func (d *Desktop) Settle(ctx context.Context) (*image.RGBA, error) { return d.settle(ctx, busyLimit) }

// SettleAfterLaunch is [Desktop.Settle] for programs that are starting, and may compute for longer.
func (d *Desktop) SettleAfterLaunch(ctx context.Context) (*image.RGBA, error) {
	return d.settle(ctx, launchBusyLimit)
}

func (d *Desktop) settle(ctx context.Context, distrust time.Duration) (*image.RGBA, error) {
	var first, latest *image.RGBA // of the run of looks that are alike
	var changed geom.ScreenBox
	start := time.Now()
	still := 0
	err := d.Poll(ctx, lookInterval, "the screen to stop changing", func() (bool, error) {
		if d.busy(start, distrust) {
			first = nil
			return false, nil
		}
		var err error
		if latest, err = d.Display.Capture(ctx); err != nil {
			return false, err
		}
		still++
		if first != nil && d.Changed(first, latest) {
			changed = desktop.Difference(first, latest)
			first = nil
		}
		if first == nil {
			first = latest
			still = 0
		}
		return still == stillLooks, nil
	})
	if errors.Is(err, desktop.ErrGaveUp) && !changed.Empty() {
		return nil, &RestlessError{Area: changed, Err: err}
	}
	if err != nil {
		return nil, err
	}
	return latest, d.returnKeys()
}

func (d *Desktop) returnKeys() error {
	if d.x == nil {
		return nil
	}
	return d.x.ReturnKeys()
}

// Poll is [desktop.Poll], but waits up to four times as long while programs are
// at work, as large ones are on a loaded machine. If it gives up then, it names them.
func (d *Desktop) Poll(ctx context.Context, interval time.Duration, what string, done func() (bool, error)) error {
	const rounds = 4
	start := time.Now()
	for round := 1; ; round++ {
		var failure error
		err := desktop.Poll(ctx, interval, what, func() (ok bool, _ error) {
			ok, failure = done()
			return ok, failure
		})
		if failure != nil || !errors.Is(err, desktop.ErrGaveUp) {
			return err
		}
		err = fmt.Errorf("%w after %v of waiting for %s", desktop.ErrGaveUp, time.Since(start).Round(time.Second), what)
		working := d.workingPrograms()
		if len(working) == 0 {
			return err
		}
		if round == rounds {
			return fmt.Errorf("%w; %s stayed busy", err, strings.Join(working, " and "))
		}
	}
}

// workingPrograms watches for a second, and names the programs that were busy for most of it.
func (d *Desktop) workingPrograms() []string {
	const samples = 20
	times := map[string]int{}
	for range samples {
		for _, name := range d.busyPrograms() {
			times[name]++
		}
		time.Sleep(time.Second / samples)
	}
	maps.DeleteFunc(times, func(_ string, n int) bool { return n <= samples/2 })
	return slices.Sorted(maps.Keys(times))
}

func (d *Desktop) busyPrograms() []string { return d.place.busy() }

// AwaitIdle waits until the programs have dealt with the input that was sent. On Windows a
// program that answers may still have input waiting, so the screen must be still too.
func (d *Desktop) AwaitIdle(ctx context.Context) error {
	if d.x == nil {
		_, err := d.Settle(ctx)
		return err
	}
	start := time.Now()
	idle := 0
	return desktop.Await(ctx, "the programs to be idle", func() (bool, error) {
		idle++
		if d.busy(start, busyLimit) {
			idle = 0
		}
		return idle > stillLooks, nil
	})
}

// busy reports whether a wait that began at start must go on because a program
// is at work. On a loaded machine a still screen proves little.
func (d *Desktop) busy(start time.Time, limit time.Duration) bool {
	return time.Since(start) < limit && len(d.busyPrograms()) > 0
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

// The times of [Desktop.Rest].
const (
	restInterval = 30 * time.Millisecond
	restQuiet    = 180 * time.Millisecond
	// restlessLimit is how long a screen may keep changing, or programs keep computing, before it is taken as it is.
	restlessLimit = 5 * time.Second
)

// Rest is a quick [Desktop.Settle] for a screen that nobody has scripted, and that may never be still. It returns the
// screen once that has stayed the same for a moment with the programs idle, or as it is after a few seconds.
func (d *Desktop) Rest(ctx context.Context) (*image.RGBA, error) {
	var first, latest *image.RGBA // of the run of looks that are alike
	start := time.Now()
	since := start
	err := desktop.Poll(ctx, restInterval, "the screen to rest", func() (done bool, err error) {
		if d.busy(start, restlessLimit) {
			first = nil
			return false, nil
		}
		if latest, err = d.Display.Capture(ctx); err != nil {
			return false, err
		}
		if first == nil || d.Changed(first, latest) {
			first = latest
			since = time.Now()
		}
		return time.Since(since) >= restQuiet || time.Since(start) >= restlessLimit, nil
	})
	if err != nil {
		return nil, err
	}
	return latest, d.returnKeys()
}
