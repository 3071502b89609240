package desktop_test

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/desktoptest"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func options(background color.RGBA) desktop.Options {
	return desktop.Options{
		Size: geom.Size{W: 640, H: 480}, Scale: 1, Background: background, FontFamily: "DejaVu Sans", FontPoints: 10, Frames: "Clearlooks",
		Home: fstest.MapFS{"Documents/a.txt": {Data: []byte("from home")}},
	}
}

func start(t *testing.T, background color.RGBA) *desktop.Desktop {
	t.Helper()
	desktoptest.Need(t)
	d, err := desktop.Start(t.Context(), options(background))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := d.Close(); err != nil {
			t.Error(err)
		}
	})
	return d
}

// shell runs a script on the desktop and returns what it printed.
func shell(d *desktop.Desktop, script string, args ...string) (string, error) {
	p, err := d.Launch(append([]string{"sh", "-c", "exec >output; " + script, "sh"}, args...))
	if err != nil {
		return "", err
	}
	if err := desktop.Await(context.Background(), "the script", func() (bool, error) { return p.Ended(), nil }); err != nil {
		return "", err
	}
	if err := p.Err(); err != nil {
		return "", err
	}
	output, err := os.ReadFile(filepath.Join(d.Home(), "output"))
	return string(output), err
}

func TestProgramsGetNothingOfTheUsers(t *testing.T) {
	t.Setenv("DISPLAY", "the-users-display")
	t.Setenv("SECRET", "the-users-key")
	d := start(t, color.RGBA{})
	got, err := shell(d, `echo "user $(id -u)"; cat "$1"; echo "$2"; env`, "~/Documents/a.txt", " file://~/a b~/c")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"the-users": false, "user 0\n": false, "from home file://" + d.Home() + "/a b~/c": true, "HOME=" + d.Home(): true,
	} {
		if strings.Contains(got, text) != want {
			t.Errorf("holds %q is %t in:\n%s", text, !want, got)
		}
	}
}

func TestFailureQuotesTheProgram(t *testing.T) {
	_, err := shell(start(t, color.RGBA{}), "echo no such file >&2; exit 3")
	if want := `sh ended with exit status 3, after printing "no such file"`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestDesktopsRunSideBySide(t *testing.T) {
	colors := []color.RGBA{{200, 10, 30, 255}, {20, 40, 220, 255}}
	for i, d := range []*desktop.Desktop{start(t, colors[0]), start(t, colors[1])} {
		img, err := d.Settle(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if got := img.RGBAAt(639, 479); got != colors[i] {
			t.Errorf("desktop %d shows %v, want %v", i, got, colors[i])
		}
	}
}

func TestDisplayNeedsItsCookie(t *testing.T) {
	socket, err := net.Dial("unix", "@/tmp/.X11-unix/X"+start(t, color.RGBA{}).DisplayNumber())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := x11.Connect(socket, x11.NewCookie()); err == nil || !strings.Contains(err.Error(), "refused") {
		t.Errorf("another cookie gave %v", err)
	}
}

func TestInputFailsOffTheScreenAndWithoutAServer(t *testing.T) {
	d := start(t, color.RGBA{})
	if err := d.Display.Click(geom.ScreenPoint{X: 640, Y: 10}, x11.Left); err == nil {
		t.Error("a click off the screen went out")
	}
	if err := d.Server().Kill(); err != nil {
		t.Fatal(err)
	}
	if err := desktop.Await(t.Context(), "capture to fail", func() (bool, error) {
		_, err := d.Display.Capture()
		return err != nil, nil
	}); err != nil {
		t.Fatal(err)
	}
	_, err := d.Display.Windows()
	if err == nil || d.Display.Click(geom.ScreenPoint{}, x11.Left) == nil || d.Display.Type("a") == nil {
		t.Error("a call succeeded without a server")
	}
}

func TestCloseDoesNotWaitForAServerThatHangs(t *testing.T) {
	t.Parallel()
	d := start(t, color.RGBA{})
	check(t, d.Display.Type("ж"))
	check(t, d.Server().Signal(syscall.SIGSTOP))
	d.Display.Close()
	if _, err := d.Display.Capture(); err == nil {
		t.Error("the connection is still open")
	}
}

// ownerVariable makes the test binary act as a program that owns a desktop.
const ownerVariable = "DESKTOP_TEST_OWNER"

func TestMain(m *testing.M) {
	if os.Getenv(ownerVariable) == "" {
		m.Run()
	} else if err := own(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// own starts a desktop with a stubborn daemon on it, and prints the desktop's
// mark and home. It closes the desktop when its input ends.
func own() error {
	d, err := desktop.Start(context.Background(), options(color.RGBA{}))
	if err != nil {
		return err
	}
	mark, err := shell(d, `trap '' TERM HUP; setsid sleep 600 & mkdir -p locked/in; chmod 0 locked; printf %s "$FOCUSBENCH_DESKTOP" | tee mark`)
	if err != nil {
		return err
	}
	fmt.Println(mark, d.Home())
	_, _ = os.Stdin.Read(make([]byte, 1))
	return d.Close()
}

// traces lists what is left of a desktop. Another may have its folder by now.
func traces(mark, home string) []string {
	var found []string
	files, _ := filepath.Glob("/proc/[0-9]*/environ")
	for _, file := range append(files, filepath.Join(home, "mark")) {
		if text, _ := os.ReadFile(file); strings.Contains(string(text), mark) {
			found = append(found, file)
		}
	}
	return found
}

func TestNothingOutlivesTheOwner(t *testing.T) {
	desktoptest.Need(t, "setsid")
	for name, signal := range map[string]syscall.Signal{"normal end": 0, "Ctrl-C": syscall.SIGINT, "kill -9": syscall.SIGKILL} {
		t.Run(name, func(t *testing.T) {
			owner := exec.Command(os.Args[0])
			owner.Env, owner.Stderr, owner.SysProcAttr = append(os.Environ(), ownerVariable+"=1"), os.Stderr, &syscall.SysProcAttr{Setpgid: true}
			input, _ := owner.StdinPipe()
			output, _ := owner.StdoutPipe()
			if err := owner.Start(); err != nil {
				t.Fatal(err)
			}
			var mark, home string
			if _, err := fmt.Fscanln(output, &mark, &home); err != nil || len(traces(mark, home)) == 0 {
				t.Fatalf("the desktop did not start: %v", err)
			}
			if err := syscall.Kill(-owner.Process.Pid, signal); err != nil {
				t.Fatal(err)
			}
			input.Close()
			if err := owner.Wait(); signal == 0 && err != nil {
				t.Error(err)
			}
			if err := desktop.Await(t.Context(), "the desktop to go", func() (bool, error) { return len(traces(mark, home)) == 0, nil }); err != nil {
				t.Errorf("%v: %v", err, traces(mark, home))
			}
		})
	}
}

func TestCheckNamesEveryMissingProgram(t *testing.T) {
	if err := desktop.Check("no-such-editor", "sh", "no-such-viewer"); err == nil || !strings.Contains(err.Error(), "no-such-editor, no-such-viewer") {
		t.Errorf("got %v", err)
	}
}

func TestChangedIgnoresOnlyACaret(t *testing.T) {
	caret := image.Rect(50, 50, 52, 68)
	for _, c := range []struct {
		name    string
		painted []image.Rectangle
		scale   int
		want    bool
	}{
		{"nothing", nil, 1, false},
		{"a caret", []image.Rectangle{caret}, 1, false},
		{"a check box", []image.Rectangle{image.Rect(50, 50, 66, 66)}, 1, true},
		{"a block caret at 2x", []image.Rectangle{image.Rect(50, 50, 66, 86)}, 2, false},
		{"a caret that moved", []image.Rectangle{caret, caret.Add(image.Pt(0, 40))}, 1, true},
	} {
		before, after := image.NewRGBA(image.Rect(0, 0, 200, 200)), image.NewRGBA(image.Rect(0, 0, 200, 200))
		for _, r := range c.painted {
			draw.Draw(after, r, image.White, image.Point{}, draw.Src)
		}
		if got := desktop.Changed(before, after, c.scale); got != c.want {
			t.Errorf("%s: got %t", c.name, got)
		}
	}
}
