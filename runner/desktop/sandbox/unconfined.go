package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/jail"
	"github.com/focusbench/focusbench/runner/desktop/internal/proc"
	"github.com/focusbench/focusbench/runner/desktop/internal/x11"
)

// unconfined is the [xPlace] of a desktop whose programs keep their user's rights.
type unconfined struct {
	cleaner *cleaner
	// leader is Xvfb, or its stand-in on a borrowed display. It leads the process
	// group of all the desktop's programs, and is reaped last so that no other
	// group can take that number.
	leader *exec.Cmd
}

func newUnconfined() (place, error) {
	cleaner, err := startCleaner()
	if err != nil {
		return nil, err
	}
	return &unconfined{cleaner: cleaner}, nil
}

func (u *unconfined) folder() string           { return u.cleaner.folder }
func (u *unconfined) reach(path string) string { return path }
func (u *unconfined) display() string          { return u.cleaner.display }
func (u *unconfined) user() int                { return os.Geteuid() }

func (u *unconfined) descends(pid, ancestor int) bool { return proc.Descends(pid, ancestor) }

func (u *unconfined) variables() []string {
	return []string{u.cleaner.mark, "PATH=" + os.Getenv("PATH")}
}

// serve gives Xvfb no socket file, so that killing it leaves nothing behind.
func (u *unconfined) serve(_ context.Context, server jail.Command) (string, error) {
	ready, announce, err := os.Pipe()
	if err != nil {
		return "", err
	}
	defer ready.Close()
	server.Words = append(server.Words, "-displayfd", "3", "-nolisten", "unix")
	err = u.lead(server, announce)
	announce.Close()
	if err != nil {
		return "", err
	}
	if err := ready.SetReadDeadline(time.Now().Add(desktop.Patience)); err != nil {
		return "", err
	}
	_, err = fmt.Fscanln(ready, new(int))
	return x11.AbstractSocket(u.display()), err
}

// lead starts the leader of the desktop's process group.
func (u *unconfined) lead(c jail.Command, files ...*os.File) error {
	leader, err := start(c, 0, files)
	if err != nil {
		return err
	}
	u.leader = leader
	return u.cleaner.watch(leader.Process.Pid)
}

func (u *unconfined) launch(c jail.Command) (int, func() error, error) {
	cmd, err := start(c, u.leader.Process.Pid, nil)
	if err != nil {
		return 0, nil, err
	}
	return cmd.Process.Pid, cmd.Wait, nil
}

func start(c jail.Command, group int, files []*os.File) (*exec.Cmd, error) {
	log, err := os.OpenFile(c.Log, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd := exec.Command(c.Words[0], c.Words[1:]...)
	cmd.Dir = c.Dir
	cmd.Env = c.Variables
	cmd.Stdout = log
	cmd.Stderr = log
	cmd.ExtraFiles = files
	cmd.SysProcAttr = unprivileged(group)
	return cmd, cmd.Start()
}

func (u *unconfined) busy() []string {
	group := u.leader.Process.Pid
	return proc.Host.Busy(func(pid int, s proc.Status) bool { return s.Group == group && pid != group })
}

func (u *unconfined) runs(pid int) bool {
	return proc.Host.StatusOf(pid).Group == u.leader.Process.Pid || proc.Host.HasVariable(pid, u.cleaner.mark)
}

func (u *unconfined) close() error {
	err := u.cleaner.release()
	if u.leader != nil {
		_ = u.leader.Process.Kill() // in case somebody killed the cleaner
		_ = u.leader.Wait()
	}
	return err
}
