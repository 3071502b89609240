package prompts_test

import (
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func mainWindow(id uint32, class, title string, x, y float64) screen.Window {
	frame := geom.ScreenBox{X: x, Y: y, W: 400, H: 300}
	return screen.Window{ID: id, Class: class, Title: title, Type: screen.Normal, Frame: frame}
}

func TestList(t *testing.T) {
	start := strings.Repeat("é", 50)
	end := strings.Repeat("z", 30)
	for name, c := range map[string]struct {
		windows screen.Windows
		want    []string
	}{
		"nothing is said twice": {
			screen.Windows{
				mainWindow(7, "kate", "a.txt - Kate", 0, 0),
				mainWindow(8, "Safari", "News", 500, 0),
				{ID: 9, Class: "Safari", Title: "Print", Type: screen.Dialog, Parent: 8, Modal: true, Focused: true},
				{ID: 3, Type: screen.Panel},
			},
			[]string{`1. panel`, `2. dialog of 3 "Print" modal focused`, `3. "News" in "Safari"`, `4. "a.txt - Kate"`},
		},
		"names stay on their line": {
			screen.Windows{mainWindow(1, "x\n3. y", "a\" focused\n2. \"b", 0, 0)},
			[]string{`1. "a\" focused\n2. \"b" in "x\n3. y"`},
		},
		"a long title is cut": {
			screen.Windows{mainWindow(1, "", start+"the middle"+end, 0, 0)},
			[]string{`1. "` + start + "…" + end + `"`},
		},
		"look-alikes stay apart": {
			screen.Windows{mainWindow(1, "", start+"2025"+end, 0, 0), mainWindow(2, "", start+"2026"+end, 20, 20)},
			[]string{`1. "` + start + "2026" + end + `"`, `2. "` + start + "2025" + end + `"`},
		},
		"one program's windows have places": {
			screen.Windows{
				mainWindow(1, "sh", "sh", 0, 0), mainWindow(2, "sh", "sh", 400, 10), mainWindow(3, "sh", "sh", 800, 300),
			},
			[]string{`1. "sh" lower right`, `2. "sh" upper`, `3. "sh" upper left`},
		},
	} {
		if got, want := prompts.List(c.windows), strings.Join(c.want, "\n"); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}
