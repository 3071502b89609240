package cli_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/jezek/xgb/shape"
	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/runner/desktop/desktoptest"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// overlay covers box with a window that lets clicks through, as on-screen displays do.
func (d *usersDesk) overlay(box geom.ScreenBox) (remove func()) {
	conn := d.connect()
	id := must(xproto.NewWindowId(conn))
	d.check(shape.Init(conn))
	xproto.CreateWindow(conn, 0, id, xproto.Setup(conn).DefaultScreen(conn).Root, int16(box.X), int16(box.Y), uint16(box.W), uint16(box.H),
		0, xproto.WindowClassInputOutput, 0, xproto.CwOverrideRedirect, []uint32{1})
	shape.Rectangles(conn, shape.SoSet, shape.SkInput, xproto.ClipOrderingUnsorted, id, 0, 0, nil)
	d.check(xproto.MapWindowChecked(conn, id).Check())
	must(d.Settle(d.t.Context()))
	return func() { d.check(xproto.DestroyWindowChecked(conn, id).Check()) }
}

// The editor stands for the terminal, since a click on its menu leaves a trace.
func TestDoNeverClicksItsTerminal(t *testing.T) {
	for _, manager := range desktoptest.Managers {
		t.Run(manager, func(t *testing.T) {
			d := newUsersDeskUnder(t, manager, "galculator")
			t.Setenv("WINDOWID", fmt.Sprint(d.editor))
			file := d.fileMenu()
			model, _ := scripted(t, func(int) string { return pointReply(file) })
			expectRefusal := func() {
				t.Helper()
				expectExit(t, "do File --modes full"+model, 3, "clicked nothing", "is on the terminal")
			}
			expectGrey := func(when string) {
				t.Helper()
				out := filepath.Join(t.TempDir(), "look.png")
				expectExit(t, "do File --modes full --dry-run --out "+out+model, 0)
				// The place is clear of the mark that is drawn on the point.
				if got := rgbAt(readPicture(t, out), int(file.X), int(file.Y)+150); got != "808080" {
					t.Errorf("%s: the terminal has the colour %s", when, got)
				}
				expectRefusal()
			}

			over := geom.ScreenBox{X: file.X - 200, Y: 20, W: 400, H: 420}
			other := d.launch("galculator", over, "galculator")
			for _, c := range []struct{ when, script string }{
				{"behind a minimised window", "xdotool windowminimize %d"},
				{"behind a window of another workspace", "wmctrl -ia %d; wmctrl -ir %[1]d -t 1"},
				{"behind a shaded window", "wmctrl -iR %d; wmctrl -ir %[1]d -b add,shaded"},
			} {
				desktoptest.Run(t, d.Desktop, c.script, other)
				expectGrey(c.when)
			}
			desktoptest.Run(t, d.Desktop, "wmctrl -ic %d", other)

			beside := geom.ScreenBox{X: file.X + 20, Y: 40, W: 400, H: 420}
			other = d.launch("galculator", beside, "env", "GTK_CSD=1", "galculator")
			expectGrey("in a window's shadow")

			remove := d.overlay(over)
			expectRefusal()
			remove()
			if menu := d.openMenu(); menu.ID != 0 {
				t.Errorf("a click reached the terminal, and opened %+v", menu)
			}

			// What is not the terminal can be clicked.
			t.Setenv("WINDOWID", fmt.Sprint(other))
			expectExit(t, "do File --modes full"+model, 0, `Mousepad"`, "Clicked.")
			d.expectMenu("alt+f")
		})
	}
}

func TestDoKnowsATerminalThatComesBack(t *testing.T) {
	d := newUsersDeskUnder(t, "openbox")
	t.Setenv("WINDOWID", fmt.Sprint(d.editor))
	file := d.fileMenu()
	desktoptest.Run(t, d.Desktop, "xdotool windowminimize %d", d.editor)
	model, _ := scripted(t, func(int) string {
		d.check(d.Display.Activate(d.editor))
		d.await("the terminal", func() bool { return d.find(func(w x11.Window) bool { return w.Focused }).ID == d.editor })
		must(d.Settle(t.Context()))
		return pointReply(file)
	})
	expectExit(t, "do File --modes full"+model, 3, "is on the terminal")
}
