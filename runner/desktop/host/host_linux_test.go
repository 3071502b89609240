package host

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/godbus/dbus/v5"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/screenshot"
	"github.com/focusbench/focusbench/runner/desktop/internal/x11"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve starts a server for the length of the test, and returns the first line that it prints.
func serve(t *testing.T, program string, args ...string) string {
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	output, err := cmd.StdoutPipe()
	check(t, errors.Join(err, cmd.Start()))
	t.Cleanup(func() { _ = cmd.Wait() })
	line, err := bufio.NewReader(output).ReadString('\n')
	check(t, err)
	return strings.TrimSpace(line)
}

// startDisplay points DISPLAY at an X server like a user's, with a socket file
// and shared memory. Its primary monitor is lower, smaller and on the right.
func startDisplay(t *testing.T) {
	desktoptest.Need(t, "xrandr", "xsetroot")
	authority := filepath.Join(t.TempDir(), "authority")
	check(t, os.WriteFile(authority, x11.NewCookie().Authority(""), 0o600))
	t.Setenv("XAUTHORITY", authority)
	t.Setenv("XDG_SESSION_TYPE", "x11")
	t.Setenv("DISPLAY", ":"+serve(t, "Xvfb", "-displayfd", "1", "-auth", authority,
		"-screen", "0", "700x300x24", "-noreset", "-nolisten", "tcp"))
	check(t, exec.Command("sh", "-ec", `xrandr --setmonitor L 400/100x300/80+0+0 screen
		xrandr --setmonitor '*R' 300/80x200/50+400+70 none
		xsetroot -mod 13 11 -fg red -bg blue`).Run())
}

func open(t *testing.T) desktop.Display {
	t.Helper()
	display, err := Open("")
	check(t, err)
	t.Cleanup(display.Close)
	return display
}

func TestCaptureIsInRootCoordinates(t *testing.T) {
	startDisplay(t)
	d := open(t)
	if monitors := NewSession(d).monitors; monitors[0] != image.Rect(400, 70, 700, 270) {
		t.Fatalf("the monitors are %v", monitors)
	}
	root, err := d.Capture(t.Context())
	check(t, err)
	// Windows and macOS take this path, where the left monitor's origin is negative.
	united, err := screenshot.Windows.Capture(t.Context())
	check(t, err)
	if !bytes.Equal(united.Pix, root.Pix) {
		t.Error("the library's picture is not the root window's")
	}

	t.Setenv("XAUTHORITY", filepath.Join(t.TempDir(), "none"))
	if _, err := Open(""); err == nil || !strings.Contains(err.Error(), "XAUTHORITY") {
		t.Errorf("without the cookie: got %v", err)
	}
}

// A portal answers screenshot requests with a file.
type portal struct {
	bus  *dbus.Conn
	file string
}

func (p portal) Screenshot(caller dbus.Sender, _ string, _ map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	const request = dbus.ObjectPath("/request")
	// The caller starts to listen only after this returns, so the answer is repeated until the file is taken.
	go desktop.Await(context.Background(), "the caller", func() (bool, error) { //nolint:errcheck // the caller's test fails
		body := []any{uint32(0), map[string]dbus.Variant{"uri": dbus.MakeVariant("file://" + p.file)}}
		p.bus.Send(&dbus.Message{Type: dbus.TypeSignal, Body: body, Headers: map[dbus.HeaderField]dbus.Variant{
			dbus.FieldPath:      dbus.MakeVariant(request),
			dbus.FieldInterface: dbus.MakeVariant("org.freedesktop.portal.Request"),
			dbus.FieldMember:    dbus.MakeVariant("Response"), dbus.FieldDestination: dbus.MakeVariant(string(caller)),
			dbus.FieldSignature: dbus.MakeVariant(dbus.SignatureOf(body...)),
		}}, nil)
		_, err := os.Stat(p.file)
		return false, err
	})
	return request, nil
}

func TestWaylandIsCapturedThroughThePortal(t *testing.T) {
	startDisplay(t)
	dir := t.TempDir()
	address := serve(t, "dbus-daemon", "--session", "--nofork", "--print-address", "--address=unix:path="+dir+"/bus")
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
	t.Setenv("XDG_SESSION_TYPE", "tty")
	t.Setenv("WAYLAND_DISPLAY", "wayland-test")

	want := image.NewRGBA(image.Rect(0, 0, 700, 300))
	paint(want, want.Rect, image.White)
	paint(want, image.Rect(10, 20, 30, 40), blank)
	var file bytes.Buffer
	check(t, errors.Join(png.Encode(&file, want), os.WriteFile(dir+"/shot.png", file.Bytes(), 0o600)))
	bus, err := dbus.Connect(address)
	check(t, err)
	defer bus.Close()
	check(t, bus.Export(portal{bus, dir + "/shot.png"}, "/org/freedesktop/portal/desktop",
		"org.freedesktop.portal.Screenshot"))
	_, err = bus.RequestName("org.freedesktop.portal.Desktop", 0)
	check(t, err)

	d := open(t)
	if d.System() != "Wayland" {
		t.Errorf("opened %s, which shows only some of the windows", d.System())
	}
	got, err := d.Capture(t.Context())
	check(t, err)
	if !bytes.Equal(got.Pix, want.Pix) {
		t.Error("the picture is not the portal's")
	}
}

// A server's shared memory cannot be used without a connection to it, so none may be opened for a capture.
func TestX11IsCapturedOverTheOneConnection(t *testing.T) {
	startDisplay(t)
	d := open(t)
	want, err := d.Capture(t.Context())
	check(t, err)

	// Any other connection would now show another server's screen.
	startDisplay(t)
	check(t, exec.Command("xsetroot", "-solid", "green").Run())
	got, err := d.Capture(t.Context())
	check(t, err)
	if !bytes.Equal(got.Pix, want.Pix) {
		t.Error("the picture came through another connection")
	}
}
