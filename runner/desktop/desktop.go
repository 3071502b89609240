// Package desktop runs private Linux desktops: Xvfb, Openbox, D-Bus and AT-SPI.
//
// [Start] a desktop, [Desktop.Launch] programs on it, drive it through its
// Display, and [Desktop.Close] it. A desktop has its own home folder, X
// authority and environment, never runs as root and never touches the user's
// display. Any number can run at once, and none outlives the process that
// started it. It is not a sandbox: programs keep their user's other rights.
//
// Only [Options.Borrow] puts a desktop's programs on a display that others use.
package desktop

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/focusbench/focusbench/runner/desktop/atspi"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Options says how a desktop looks. Those before Monitors are required, except Dark.
type Options struct {
	// Size is in device pixels, of which Scale make one logical pixel.
	Size       geom.Size
	Scale      int
	Dark       bool
	Background color.RGBA
	FontFamily string
	FontPoints int
	// Frames names an Openbox theme.
	Frames string
	// Monitors divides the screen, and Primary is one of them or empty.
	Monitors []geom.ScreenBox
	Primary  geom.ScreenBox
	// Home is copied into the home folder.
	Home fs.FS
	// Borrow names a running X display, such as ":1", to use in place of Xvfb. It
	// keeps its own size, background, monitors and window manager.
	Borrow string
}

// A Desktop is a running private desktop.
type Desktop struct {
	Display *x11.Display

	accessibility *atspi.Bus
	// visited is the accessibility bus that a borrowed display announces, if any.
	// Qt 5 joins it whatever its environment says.
	visited *atspi.Bus
	options Options
	keeper  *keeper
	folder  *os.Root
	// leader is Xvfb, or its stand-in on a borrowed display. It leads the process
	// group of all the desktop's programs, and is reaped last so that no other
	// group can take that number.
	leader *exec.Cmd
}

// Check returns an error unless this machine can run a desktop and the given
// programs. It names all that are missing.
func Check(programs ...string) error {
	if runtime.GOOS != "linux" {
		return errors.New("a private desktop needs Linux")
	}
	var missing []string
	for _, program := range append([]string{"Xvfb", "openbox", "dbus-daemon"}, programs...) {
		if _, err := exec.LookPath(program); err != nil {
			missing = append(missing, program)
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("not installed: %s; focusbench doctor shows how to get the programs it uses", strings.Join(missing, ", "))
	}
	return nil
}

// Start returns an empty desktop. ctx limits only the start.
func Start(ctx context.Context, options Options) (*Desktop, error) {
	if err := Check(); err != nil {
		return nil, err
	}
	keeper, err := startKeeper()
	if err != nil {
		return nil, fmt.Errorf("starting a desktop: %w", err)
	}
	d := &Desktop{options: options, keeper: keeper}
	connect := d.startServer
	if d.Borrowed() {
		connect = d.borrow
	}
	for _, step := range []func(context.Context) error{d.furnish, connect, d.startSession} {
		if err := step(ctx); err != nil {
			return nil, errors.Join(fmt.Errorf("starting a desktop: %w", err), d.Close())
		}
	}
	return d, nil
}

// Home returns the path of the home folder, /tmp/desk-N/home.
func (d *Desktop) Home() string { return d.path("home") }

// HomeFiles returns the home folder as it is now. No path or link leads out of the desktop's own files.
func (d *Desktop) HomeFiles() (fs.FS, error) { return fs.Sub(d.folder.FS(), "home") }

func (d *Desktop) path(name string) string { return filepath.Join(d.keeper.folder, name) }

// Applications reads the accessibility trees of the desktop's programs whose processes are wanted.
func (d *Desktop) Applications(ctx context.Context, wanted func(pid int) bool) ([]atspi.Application, error) {
	apps, err := d.accessibility.Applications(ctx, wanted)
	if err != nil || d.visited == nil {
		return apps, err
	}
	more, err := d.visited.Applications(ctx, func(pid int) bool { return d.runs(pid) && wanted(pid) })
	return append(apps, more...), err
}

// Close ends every program and removes the desktop's files. Call it once.
func (d *Desktop) Close() error {
	if d.accessibility != nil {
		if d.Borrowed() {
			d.Display.ForgetAccessibilityBus(d.accessibility.Address)
		}
		d.accessibility.Close()
	}
	if d.visited != nil {
		d.visited.Close()
	}
	if d.Display != nil {
		d.Display.Close()
	}
	if d.folder != nil {
		d.folder.Close()
	}
	err := d.keeper.release()
	if d.leader != nil {
		_ = d.leader.Process.Kill() // in case somebody killed the keeper
		_ = d.leader.Wait()
	}
	return err
}

// startServer starts Xvfb with no socket file and no shared memory, so that
// killing it leaves nothing behind.
func (d *Desktop) startServer(context.Context) error {
	cookie := x11.NewCookie()
	if err := d.write("run/Xauthority", cookie.Authority(d.keeper.display), 0o600); err != nil {
		return err
	}
	ready, announce, err := os.Pipe()
	if err != nil {
		return err
	}
	defer ready.Close()
	server := d.command(0, "Xvfb", ":"+d.keeper.display, "-displayfd", "3", "-auth", d.path("run/Xauthority"),
		"-screen", "0", d.options.Size.String()+"x24", "-dpi", "96", "-noreset", "-s", "0", "-r",
		"-nolisten", "tcp", "-nolisten", "unix", "-extension", "MIT-SHM", "-extension", "GLX")
	server.ExtraFiles = []*os.File{announce}
	log, err := d.startLogged(server)
	announce.Close()
	if err != nil {
		return err
	}
	d.leader = server
	if err := errors.Join(d.keeper.watch(server.Process.Pid), ready.SetReadDeadline(time.Now().Add(Patience))); err != nil {
		return err
	}
	if _, err := fmt.Fscanln(ready, new(int)); err != nil {
		return fmt.Errorf("the X server did not start%s", d.lastWords(log))
	}
	socket, err := net.Dial("unix", "@/tmp/.X11-unix/X"+d.keeper.display)
	if err != nil {
		return err
	}
	if d.Display, err = x11.Connect(socket, cookie); err != nil {
		return err
	}
	if len(d.options.Monitors) > 0 {
		err = d.Display.SetMonitors(d.options.Monitors, d.options.Primary)
	}
	return errors.Join(err, d.Display.SetBackground(d.options.Background))
}

func (d *Desktop) startSession(ctx context.Context) error {
	daemon := []string{"dbus-daemon", "--nofork", "--config-file=" + d.path("run/bus.conf")}
	if d.visited != nil {
		// Given a display, the accessibility bus would announce itself there in place of the user's.
		daemon = append([]string{"env", "-u", "DISPLAY"}, daemon...)
	}
	bus, err := d.Launch(daemon)
	if err != nil {
		return err
	}
	var manager *Process
	if !d.Display.Managed() {
		if manager, err = d.Launch([]string{"openbox", "--sm-disable", "--startup", "touch " + d.path("run/managed")}); err != nil {
			return err
		}
	}
	if err := bus.await(ctx, func() bool { return listens(d.path("run/bus")) }); err != nil {
		return err
	}
	if d.accessibility, err = atspi.Connect(ctx, "unix:path="+d.path("run/bus")); err != nil || manager == nil {
		return err
	}
	return manager.await(ctx, func() bool {
		_, err := d.folder.Stat("run/managed")
		return err == nil
	})
}

// listens reports whether a socket takes connections. Its file appears earlier.
func listens(socket string) bool {
	conn, err := net.Dial("unix", socket)
	return err == nil && conn.Close() == nil
}
