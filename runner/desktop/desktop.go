// Package desktop runs private Linux desktops: Xvfb, Openbox, D-Bus and AT-SPI.
//
// [Start] a desktop, [Desktop.Launch] programs on it, drive it through its
// Display, and [Desktop.Close] it. A desktop has its own home folder, X
// authority and environment, never runs as root and never touches the user's
// display. Any number can run at once, and none outlives the process that
// started it. It is not a sandbox: programs keep their user's other rights.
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

// Options says how a desktop looks. All but Dark and Home are required.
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
	// Home is copied into the home folder.
	Home fs.FS
}

// A Desktop is a running private desktop.
type Desktop struct {
	Display       *x11.Display
	Accessibility *atspi.Bus

	options Options
	keeper  *keeper
	folder  *os.Root
	// server is Xvfb. It leads the process group of all the desktop's programs,
	// and is reaped last so that no other group can take that number.
	server *exec.Cmd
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
	for _, step := range []func(context.Context) error{d.furnish, d.startServer, d.startSession} {
		if err := step(ctx); err != nil {
			return nil, errors.Join(fmt.Errorf("starting a desktop: %w", err), d.Close())
		}
	}
	return d, nil
}

// Home returns the path of the home folder, /tmp/desk-N/home.
func (d *Desktop) Home() string { return d.path("home") }

func (d *Desktop) path(name string) string { return filepath.Join(d.keeper.folder, name) }

// Close ends every program and removes the desktop's files. Call it once.
func (d *Desktop) Close() error {
	if d.Accessibility != nil {
		d.Accessibility.Close()
	}
	if d.Display != nil {
		d.Display.Close()
	}
	if d.folder != nil {
		d.folder.Close()
	}
	err := d.keeper.release()
	if d.server != nil {
		_ = d.server.Process.Kill() // in case somebody killed the keeper
		_ = d.server.Wait()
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
	d.server = server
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
	return d.Display.SetBackground(d.options.Background)
}

func (d *Desktop) startSession(ctx context.Context) error {
	bus, err := d.Launch([]string{"dbus-daemon", "--nofork", "--config-file=" + d.path("run/bus.conf")})
	if err != nil {
		return err
	}
	manager, err := d.Launch([]string{"openbox", "--sm-disable", "--startup", "touch " + d.path("run/managed")})
	if err != nil {
		return err
	}
	if err := bus.await(ctx, func() bool { return listens(d.path("run/bus")) }); err != nil {
		return err
	}
	if d.Accessibility, err = atspi.Connect(ctx, "unix:path="+d.path("run/bus")); err != nil {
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
