// Package screenshot is a [desktop.Display] that can only be captured, for Wayland, Windows and macOS.
//
// It is not for X11, where its library would put the picture in shared memory that any user can read.
package screenshot

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"time"

	"github.com/jezek/xgb"
	"github.com/kbinani/screenshot"
)

// portalPatience is how long the user has to allow a screenshot.
const portalPatience = time.Minute

// A Display is the user's display under the window system that it names.
type Display string

// The window systems.
const (
	Wayland Display = "Wayland"
	Windows Display = "Windows"
	MacOS   Display = "macOS"
)

// System implements [desktop.Display].
func (d Display) System() string { return string(d) }

// Close implements [desktop.Display]. Nothing stays open between captures.
func (Display) Close() {}

// Capture implements [desktop.Display].
func (d Display) Capture(ctx context.Context) (*image.RGBA, error) {
	late := fmt.Errorf("the desktop gave no screenshot in %v", portalPatience)
	ctx, cancel := context.WithTimeoutCause(ctx, portalPatience, late)
	defer cancel()
	var img *image.RGBA
	done := make(chan error, 1)
	// The library waits for ever on a desktop that does not answer.
	go func() {
		var err error
		img, err = d.captureMonitors()
		done <- err
	}()
	select {
	case err := <-done:
		if err != nil {
			return nil, fmt.Errorf("capturing the screen on %s: %w", d, err)
		}
		return img, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

func (d Display) captureMonitors() (*image.RGBA, error) {
	xgb.Logger.SetOutput(io.Discard)
	var all image.Rectangle
	for i := range screenshot.NumActiveDisplays() {
		all = all.Union(screenshot.GetDisplayBounds(i))
	}
	switch {
	case all.Empty() && d == MacOS:
		return nil, errors.New("no monitor was found; capture needs a focusbench built with CGO_ENABLED=1")
	case all.Empty() && d == Wayland:
		return nil, errors.New("no monitor was found; their sizes come from Xwayland, so DISPLAY must be set")
	case all.Empty():
		return nil, errors.New("no monitor was found")
	case d == Wayland:
		// Only this variable makes the library ask the desktop portal, whose picture starts at (0,0).
		if err := os.Setenv("XDG_SESSION_TYPE", "wayland"); err != nil {
			return nil, err
		}
		all = all.Sub(all.Min)
	}
	return screenshot.CaptureRect(all)
}
