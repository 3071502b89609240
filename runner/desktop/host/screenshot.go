package host

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"runtime"
	"time"

	"github.com/jezek/xgb"
	"github.com/kbinani/screenshot"
)

// portalPatience is how long the user has to allow a screenshot.
const portalPatience = time.Minute

// Screenshot captures all monitors on Wayland, Windows or macOS. The picture
// starts at the top left of the box that covers them.
func Screenshot(ctx context.Context) (*image.RGBA, error) {
	other := system(runtime.GOOS)
	if other == "" {
		// There the library would put the picture in shared memory that any user can read.
		return nil, errors.New("under X11, the screen is captured through a Display")
	}
	ctx, cancel := context.WithTimeoutCause(ctx, portalPatience, fmt.Errorf("the desktop gave no screenshot in %v", portalPatience))
	defer cancel()
	var img *image.RGBA
	done := make(chan error, 1)
	// The library waits for ever on a desktop that does not answer.
	go func() {
		var err error
		img, err = captureMonitors(other)
		done <- err
	}()
	select {
	case err := <-done:
		if err != nil {
			return nil, fmt.Errorf("capturing the screen on %s: %w", other, err)
		}
		return img, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

func captureMonitors(system string) (*image.RGBA, error) {
	xgb.Logger.SetOutput(io.Discard)
	var all image.Rectangle
	for i := range screenshot.NumActiveDisplays() {
		all = all.Union(screenshot.GetDisplayBounds(i))
	}
	switch {
	case all.Empty() && system == "macOS":
		return nil, errors.New("no monitor was found; capture needs a focusbench built with CGO_ENABLED=1")
	case all.Empty() && system == "Wayland":
		return nil, errors.New("no monitor was found; their sizes come from Xwayland, so DISPLAY must be set")
	case all.Empty():
		return nil, errors.New("no monitor was found")
	case system == "Wayland":
		// Only this variable makes the library ask the desktop portal, whose picture starts at (0,0).
		if err := os.Setenv("XDG_SESSION_TYPE", "wayland"); err != nil {
			return nil, err
		}
		all = all.Sub(all.Min)
	}
	return screenshot.CaptureRect(all)
}
