package sandbox

import (
	"context"

	"github.com/focusbench/focusbench/runner/desktop/internal/jail"
)

// A place is where a desktop's programs run: among the user's own, or in a jail.
type place interface {
	// folder returns the desktop's folder, and reach how this process finds a path. Both are as programs know them.
	folder() string
	reach(path string) string
	// launch starts a program. wait returns when it ends.
	launch(jail.Command) (pid int, wait func() error, err error)
	// runs reports whether a process is one of the programs, and descends whether it is ancestor or comes from it.
	runs(pid int) bool
	descends(pid, ancestor int) bool
	// busy names the programs that are at work.
	busy() []string
	// close returns when the programs and the folder are gone.
	close() error
}

// An xPlace is a place whose programs use X and D-Bus.
type xPlace interface {
	place
	// display returns the number of the X display, and variables what only this place's programs need.
	display() string
	variables() []string
	// user returns the number under which the desktop's buses know this process.
	user() int
	// serve starts the X server, and returns the address of its socket once that answers.
	serve(ctx context.Context, server jail.Command) (socket string, err error)
}

func newPlace(options Options) (place, error) {
	switch {
	case options.Confine != nil:
		return newConfined(*options.Confine)
	case Bare:
		return newJob()
	}
	return newUnconfined()
}
