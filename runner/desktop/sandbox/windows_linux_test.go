package sandbox_test

import (
	"image/color"
	"slices"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A desk is a black desktop under one window manager. Its editor draws its own frame, and its calculator does not.
type desk struct {
	*sandbox.Desktop
	t                  *testing.T
	editor, calculator uint32
}

var (
	editorFrame     = geom.ScreenBox{X: 40, Y: 50, W: 440, H: 200}
	calculatorFrame = geom.ScreenBox{X: 240, Y: 70, W: 360, H: 400}
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newDesk(t *testing.T, manager string) desk {
	desktoptest.Need(t, "mousepad", "galculator")
	d := desk{Desktop: start(t, color.RGBA{}), t: t}
	desktoptest.Manage(t, d.Desktop, manager)
	d.editor = desktoptest.Open(t, d.Desktop, "mousepad", editorFrame, "GTK_CSD=1")
	d.calculator = desktoptest.Open(t, d.Desktop, "galculator", calculatorFrame)
	return d
}

func (d desk) run(format string, args ...any) {
	d.t.Helper()
	desktoptest.Run(d.t, d.Desktop, format, args...)
}

func (d desk) windows() desktop.Windows {
	windows, err := d.Display.Windows()
	check(d.t, err)
	return windows
}

// expect checks the windows that an agent is told of, from the bottom up.
func (d desk) expect(when string, want ...uint32) {
	d.t.Helper()
	var got []uint32
	for _, w := range d.windows().Listed() {
		got = append(got, w.ID)
	}
	if !slices.Equal(got, want) {
		d.t.Errorf("%s: got the windows %v, want %v", when, got, want)
	}
}

// expectEdge checks that the pixels are light just inside a frame's left edge, and dark just outside it.
func (d desk) expectEdge(frame geom.ScreenBox, y float64) {
	d.t.Helper()
	img, err := d.Display.Capture(d.t.Context())
	check(d.t, err)
	inside := img.RGBAAt(int(frame.X)+2, int(y))
	outside := img.RGBAAt(int(frame.X)-3, int(y))
	if inside.B < 0xa0 || outside.B > 0x80 {
		d.t.Errorf("%v has %v inside its edge, and %v outside", frame, inside, outside)
	}
}

func TestTheWindowListIsWhatTheScreenShows(t *testing.T) {
	for _, manager := range desktoptest.Managers {
		t.Run(manager, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t, manager)
			if editor, _ := d.windows().ByID(d.editor); manager == "mutter" && editor.Client.W <= editorFrame.W {
				t.Errorf("the editor has no shadow: it draws on %v", editor.Client)
			}
			d.checkFrames()
			d.checkStacking()
			d.checkMinimising()
			d.checkWorkspaces()
			d.checkShading()
			d.checkMenu()
		})
	}
}

// Openbox is made to look like a tiling manager, which states no borders and shows a workspace on each monitor.
func TestTheServerIsBelievedOverTheHints(t *testing.T) {
	t.Parallel()
	desktoptest.Need(t, "xprop")
	d := newDesk(t, "openbox")
	d.run("xprop -id %d -remove _NET_FRAME_EXTENTS; xprop -id %[1]d -f _NET_WM_DESKTOP 32c -set _NET_WM_DESKTOP 1",
		d.calculator)
	if w, _ := d.windows().ByID(d.calculator); w.Frame != calculatorFrame {
		t.Errorf("the calculator has the frame %v, want %v", w.Frame, calculatorFrame)
	}
}

func (d desk) checkFrames() {
	for id, want := range map[uint32]geom.ScreenBox{d.editor: editorFrame, d.calculator: calculatorFrame} {
		w, _ := d.windows().ByID(id)
		if w.Frame != want {
			d.t.Errorf("%s has the frame %v, want %v", w.Class, w.Frame, want)
		}
		d.expectEdge(w.Frame, w.Frame.Max().Y-50)
	}
}

func (d desk) checkStacking() {
	d.expect("at first", d.editor, d.calculator)
	d.run("wmctrl -ir %d -b add,above", d.editor)
	d.expect("with the editor kept above", d.calculator, d.editor)
	if focused, _ := d.windows().Listed().Focused(); focused.ID != d.calculator {
		d.t.Errorf("the focus is on %+v", focused)
	}
	d.run("wmctrl -ir %d -b remove,above; wmctrl -ia %d", d.editor, d.calculator)
}

func (d desk) checkMinimising() {
	d.run("xdotool windowminimize %d", d.calculator)
	d.expect("with the calculator minimised", d.editor)
	d.run("wmctrl -ia %d", d.calculator)
	d.expect("with the calculator restored", d.editor, d.calculator)
}

func (d desk) checkWorkspaces() {
	d.run("wmctrl -ir %d -t 1", d.calculator)
	d.expect("with the calculator on another workspace", d.editor)
	d.switchTo(1)
	d.expect("on that workspace", d.calculator)
	d.run("xdotool set_desktop_for_window -- %d -1", d.calculator)
	d.switchTo(0)
	d.run("wmctrl -ia %d", d.calculator)
	d.expect("with the calculator on all workspaces", d.editor, d.calculator)
}

// switchTo shows a workspace, and waits out the pop-up in which Openbox names it.
func (d desk) switchTo(workspace int) {
	d.run("wmctrl -s %d", workspace)
	check(d.t, desktop.Await(d.t.Context(), "the pop-up to go", func() (bool, error) {
		return !slices.ContainsFunc(d.windows(), func(w desktop.Window) bool { return w.Type == screen.Menu }), nil
	}))
}

func (d desk) checkShading() {
	whole, _ := d.windows().ByID(d.calculator)
	bar := whole.Frame
	bar.H = whole.Client.Y - whole.Frame.Y
	d.run("wmctrl -ir %d -b add,shaded", d.calculator)
	d.expect("with the calculator shaded", d.editor)
	if w, _ := d.windows().ByID(d.calculator); w.Frame != bar {
		d.t.Errorf("the shaded calculator covers %v, want its title bar, %v", w.Frame, bar)
	}
	d.run("xdotool windowminimize %d; wmctrl -ir %[1]d -b add,hidden", d.calculator) // each manager heeds one
	if w, ok := d.windows().ByID(d.calculator); ok {
		d.t.Errorf("shaded and minimised, the calculator covers %v", w.Frame)
	}
}

func (d desk) checkMenu() {
	d.run("wmctrl -ia %d", d.editor)
	d.run("xdotool key alt+s")
	windows := d.windows()
	menu := windows[len(windows)-1]
	if len(windows) != 2 || menu.Type != screen.Menu || menu.Parent != d.editor {
		d.t.Fatalf("with a menu open, got %+v", windows)
	}
	below := geom.ScreenPoint{X: menu.Frame.Centre().X, Y: menu.Frame.Max().Y - 3}
	if editorFrame.Contains(below) {
		d.t.Fatalf("the menu at %v ends inside the editor", menu.Frame)
	}
	d.expectEdge(menu.Frame, below.Y)
}

// The editor selects a word on a double click, and opens a menu on a right click.
func TestClicksOfEachKind(t *testing.T) {
	t.Parallel()
	d := desk{Desktop: start(t, color.RGBA{}), t: t}
	id := desktoptest.Open(t, d.Desktop, "mousepad", editorFrame)
	editor, _ := d.windows().ByID(id)
	send := func(input desktop.Input) {
		check(t, d.Display.Send(input))
		desktoptest.Settle(t, d.Desktop)
	}
	send(desktop.Type{Text: "first second"})
	onFirst := geom.ScreenPoint{X: editor.Client.X + 15, Y: editor.Client.Y + 36}
	send(desktop.Click{Point: onFirst, Times: 2})
	send(desktop.Type{Text: "only"})
	if got := d.editorText(); got != "only second" {
		t.Errorf("after a double click and typing, the editor holds %q", got)
	}
	send(desktop.Click{Point: onFirst, Button: desktop.Right})
	if windows := d.windows(); len(windows) != 2 || windows[1].Type != screen.Menu {
		t.Errorf("after a right click, got %+v", windows)
	}
}

// editorText returns the text of the first text widget on the desktop.
func (d desk) editorText() string {
	apps, err := d.Display.Applications(d.t.Context(), func(int) bool { return true })
	check(d.t, err)
	var queue []*desktop.Node
	for _, app := range apps {
		queue = append(queue, app.Roots...)
	}
	for ; len(queue) > 0; queue = append(queue[1:], queue[0].Children...) {
		if queue[0].Role == "text" {
			text, err := queue[0].ReadText(d.t.Context())
			check(d.t, err)
			return text
		}
	}
	return ""
}
