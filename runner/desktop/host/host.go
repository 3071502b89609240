// Package host opens a display that is already running, such as the user's own.
//
// [Open] picks the back end for this machine's window system. [NewSession] wraps
// the display for a command that the user has typed on it: captures and clicks
// keep to the monitors, and off the terminal that shows the command.
package host

import (
	"errors"
	"os"
	"runtime"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/screenshot"
	"github.com/focusbench/focusbench/runner/desktop/internal/x11"
)

// Open connects to the display with the given name, such as ":1". The empty name
// stands for the display of the user's own session. Close it when done.
//
// An X display has every ability but reading widgets. Under Wayland, Windows and
// macOS a display has none, and can only be captured.
func Open(name string) (desktop.Display, error) {
	if name == "" {
		if display, ok := captureOnly(runtime.GOOS); ok {
			return display, nil
		}
		name = os.Getenv("DISPLAY")
	}
	if name == "" {
		return nil, errors.New("there is no display: DISPLAY is not set; run this in a terminal on your desktop")
	}
	display, err := x11.Open(name)
	if err != nil {
		return nil, err
	}
	return display, nil
}

// captureOnly returns the session's display if its window system is not X11.
func captureOnly(goos string) (screenshot.Display, bool) {
	kind := os.Getenv("XDG_SESSION_TYPE")
	switch {
	case goos == "windows":
		return screenshot.Windows, true
	case goos == "darwin":
		return screenshot.MacOS, true
	case kind == "wayland" || kind != "x11" && os.Getenv("WAYLAND_DISPLAY") != "":
		// DISPLAY may be set too, but it shows only some of the windows.
		return screenshot.Wayland, true
	}
	return "", false
}
