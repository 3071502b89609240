package host

import (
	"fmt"
	"image/color"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/shape"
	"github.com/jezek/xgb/xproto"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/x11"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A terminalDesk has an editor that stands for the terminal, since a click on its File menu leaves a trace.
type terminalDesk struct {
	*sandbox.Desktop
	t      *testing.T
	editor uint32
	file   geom.ScreenPoint
}

func newTerminalDesk(t *testing.T, manager string) terminalDesk {
	d := terminalDesk{Desktop: desktoptest.Start(t, desktoptest.Options(geom.Size{W: 1280, H: 720})), t: t}
	desktoptest.Manage(t, d.Desktop, manager)
	d.editor = desktoptest.Open(t, d.Desktop, "mousepad", geom.ScreenBox{X: 500, Y: 60, W: 560, H: 300})
	editor, _ := d.windows().ByID(d.editor)
	d.file = geom.ScreenPoint{X: editor.Client.X + 20, Y: editor.Client.Y + 12}
	return d
}

func (d terminalDesk) windows() desktop.Windows {
	windows, err := d.Display.Windows()
	check(d.t, err)
	return windows
}

// session returns one that was started in the given window.
func (d terminalDesk) session(terminal uint32) *Session {
	d.t.Helper()
	d.t.Setenv("WINDOWID", fmt.Sprint(terminal))
	session := NewSession(d.Display)
	if found, err := session.HideTerminal(); !found || err != nil {
		d.t.Fatalf("found no terminal: %v", err)
	}
	return session
}

func (d terminalDesk) expectRefusal(when string, session *Session) {
	d.t.Helper()
	err := session.Send(desktop.Click{Point: d.file})
	if err == nil || !strings.Contains(err.Error(), "is on the terminal") {
		d.t.Errorf("%s: a click on the terminal gave %v", when, err)
	}
}

// expectHidden checks that the editor is grey, unlisted and safe from clicks.
func (d terminalDesk) expectHidden(when string, session *Session) {
	d.t.Helper()
	seen, err := session.Observe(d.t.Context())
	check(d.t, err)
	if got := seen.Pixels.RGBAAt(int(d.file.X), int(d.file.Y)+150); got != (color.RGBA{0x80, 0x80, 0x80, 0xff}) {
		d.t.Errorf("%s: the terminal has the colour %v", when, got)
	}
	if _, listed := seen.Windows.Listed().ByID(d.editor); listed {
		d.t.Errorf("%s: the terminal is listed", when)
	}
	d.expectRefusal(when, session)
}

func (d terminalDesk) menuIsOpen() bool {
	desktoptest.Settle(d.t, d.Desktop)
	return slices.ContainsFunc(d.windows(), func(w desktop.Window) bool {
		return w.Type == screen.Menu && w.Parent == d.editor
	})
}

// overlay covers box with a window that lets clicks through, as on-screen displays do.
func (d terminalDesk) overlay(box geom.ScreenBox) (remove func()) {
	desktoptest.Run(d.t, d.Desktop, `printf %%s "$DISPLAY" >display; cp "$XAUTHORITY" authority`)
	name, err := os.ReadFile(filepath.Join(d.Home(), "display"))
	check(d.t, err)
	authority, err := os.ReadFile(filepath.Join(d.Home(), "authority"))
	check(d.t, err)
	cookie := x11.Cookie(authority[len(authority)-len(x11.Cookie{}):])
	path := filepath.Join(d.t.TempDir(), "authority")
	check(d.t, os.WriteFile(path, cookie.Authority(""), 0o600))
	d.t.Setenv("XAUTHORITY", path)
	socket, err := net.Dial("unix", x11.AbstractSocket(string(name[1:])))
	check(d.t, err)
	conn, err := xgb.NewConnNet(socket)
	check(d.t, err)
	d.t.Cleanup(conn.Close)

	id, err := xproto.NewWindowId(conn)
	check(d.t, err)
	// shape.Init would race with every other connection.
	extension, err := xproto.QueryExtension(conn, uint16(len("SHAPE")), "SHAPE").Reply()
	check(d.t, err)
	conn.Extensions["SHAPE"] = extension.MajorOpcode
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	xproto.CreateWindow(conn, 0, id, root, int16(box.X), int16(box.Y), uint16(box.W), uint16(box.H),
		0, xproto.WindowClassInputOutput, 0, xproto.CwOverrideRedirect, []uint32{1})
	shape.Rectangles(conn, shape.SoSet, shape.SkInput, xproto.ClipOrderingUnsorted, id, 0, 0, nil)
	check(d.t, xproto.MapWindowChecked(conn, id).Check())
	desktoptest.Settle(d.t, d.Desktop)
	return func() { check(d.t, xproto.DestroyWindowChecked(conn, id).Check()) }
}

func TestASessionNeverClicksItsTerminal(t *testing.T) {
	for _, manager := range desktoptest.Managers {
		t.Run(manager, func(t *testing.T) {
			d := newTerminalDesk(t, manager)
			over := geom.ScreenBox{X: d.file.X - 200, Y: 20, W: 400, H: 420}
			other := desktoptest.Open(t, d.Desktop, "galculator", over)
			for _, c := range []struct{ when, script string }{
				{"behind a minimised window", "xdotool windowminimize %d"},
				{"behind a window of another workspace", "wmctrl -ia %d; wmctrl -ir %[1]d -t 1"},
				{"behind a shaded window", "wmctrl -iR %d; wmctrl -ir %[1]d -b add,shaded"},
			} {
				desktoptest.Run(t, d.Desktop, c.script, other)
				d.expectHidden(c.when, d.session(d.editor))
			}
			desktoptest.Run(t, d.Desktop, "wmctrl -ic %d", other)

			beside := geom.ScreenBox{X: d.file.X + 20, Y: 40, W: 400, H: 420}
			other = desktoptest.Open(t, d.Desktop, "galculator", beside, "GTK_CSD=1")
			d.expectHidden("in a window's shadow", d.session(d.editor))

			remove := d.overlay(over)
			d.expectRefusal("under a see-through window", d.session(d.editor))
			remove()
			if d.menuIsOpen() {
				t.Error("a click reached the terminal")
			}

			check(t, d.session(other).Send(desktop.Click{Point: d.file}))
			if !d.menuIsOpen() {
				t.Error("a click did not reach a window that is not the terminal")
			}
		})
	}
}

func TestASessionKnowsATerminalThatComesBack(t *testing.T) {
	d := newTerminalDesk(t, "openbox")
	desktoptest.Run(t, d.Desktop, "xdotool windowminimize %d", d.editor)
	session := d.session(d.editor)
	desktoptest.Run(t, d.Desktop, "wmctrl -ia %d", d.editor)
	d.expectHidden("once restored", session)
}
