package cli

import (
	"context"
	"errors"
	"io"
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

// hideTerminal blanks out the terminal unless the flags say not to, and tells the user if it finds none.
func (f displayFlags) hideTerminal(session *host.Session, stderr io.Writer) error {
	if f.showTerminal {
		return nil
	}
	found, err := session.HideTerminal()
	if err != nil {
		return err
	}
	if !found {
		say(stderr, "note: found no terminal to blank out; if one shows your command, use --delay and put it away")
	}
	return nil
}

func (f displayFlags) wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return errors.New("interrupted")
	case <-time.After(f.delay):
		return nil
	}
}
