package sandbox

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"

	"github.com/focusbench/focusbench/runner/desktop"
)

// nobody is the user and group that a desktop has when focusbench runs as root.
const nobody = 65534

// A Process is a program that was launched on a desktop.
type Process struct {
	name string
	pid  int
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
	p := &Process{name: filepath.Base(words[0]), done: make(chan struct{})}
	cmd := d.command(d.leader.Process.Pid, words[0], append(d.flagsFor(p.name), d.expandHome(words[1:])...)...)
	cmd.Env = append(cmd.Env, d.expandHome(variables)...)
	log, err := d.startLogged(cmd)
	if err != nil {
		return nil, err
	}
	p.pid = cmd.Process.Pid
	go func() {
		defer close(p.done)
		if err := cmd.Wait(); err != nil {
			p.err = fmt.Errorf("%s ended with %w%s", p.name, err, d.logTail(log))
		}
	}()
	return p, nil
}

func (d *Desktop) expandHome(words []string) []string {
	expanded := make([]string, len(words))
	for i, word := range words {
		expanded[i] = homePrefix.ReplaceAllString(word, "${1}"+d.Home()+"/")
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

// Owns reports whether pid is the process or a descendant of it.
func (p *Process) Owns(pid int) bool { return desktop.Descends(pid, p.pid) }

func (d *Desktop) command(group int, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = d.Home()
	cmd.Env = d.environment()
	cmd.SysProcAttr = unprivileged(group)
	return cmd
}

// startLogged starts cmd, and returns the name of the file that takes its output.
func (d *Desktop) startLogged(cmd *exec.Cmd) (string, error) {
	name := "run/" + rand.Text() + ".log"
	log, err := d.folder.Create(name)
	if err != nil {
		return "", err
	}
	defer log.Close()
	cmd.Stdout = log
	cmd.Stderr = log
	return name, cmd.Start()
}

// logTail returns the end of a log, to follow an error message.
func (d *Desktop) logTail(log string) string {
	const most = 300
	text, _ := d.folder.ReadFile(log)
	if text = bytes.TrimSpace(text); len(text) == 0 {
		return ""
	}
	return fmt.Sprintf(", after printing %q", text[max(0, len(text)-most):])
}
