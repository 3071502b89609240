//go:build !windows && !darwin

package host

import (
	"errors"
	"os"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/portal"
)

func openOwn() (desktop.Display, error) {
	if isWayland() {
		return portal.Open()
	}
	if name := os.Getenv("DISPLAY"); name != "" {
		return Open(name)
	}
	return nil, errors.New("there is no display: DISPLAY is not set; run this in a terminal on your desktop")
}

// isWayland does not go by DISPLAY, which may be set too, and then shows only some of the windows.
func isWayland() bool {
	kind := os.Getenv("XDG_SESSION_TYPE")
	return kind == "wayland" || kind != "x11" && os.Getenv("WAYLAND_DISPLAY") != ""
}
