package scenes_test

import (
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

const valid = `version: 1
split: dev
desktop:
  scale: 1
windows:
  - id: notes
    run: [/usr/bin/mousepad, a.txt]
    at: {x: 80, y: 60, w: 900, h: 640}
setup:
  - key: ctrl+s
scenarios:
  - command: Open the café's Search menu!
    category: single-app
    tags: [quoted, text]
    targets:
      - {window: notes, role: menu, name: Search}
  - command: Mute the microphone
    category: fallback
    tags: [intent]
    absent: true
tasks:
  - name: save
    goal: Save a word
    category: dialog
    steps:
      - command: Click in the note
        targets: [{window: notes, role: text}]
        then: [type: word]
        expect: [{file: a.txt, contains: word}]
`

func TestParseFillsDefaults(t *testing.T) {
	scene, err := scenes.Parse("some/where/desk.yaml", []byte(valid))
	if err != nil {
		t.Fatal(err)
	}
	family, points := scene.Desktop.Typeface()
	got := []any{scene.Name, scene.Cluster, scene.Windows[0].App, scene.Desktop.Pixels(), scene.Desktop.Color(), family, points,
		scene.ScenarioID(scene.Scenarios[0]), scene.Windows[0].At.Scaled(2)}
	want := []any{"desk", "desk", "mousepad", geom.Size{W: 1920, H: 1080}, color.RGBA{0x3a, 0x5a, 0x78, 0xff}, "DejaVu Sans", 10,
		"desk/open-the-cafés-search-menu", geom.ScreenBox{X: 160, Y: 120, W: 1800, H: 1280}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestParseNamesTheFaultAndItsLine(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"version: 1", "version: 2", `:1: a scene needs "version: 1"`},
		{"name: save", "name: a/b", `:22: name is "a/b"`},
		{"name: save", "name: mute-the-microphone", ":22: an earlier task or scenario also has the id"},
		{"goal: Save a word", "goal:", ":22: the task needs a goal"},
		{"category: dialog", "category: menu", `:22: category is "menu"`},
		{"targets: [{window: notes, role: text}]", "absent: true", ":26: an absent step clicks nothing"},
		{"{file: a.txt, contains: word}", "", ":26: the step needs expect"},
		{"type: word", "focus: notes", ":28: then takes one key or one type"},
		{"type: word", "type: 007", ":28: YAML reads 007 as 7"},
		{"contains: word", "contains: 1.50", ":29: YAML reads 1.50 as 1.5"},
		{"file: a.txt", "file: ../a.txt", `:29: the path is "../a.txt"`},
		{"file: a.txt", "opens: Save", ":29: text, contains, lacks and matches go with widget or file"},
		{"contains: word", "closes: Save", ":29: a condition needs exactly one"},
		{"file: a.txt", "widget: {window: notes, role: text}, state: ticked", `:29: state is "ticked"`},
		{"file: a.txt", "widget: {window: mail, role: text}", `:29: the scene has no window with the id "mail"`},
		{"scale: 1", "monitors: [{x: 1000, y: 0, w: 1000, h: 1080}]", ":4: the monitor must lie on the 1920x1080 screen"},
		{"scale: 1", "monitors: [{w: 9, h: 9, primary: true}, {w: 9, h: 9, primary: true}]", ":4: an earlier monitor is also the primary"},
		{"split: dev", "split: train", `:2: split is "train"`},
		{"split: dev", "splt: dev", `:2: unknown field "splt"`},
		{"scale: 1", "scale: 9", ":4: scale is 9"},
		{"scale: 1", "size: 1920*1080", `:4: size is "1920*1080"`},
		{"scale: 1", "size: 99999x99999", ":4: size is"},
		{"scale: 1", "theme: blue", `:4: theme is "blue"`},
		{"scale: 1", "background: red", `:4: background is "red"`},
		{"scale: 1", "font: Cantarell", `:4: font is "Cantarell"`},
		{"scale: 1", "frames: ../x", `:4: frames is "../x"`},
		{"[/usr/bin/mousepad, a.txt]", "[env, A=b]", ":6: the window needs a program"},
		{"x: 80", "x: 1920", ":8: the window is off the 1920x1080 screen"},
		{"w: 900", "w: -900", ":8: w and h must be"},
		{"640}", "640}\n    maximised: true", ":8: the window has both"},
		{"setup:", "  - {id: notes, run: [x]}\nsetup:", `:9: an earlier window also has the id "notes"`},
		{"key: ctrl+s", "{key: a, type: b}", ":10: a step needs exactly one"},
		{"key: ctrl+s", "focus: mail", `:10: the scene has no window with the id "mail"`},
		{"key: ctrl+s", "click: {window: notes}", ":10: the widget needs a role"},
		{"single-app", "simple", `:12: category is "simple"`},
		{"[quoted, text]", "[quoted, intent, text]", ":12: tags need exactly one of quoted and intent"},
		{"[quoted, text]", "[quoted]", ":12: tags need exactly one of text and icon"},
		{"[quoted, text]", "[quoted, text, absent]", ":12: a scenario with targets cannot"},
		{"window: notes", "window: note", `:16: the scene has no window with the id "note"`},
		{"name: Search", "name: Search, starts: S", ":16: the widget has both"},
		{"name: Search", "cell: B7", ":16: the widget has both role and cell"},
		{"role: menu, name: Search", "cell: 7B", `:16: cell is "7B"`},
		{"name: Search", "state: ticked", `:16: state is "ticked"`},
		{"name: Search", "expect: [opens: Find]", ":16: expect goes with box"},
		{"name: Search", "box: {w: 9, h: 9}", ":16: a box takes only window and expect"},
		{"role: menu, name: Search", "box: {w: 9, h: 9}", ":16: the box needs expect"},
		{"role: menu, name: Search", "box: {x: 1915, w: 9, h: 9}", ":16: the box must lie on the 1920x1080 screen"},
		{"role: menu, name: Search", "box: {w: 9, h: 9}, expect: [{}]", ":16: a condition needs exactly one"},
		{"[quoted, text]", "[quoted, text]\n    covered: {window: notes, role: menu}", ":15: disabled and covered go with"},
		{"absent: true", "absent: true\n    disabled: {window: notes}", ":21: the widget needs a role"},
		{"name: Search", "nth: -1", ":16: nth is -1"},
		{"name: Search", "in: {}", ":16: in needs a role or a name"},
		{"Mute the microphone", "open the cafés search menu", ":17: an earlier command has the same words"},
		{"Mute the microphone", `"?"`, ":17: the scenario needs a command"},
		{"absent: true", "absent: false", ":17: the scenario needs either targets or absent"},
		{"[intent]", "[intent, icon]", ":17: an absent target is neither"},
	} {
		_, err := scenes.Parse("desk.yaml", []byte(strings.Replace(valid, c.from, c.to, 1)))
		if err == nil || !strings.Contains(err.Error(), "desk.yaml"+c.want) {
			t.Errorf("with %q: got %v, want desk.yaml%s", c.to, err, c.want)
		}
	}
}

func TestCellsCountFromZero(t *testing.T) {
	for cell, want := range map[scenes.Cell][2]int{"A1": {0, 0}, "B7": {6, 1}, "AA10": {9, 26}, "XFD1": {0, 16383}} {
		if row, column, ok := cell.Index(); !ok || [2]int{row, column} != want {
			t.Errorf("%s: got row %d and column %d, want %v", cell, row, column, want)
		}
	}
}

func TestCommandLooksPastEnv(t *testing.T) {
	variables, words := scenes.Window{Run: []string{"env", "A=1", "chromium", "--app=x"}}.Command()
	if !slices.Equal(variables, []string{"A=1"}) || !slices.Equal(words, []string{"chromium", "--app=x"}) {
		t.Errorf("got %q and %q", variables, words)
	}
}

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestLoadReadsFilesAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(valid)
	if err != nil {
		t.Fatal(err)
	}
	dir := folder(t, map[string]string{
		"a.yaml": valid, "b.yml": "\ufeff" + strings.ReplaceAll(valid, "\n", "\r\n"), "c.yaml": utf16,
		"notes.txt": "no scene", "home/settings.yaml": "no scene",
	})
	list, err := scenes.Load(dir, filepath.Join(dir, "a.yaml"))
	if err != nil || len(list) != 3 {
		t.Fatalf("got %d scenes and %v, want 3", len(list), err)
	}
	for _, scene := range list {
		if !reflect.DeepEqual(scene.Scenarios, list[0].Scenarios) {
			t.Errorf("%s: got %v", scene.Name, scene.Scenarios)
		}
		if _, err := fs.Stat(scene.Home, "settings.yaml"); err != nil {
			t.Error(err)
		}
	}
}

func TestLoadListsEveryFault(t *testing.T) {
	one := folder(t, map[string]string{"a.yaml": valid, "empty.yaml": ""})
	two := folder(t, map[string]string{"a.yaml": valid, "broken.yaml": "version: 1\nwindows: [\n"})
	_, err := scenes.Load(one, two)
	for _, want := range []string{`is also named "a"`, "empty.yaml:1:", "broken.yaml:2:"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := scenes.Load(t.TempDir()); err == nil || !strings.Contains(err.Error(), "no .yaml files") {
		t.Errorf("an empty folder gave %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(valid)
	f.Add("version: 1\nwindows: [null]\nsetup: [null]\nscenarios: [null, {targets: [null]}]")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := scenes.Parse("desk.yaml", []byte(text)); err != nil && !strings.HasPrefix(err.Error(), "desk.yaml:") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
