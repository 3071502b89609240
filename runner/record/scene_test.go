package record_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/runner/record"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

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

func TestSceneSavesALabelledScreen(t *testing.T) {
	recording, err := record.Scene(t.Context(), desktoptest.Scene(t, fmt.Sprintf(twoEditors, 1)))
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
	view := set.Scenarios[0]
	jump := set.Scenarios[1]
	mute := set.Scenarios[2]
	shot, err := set.Screen(view)
	if err != nil || len(shot.Windows) != 3 {
		t.Fatalf("got %v and %v, want 3 windows", shot, err)
	}
	first := shot.Windows[0]
	second := shot.Windows[1]
	menu := shot.Windows[2]
	for claim, holds := range map[string]bool{
		"the screen has the scene's size": shot.Size == geom.Size{W: 1800, H: 1200},
		"each window shows its own file": strings.Contains(first.Title, "a.txt") &&
			strings.Contains(second.Title, "b.txt"),
		"the last window has the focus":      second.Focused && !first.Focused,
		"the menu is the second window's":    menu.Type == screen.Menu && menu.Parent == second.ID,
		"the menu reaches beyond its window": !second.Frame.Covers(menu.Frame),
		"a target's window is cut to screen": view.Targets[0].Window == geom.ScreenBox{Y: 20, W: 420, H: 300},
		"a menu item's window is the menu": jump.Targets[0].Window == menu.Frame &&
			menu.Frame.Covers(jump.Targets[0].Box),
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

func TestSceneNamesEveryBadTarget(t *testing.T) {
	recording, err := record.Scene(t.Context(), desktoptest.Scene(t, `version: 1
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
	if err == nil || recording.Pixels == nil {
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

func TestSceneReportsACrash(t *testing.T) {
	_, err := record.Scene(t.Context(), desktoptest.Scene(t, `{version: 1, windows: [{id: app, run: [sh, -c, "exit 7"]}]}`))
	if err == nil || !strings.Contains(err.Error(), "exit status 7") {
		t.Errorf("got %v", err)
	}
}
