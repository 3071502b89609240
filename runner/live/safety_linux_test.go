package live_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/host"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/runner/live"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// start runs a program until the test ends.
func start(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	check(t, desktop.Await(t.Context(), what, func() (bool, error) { return done(), nil }))
}

var servers atomic.Int32

// bareServer starts an Xvfb that stands for the user's display. connections
// counts the clients that it has had.
func bareServer(t *testing.T) (name string, connections func() int) {
	t.Helper()
	desktoptest.Need(t)
	name = fmt.Sprint(":", 10000+os.Getpid()%4000*10+int(servers.Add(1))%10)
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	check(t, err)
	defer log.Close()
	server := exec.Command("Xvfb", name, "-displayfd", "1", "-screen", "0", "900x500x24",
		"-audit", "2", "-noreset", "-nolisten", "tcp", "-nolisten", "unix")
	server.Stderr = log
	ready, err := server.StdoutPipe()
	check(t, err)
	start(t, server)
	_, err = fmt.Fscanln(ready, new(int))
	check(t, err)
	return name, func() int {
		text, err := os.ReadFile(log.Name())
		check(t, err)
		return bytes.Count(text, []byte(" connected from"))
	}
}

// A usersDisplay is what the tests ask of a display that stands for the user's.
type usersDisplay interface {
	desktop.WindowLister
	desktop.Arranger
}

func connect(t *testing.T, name string) usersDisplay {
	t.Helper()
	display, err := host.Open(name)
	check(t, err)
	t.Cleanup(display.Close)
	return display.(usersDisplay)
}

// ask runs a program that reads a display, and returns what it printed, or "" if it failed.
func ask(display, program string, args ...string) string {
	cmd := exec.Command(program, args...)
	cmd.Env = []string{"DISPLAY=" + display}
	output, err := cmd.Output()
	if err != nil {
		return ""
	}
	return string(output)
}

// managed reports whether a window manager runs on a display.
func managed(display string) bool { return ask(display, "wmctrl", "-m") != "" }

// announcedBus returns the address of the accessibility bus that a display announces, or "".
func announcedBus(display string) string {
	_, address, _ := strings.Cut(ask(display, "xprop", "-root", "AT_SPI_BUS"), " = ")
	return address
}

// startSession starts the buses and the window manager of a user's session on a display.
func startSession(t *testing.T, display string) *sandbox.Desktop {
	options := desktoptest.Options(geom.Size{})
	options.Borrow = display
	return desktoptest.Start(t, options)
}

// signal returns an oracle that, before its click, signals the calculator or its process group's leader, Xvfb.
func signal(t *testing.T, sig syscall.Signal, leader bool) *oracle {
	return &oracle{meddle: func(o *oracle) {
		pid := o.now.Windows[0].PID
		if leader {
			var err error
			pid, err = syscall.Getpgid(pid)
			check(t, err)
		}
		check(t, syscall.Kill(pid, sig))
	}}
}

func TestACrashedOrHungApplicationIsAnError(t *testing.T) {
	for reason, sig := range map[string]syscall.Signal{
		"galculator ended with signal: killed": syscall.SIGKILL,
		"the program hangs":                    syscall.SIGSTOP,
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			trial := playFirst(t, signal(t, sig, false), sevenWith(t, live.Options{}), full)
			expect(t, trial, runs.Error, reason)
			if stages(trial) != "l" {
				t.Errorf("got the calls %q, want the one that was paid for", stages(trial))
			}
		})
	}
}

func TestTheUsersDisplayIsLeftAloneEvenWhenXvfbDies(t *testing.T) {
	decoy, connections := bareServer(t)
	t.Setenv("DISPLAY", decoy)
	t.Setenv("XDG_SESSION_TYPE", "wayland")
	suite := sevenWith(t, live.Options{})
	check(t, suite.Player.Attach(screenFiles{}, suite.Labels))
	expect(t, playFirst(t, signal(t, syscall.SIGKILL, true), suite, full), runs.Error, "")
	expect(t, playFirst(t, &oracle{}, suite, full), runs.Hit, "")
	if n := connections(); n != 0 {
		t.Errorf("the decoy had %d clients", n)
	}
	connect(t, decoy)
	await(t, "the decoy to count a real client", func() bool { return connections() == 1 })
}

func TestABorrowedDisplayKeepsItsOwnWindows(t *testing.T) {
	t.Parallel()
	desktoptest.Need(t, "galculator", "wmctrl")
	name, _ := bareServer(t)
	display := connect(t, name)
	run := func(program string) {
		cmd := exec.Command(program)
		cmd.Env = []string{"DISPLAY=" + name, "HOME=" + t.TempDir(), "NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:"}
		start(t, cmd)
	}
	run("openbox")
	await(t, "the window manager", func() bool { return managed(name) })
	run("galculator")
	var windows desktop.Windows
	frame := geom.ScreenBox{X: 480, Y: 40, W: 400, H: 400}
	inPlace := func() bool {
		windows, _ = display.Windows()
		return len(windows) == 1 && windows[0].Frame == frame
	}
	await(t, "the user's calculator", func() bool {
		return inPlace() || len(windows) == 1 && display.Place(windows[0].ID, frame) != nil
	})
	options := live.Options{Display: name}
	suite := sevenWith(t, options)

	var before *image.RGBA
	expect(t, playFirst(t, &oracle{meddle: func(o *oracle) { before = o.now.Pixels }}, suite, focusedPerTask), runs.Hit, "")

	astray := focus.LocatorFunc(func(context.Context, focus.Query) (focus.Location, error) {
		return focus.Location{Point: geom.PicturePoint{X: 525, Y: 270}}, nil // the user's 7
	})
	steps, err := suite.Player.Play(t.Context(), suite.Labels[0], focus.Agent{Mode: full, Locator: astray})
	expect(t, runs.NewTrial(runs.Key{}, steps, err), runs.Miss, "clicked nothing: none of the scene's windows")

	quitting := sevenWith(t, options, "expect:", "then: [key: ctrl+q, type: \"9\"]\n        expect:")
	expect(t, playFirst(t, &oracle{}, quitting, full), runs.Miss, "sent no keys: none of the scene's windows")

	expect(t, playFirst(t, &oracle{meddle: func(o *oracle) {
		if desktop.Changed(before.SubImage(frame.Rect()).(*image.RGBA),
			o.now.Pixels.SubImage(frame.Rect()).(*image.RGBA), 0) {
			t.Error("the user's calculator has had input")
		}
	}}, suite, full), runs.Hit, "")
	await(t, "only the user's calculator to remain", inPlace)
}

// Qt 5 finds its accessibility bus only through the display.
func TestABorrowedDisplayKeepsItsAccessibilityBus(t *testing.T) {
	t.Parallel()
	desktoptest.Need(t, "xprop")
	name, _ := bareServer(t)
	suite := sevenWith(t, live.Options{Display: name}, "galculator", "featherpad", `toggle button, name: "7"`,
		"menu item, name: Help",
		`role: text}, text: "7"`, "role: menu item, name: About}")
	play := func() {
		announced := announcedBus(name)
		expect(t, playFirst(t, &oracle{}, suite, full), runs.Hit, "")
		if now := announcedBus(name); now != announced {
			t.Errorf("the display announced %q, and now %q", announced, now)
		}
	}
	play()
	startSession(t, name)
	await(t, "the user's bus", func() bool { return announcedBus(name) != "" })
	play()
}

// victimVariable makes the test binary play a task on the display that it
// names, print how to recognise the desktop, and stall before the click.
const victimVariable = "LIVE_TEST_VICTIM"

func TestNothingIsLeftAfterAKill(t *testing.T) {
	if display, ok := os.LookupEnv(victimVariable); ok {
		playFirst(t, &oracle{meddle: func(o *oracle) {
			variables, err := os.ReadFile(fmt.Sprintf("/proc/%d/environ", o.now.Windows[0].PID))
			check(t, err)
			mark, _, _ := strings.Cut(string(variables), "\x00")
			check(t, os.WriteFile(filepath.Join(o.instance.Desktop.Home(), "mark"), []byte(mark), 0o600))
			fmt.Println(mark, o.instance.Desktop.Home())
			<-t.Context().Done()
		}}, sevenWith(t, live.Options{Display: display}), full)
	}
	t.Parallel()
	desktoptest.Need(t, "galculator", "wmctrl")
	unmanaged, _ := bareServer(t)
	for _, display := range []string{"", unmanaged} {
		victim := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
		victim.Env = append(os.Environ(), victimVariable+"="+display)
		output, err := victim.StdoutPipe()
		check(t, err)
		start(t, victim)
		var mark, home string
		_, err = fmt.Fscanln(output, &mark, &home)
		check(t, err)
		traced := func() bool {
			files, _ := filepath.Glob("/proc/[0-9]*/environ")
			return slices.ContainsFunc(append(files, filepath.Join(home, "mark")), func(file string) bool {
				text, _ := os.ReadFile(file)
				return strings.Contains(string(text), mark)
			})
		}
		if !strings.HasPrefix(mark, "FOCUSBENCH_DESKTOP=") || !traced() {
			t.Fatalf("the desktop cannot be traced by %q", mark)
		}
		check(t, victim.Process.Kill())
		await(t, "the desktop to go", func() bool { return !traced() })
	}
	if managed(unmanaged) {
		t.Error("the window manager that was started for the scene is still there")
	}
}
