package live_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/desktoptest"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/runner/live"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func parse(t *testing.T, text string) *scenes.Scene {
	t.Helper()
	scene, err := scenes.Parse("desk.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	scene.Home = fstest.MapFS{"a.txt": {}, "b.txt": {}}
	for _, window := range scene.Windows {
		desktoptest.Need(t, window.Program())
	}
	return scene
}

func stage(t *testing.T, scene *scenes.Scene) *live.Stage {
	t.Helper()
	s, err := live.Open(t.Context(), scene)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	if err := s.Set(t.Context()); err != nil {
		t.Fatal(err)
	}
	return s
}

// One mousepad process serves both windows.
const twoEditors = `version: 1
split: test
desktop: {size: 1800x1200, scale: %d}
windows:
  - {id: first, run: [mousepad, a.txt], at: {x: -10, y: 20, w: 430, h: 300}}
  - {id: second, run: [mousepad, --opening-mode=window, b.txt], app: editor, at: {x: 450, y: 100, w: 430, h: 120}}
setup:
  - click: {window: second, role: menu, name: Search}
scenarios:
  - {command: Open View in a.txt, category: multi-window, tags: [quoted, text], targets: [{window: first, role: menu, name: View}]}
  - {command: Jump to a line, category: dialog, tags: [intent, text], targets: [{window: second, role: menu item, starts: Go to}]}
  - {command: Mute, category: fallback, tags: [intent], absent: true}
`

func TestRecordSavesALabelledScreen(t *testing.T) {
	recording, err := live.Record(t.Context(), parse(t, fmt.Sprintf(twoEditors, 1)))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := recording.Save(dir); err != nil {
		t.Fatal(err)
	}
	set, err := datasets.Open(dir, datasets.Options{})
	if err != nil || len(set.Scenarios) != 3 {
		t.Fatalf("got %v and %v, want 3 scenarios", set, err)
	}
	view, jump, mute := set.Scenarios[0], set.Scenarios[1], set.Scenarios[2]
	shot, err := set.Screen(view)
	if err != nil || len(shot.Windows) != 3 {
		t.Fatalf("got %v and %v, want 3 windows", shot, err)
	}
	first, second, menu := shot.Windows[0], shot.Windows[1], shot.Windows[2]
	for claim, holds := range map[string]bool{
		"the screen has the scene's size":      shot.Size == geom.Size{W: 1800, H: 1200},
		"each window shows its own file":       strings.Contains(first.Title, "a.txt") && strings.Contains(second.Title, "b.txt"),
		"the last window has the focus":        second.Focused && !first.Focused,
		"the menu is the second window's":      menu.Type == screen.Menu && menu.Parent == second.ID,
		"the menu reaches beyond its window":   !second.Frame.Covers(menu.Frame),
		"a target's window is cut to screen":   view.Targets[0].Window == geom.ScreenBox{Y: 20, W: 420, H: 300},
		"a menu item's window is the menu":     jump.Targets[0].Window == menu.Frame && menu.Frame.Covers(jump.Targets[0].Box),
		"the id comes from scene and command":  view.ID == "desk/open-view-in-a-txt",
		"split and cluster come from scene":    view.Split == "test" && view.Cluster == "desk",
		"the app is the target's":              view.App == "mousepad" && jump.App == "editor",
		"nothing to click is tagged as absent": mute.Absent && slices.Contains(mute.Tags, "absent"),
	} {
		if !holds {
			t.Errorf("not so: %s", claim)
		}
	}
	if t.Failed() {
		t.Logf("windows: %+v\nscenarios: %+v", shot.Windows, set.Scenarios)
	}
}

// The X server is the independent witness: a menu drops from its title's
// bottom left corner, so that corner must be the label's.
func TestLabelsAreWhereClicksLand(t *testing.T) {
	for _, c := range []struct {
		program, role string
		scale         int
	}{{"galculator", "menu", 1}, {"galculator", "menu", 2}, {"featherpad", "menu item", 2}} {
		t.Run(fmt.Sprintf("%s at %dx", c.program, c.scale), func(t *testing.T) {
			s := stage(t, parse(t, fmt.Sprintf(`{version: 1, desktop: {size: 1800x1600, scale: %d},
  windows: [{id: app, run: [%s], at: {x: 70, y: 50, w: 600, h: 400}}]}`, c.scale, c.program)))
			var help live.Widget
			if _, err := s.LookFor(t.Context(), func(now *live.Snapshot) (err error) {
				help, err = now.Find(scenes.Selector{Window: "app", Role: c.role, Name: "Help"})
				return err
			}); err != nil {
				t.Fatal(err)
			}
			if err := s.Desktop.Display.Click(help.Box.Pad(-2*float64(c.scale)).Max(), x11.Left); err != nil {
				t.Fatal(err)
			}
			if _, err := s.Desktop.Settle(t.Context()); err != nil {
				t.Fatal(err)
			}
			windows, err := s.Desktop.Display.Windows()
			if err != nil || len(windows) != 2 {
				t.Fatalf("got %+v and %v, want a window and its menu", windows, err)
			}
			if corner := (geom.ScreenBox{X: help.Box.X, Y: help.Box.Max().Y}); !corner.Pad(2).Contains(windows[1].Frame.Min()) {
				t.Errorf("the label is %v, but its menu is %v", help.Box, windows[1].Frame)
			}
		})
	}
}

func TestTypingReachesTheFocusedWindow(t *testing.T) {
	s := stage(t, parse(t, `version: 1
windows:
  - {id: notes, run: [mousepad, a.txt], maximised: true}
  - {id: sums, run: [galculator]}
setup:
  - focus: notes
  - type: "Café <5> ✓\nend"
  - key: ctrl+s
`))
	var saved []byte
	if err := desktop.Await(t.Context(), "the file to be saved", func() (bool, error) {
		saved, _ = os.ReadFile(filepath.Join(s.Desktop.Home(), "a.txt"))
		return len(saved) > 0, nil
	}); err != nil || string(saved) != "Café <5> ✓\nend" {
		t.Errorf("got %q and %v", saved, err)
	}
}

func TestRecordNamesEveryBadTarget(t *testing.T) {
	recording, err := live.Record(t.Context(), parse(t, `version: 1
windows:
  - {id: notes, run: [mousepad, a.txt], at: {x: 0, y: 0, w: 500, h: 300}}
  - {id: sums, run: [galculator], at: {x: 1400, y: 100, w: 400, h: 400}}
setup:
  - focus: notes
  - key: ctrl+l
scenarios:
  - command: Anything
    category: dialog
    tags: [intent, text]
    targets:
      - {window: notes, role: push button, name: Cancel}
      - {window: notes, role: menu, name: File}
      - {window: sums, role: toggle button, name: MR}
      - {window: sums, role: toggle button, name: sqr}
      - {window: sums, role: menu}
`))
	if err == nil || recording.Image == nil {
		t.Fatalf("got the error %v, want one and a picture", err)
	}
	want := []string{
		`desk.yaml:14: menu "File" of window notes is blocked by a modal dialog`,
		`desk.yaml:15: toggle button "MR" of window sums is disabled`,
		`desk.yaml:16: toggle button "sqr" of window sums is missing; the nearest are toggle button "sqrt"`,
		`desk.yaml:17: menu of window sums is not unique`,
	}
	if !slices.EqualFunc(strings.Split(err.Error(), "\n"), want, strings.HasPrefix) {
		t.Errorf("got:\n%v\nwant:\n%s", err, strings.Join(want, "\n"))
	}
}

func TestRecordReportsACrash(t *testing.T) {
	_, err := live.Record(t.Context(), parse(t, `{version: 1, windows: [{id: app, run: [sh, -c, "exit 7"]}]}`))
	if err == nil || !strings.Contains(err.Error(), "exit status 7") {
		t.Errorf("got %v", err)
	}
}

func TestCheckFindsUnknownKeysAndThemes(t *testing.T) {
	err := live.Check(parse(t, "version: 1\ndesktop: {frames: Plaid}\nwindows: [{id: app, run: [sh]}]\nsetup: [key: control+s]"))
	for _, want := range []string{`desk.yaml:2: there is no Openbox theme "Plaid"`, `desk.yaml:4: "control" is not a key`} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// BenchmarkStage times a cold start up to the first settled snapshot, over the built-in live scenes in turn.
func BenchmarkStage(b *testing.B) {
	list, err := scenes.CoreTasks()
	if err != nil {
		b.Fatal(err)
	}
	var seconds []float64
	for i := 0; b.Loop(); i++ {
		start := time.Now()
		s, err := live.Open(b.Context(), list[i%len(list)])
		if err != nil {
			b.Fatal(err)
		}
		if err = s.Set(b.Context()); err == nil {
			_, err = s.Look(b.Context())
		}
		seconds = append(seconds, time.Since(start).Seconds())
		if err := errors.Join(err, s.Close()); err != nil {
			b.Fatal(err)
		}
	}
	slices.Sort(seconds)
	b.ReportMetric(seconds[len(seconds)/2], "median-sec/scene")
}
