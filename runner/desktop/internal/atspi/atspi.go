// Package atspi reads the accessibility trees that applications publish over D-Bus.
package atspi

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
	"golang.org/x/sync/errgroup"

	"github.com/focusbench/focusbench/runner/desktop"
)

const (
	prefix = "org.a11y.atspi."
	// callTimeout is how long an application may take to answer before it counts as hung.
	callTimeout = 15 * time.Second
	// callsInFlight hides the bus's latency without flooding an application.
	callsInFlight = 16
)

// A Bus is a connection to one desktop's accessibility bus. It is safe for
// concurrent use.
type Bus struct {
	Address string

	conn  *dbus.Conn
	slots chan struct{}
	// own is set if all the applications on the bus are ours.
	own bool
}

// A Route leads to buses whose programs may have other paths and user numbers than this process.
type Route struct {
	// Reach returns the path by which this process finds a socket, and User is who the bus takes it for.
	Reach func(path string) string
	User  int
}

func (r Route) connect(address string) (*dbus.Conn, error) {
	const scheme = "unix:path="
	if rest, isPath := strings.CutPrefix(address, scheme); isPath {
		socket, _, _ := strings.Cut(rest, ",")
		address = scheme + r.Reach(socket)
	}
	return dbus.Connect(address, dbus.WithAuth(dbus.AuthExternal(strconv.Itoa(r.User))))
}

// Connect starts the accessibility bus of the session bus at address, and
// joins it. Call it before applications start.
func Connect(ctx context.Context, address string, route Route) (*Bus, error) {
	session, err := route.connect(address)
	if err != nil {
		return nil, fmt.Errorf("connecting to the session bus: %w", err)
	}
	defer session.Close()
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	launcher := session.Object("org.a11y.Bus", "/org/a11y/bus")
	if err := launcher.CallWithContext(ctx, "org.a11y.Bus.GetAddress", 0).Store(&address); err != nil {
		return nil, fmt.Errorf("starting the accessibility bus (is at-spi2-core installed?): %w", err)
	}
	return join(address, true, route.connect)
}

// Join joins somebody else's accessibility bus. Applications that are not
// wanted get no call from it.
func Join(address string) (*Bus, error) {
	return join(address, false, func(address string) (*dbus.Conn, error) { return dbus.Connect(address) })
}

func join(address string, own bool, connect func(string) (*dbus.Conn, error)) (*Bus, error) {
	conn, err := connect(address)
	if err != nil {
		return nil, fmt.Errorf("connecting to the accessibility bus: %w", err)
	}
	return &Bus{Address: address, conn: conn, slots: make(chan struct{}, callsInFlight), own: own}, nil
}

// Close ends the connection.
func (b *Bus) Close() { b.conn.Close() }

// Applications implements [desktop.WidgetReader]. On a bus of our own, an
// application that hangs is an error even if it is not wanted.
func (b *Bus) Applications(ctx context.Context, wanted func(pid int) bool) ([]desktop.Application, error) {
	var roots []object
	registry := object{prefix + "Registry", "/org/a11y/atspi/accessible/root"}
	if err := b.call(ctx, registry, prefix+"Accessible.GetChildren", &roots); err != nil {
		return nil, fmt.Errorf("listing accessible applications: %w", err)
	}
	apps := make([]desktop.Application, len(roots))
	group, ctx := errgroup.WithContext(ctx)
	for i, root := range roots {
		group.Go(func() (err error) {
			if apps[i], err = b.application(ctx, root, wanted); err != nil && !refused(err) {
				return fmt.Errorf("reading the accessibility tree of process %d: %w", apps[i].PID, err)
			}
			return nil
		})
	}
	return apps, group.Wait()
}

func (b *Bus) application(ctx context.Context, root object, wanted func(pid int) bool) (desktop.Application, error) {
	var app desktop.Application
	daemon := object{"org.freedesktop.DBus", "/org/freedesktop/DBus"}
	err := b.call(ctx, daemon, "org.freedesktop.DBus.GetConnectionUnixProcessID", &app.PID, root.Owner)
	if err != nil {
		return app, err
	}
	if wanted(app.PID) {
		app.Roots, err = b.children(ctx, root, nil)
	} else if b.own {
		err = b.property(ctx, root, "ChildCount", new(int))
	}
	return app, err
}

// An object is the address of a node.
type object struct {
	Owner string
	Path  dbus.ObjectPath
}

func (b *Bus) call(ctx context.Context, o object, method string, result any, args ...any) error {
	b.slots <- struct{}{}
	defer func() { <-b.slots }()
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	err := b.conn.Object(o.Owner, o.Path).CallWithContext(ctx, method, 0, args...).Store(result)
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("the program hangs: no answer in %v", callTimeout)
	}
	return err
}

func (b *Bus) property(ctx context.Context, o object, name string, result any) error {
	return b.call(ctx, o, "org.freedesktop.DBus.Properties.Get", result, prefix+"Accessible", name)
}

// refused reports whether err is an answer: the node has gone, or lacks what was asked for.
func refused(err error) bool {
	_, ok := errors.AsType[dbus.Error](err)
	return ok
}
