// Package host opens a display that is already running, such as the user's own.
//
// [Open] picks the back end for this machine's window system, and [Examine] says what that can do. [NewSession]
// wraps the display for a command that the user has typed on it: captures and clicks keep to the monitors, and
// off the terminal that shows the command.
package host

import (
	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/x11"
)

// Open connects to the X display with the given name, such as ":1". The empty name stands for the
// display of the user's own session, under any window system. Close it when done.
//
// Every display takes input and lists its windows and monitors, but under Wayland those lists need [InstallExtension].
func Open(name string) (desktop.Display, error) {
	if name == "" {
		return openOwn()
	}
	return opened(x11.Open(name))
}

// opened keeps a nil pointer from passing for a display.
func opened[D desktop.Display](display D, err error) (desktop.Display, error) {
	if err != nil {
		return nil, err
	}
	return display, nil
}

// An Ability is something that the user's display can do or, if Obstacle is set, cannot.
type Ability struct {
	Name     string
	Obstacle error
}

// Examine says what the user's own display can do, and asks them nothing. system is empty if there is no display to be had.
func Examine() (system string, abilities []Ability) {
	display, err := Open("")
	if err != nil {
		return "", []Ability{{"capture", err}}
	}
	s := NewSession(display)
	defer s.Close()
	var proviso string
	if _, asks := display.(desktop.InputOpener); asks {
		proviso = ", if you allow it when the desktop asks"
	}
	return display.System(), []Ability{{"capture" + proviso, nil}, {"input" + proviso, s.CheckInput()}, {"the window list", s.CheckWindows()}}
}
