package focus_test

import (
	"image"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func TestAskedWindowMakesNoCallForAPlainChoice(t *testing.T) {
	const asks = "0x0 (0,0), 400x300 (600,100)"
	maximised := screen.Window{ID: 9, Class: "Writer", Type: screen.Normal, Frame: box(0, 0, 1920, 1050)}
	backdrop := screen.Window{ID: 10, Type: screen.Desktop, Frame: box(0, 0, 1920, 1080)}
	for name, c := range map[string]struct {
		command string
		windows screen.Windows
		want    string
	}{
		"one window":                  {"Save", screen.Windows{notes}, "400x300 (100,100)"},
		"one window and its dialog":   {"Save", screen.Windows{notes, find}, "500x400 (100,100)"},
		"a maximised window":          {"Save", screen.Windows{maximised, panel}, whole + " no-clear-window"},
		"a named panel":               {"Click Mail in the taskbar", screen.Windows{maximised, panel}, "1920x100 (0,980)"},
		"a named window":              {"Undo in Gnumeric", screen.Windows{todo, sheet}, "220x300 (1700,500)"},
		"a name and another's hint":   {"Open my todo in Gnumeric", screen.Windows{todo, sheet}, asks},
		"a name that may be a source": {"Quote the total in Gnumeric", screen.Windows{todo, sheet}, asks},
		"a name of two windows":       {"Undo in Mousepad", screen.Windows{notes, todo}, asks},
		"a hint":                      {"Sum this column", screen.Windows{todo, sheet}, asks},
		"a window and a panel":        {"Save", screen.Windows{todo, panel}, asks},
		"a window over a maximised":   {"Save", screen.Windows{maximised, todo}, asks},
		"no program":                  {"Save", screen.Windows{backdrop, panel}, "0x0 (0,0), " + whole + " no-clear-window"},
	} {
		agent := focus.Agent{Mode: focus.AskedWindow(), Locator: anywhere, Chooser: chooses(todo.ID)}
		if got := pictures(t, agent, c.command, desk(image.Point{}, c.windows...)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
