package focus_test

import (
	"context"
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func box(x, y, w, h float64) geom.ScreenBox { return geom.ScreenBox{X: x, Y: y, W: w, H: h} }

var (
	notes    = screen.Window{ID: 1, Class: "Mousepad", Title: "~/Work/notes.txt - Mousepad", Type: screen.Normal, Frame: box(100, 100, 400, 300)}
	todo     = screen.Window{ID: 2, Class: "Mousepad", Title: "~/Work/todo.txt - Mousepad", Type: screen.Normal, Frame: box(600, 100, 400, 300), Focused: true}
	sheet    = screen.Window{ID: 3, Class: "Gnumeric", Title: "Бюджет", Type: screen.Normal, Frame: box(1700, 500, 400, 300)}
	panel    = screen.Window{ID: 4, Type: screen.Panel, Frame: box(0, 1050, 1920, 30)}
	menu     = screen.Window{ID: 5, Type: screen.Menu, Parent: 1, Frame: box(150, 150, 100, 500)}
	find     = screen.Window{ID: 6, Type: screen.Dialog, Parent: 1, Title: "Find", Frame: box(400, 350, 200, 150)}
	question = screen.Window{ID: 7, Type: screen.Dialog, Parent: 1, Modal: true, Frame: box(200, 200, 200, 120)}
)

func desk(mark image.Point, windows ...screen.Window) *screen.Screen {
	s := marked(geom.Size{W: 1920, H: 1080}, mark)
	s.Windows = windows
	return s
}

// pictures returns what the models were shown, and any fallback.
func pictures(t *testing.T, agent focus.Agent, command string, s *screen.Screen) string {
	t.Helper()
	d, err := agent.Decide(t.Context(), command, s)
	if err != nil {
		t.Fatal(err)
	}
	var seen []string
	for _, call := range d.Calls {
		seen = append(seen, fmt.Sprint(call.View.Size, call.View.Crop.Min()))
	}
	return strings.TrimSpace(strings.Join(seen, ", ") + " " + string(d.Fallback))
}

const whole = "1920x1080 (0,0)"

func TestWindowChoosesFromTheList(t *testing.T) {
	three := screen.Windows{notes, todo, sheet, panel}
	nowhere := focus.LocatorFunc(func(context.Context, focus.Query) (focus.Location, error) { return focus.Location{}, nil })
	s := desk(image.Point{})
	for _, c := range []struct {
		command string
		windows screen.Windows
		want    string
	}{
		{"Save my notes", three, "400x300 (100,100)"},
		{"Сохрани бюджет", three, "220x300 (1700,500)"}, // the part that is on the screen
		{"Sum this column", three, "220x300 (1700,500)"},
		{"Open my notes from the taskbar", three, "1920x100 (0,980)"},
		{"Open the calculator", three, "1920x100 (0,980)"},
		{"Save in Mousepad", three, whole + " no-clear-window"},
		{"Save my work", three, whole + " no-clear-window"}, // a folder names no window
		{"Save", screen.Windows{todo}, "400x300 (600,100)"},
		{"Save", nil, whole + " no-window-list"},
		{"Paste", append(three, menu), "400x550 (100,100)"},
		{"Match case in Find", append(three, find), "500x400 (100,100)"},
		{"Save my notes", append(three, question), "200x120 (200,200)"},
	} {
		s.Windows = c.windows
		if got := pictures(t, focus.Agent{Mode: focus.Window(), Locator: nowhere}, c.command, s); got != c.want {
			t.Errorf("%s: %s, want %s", c.command, got, c.want)
		}
	}
}

type chooses uint32

func (c chooses) Choose(context.Context, string, screen.Windows) (focus.Choice, error) {
	return focus.Choice{Window: uint32(c)}, nil
}

func TestWhatEachModeShowsItsModels(t *testing.T) {
	s := desk(image.Pt(150, 120), notes, todo)
	byFocus := focus.Cropped{Framer: focus.Pick(focus.ByFocus)}
	retrying := byFocus
	retrying.Retry = true
	for want, agent := range map[string]focus.Agent{
		"400x300 (600,100)":                           {Mode: byFocus},
		"400x300 (600,100), " + whole + " empty-crop": {Mode: retrying},
		whole + ", 1024x1024 (0,0)":                   {Mode: focus.Zoom()},
		"0x0 (0,0), 400x300 (100,100)":                {Mode: focus.AskedWindow(), Chooser: chooses(1)},
		"0x0 (0,0), " + whole + " no-clear-window":    {Mode: focus.AskedWindow(), Chooser: chooses(99)},
		"960x540 (0,0), 400x300 (100,100)":            {Mode: focus.Thumbnail(), Detector: window(55, 45, 190, 160, 1)}, // snapped
		"960x540 (0,0), 238x238 (0,0)":                {Mode: focus.Thumbnail(), Detector: window(-5, 0, 105, 100, 1)},  // padded
	} {
		agent.Locator = findRed
		if got := pictures(t, agent, "", s); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOneDetectionServesATaskUntilTheWindowsChange(t *testing.T) {
	const detect, crop = whole + ", ", "400x300 (100,100)"
	agent := focus.Agent{Mode: focus.Cropped{Framer: focus.Detected{}, Keep: true}, Detector: window(100, 100, 400, 300, 1), Locator: findRed}.ForTask()
	moved, inside := todo, image.Pt(150, 120)
	moved.Frame.X++
	for i, step := range []struct {
		screen *screen.Screen
		want   string
	}{
		{desk(inside, notes, todo), detect + crop},
		{desk(inside, todo, notes), crop},
		{desk(inside, notes, moved), detect + crop},
		{desk(inside, notes, moved, menu), detect + crop},
		{desk(image.Pt(700, 120), notes, moved, menu), crop + ", " + detect + crop},
	} {
		if got := pictures(t, agent, "", step.screen); got != step.want {
			t.Errorf("step %d: %s, want %s", i, got, step.want)
		}
	}
}
