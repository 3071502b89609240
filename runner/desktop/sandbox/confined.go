package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/focusbench/focusbench/runner/desktop/internal/jail"
	"github.com/focusbench/focusbench/runner/desktop/internal/proc"
)

// A Confinement keeps a desktop's programs from the network and from all that is the user's.
type Confinement struct {
	// Programs are those that will be launched.
	Programs []string
	// Hidden are paths that stay out of sight even if they lie among the system's. So do
	// the user's home, the working folder and focusbench itself, which holds the built-in tasks.
	Hidden []string
}

// CheckConfinement starts an empty sandbox. If that fails, the error says how to mend it.
func CheckConfinement() error {
	if runtime.GOOS != "linux" {
		return ErrNotLinux
	}
	if _, err := exec.LookPath("bwrap"); err != nil {
		return errors.New("the sandbox needs bubblewrap 0.8 or later, which is not installed")
	}
	c, err := newConfined(Confinement{})
	if err != nil {
		return fmt.Errorf("%w; %s", err, remedyFor(err.Error(), readSetting))
	}
	return c.close()
}

func readSetting(name string) string {
	value, _ := os.ReadFile("/proc/sys/" + strings.ReplaceAll(name, ".", "/"))
	return strings.TrimSpace(string(value))
}

// remedyFor advises on bubblewrap's complaint, given a way to read the kernel's settings.
func remedyFor(complaint string, setting func(string) string) string {
	switch {
	case strings.Contains(complaint, "Unknown option"):
		return "install bubblewrap 0.8 or later"
	case setting("kernel.apparmor_restrict_unprivileged_userns") == "1":
		return "AppArmor keeps it from user namespaces: give bwrap a profile that allows them, " +
			"or run sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0"
	case setting("kernel.unprivileged_userns_clone") == "0":
		return "user namespaces are off: run sudo sysctl kernel.unprivileged_userns_clone=1"
	case setting("user.max_user_namespaces") == "0":
		return "user namespaces are off: run sudo sysctl user.max_user_namespaces=10000"
	}
	return "it needs user namespaces and a /proc of its own; in Docker, add --security-opt seccomp=unconfined " +
		"--security-opt apparmor=unconfined --security-opt systempaths=unconfined"
}

// confined is the [xPlace] of a desktop in a jail, X server and all.
type confined struct {
	jail   *jail.Jail
	server int
}

func newConfined(c Confinement) (place, error) {
	hidden := append([]string{"."}, c.Hidden...)
	for _, find := range []func() (string, error){os.Executable, os.UserHomeDir} {
		if path, err := find(); err == nil {
			hidden = append(hidden, path)
		}
	}
	started, err := jail.Start(jail.Options{Programs: c.Programs, Hidden: hidden, Attributes: unprivileged(0)})
	if err != nil {
		return nil, err
	}
	return &confined{jail: started}, nil
}

func (c *confined) folder() string           { return jail.Folder }
func (c *confined) reach(path string) string { return c.jail.Reach(path) }
func (c *confined) display() string          { return "0" }
func (c *confined) variables() []string      { return []string{"PATH=" + jail.Path} }
func (c *confined) user() int                { return jail.User }
func (c *confined) runs(int) bool            { return true }

func (c *confined) descends(pid, ancestor int) bool {
	return c.jail.Processes().Descends(pid, ancestor)
}

func (c *confined) launch(command jail.Command) (int, func() error, error) {
	command.Words = append([]string{jail.Resolve(command.Words[0])}, command.Words[1:]...)
	return c.jail.Launch(command)
}

func (c *confined) serve(ctx context.Context, server jail.Command) (string, error) {
	pid, wait, err := c.launch(server)
	if err != nil {
		return "", err
	}
	c.server = pid
	socket := c.reach("/tmp/.X11-unix/X" + c.display())
	return socket, follow("Xvfb", pid, wait).await(ctx, func() bool { return listens(socket) })
}

func (c *confined) busy() []string {
	return c.jail.Processes().Busy(func(pid int, _ proc.Status) bool { return pid != c.server })
}

func (c *confined) close() error {
	c.jail.Close()
	return nil
}
