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
	notes = screen.Window{ID: 1, Class: "Mousepad", Title: "~/Work/notes.txt - Mousepad", Type: screen.Normal,
		Frame: box(100, 100, 400, 300)}
	todo = screen.Window{ID: 2, Class: "Mousepad", Title: "~/Work/todo.txt - Mousepad", Type: screen.Normal,
		Frame: box(600, 100, 400, 300), Focused: true}
	sheet = screen.Window{ID: 3, Class: "Gnumeric", Title: "Бюджет", Type: screen.Normal,
		Frame: box(1700, 500, 400, 300)}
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
		if got := pictures(t, focus.Agent{Mode: focus.Window(), Locator: anywhere}, c.command, s); got != c.want {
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
		"960x540 (0,0), 400x300 (100,100)": {Mode: focus.Thumbnail(),
			Detector: window(55, 45, 190, 160, 1)}, // snapped
		"960x540 (0,0), 238x238 (0,0)": {Mode: focus.Thumbnail(),
			Detector: window(-5, 0, 105, 100, 1)}, // padded
	} {
		agent.Locator = findRed
		if got := pictures(t, agent, "", s); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// anywhere finds every target in every picture, as a model does in a window with the same controls.
var anywhere = focus.LocatorFunc(func(context.Context, focus.Query) (focus.Location, error) { return focus.Location{}, nil })

func keeping(mode focus.Mode) focus.Mode {
	cropped := mode.(focus.Cropped)
	cropped.Keep = true
	return cropped
}

// focusOn returns windows with the focus on one of them, or on none for 0.
func focusOn(id uint32, windows ...screen.Window) *screen.Screen {
	for i := range windows {
		windows[i].Focused = windows[i].ID == id
	}
	return desk(image.Point{}, windows...)
}

// choosesByCommand is a chooser that knows the window of each command.
type choosesByCommand map[string]uint32

func (c choosesByCommand) Choose(_ context.Context, command string, _ screen.Windows) (focus.Choice, error) {
	return focus.Choice{Window: c[command]}, nil
}

func TestAPickIsMadeAtEveryStep(t *testing.T) {
	for name, c := range map[string]struct {
		mode    focus.Mode
		command string
		focused uint32
	}{
		"window":       {focus.Window(), "Save my todo", notes.ID},
		"window-asked": {focus.AskedWindow(), "Save the other one", notes.ID},
		"active":       {focus.Active(), "Save my notes", todo.ID},
	} {
		chooser := choosesByCommand{"Save my notes": notes.ID, "Save the other one": todo.ID}
		agent := focus.Agent{Mode: keeping(c.mode), Locator: anywhere, Chooser: chooser}.ForTask()
		first := pictures(t, agent, "Save my notes", focusOn(notes.ID, notes, todo))
		second := pictures(t, agent, c.command, focusOn(c.focused, notes, todo))
		if !strings.HasSuffix(first, "400x300 (100,100)") || !strings.HasSuffix(second, "400x300 (600,100)") {
			t.Errorf("%s showed %s, and then %s", name, first, second)
		}
	}
}

func TestADetectionIsDroppedWhenTheTaskTurnsToAnotherWindow(t *testing.T) {
	twin := screen.Window{ID: 8, Class: "Gnumeric", Title: "Costs", Type: screen.Normal, Frame: box(1100, 500, 400, 300)}
	for name, c := range map[string]struct {
		command       string
		before, after uint32
		detects       bool
	}{
		"nothing changes":                {"Save", todo.ID, todo.ID, false},
		"the click focuses the crop":     {"Save", todo.ID, notes.ID, false},
		"the focus goes to its dialog":   {"Save", notes.ID, find.ID, false},
		"the command names the crop":     {"Save my notes", notes.ID, notes.ID, false},
		"the command fits the crop too":  {"Save in Mousepad", notes.ID, notes.ID, false},
		"the focus leaves":               {"Save", notes.ID, todo.ID, true},
		"the focus moves between others": {"Save", todo.ID, sheet.ID, true},
		"the focus goes to no window":    {"Save", notes.ID, 0, true},
		"the command names another":      {"Save my todo", notes.ID, notes.ID, true},
		"the command names one of two":   {"Save in Gnumeric", notes.ID, notes.ID, true},
		"the command names the task bar": {"Click the taskbar", notes.ID, notes.ID, true},
	} {
		for _, agent := range []focus.Agent{
			{Mode: keeping(focus.Focused()), Locator: anywhere, Detector: window(100, 100, 400, 300, 1)},
			{Mode: keeping(focus.Thumbnail()), Locator: anywhere, Detector: window(50, 50, 200, 150, 1)},
		} {
			agent = agent.ForTask()
			first := pictures(t, agent, "Paste", focusOn(c.before, notes, find, todo, sheet, twin, panel))
			_, want, _ := strings.Cut(first, ", ")
			if c.detects {
				want = first
			}
			if got := pictures(t, agent, c.command,
				focusOn(c.after, notes, find, todo, sheet, twin, panel)); got != want {
				t.Errorf("%s: got %s, want %s", name, got, want)
			}
		}
	}
}

func TestOneDetectionServesATaskUntilTheWindowsChange(t *testing.T) {
	const detect = whole + ", "
	const crop = "400x300 (100,100)"
	agent := focus.Agent{Mode: focus.Cropped{Framer: focus.Detected{}, Keep: true},
		Detector: window(100, 100, 400, 300, 1), Locator: findRed}.ForTask()
	moved := todo
	inside := image.Pt(150, 120)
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
