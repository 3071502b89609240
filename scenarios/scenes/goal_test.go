package scenes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/focusbench/focusbench/scenarios/scenes"
)

const whole = `version: 1
windows: [{id: files, run: [thunar]}]
keep: [unchanged: .]
tasks:
  - name: move
    goal: Move the old notes
    category: single-app
    expect: [{file: New/a.txt, matches: '^a$'}, {missing: Old}, {file: edited.txt}, {file: Kept}]
    solution:
      - {drag: {window: files, x: 1, y: 2}, to: {window: files, role: text}}
      - {scroll: {window: files, role: text}, dy: 3}
`

func TestAWholeTasksFaultsAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"'^a$'", "'(a'", "desk.yaml:8: matches is no regular expression"},
		{"missing: Old", "missing: ../Old", "below the home folder"},
		{"missing: Old", "missing: '*.part'", "name one file"},
		{"missing: Old", `missing: Old\a.txt`, "name one file"},
		{"missing: Old", "unchanged: Old", "unchanged goes under keep"},
		{"category:", "impossible: true\n    category:", "an impossible task has no expect"},
		{"    expect:", "    keep:", "at least one step, its own expect, or impossible"},
		{"category:", "max-turns: 1\n    category:", "the solution has 2 actions"},
		{", to: {window: files, role: text}", "", "desk.yaml:10: drag and to go together"},
		{", y: 2", "", "x and y go together"},
		{", dy: 3", "", "desk.yaml:11: a scroll needs dx or dy"},
		{", dy: 3", ", dy: 3, key: a", "exactly one of click"},
		{"{window: files, x", "{window: other, x", "other"},
	} {
		if _, err := scenes.Parse("desk.yaml", []byte(strings.Replace(whole, c[0], c[1], 1))); !strings.Contains(fmt.Sprint(err), c[2]) {
			t.Errorf("with %q: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestAPathMayBeWrittenAsInAShell(t *testing.T) {
	const boxed = `scenarios:
  - command: Delete the old notes
    category: single-app
    tags: [intent, icon]
    targets: [{window: files, box: {x: 1, y: 1, w: 9, h: 9}, expect: [missing: Old]}]
`
	atHome := strings.NewReplacer("file: Kept", "file: ./Kept", "file: ", "file: ~/", "missing: Old", "missing: ~/Old/", "unchanged: .", "unchanged: ~/")
	scene, err := scenes.Parse("desk.yaml", []byte(atHome.Replace(whole+boxed)))
	if err != nil {
		t.Fatal(err)
	}
	const want = "[. is unchanged] [New/a.txt matches `^a$` there is no Old edited.txt is there Kept is there]"
	if got := fmt.Sprint(scene.Keep, scene.Tasks[0].Expect); got != want {
		t.Errorf("got %s", got)
	}
	if got := scene.Scenarios[0].Targets[0].Expect[0].Missing; got != "Old" {
		t.Errorf("a box expects %q to be missing", got)
	}
}

func TestUnchangedSparesWhatATaskNamesAndSettings(t *testing.T) {
	scene, err := scenes.Parse("desk.yaml", []byte(whole))
	if err != nil {
		t.Fatal(err)
	}
	scene.Home = fstest.MapFS{"Old/a.txt": {}, "edited.txt": {}, "Kept/b.txt": {}, ".config/c": {}, ".profile": {}, "Older/d": {}}
	for path, want := range map[string][]string{".": {".profile", "Kept/b.txt", "Older/d"}, ".config": {".config/c"}} {
		if got, err := scene.Protected(scene.Tasks[0], path); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v", path, got, err)
		}
	}
}
