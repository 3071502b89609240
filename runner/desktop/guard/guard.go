// Package guard clicks only on what was seen. Deciding where to click takes
// time, in which a window can move, change or disappear under another.
package guard

import (
	"context"
	"fmt"
	"image"
	"time"

	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Display can be seen and clicked on. An [x11.Display] is one.
type Display interface {
	Capture() (*image.RGBA, error)
	Windows() (x11.Windows, error)
	Click(geom.ScreenPoint, x11.Button) error
}

// A Sight is a display at one moment. Nobody may change its pixels.
type Sight struct {
	Pixels *image.RGBA
	// Windows is nil if the display lists none.
	Windows x11.Windows
}

// Screen returns what an agent may see of s.
func (s Sight) Screen() *screen.Screen {
	if s.Windows == nil {
		return screen.FromImage(s.Pixels, nil)
	}
	return screen.FromImage(s.Pixels, s.Windows.Screen())
}

// A Click is what to do with the pointer.
type Click struct {
	Point  geom.ScreenPoint
	Button x11.Button
	Double bool
}

// A Decision returns the click to make on what it is shown, or nil for none.
type Decision func(Sight) (*Click, error)

// A Result says what [Act] did. Its times are summed over the looks.
type Result struct {
	Clicked bool
	// Looks is the number of decisions: 2 if the first went stale.
	Looks int
	// Sight is what the last decision was shown.
	Sight Sight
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
func Act(ctx context.Context, display Display, scale int, decide Decision) (Result, error) {
	const maxLooks = 2
	var r Result
	for {
		start := time.Now()
		sight, err := look(display)
		if r.Capture += time.Since(start); err != nil {
			return r, err
		}
		r.Sight, r.Looks = sight, r.Looks+1
		click, err := decide(sight)
		if click == nil || err != nil {
			return r, err
		}
		start = time.Now()
		reason, err := clickIfSame(ctx, display, scale, sight, *click)
		r.Act += time.Since(start)
		if reason == "" {
			r.Clicked = err == nil
			return r, err
		}
		if r.Looks == maxLooks {
			return r, &StaleError{reason}
		}
	}
}

// look lists the windows first, so that one which moves before its pixels are
// taken is found to have moved.
func look(display Display) (s Sight, err error) {
	if s.Windows, err = display.Windows(); err == nil {
		s.Pixels, err = display.Capture()
	}
	return s, err
}

// clickIfSame returns why it did not click, if the screen is the reason.
func clickIfSame(ctx context.Context, display Display, scale int, seen Sight, click Click) (reason string, err error) {
	if !click.Point.Pixel().In(seen.Pixels.Rect) {
		return "", fmt.Errorf("%v is outside the screen", click.Point)
	}
	pixels, err := display.Capture()
	if err != nil {
		return "", err
	}
	// The windows come last, as near to the click as can be.
	changed := repainted(seen, pixels, click.Point, scale)
	windows, err := display.Windows()
	if err != nil {
		return "", err
	}
	if reason := difference(seen.Windows, windows, click.Point, changed); reason != "" {
		return reason, nil
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	if err := display.Click(click.Point, click.Button); err != nil || !click.Double {
		return "", err
	}
	return "", display.Click(click.Point, click.Button)
}
