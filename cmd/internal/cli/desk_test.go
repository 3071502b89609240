package cli_test

import (
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A usersDesk is a private desktop that DISPLAY names. Its primary monitor is
// on the right and the taller of two, and an editor lies across both.
type usersDesk struct {
	*sandbox.Desktop
	t      *testing.T
	editor uint32
}

var editorFrame = geom.ScreenBox{X: 500, Y: 60, W: 560, H: 300}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// needDesktop skips the test unless a desktop and the given programs can run here. Under CI it fails instead.
func needDesktop(t *testing.T, programs ...string) {
	t.Helper()
	err := sandbox.Check(programs...)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip(err)
	}
}

func newUsersDesk(t *testing.T, programs ...string) *usersDesk {
	needDesktop(t, append(programs, "mousepad", "xrandr")...)
	d := &usersDesk{t: t, Desktop: must(sandbox.Start(t.Context(), sandbox.Options{
		Size: geom.Size{W: 1280, H: 720}, Scale: 1, Background: color.RGBA{0x3a, 0x5a, 0x78, 0xff},
		FontFamily: "DejaVu Sans", FontPoints: 11, Theme: "Clearlooks",
	}))}
	t.Cleanup(func() { d.Close() })
	d.shell(`xrandr --setmonitor L 640/170x600/160+0+0 screen
		xrandr --setmonitor '*R' 640/170x720/190+640+0 none
		printf %s "$DISPLAY" >display
		cp "$XAUTHORITY" authority`)
	t.Chdir(t.TempDir())
	setSession(t, d.read("display"), "x11")
	t.Setenv("XAUTHORITY", filepath.Join(d.Home(), "authority"))
	d.editor = d.launch("Mousepad", editorFrame, "mousepad")
	return d
}

func setSession(t *testing.T, display, kind string) {
	for name, value := range map[string]string{
		"DISPLAY": display, "XDG_SESSION_TYPE": kind, "WAYLAND_DISPLAY": "", "WINDOWID": "",
		"DBUS_SESSION_BUS_ADDRESS": "unix:path=" + filepath.Join(t.TempDir(), "no-bus"),
	} {
		t.Setenv(name, value)
	}
}

// shell runs a script on the desktop to its end.
func (d *usersDesk) shell(script string) {
	d.t.Helper()
	process := must(d.Launch([]string{"sh", "-ec", script}))
	d.await(script, process.Ended)
	d.check(process.Err())
}

func (d *usersDesk) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Error(err)
	}
}

func (d *usersDesk) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(d.Home(), name))
	return string(text)
}

func (d *usersDesk) await(what string, done func() bool) {
	d.t.Helper()
	d.check(desktop.Await(d.t.Context(), what, func() (bool, error) { return done(), nil }))
}

func (d *usersDesk) find(match func(desktop.Window) bool) desktop.Window {
	windows := must(d.Display.Windows())
	if i := slices.IndexFunc(windows, match); i >= 0 {
		return windows[i]
	}
	return desktop.Window{}
}

func (d *usersDesk) launch(title string, frame geom.ScreenBox, words ...string) (id uint32) {
	must(d.Launch(words))
	d.await(title, func() bool {
		id = d.find(func(w desktop.Window) bool { return strings.Contains(w.Title, title) }).ID
		return id != 0
	})
	d.place(id, frame)
	return id
}

func (d *usersDesk) place(id uint32, frame geom.ScreenBox) {
	d.check(d.Display.Place(id, frame))
	must(d.Settle(d.t.Context()))
}

// fileMenu returns where the editor's File menu is.
func (d *usersDesk) fileMenu() geom.ScreenPoint {
	client := d.find(func(w desktop.Window) bool { return w.ID == d.editor }).Client
	return geom.ScreenPoint{X: client.X + 20, Y: client.Y + 12}
}

// openMenu returns the menu that a click has opened, if any, and closes it.
func (d *usersDesk) openMenu() desktop.Window {
	must(d.Settle(d.t.Context()))
	menu := d.find(func(w desktop.Window) bool { return w.Type == screen.Menu })
	if menu.ID != 0 {
		d.press("escape")
		must(d.Settle(d.t.Context()))
	}
	return menu
}

// expectMenu checks that the open menu is the one that key opens.
func (d *usersDesk) expectMenu(key string) {
	d.t.Helper()
	got := d.openMenu()
	d.press(key)
	if want := d.openMenu(); got.ID == 0 || got.Frame != want.Frame {
		d.t.Errorf("the open menu is %v, and that of %s is %v", got.Frame, key, want.Frame)
	}
}

func (d *usersDesk) press(key string) { d.check(d.Display.Send(must(desktop.ParsePress(key)))) }
