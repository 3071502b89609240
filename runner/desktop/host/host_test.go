package host

import (
	"slices"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func TestSystem(t *testing.T) {
	for _, c := range []struct{ goos, session, socket, want string }{
		{"linux", "", "", ""}, {"linux", "x11", "wayland-0", ""}, {"linux", "wayland", "", "Wayland"},
		{"linux", "tty", "wayland-0", "Wayland"}, {"darwin", "x11", "", "macOS"}, {"windows", "", "", "Windows"},
	} {
		t.Setenv("XDG_SESSION_TYPE", c.session)
		t.Setenv("WAYLAND_DISPLAY", c.socket)
		if got := system(c.goos); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestTerminals(t *testing.T) {
	const editor, terminal, panel, none = 10, 20, 30, -1
	for name, c := range map[string]struct {
		ancestor       int
		named, focused uint32
		want           []uint32
	}{
		"the focused one of a server's windows": {terminal, 0, 3, []uint32{3}},
		"the named one and the focused one":     {terminal, 2, 3, []uint32{2, 3}},
		"the named one, if none has the focus":  {terminal, 2, 1, []uint32{2}},
		"all, if nothing tells them apart":      {terminal, 0, 1, []uint32{2, 3}},
		"an editor started from a terminal":     {editor, 2, 2, []uint32{1}},
		"inside a multiplexer":                  {none, 2, 2, []uint32{2}},
		"a stale WINDOWID":                      {none, 99, 1, nil},
		"started from a panel":                  {panel, 0, 1, nil},
	} {
		var windows x11.Windows
		for i, pid := range []int{editor, terminal, terminal, panel} {
			id := uint32(i + 1)
			windows = append(windows, x11.Window{Window: screen.Window{ID: id, Type: screen.Normal, Focused: id == c.focused}, PID: pid})
		}
		windows[3].Type = screen.Panel
		if got := terminals(windows, c.named, func(pid int) bool { return pid == c.ancestor }); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
