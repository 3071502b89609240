package sandbox

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/jail"
)

// A Process is a program that was launched on a desktop.
type Process struct {
	// PID is as the desktop's own windows give it.
	PID int

	name string
	done chan struct{}
	err  error
}

// homePrefix finds "~/" at the start of an argument, or after "=" or "file://".
var homePrefix = regexp.MustCompile(`(^|=|file://)~/`)

// Launch starts a program with its arguments, and with any further NAME=VALUE
// variables. It starts in the home folder, for which "~/" stands at the start
// of an argument, or after "=" or "file://". No shell is involved. Chromium is
// given the flags that keep it offline and accessible.
func (d *Desktop) Launch(words []string, variables ...string) (*Process, error) {
	name := filepath.Base(words[0])
	c := d.command(slices.Concat(words[:1], d.flagsFor(name), d.expandHome(words[1:]))...)
	c.Variables = append(c.Variables, d.expandHome(variables)...)
	pid, wait, err := d.place.launch(c)
	if err != nil {
		return nil, err
	}
	return follow(name, pid, func() error { return d.withLog(wait(), c) }), nil
}

// follow returns the process that ends when wait returns.
func follow(name string, pid int, wait func() error) *Process {
	p := &Process{name: name, PID: pid, done: make(chan struct{})}
	go func() {
		defer close(p.done)
		if err := wait(); err != nil {
			p.err = fmt.Errorf("%s ended with %w", name, err)
		}
	}()
	return p
}

func (d *Desktop) expandHome(words []string) []string {
	expanded := make([]string, len(words))
	for i, word := range words {
		expanded[i] = homePrefix.ReplaceAllString(word, "${1}"+strings.ReplaceAll(d.Home(), "$", "$$")+string(filepath.Separator))
	}
	return expanded
}

// Ended reports whether the process has ended. One that hands its work to an
// earlier instance ends at once, without an error.
func (p *Process) Ended() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// Err returns why the process failed, or nil if it runs or ended well.
func (p *Process) Err() error {
	if !p.Ended() {
		return nil
	}
	return p.err
}

// await waits until the process is ready or has failed.
func (p *Process) await(ctx context.Context, ready func() bool) error {
	return desktop.Await(ctx, p.name+" to start", func() (bool, error) { return ready(), p.Err() })
}

// Descends reports whether one of the desktop's processes is ancestor or a descendant of it.
func (d *Desktop) Descends(pid, ancestor int) bool {
	return d.place.descends(pid, ancestor)
}

func (d *Desktop) command(words ...string) jail.Command {
	return jail.Command{Words: words, Variables: d.environment(), Dir: d.Home(), Log: d.path("run/" + rand.Text() + ".log")}
}

// withLog adds the end of what a command printed to its failure, which may be nil.
func (d *Desktop) withLog(failure error, c jail.Command) error {
	const most = 300
	if failure == nil {
		return nil
	}
	text, _ := readPlain(d.folder, "run/"+filepath.Base(c.Log))
	if text = bytes.TrimSpace(text); len(text) == 0 {
		return failure
	}
	return fmt.Errorf("%w, after printing %q", failure, text[max(0, len(text)-most):])
}
