package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"sync"
	"time"

	"github.com/spf13/pflag"

	"github.com/focusbench/focusbench/runner/desktop/host"
)

// displayFlags say how a command sees the user's own display.
type displayFlags struct {
	delay        time.Duration
	showTerminal bool
}

func (f *displayFlags) register(flags *pflag.FlagSet, delay time.Duration) {
	flags.DurationVar(&f.delay, "delay", delay,
		"wait this long before the capture, such as 3s, to raise a window or open a menu")
	flags.BoolVar(&f.showTerminal, "show-terminal", false, "do not blank out the window that focusbench runs in")
}

// open connects to the user's display. Close the session when done.
func (f displayFlags) open() (*host.Session, error) {
	if f.delay < 0 {
		return nil, errors.New("--delay cannot be negative")
	}
	display, err := host.Open("")
	if err != nil {
		return nil, err
	}
	return host.NewSession(display), nil
}

// ready waits out the delay, and blanks out the terminal unless the flags say not to. It tells the user what the display lacks.
func (f displayFlags) ready(ctx context.Context, session *host.Session, stderr io.Writer) (err error) {
	unlisted := session.CheckWindows()
	if unlisted != nil {
		say(stderr, "note: %v. Until then, modes that need the list use the whole screen.", unlisted)
	}
	found := false
	if !f.showTerminal {
		if found, err = session.HideTerminal(); err != nil { // now, while it has the focus
			return err
		}
	}
	if err := f.wait(ctx); err != nil || f.showTerminal {
		return err
	}
	if unlisted != nil {
		found, err = markTerminal(ctx, session)
	}
	if !found && err == nil {
		say(stderr, "note: found no terminal to blank out; if one shows your command, use --delay and put it away")
	}
	return err
}

// controllingTerminal is nil if the process has none. It stays open, since a session may write to it at any capture.
var controllingTerminal = sync.OnceValue(func() *os.File {
	terminal, _ := os.OpenFile("/dev/tty", os.O_WRONLY, 0)
	return terminal
})

func markTerminal(ctx context.Context, session *host.Session) (bool, error) {
	if controllingTerminal() == nil {
		return false, nil
	}
	return session.MarkTerminal(ctx, controllingTerminal())
}

func (f displayFlags) wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return errors.New("interrupted")
	case <-time.After(f.delay):
		return nil
	}
}
