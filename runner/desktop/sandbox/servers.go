package sandbox

import (
	"context"
	"fmt"
	"net"

	"github.com/focusbench/focusbench/runner/desktop/internal/atspi"
	"github.com/focusbench/focusbench/runner/desktop/internal/x11"
)

// startServer starts Xvfb, with no shared memory to leave behind.
func (d *Desktop) startServer(ctx context.Context) error {
	cookie := x11.NewCookie()
	if err := d.write("run/Xauthority", cookie.Authority(d.onX().display()), 0o600); err != nil {
		return err
	}
	server := d.command("Xvfb", ":"+d.onX().display(), "-auth", d.path("run/Xauthority"),
		"-screen", "0", d.options.Size.String()+"x24", "-dpi", "96", "-noreset", "-s", "0", "-r",
		"-nolisten", "tcp", "-extension", "MIT-SHM", "-extension", "GLX")
	socket, err := d.onX().serve(ctx, server)
	if err != nil {
		return d.withLog(fmt.Errorf("the X server did not start: %w", err), server)
	}
	if d.x, err = x11.Connect(ctx, socket, cookie); err != nil {
		return err
	}
	if len(d.options.Monitors) > 0 {
		if err := d.x.SetMonitors(d.options.Monitors, d.options.Primary); err != nil {
			return err
		}
	}
	return d.paintRoot()
}

// startSession starts the buses, and a window manager unless the display has one.
func (d *Desktop) startSession(ctx context.Context) error {
	daemon := []string{"dbus-daemon", "--nofork", "--config-file=" + d.path("run/bus.conf")}
	if d.usersBus != nil {
		// Given a display, the accessibility bus would announce itself there in place of the user's.
		daemon = append([]string{"env", "-u", "DISPLAY"}, daemon...)
	}
	bus, err := d.Launch(daemon)
	if err != nil {
		return err
	}
	var manager *Process
	if !d.x.Managed() {
		manager, err = d.Launch([]string{"openbox", "--sm-disable", "--startup", "touch " + d.path("run/managed")})
		if err != nil {
			return err
		}
	}
	if err := bus.await(ctx, func() bool { return listens(d.place.reach(d.path("run/bus"))) }); err != nil {
		return err
	}
	route := atspi.Route{Reach: d.place.reach, User: d.onX().user()}
	if d.accessibility, err = atspi.Connect(ctx, "unix:path="+d.path("run/bus"), route); err != nil {
		return err
	}
	if manager == nil {
		return nil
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
