package desktop

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"time"
)

// Patience is how long a desktop waits for anything that should happen at once.
const Patience = 45 * time.Second

const (
	pollInterval = 20 * time.Millisecond
	// A screen has settled when it is the same for this many looks in a row.
	stillLooks   = 3
	lookInterval = 100 * time.Millisecond
	// busyLimit is how long a still screen is distrusted while programs compute.
	busyLimit = 15 * time.Second
	// The size of a text caret, in logical pixels. It is wide enough for a terminal's block.
	caretWidth, caretHeight = 12, 40
)

// Await calls done until it reports true or an error, for at most [Patience].
// what completes the phrase "waiting for".
func Await(ctx context.Context, what string, done func() (bool, error)) error {
	return poll(ctx, pollInterval, what, done)
}

func poll(ctx context.Context, interval time.Duration, what string, done func() (bool, error)) error {
	for start := time.Now(); time.Since(start) < Patience; {
		if ok, err := done(); ok || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(interval):
		}
	}
	return fmt.Errorf("gave up after %v of waiting for %s", Patience, what)
}

// Settle waits until the screen has stopped changing and the programs are
// idle, and returns the screen. A blinking caret is no change.
func (d *Desktop) Settle(ctx context.Context) (*image.RGBA, error) {
	var since, latest *image.RGBA
	start, still := time.Now(), 0
	err := poll(ctx, lookInterval, "the screen to stop changing", func() (ok bool, err error) {
		if time.Since(start) < busyLimit && d.busy() {
			since = nil
			return false, nil
		}
		if latest, err = d.Display.Capture(); err != nil {
			return false, err
		}
		if still++; since == nil || d.Changed(since, latest) {
			since, still = latest, 0
		}
		return still == stillLooks, nil
	})
	return latest, err
}

// Drain waits until the programs have dealt with the input that was sent.
func (d *Desktop) Drain(ctx context.Context) error {
	start, idle := time.Now(), 0
	return Await(ctx, "the programs to be idle", func() (bool, error) {
		if idle++; time.Since(start) < busyLimit && d.busy() {
			idle = 0
		}
		return idle > stillLooks, nil
	})
}

// Changed reports whether two pictures with the same bounds differ by more
// than a text caret at the given scale.
func Changed(a, b *image.RGBA, scale int) bool {
	var changed image.Rectangle
	width := a.Rect.Dx()
	for y := range a.Rect.Dy() {
		rowA, rowB := a.Pix[y*a.Stride:][:4*width], b.Pix[y*b.Stride:][:4*width]
		if bytes.Equal(rowA, rowB) {
			continue
		}
		for x := range width {
			if [4]byte(rowA[4*x:]) != [4]byte(rowB[4*x:]) {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if changed.Dx() > caretWidth*scale || changed.Dy() > caretHeight*scale {
			return true
		}
	}
	return false
}
