package datasets_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/focusbench/focusbench/datasets"
)

type editing struct {
	*testing.T
	*datasets.Editor
	dir string
}

func edit(t *testing.T, dir string) editing {
	e, err := datasets.Edit(dir, datasets.Options{})
	check(t, err)
	return editing{t, e, dir}
}

func (e editing) row(id string) string {
	state, err := e.State()
	check(e, err)
	if i := slices.IndexFunc(state.Entries, func(entry datasets.Entry) bool { return entry.Scenario.ID == id }); i >= 0 {
		return state.Entries[i].Row
	}
	return ""
}

func (e editing) set(id, was, fields string) error {
	c := datasets.Change{ID: id, Was: was}
	if err := json.Unmarshal([]byte(fields), &c.Set); err != nil {
		return err
	}
	_, err := e.Apply(c)
	return err
}

func (e editing) expect(name, want string) {
	e.Helper()
	if got, _ := os.ReadFile(filepath.Join(e.dir, name)); string(got) != want {
		e.Errorf("%s holds\n%s\nwant\n%s", name, got, want)
	}
}

func TestAnEditKeepsTheIDAndAllThatItDoesNotTouch(t *testing.T) {
	const (
		loose  = `{"Image": "shots/a.png", "instruction": "Open", "x": 1, "y": 2, "width": 3, "height": 4, "n": 1.50, "deep": {"a": [1e400]}}`
		noted  = `{"id":"n","image":"shots/a.png","command":"Cut","targets":[{"box":{"x":1,"y":1,"w":5,"h":5},"by":"me"},{"x":9,"y":9,"radius":2,"by":"you"}]}`
		others = "\r\n\r\n{broken\r\n" + `{ "image":"gone.png",  "command":"Lost" }` + "\r\n"
	)
	e := edit(t, folderWith(t, "mine.jsonl", "\ufeff"+loose+"\r\n"+noted+others))
	check(t, e.set("a/open", loose, `{"command":"Open <it>","targets":[{"box":{"x":5,"y":5,"w":6,"h":6}}]}`))
	check(t, e.set("n", noted, `{"targets":[{"point":{"x":9,"y":9},"radius":2}]}`))
	e.expect("mine.jsonl", "\ufeff"+
		`{"Image":"shots/a.png","command":"Open <it>","targets":[{"box":{"x":5,"y":5,"w":6,"h":6}}],"n":1.50,"deep":{"a":[1e400]},"id":"a/open"}`+"\r\n"+
		`{"id":"n","image":"shots/a.png","command":"Cut","targets":[{"point":{"x":9,"y":9},"radius":2,"by":"you"}]}`+others)

	_, err := e.Apply(datasets.Change{ID: "a/open", Was: e.row("a/open"), Row: loose})
	if check(t, err); e.row("a/open") != loose {
		t.Errorf("undone, the row is %s", e.row("a/open"))
	}
}

func TestANewScenarioSharesItsScreenshotsListAndCluster(t *testing.T) {
	const first = `{"image":"shots/a.png","command":"Cut","absent":true,"windows":"w.json","cluster":"desk","split":"dev","app":"x"}`
	dir := folderWith(t, datasets.Index, first+"\n")
	check(t, os.WriteFile(filepath.Join(dir, "w.json"), []byte(`{"windows": []}`), 0o644))
	check(t, edit(t, dir).set("new", "", `{"image":"shots/a.png","command":"Paste","absent":true}`))
	d, err := datasets.Open(dir, datasets.Options{})
	check(t, err)
	if s := d.Scenarios[1]; s.Windows != "w.json" || s.Cluster != "desk" || s.Split != "dev" || s.App != "" {
		t.Errorf("got %+v", s)
	}
}

func TestDeletingATwinRenamesNoOther(t *testing.T) {
	e := edit(t, folderWith(t, "list.json", "[\n  "+sound+",\n  "+sound+"\n]\n"))
	_, err := e.Apply(datasets.Change{ID: "a/save", Was: sound})
	check(t, err)
	e.expect("list.json", "[\n"+strings.TrimSuffix(sound, "}")+`,"id":"a/save#2"}`+"\n]\n")
	_, err = e.Apply(datasets.Change{ID: "a/save", Row: sound})
	if check(t, err); e.row("a/save") != sound || e.row("a/save#2") == "" {
		t.Error("the twin did not come back under its id")
	}
}

func TestTwoEditorsLoseNothing(t *testing.T) {
	dir := folderWith(t, datasets.Index, sound)
	first, second := edit(t, dir), edit(t, dir)
	check(t, first.set("a/save", sound, `{"command":"Keep"}`))
	check(t, second.set("a/save", sound, `{"tags":["icon"]}`))
	_, deleting := second.Apply(datasets.Change{ID: "a/save", Was: sound})
	for _, err := range []error{second.set("a/save", sound, `{"command":"Store"}`), deleting} {
		if conflict, ok := errors.AsType[*datasets.Conflict](err); !ok || conflict.Entry.Scenario.Command != "Keep" {
			t.Errorf("a stale change gave %v", err)
		}
	}
	var work sync.WaitGroup
	for i := range 20 {
		work.Go(func() {
			if err := []editing{first, second}[i%2].set(fmt.Sprint(i), "", `{"image":"shots/a.png","command":"Mute","absent":true}`); err != nil {
				t.Error(err)
			}
		})
	}
	work.Wait()
	d, err := datasets.Open(dir, datasets.Options{})
	if check(t, err); len(d.Scenarios) != 21 || d.Scenarios[0].Command+d.Scenarios[0].Tags[0] != "Keepicon" {
		t.Errorf("got %s", asJSON(d.Scenarios))
	}
}

func TestAnEditCannotSpoilTheDataset(t *testing.T) {
	e := edit(t, folderWith(t, datasets.Index, sound))
	for _, fields := range []string{`{"command":null}`, `{"absent":true}`, `{"image":"../a.png"}`, `{"image":null}`, `{"targets":[{"box":{"x":900,"y":1,"w":2,"h":2}}]}`} {
		if e.set("a/save", sound, fields) == nil {
			t.Errorf("%s was saved", fields)
		}
	}
	e.expect(datasets.Index, sound)
}

func TestAScreenshotThatIsPutBackIsNoticed(t *testing.T) {
	e := edit(t, folderWith(t, datasets.Index, strings.Replace(sound, "a.png", "b.png", 1)))
	for _, faulty := range []bool{true, false} {
		state, err := e.State()
		if check(t, err); (state.Entries[0].Problem != "") != faulty {
			t.Errorf("the problem is %q", state.Entries[0].Problem)
		}
		check(t, os.WriteFile(filepath.Join(e.dir, "shots", "b.png"), blank().Data, 0o644))
	}
}

func TestOtherFormatsAreCopiedWithTheFirstChange(t *testing.T) {
	const table = "image,command,x,y,w,h,team\nshots/a.png,Save,1,2,3,4,red\n"
	e := edit(t, folderWith(t, "labels.csv", table))
	row := e.row("a/save")
	e.expect(datasets.Index, "")
	check(t, e.set("a/save", row, `{"command":"Keep"}`))
	e.expect("labels.csv", table)
	e.expect(datasets.Index, `{"focusbench_dataset":1}`+"\n"+
		`{"id":"a/save","image":"shots/a.png","command":"Keep","targets":[{"box":{"x":1,"y":2,"w":3,"h":4}}],"groups":{"team":"red"}}`+"\n")

	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/hub")))
	e = edit(t, dir)
	check(t, e.set("a/save", e.row("a/save"), `{"command":"Keep"}`))
	if d, err := datasets.Open(dir, datasets.Options{Thorough: true}); err != nil || len(d.Scenarios) != 3 || d.Scenarios[0].Command != "Keep" {
		t.Errorf("from Parquet: %s, %v", asJSON(d), err)
	}
}
