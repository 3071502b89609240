package datasets_test

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

const (
	target = `"targets":[{"box":{"x":10,"y":20,"w":30,"h":40}}]`
	sound  = `{"image":"shots/a.png","command":"Save",` + target + `}`
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func blank() screen.File {
	file, _ := screen.Encode(image.NewRGBA(image.Rect(0, 0, 200, 100)))
	return file
}

// folderWith returns a folder that holds shots/a.png, 200x100, and a file with the given text.
func folderWith(t testing.TB, name, text string) string {
	t.Helper()
	dir := t.TempDir()
	check(t, os.Mkdir(filepath.Join(dir, "shots"), 0o755))
	check(t, os.WriteFile(filepath.Join(dir, "shots", "a.png"), blank().Data, 0o644))
	check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	return dir
}

func open(t testing.TB, text string) (*datasets.Dataset, error) {
	t.Helper()
	return datasets.Open(folderWith(t, datasets.Index, text), datasets.Options{})
}

func TestUntidyFilesReadAsCleanOnes(t *testing.T) {
	other := strings.Replace(sound, "Save", "Сохранить 文件", 1)
	clean, err := open(t, sound+"\n"+other+"\n"+sound+"\n")
	check(t, err)
	got := fmt.Sprint(clean.Scenarios[0].ID, " ", clean.Scenarios[1].ID, " ", clean.Scenarios[2].ID)
	if got != "a/save a/сохранить-文件 a/save#2" {
		t.Errorf("ids are %s", got)
	}
	backslashed := strings.Replace(sound, "shots/", `.\\shots\\`, 1)
	untidy, err := open(t, "\ufeff"+`{"focusbench_dataset":1}`+"\r\n\r\n  "+backslashed+"\r\n"+other+"\r\n \r\n"+sound)
	check(t, err)
	if !reflect.DeepEqual(untidy.Scenarios, clean.Scenarios) {
		t.Errorf("got %+v, want %+v", untidy.Scenarios, clean.Scenarios)
	}
}

func TestEveryProblemIsListedWithItsLine(t *testing.T) {
	with := func(old, replacement string) string { return strings.Replace(sound, old, replacement, 1) }
	cases := [][2]string{
		{sound[:30], "not valid JSON"},
		{sound + ",", "more text after"},
		{with("command", "comand"), `unknown field "comand"`},
		{with(`"Save"`, `" "`), `"command" is missing`},
		{with(`"x":10,`, ""), `lacks its "x" or "y"`},
		{with(target, `"targets":[{"polygon":[{"x":9,"y":1},{"x":5,"y":9},null]}]`), `lacks its "x" or "y"`},
		{with(`"Save"`, "[7]"), `"command" must be text`},
		{with(`"x":10`, `"x":"ten"`), `"x" must be a number`},
		{with(`"w":30`, `"w":-30`), "has no area"},
		{with(`"x":10`, `"x":190`), "is outside the 200x100 screenshot"},
		{with(target, `"absent":false`), `give "targets", or "absent"`},
		{with(target, target+`,"absent":true`), "not both"},
		{with(target, target+`,"categroy":"dialog"`), `unknown field "categroy"; write "category"`},
		{with(target, target+`,"windows":"none.json"`), "cannot read the window list"},
		{with("a.png", "b.png"), `"shots/b.png" is missing`},
		{with("shots/a.png", datasets.Index), "not a PNG, JPEG"},
		{with("shots/", "../"), "outside the dataset's folder"},
		{with("shots/", "/etc/"), "outside the dataset's folder"},
		{with("Save", strings.Repeat("x", textfile.MaxRowBytes)), "longer than the limit"},
		{with("{", `{"id":"one",`), `the id "one" is already used`},
	}
	text := with("{", `{"id":"one",`) + "\n"
	for _, c := range cases {
		text += c[0] + "\n"
	}
	_, err := open(t, text)
	problems, _ := errors.AsType[datasets.Problems](err)
	if len(problems) != len(cases) {
		t.Fatalf("got %d problems, want %d: %v", len(problems), len(cases), err)
	}
	for i, c := range cases {
		if p := problems[i]; p.Line != i+2 || !strings.Contains(p.Err.Error(), c[1]) {
			t.Errorf("got %v, want line %d and %q", p, i+2, c[1])
		}
	}
}

func TestEmptyAndNewerFilesAreRefused(t *testing.T) {
	for text, want := range map[string]string{"\n": "no scenarios", `{"focusbench_dataset":2}` + "\n" + sound: "upgrade"} {
		if _, err := open(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOvershootByAPixelIsAWarning(t *testing.T) {
	d, err := open(t, strings.Replace(sound, `"y":20`, `"y":-1`, 1))
	check(t, err)
	if len(d.Warnings) != 1 || !d.Scenarios[0].Hit(geom.ScreenPoint{X: 20}) {
		t.Errorf("warnings: %v", d.Warnings)
	}
}

func TestALinkCannotLeadOutOfTheFolder(t *testing.T) {
	elsewhere := folderWith(t, "notes.txt", "")
	dir := folderWith(t, datasets.Index, strings.Replace(sound, "shots/", "link/", 1))
	check(t, os.Symlink(filepath.Join(elsewhere, "shots"), filepath.Join(dir, "link")))
	if _, err := datasets.Open(dir, datasets.Options{}); err == nil || !strings.Contains(err.Error(), "escapes") {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestALargeDatasetStaysSmallInMemory(t *testing.T) {
	const rows = 5000
	const mostBytesPerRow = 500
	var text strings.Builder
	for i := range rows {
		fields := fmt.Sprintf(`{"id":"%d","category":"dialog","tags":["quoted","text"],"groups":{"os":"linux"},`, i)
		fmt.Fprintln(&text, strings.Replace(sound, "{", fields, 1))
	}
	dir := folderWith(t, datasets.Index, text.String())
	before := liveBytes()
	d, err := datasets.Open(dir, datasets.Options{})
	check(t, err)
	if perRow := (liveBytes() - before) / rows; perRow > mostBytesPerRow {
		t.Errorf("each scenario keeps %d bytes", perRow)
	}
	if len(d.Scenarios) != rows || len(d.Warnings) != rows-1 {
		t.Errorf("got %d scenarios and %d warnings", len(d.Scenarios), len(d.Warnings))
	}
}

func liveBytes() int64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestAddReplacesOneScreenAndKeepsTheRest(t *testing.T) {
	dir := folderWith(t, datasets.Index, sound) // no final newline
	windows := screen.Windows{{ID: 7, Title: "<notes>", Type: screen.Normal, Frame: geom.ScreenBox{W: 150, H: 90}}}
	for _, command := range []string{"first", "second"} {
		check(t, datasets.Add(dir, "desk", blank(), windows, []scenarios.Scenario{{Command: command, Absent: true}}))
	}
	d, err := datasets.Open(dir, datasets.Options{})
	check(t, err)
	if len(d.Scenarios) != 2 || d.Scenarios[0].Command != "Save" || d.Scenarios[1].Command != "second" {
		t.Fatalf("got %+v", d.Scenarios)
	}
	s, err := d.Screen(d.Scenarios[1])
	if err != nil || !reflect.DeepEqual(s.Windows, windows) {
		t.Errorf("got %+v, %v", s, err)
	}
}
