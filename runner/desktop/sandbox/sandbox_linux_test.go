package sandbox_test

import (
	"context"
	"fmt"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/x11"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func options(background color.RGBA) sandbox.Options {
	o := desktoptest.Options(geom.Size{W: 640, H: 480})
	o.Background = background
	o.Home = fstest.MapFS{"Documents/a.txt": {Data: []byte("from home")}}
	return o
}

func start(t *testing.T, background color.RGBA) *sandbox.Desktop {
	t.Helper()
	return desktoptest.Start(t, options(background))
}

// shell runs a script on the desktop and returns what it printed.
func shell(d *sandbox.Desktop, script string, args ...string) (string, error) {
	p, err := d.Launch(append([]string{"sh", "-c", "exec >output; " + script, "sh"}, args...))
	if err != nil {
		return "", err
	}
	if err := desktop.Await(context.Background(), "the script",
		func() (bool, error) { return p.Ended(), nil }); err != nil {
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
	for i, d := range []*sandbox.Desktop{start(t, colors[0]), start(t, colors[1])} {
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
	address := x11.AbstractSocket(start(t, color.RGBA{}).DisplayNumber())
	_, err := x11.Connect(t.Context(), address, x11.NewCookie())
	if err == nil || !strings.Contains(err.Error(), "authentication refused") {
		t.Errorf("another cookie gave %v", err)
	}
}

func TestInputFailsOffTheScreenAndWithoutAServer(t *testing.T) {
	d := start(t, color.RGBA{})
	if err := d.Display.Send(desktop.Click{Point: geom.ScreenPoint{X: 640, Y: 10}}); err == nil {
		t.Error("a click off the screen went out")
	}
	if err := d.Server().Kill(); err != nil {
		t.Fatal(err)
	}
	if err := desktop.Await(t.Context(), "capture to fail", func() (bool, error) {
		_, err := d.Display.Capture(t.Context())
		return err != nil, nil
	}); err != nil {
		t.Fatal(err)
	}
	_, err := d.Display.Windows()
	if err == nil || d.Display.Send(desktop.Click{}) == nil || d.Display.Send(desktop.Type{Text: "a"}) == nil {
		t.Error("a call succeeded without a server")
	}
}

func TestCloseDoesNotWaitForAServerThatHangs(t *testing.T) {
	t.Parallel()
	d := start(t, color.RGBA{})
	check(t, d.Display.Send(desktop.Type{Text: "ж"}))
	check(t, d.Server().Signal(syscall.SIGSTOP))
	d.Display.Close()
	if _, err := d.Display.Capture(t.Context()); err == nil {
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
	d, err := sandbox.Start(context.Background(), options(color.RGBA{}))
	if err != nil {
		return err
	}
	mark, err := shell(d, `trap '' TERM HUP; setsid sleep 600 & mkdir -p locked/in; chmod 0 locked
		printf %s "$FOCUSBENCH_DESKTOP" | tee mark`)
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
	endings := map[string]syscall.Signal{"normal end": 0, "Ctrl-C": syscall.SIGINT, "kill -9": syscall.SIGKILL}
	for name, signal := range endings {
		t.Run(name, func(t *testing.T) {
			owner := exec.Command(os.Args[0])
			owner.Env = append(os.Environ(), ownerVariable+"=1")
			owner.Stderr = os.Stderr
			owner.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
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
			gone := func() (bool, error) { return len(traces(mark, home)) == 0, nil }
			if err := desktop.Await(t.Context(), "the desktop to go", gone); err != nil {
				t.Errorf("%v: %v", err, traces(mark, home))
			}
		})
	}
}

func TestCheckNamesEveryMissingProgram(t *testing.T) {
	err := sandbox.Check("no-such-editor", "sh", "no-such-viewer")
	if err == nil || !strings.Contains(err.Error(), "no-such-editor, no-such-viewer") {
		t.Errorf("got %v", err)
	}
}
