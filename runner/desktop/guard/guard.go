// Package guard clicks only on what was seen. Deciding where to click takes
// time, in which a window can move, change or disappear under another.
package guard

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/focusbench/focusbench/runner/desktop"
)

// A Display is the part of a [desktop.Display] and its abilities that [Act] uses.
type Display interface {
	Capture(context.Context) (*image.RGBA, error)
	Windows() (desktop.Windows, error)
	desktop.InputSender
}

// A Decider returns the click to make on what it is shown, or nil for none.
type Decider func(desktop.Observation) (*desktop.Click, error)

// A Result says what [Act] did. Its times are summed over the looks.
type Result struct {
	Clicked bool
	// Looks is the number of decisions: 2 if the first went stale.
	Looks int
	// Capture is the time to get pixels and windows for the decisions. Act is
	// the time to check that they still held, and to click.
	Capture, Act time.Duration
}

// A StaleError says that no click went out because the screen kept changing.
type StaleError struct{ Reason string }

func (e *StaleError) Error() string {
	return "clicked nothing, after looking twice: " + e.Reason + " between the capture and the click"
}

// Act captures the display, asks decide, and clicks if the window under the
// point is as it was. If not, it starts over once, then returns a [*StaleError].
// scale, the device pixels in a logical one, sizes the caret that may blink.
// The result is valid even with an error.
func Act(ctx context.Context, display Display, scale int, decide Decider) (Result, error) {
	const maxLooks = 2
	var r Result
	for {
		start := time.Now()
		seen, err := observe(ctx, display)
		r.Capture += time.Since(start)
		if err != nil {
			return r, err
		}
		r.Looks++
		click, err := decide(seen)
		if click == nil || err != nil {
			return r, err
		}
		start = time.Now()
		err = clickIfSame(ctx, display, scale, seen, *click)
		r.Act += time.Since(start)
		r.Clicked = err == nil
		if _, stale := errors.AsType[*StaleError](err); !stale || r.Looks == maxLooks {
			return r, err
		}
	}
}

// observe lists the windows first, so that one which moves before its pixels are
// taken is found to have moved.
func observe(ctx context.Context, display Display) (desktop.Observation, error) {
	windows, err := display.Windows()
	if err != nil {
		return desktop.Observation{}, err
	}
	pixels, err := display.Capture(ctx)
	return desktop.Observation{Pixels: pixels, Windows: windows}, err
}

// clickIfSame clicks, or returns a [*StaleError] if the window under the point is not as it was seen.
func clickIfSame(ctx context.Context, display Display, scale int, seen desktop.Observation, click desktop.Click) error {
	if !click.Point.Pixel().In(seen.Pixels.Rect) {
		return fmt.Errorf("%v is outside the screen", click.Point)
	}
	pixels, err := display.Capture(ctx)
	if err != nil {
		return err
	}
	changed := repainted(seen, pixels, click.Point, scale)
	// The windows come last, as near to the click as can be.
	windows, err := display.Windows()
	if err != nil {
		return err
	}
	if reason := difference(seen.Windows, windows, click.Point, changed); reason != "" {
		return &StaleError{Reason: reason}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return display.Send(click)
}
