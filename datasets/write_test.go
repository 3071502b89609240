package datasets_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func add(path, name, command string) error {
	windows := screen.Windows{{ID: 1, Type: screen.Normal, Frame: geom.ScreenBox{W: 50, H: 50}}}
	return datasets.Add(path, name, blank(), windows, []scenarios.Scenario{{ID: name, Command: command, Absent: true}})
}

func commands(t *testing.T, path string) string {
	t.Helper()
	d, err := datasets.Open(path, datasets.Options{})
	check(t, err)
	var list []string
	for _, s := range d.Scenarios {
		list = append(list, s.Command)
	}
	slices.Sort(list)
	return strings.Join(list, " ")
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return data
}

func TestAddKeepsEveryFormOfIndex(t *testing.T) {
	spread := strings.ReplaceAll(sound, `,"`, ",\n    \"")
	encodings := []encoding.Encoding{
		encoding.Nop,
		unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	forms := []string{
		sound + "\n",
		"\n" + sound,
		" [" + sound + "]\n",
		"[\n  {\"focusbench_dataset\": 1},\n  " + spread + "\n]",
	}
	for i, form := range forms {
		for j, saved := range encodings {
			name := []string{datasets.Index, "mine.json", "mine.jsonl", datasets.Index}[(i+j)%4]
			for _, end := range []string{"\n", "\r\n"} {
				original, _ := saved.NewEncoder().String(strings.ReplaceAll(form, "\n", end))
				dir := folderWith(t, name, original)
				check(t, add(dir, "one", "outdated"))
				check(t, add(dir, "two", "два"))
				check(t, add(filepath.Join(dir, name), "one", "again"))
				if got := commands(t, dir); got != "Save again два" {
					t.Errorf("%s, %q: got %s", name, original, got)
				}
				// With the screens' rows taken out again, the file is as it was.
				check(t, datasets.Add(dir, "one", blank(), nil, nil))
				check(t, datasets.Add(dir, "two", blank(), nil, nil))
				text, err := saved.NewDecoder().Bytes(read(t, dir, name))
				want := strings.ReplaceAll(form, "\n", end)
				if err != nil || strings.TrimSuffix(string(text), end) != strings.TrimSuffix(want, end) {
					t.Errorf("got %q, %v, want %q", text, err, want)
				}
			}
		}
	}
}

func TestAddKeepsRowsThatItCannotRead(t *testing.T) {
	for text, kept := range map[string]string{
		sound + "\n# a remark\n{\"note\": 1.50}\n{\"image\": ": "\n# a remark\n{\"note\": 1.50}\n{\"image\": \n{",
		"[" + sound + `, {"note": 1.50}, 7]`:                   `, {"note": 1.50}, 7,`,
	} {
		dir := folderWith(t, datasets.Index, text)
		check(t, add(dir, "one", "new"))
		if got := read(t, dir, datasets.Index); !bytes.Contains(got, []byte(kept)) {
			t.Errorf("got %s", got)
		}
	}
}

func TestAddStartsAnEmptyIndex(t *testing.T) {
	for _, file := range [][2]string{
		{datasets.Index, ""}, {datasets.Index, "[]"}, {"mine.json", "[\n]\n"}, {"package.json", `{"name":"x"}`},
	} {
		dir := folderWith(t, file[0], file[1])
		check(t, add(dir, "one", "new"))
		if got := commands(t, dir); got != "new" {
			t.Errorf("%q: got %s", file, got)
		}
	}
}

func TestAddLeavesABenchmarkAsItWasPublished(t *testing.T) {
	root := t.TempDir()
	check(t, os.Rename(folderWith(t, "unused", ""), filepath.Join(root, "images")))
	check(t, os.Mkdir(filepath.Join(root, "annotations"), 0o755))
	published := "[" + fmt.Sprintf(proRow, "[50,20,80,60]") + "]"
	check(t, os.WriteFile(filepath.Join(root, "annotations", "set.json"), []byte(published), 0o644))
	check(t, add(root, "one", "first"))
	check(t, add(root, "two", "second"))
	if got := commands(t, root); got != "Save first second" || string(read(t, root, "annotations", "set.json")) != published {
		t.Errorf("got %s", got)
	}
}

func TestAddFindsAnIndexBesideItsWindowList(t *testing.T) {
	dir := folderWith(t, "mine.jsonl", sound)
	check(t, os.WriteFile(filepath.Join(dir, "a.json"), []byte(`{"windows": []}`), 0o644))
	check(t, add(dir, "one", "new"))
	if got := commands(t, dir); got != "Save new" {
		t.Errorf("got %s", got)
	}
}

func TestAddWritesThroughALink(t *testing.T) {
	dir := folderWith(t, "v2.txt", sound)
	check(t, os.Symlink("v2.txt", filepath.Join(dir, datasets.Index)))
	check(t, add(dir, "one", "new"))
	if got := commands(t, filepath.Join(dir, "v2.txt")); got != "Save new" {
		t.Errorf("got %s", got)
	}
}

func TestARefusedAddChangesNothing(t *testing.T) {
	contents := func(dir string) map[string]string {
		files := map[string]string{}
		check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && name != ".lock" {
				files[name] = string(read(t, dir, name))
			}
			return err
		}))
		return files
	}
	for text, want := range map[string]string{
		"[" + sound + ",":           ":1: not valid JSON",
		"[" + sound + "]\n" + sound: "after the list's closing bracket",
		`{"focusbench_dataset":2}`:  "upgrade",
		"image,command\n":           "the format is not known",
		"caf\xe9":                   "not UTF-8",
		strings.Replace(fmt.Sprintf(proRow, "[1,2,3,4]"), `"id":7`, `"id":"one"`, 1):          `the id "one" is taken`,
		strings.Replace(sound, "{", `{"id":"one",`, 1):                                        `the id "one" is taken`,
		fmt.Sprintf(strings.Replace(screenSpotRow, "shots/a", "screens/one", 1), "[1,2,3,4]"): "labels screens/one.png already",
	} {
		dir := folderWith(t, datasets.Index, text)
		before := contents(dir)
		err := add(dir, "one", "new")
		if err == nil || !strings.Contains(err.Error(), want) || !maps.Equal(contents(dir), before) {
			t.Errorf("got %v, want %q and no change", err, want)
		}
	}
}
