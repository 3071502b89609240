package desktoptest

import (
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
)

// Managers names the window managers that tests run under. Openbox unmaps the windows that it
// puts away. Mutter composites: it keeps them mapped, and lets applications draw shadows.
var Managers = []string{"openbox", "mutter"}

// Manage has one of [Managers] take over a new desktop, with more than one workspace.
// It [Need]s wmctrl and xdotool, with which a test can then play the user.
func Manage(t testing.TB, d *sandbox.Desktop, manager string) {
	t.Helper()
	Need(t, manager, "wmctrl", "xdotool")
	if manager == "mutter" {
		// Not --replace: Openbox, on its way out, would delete the hints that mutter has announced.
		Run(t, d, `openbox --exit; while wmctrl -m; do sleep 0.05; done
			mutter --x11 --sm-disable &
			until wmctrl -m | grep -qi mutter; do kill -0 $! || exit; sleep 0.05; done`)
	} else {
		Run(t, d, "wmctrl -n 2")
	}
	check(t, d.Display.Send(desktop.Move{})) // to the corner, where it raises no tooltip
}
