//go:build platforms

package platforms_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func middleOf(r windows.Rect) geom.ScreenPoint {
	return geom.ScreenPoint{X: float64(r.Left+r.Right) / 2, Y: float64(r.Top+r.Bottom) / 2}
}

// button returns the middle of the button of the focused dialog that has one of some captions.
func button(captions ...string) (at geom.ScreenPoint) {
	windows.EnumChildWindows(windows.GetForegroundWindow(), windows.NewCallback(func(child windows.HWND, _ uintptr) uintptr {
		var caption [64]uint16
		var place windows.Rect
		_, _, _ = user32.NewProc("InternalGetWindowText").Call(uintptr(child), uintptr(unsafe.Pointer(&caption)), uintptr(len(caption)))
		if slices.Contains(captions, strings.ReplaceAll(windows.UTF16ToString(caption[:]), "&", "")) {
			_, _, _ = user32.NewProc("GetWindowRect").Call(uintptr(child), uintptr(unsafe.Pointer(&place)))
			at = middleOf(place)
		}
		return 1
	}), nil)
	return at
}

// fileMenu returns a point in the first menu of the focused window, whose bar lies just above its client area.
func fileMenu() geom.ScreenPoint {
	var corner struct{ x, y int32 }
	_, _, _ = user32.NewProc("ClientToScreen").Call(uintptr(windows.GetForegroundWindow()), uintptr(unsafe.Pointer(&corner)))
	return geom.ScreenPoint{X: float64(corner.x + 15), Y: float64(corner.y - 8)}
}

// A knowing model passes each built-in task, and one that clicks beside the target fails each.
func TestTheBuiltInTasksAreJudgedByWhatNotepadDid(t *testing.T) {
	d := openDesk(t)
	within := func(title string, x, y float64) geom.ScreenPoint {
		list := d.windows()
		frame := list[slices.IndexFunc(list, func(w desktop.Window) bool { return strings.Contains(w.Title, title) })].Frame
		return geom.ScreenPoint{X: frame.X + x, Y: frame.Y + y}
	}
	keep := func() geom.ScreenPoint { return button("Yes", "Save") }
	drop := func() geom.ScreenPoint { return button("No", "Don't Save") }
	cancel := func() geom.ScreenPoint { return button("Cancel") }
	answers := map[string][2]func() geom.ScreenPoint{
		"Keep my changes":       {keep, drop},
		"Throw my changes away": {drop, keep},
		"Save the file under":   {keep, cancel},
		"Go ahead":              {func() geom.ScreenPoint { return button("Open") }, cancel},
		"Click in the text": {
			func() geom.ScreenPoint { return within("shopping", 200, 200) }, func() geom.ScreenPoint { return within("jobs", 200, 200) },
		},
		"Open the File menu": {
			fileMenu, func() geom.ScreenPoint { return within("letter", 200, 200) },
		},
	}
	for i, want := range []runs.Outcome{runs.Hit, runs.Miss} {
		model := modelThatSays(t, func(request string) geom.ScreenPoint {
			for command, answer := range answers {
				if strings.Contains(request, command) {
					return answer[i]()
				}
			}
			return geom.ScreenPoint{}
		})
		dir := filepath.Join(scratch(t), "run")
		run := append([]string{"run", "--live", "--out", dir}, model...)
		focusbench(t, 2, "--display here", run...)
		focusbench(t, 0, "windows-live: 5 scenarios", append(run, "--display", "here")...)
		for _, trial := range must(runs.Read(dir)).Trials {
			if last := trial.Last(); trial.Outcome != want {
				t.Errorf("%s: %s after %d steps: %s %+v", trial.Scenario, trial.Outcome, len(trial.Steps), trial.Error, last.Live)
			}
		}
	}
	if left := slices.ContainsFunc(d.windows(), func(w desktop.Window) bool { return w.Class == editorClass }); left {
		t.Error("a Notepad is left")
	}
}
