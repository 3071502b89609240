package host

import (
	"bufio"
	"bytes"
	"errors"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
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
	if root, err := d.Capture(t.Context()); err != nil || root.Rect != image.Rect(0, 0, 700, 300) {
		t.Errorf("got %v, %v", root.Rect, err)
	}

	t.Setenv("XAUTHORITY", filepath.Join(t.TempDir(), "none"))
	if _, err := Open(""); err == nil || !strings.Contains(err.Error(), "XAUTHORITY") {
		t.Errorf("without the cookie: got %v", err)
	}
}

func TestWaylandIsToldFromX11(t *testing.T) {
	for _, c := range []struct {
		session, socket string
		want            bool
	}{{"", "", false}, {"x11", "wayland-0", false}, {"wayland", "", true}, {"tty", "wayland-0", true}} {
		t.Setenv("XDG_SESSION_TYPE", c.session)
		t.Setenv("WAYLAND_DISPLAY", c.socket)
		if isWayland() != c.want {
			t.Errorf("%+v: got %t", c, !c.want)
		}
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
