package desktoptest

import (
	"fmt"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Managers names the window managers that tests run under. Openbox unmaps the windows that it
// puts away. Mutter composites: it keeps them mapped, and lets applications draw shadows.
var Managers = []string{"openbox", "mutter"}

// Manage has one of [Managers] take over a new desktop, with more than one workspace.
// It [Need]s wmctrl and xdotool, with which a test can then play the user.
func Manage(t testing.TB, d *desktop.Desktop, manager string) {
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
	if err := d.Display.Move(geom.ScreenPoint{}); err != nil { // where it raises no tooltip
		t.Fatal(err)
	}
}

// Run formats a shell script, runs it on a desktop, and waits for the screen to settle.
func Run(t testing.TB, d *desktop.Desktop, format string, args ...any) {
	t.Helper()
	script := fmt.Sprintf(format, args...)
	p, err := d.Launch([]string{"sh", "-c", script})
	if err == nil {
		err = desktop.Await(t.Context(), script, func() (bool, error) { return p.Ended(), p.Err() })
	}
	if err == nil {
		_, err = d.Settle(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
}
