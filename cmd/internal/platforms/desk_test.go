//go:build platforms

package platforms_test

import (
	"fmt"
	"image"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/focusbench/focusbench/cmd/internal/cli"
	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/host"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// asFocusbench makes the test binary be focusbench, for a terminal to run. It names the file for the outcome.
const asFocusbench = "PLATFORM_TEST_OUTCOME"

func TestMain(m *testing.M) {
	if file := os.Getenv(asFocusbench); file != "" {
		var output strings.Builder
		time.Sleep(2 * time.Second) // for the terminal to open
		code := cli.Main(os.Args[1:], &output, &output)
		_ = os.WriteFile(file, fmt.Appendf(nil, "%sexit %d", &output, code), 0o600)
		time.Sleep(time.Minute) // the test ends it
	}
	if os.Getenv("FOCUSBENCH_SPARE_DISPLAY") == "" {
		fmt.Println("These tests type and click. Use make test-platforms, or set FOCUSBENCH_SPARE_DISPLAY=1 where that does no harm.")
		os.Exit(1)
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t testing.TB, what string, done func() bool) {
	t.Helper()
	check(t, desktop.Await(t.Context(), what, func() (bool, error) { return done(), nil }))
}

// scratch is t.TempDir, whose way of removing a folder Wine 8 lacks.
func scratch(t testing.TB) string {
	dir := must(os.MkdirTemp("", "platform")) //nolint:usetesting // see above
	t.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

// A desk is the display under test, with input allowed.
type desk struct {
	desktop.Display
	t testing.TB
}

var shared = struct {
	sync.Once
	display desktop.Display
}{}

func openDesk(t testing.TB) desk {
	shared.Do(func() {
		shared.display = must(host.Open(""))
		allowCapture(t)
		must(shared.display.Capture(t.Context()))
		if opener, asks := shared.display.(desktop.InputOpener); asks {
			defer answerForInput(t, withPointer)()
			check(t, opener.OpenInput(t.Context()))
		}
	})
	if shared.display == nil {
		t.Fatal("the display did not open")
	}
	return desk{shared.display, t}
}

// listingDesk is openDesk for a test that needs the window list.
func listingDesk(t testing.TB) desk {
	d := openDesk(t)
	if !d.lists() {
		t.Skip("this display lists no windows")
	}
	return d
}

// A consent is how the user answers a desktop that asks about input.
type consent int

const (
	withPointer consent = iota
	withoutPointer
	refused
)

func (d desk) lists() bool {
	_, ok := d.Display.(desktop.WindowLister)
	return ok
}

func (d desk) windows() desktop.Windows {
	return must(d.Display.(desktop.WindowLister).Windows())
}

// find waits for the topmost window that matches, and for the screen to be still.
func (d desk) find(what string, match func(desktop.Window) bool) (found desktop.Window) {
	d.t.Helper()
	look := func() bool {
		for _, w := range slices.Backward(d.windows()) {
			if found = w; match(w) {
				return true
			}
		}
		return false
	}
	await(d.t, what, look)
	d.settle()
	await(d.t, what, look)
	return found
}

func (d desk) settle() {
	const quiet = 300 * time.Millisecond
	last := must(d.Capture(d.t.Context()))
	await(d.t, "a still screen", func() bool {
		time.Sleep(quiet)
		before := last
		last = must(d.Capture(d.t.Context()))
		return !desktop.Changed(before, last, d.scale())
	})
}

func (d desk) scale() int { return host.NewSession(d.Display).Scale() }

// send lets the screen settle after the pointer, as the product does. A window manager holds
// a click until it has dealt with it, and a key that is sent meanwhile arrives first.
func (d desk) send(inputs ...desktop.Input) {
	d.t.Helper()
	for _, input := range inputs {
		check(d.t, d.Display.(desktop.InputSender).Send(input))
		time.Sleep(150 * time.Millisecond)
		if len(desktop.PointsOf(input)) > 0 {
			d.settle()
		}
	}
}

func press(keys string) desktop.Input {
	return must(desktop.ParsePress(strings.Replace(keys, "mod", shortcutKey, 1)))
}

// An editor is the system's text editor, with a file of numbered lines.
type editor struct {
	desk
	desktop.Window
	file string
}

func numberedLines() (text string) {
	for i := range 200 {
		text += fmt.Sprintf("line%03d %s%s", i, strings.Repeat("w", 30), newline)
	}
	return text
}

func (d desk) openEditor() editor {
	d.t.Helper()
	dir := scratch(d.t)
	name := filepath.Base(dir)
	e := editor{desk: d, file: filepath.Join(dir, name+".txt")}
	check(d.t, os.WriteFile(e.file, []byte(byteOrderMark+numberedLines()), 0o600))
	before := must(d.Capture(d.t.Context()))
	launch(d.t, editorCommand(e.file))
	if d.lists() {
		e.Window = d.find("the editor", func(w desktop.Window) bool { return strings.Contains(w.Title, name) && w.Focused })
		return e
	}
	await(d.t, "the editor", func() bool { return desktop.Changed(before, must(d.Capture(d.t.Context())), d.scale()) })
	d.settle()
	const belowTopBar = 40
	area := before.Rect
	area.Min.Y = belowTopBar
	after := must(d.Capture(d.t.Context()))
	e.Frame = desktop.Difference(before.SubImage(area).(*image.RGBA), after.SubImage(area).(*image.RGBA))
	return e
}

// launch runs a program until the test ends.
func launch(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		time.Sleep(500 * time.Millisecond) // for its windows to go
	})
}

// at returns a point in the editor's text, by its share of the window's height.
func (e editor) at(down float64) geom.ScreenPoint {
	return geom.ScreenPoint{X: math.Floor(e.Frame.X) + float64(150*e.scale()), Y: math.Floor(e.Frame.Y + down*e.Frame.H)}
}

// saved has the editor save, and returns what it wrote.
func (e editor) saved() (text string) {
	e.t.Helper()
	read := func() string { return strings.TrimPrefix(string(must(os.ReadFile(e.file))), byteOrderMark) }
	before := read()
	e.send(press("mod+s"))
	await(e.t, "the editor to save", func() bool {
		data, _ := os.ReadFile(e.file)
		text = strings.TrimPrefix(string(data), byteOrderMark)
		return text != before && text != ""
	})
	return text
}

// lineOf returns the number of the line of text that holds mark, or -1.
func lineOf(text, mark string) int {
	return slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool { return strings.Contains(line, mark) })
}
