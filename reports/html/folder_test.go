package html_test

import (
	"bytes"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/html"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// runOf returns a run of one trial, on the screenshot that it has under the given name.
func runOf(t *testing.T, command, name string, data []byte) *runs.Run {
	r := &runs.Run{Dir: t.TempDir(), Header: runs.Header{Repeats: 1, Variants: []runs.Variant{runs.Setup{Mode: "full"}.Named("full")}}}
	r.Labels = []runs.Label{{Scenario: scenarios.Scenario{ID: "s", Command: command, Absent: true}, Screen: runs.Screen{File: name}}}
	r.Trials = []runs.Trial{runs.NewTrial(runs.Key{Scenario: "s", Variant: "full"}, []runs.Step{{Outcome: runs.Hit}}, nil)}
	put(t, r.Dir, "scenarios.jsonl", nil)
	put(t, r.Dir, "screens/"+name, data)
	return r
}

func blankRun(t *testing.T, command string, side int) *runs.Run {
	file, _ := screen.Encode(image.NewRGBA(image.Rect(0, 0, side, side)))
	return runOf(t, command, runs.ScreenName(file), file.Data)
}

func put(t *testing.T, dir, name string, data []byte) {
	t.Helper()
	path := filepath.Join(dir, name)
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, data, 0o644))
}

func filesIn(t *testing.T, dir string) map[string][]byte {
	t.Helper()
	files := map[string][]byte{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			files[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	}))
	return files
}

func expectFiles(t *testing.T, dir string, want map[string][]byte) {
	t.Helper()
	got := filesIn(t, dir)
	for name, data := range want {
		if found, ok := got[name]; !ok || !bytes.Equal(found, data) {
			t.Errorf("%s is missing or changed", name)
		}
		delete(got, name)
	}
	for name := range got {
		t.Errorf("%s is left over", name)
	}
}

func report(run *runs.Run) func(dir string) error {
	return func(dir string) error {
		results, err := reports.Load(run.Reader())
		if err != nil {
			return err
		}
		return html.WriteRun(dir, results, compare.Summarise(results))
	}
}

func TestAReportReplacesAllOfAnOlderOneAndNothingElse(t *testing.T) {
	older := blankRun(t, "a secret", 1)
	newer := blankRun(t, "no secret", 2)
	results, err := reports.Load(newer.Reader())
	check(t, err)
	summary := compare.Outline(results)
	history := func(dir string) error {
		return html.WriteHistory(dir, compare.HistoryOf([]compare.Summary{summary, summary}))
	}
	for place, others := range map[string][]string{
		"among a user's files": {"notes.txt", "plots/mine.png", "screens/mine.png", "screens/0123456789abcdef01234567.png"},
		"in a run's folder":    {"scenarios.jsonl", "plots/accuracy.png", "screens/" + older.Labels[0].Screen.File},
	} {
		for kind, write := range map[string]func(string) error{"a run's": report(newer), "a history's": history} {
			t.Run(kind+" "+place, func(t *testing.T) {
				used := t.TempDir()
				fresh := t.TempDir()
				want := map[string][]byte{}
				for _, name := range others {
					put(t, used, name, []byte(name))
					put(t, fresh, name, []byte(name))
					want[name] = []byte(name)
				}
				check(t, write(fresh))
				for name, data := range filesIn(t, fresh) {
					if !slices.Contains(others, name) {
						want[name] = data
					}
				}
				check(t, report(older)(used))
				check(t, write(used))
				expectFiles(t, used, want)
			})
		}
	}
}

func TestAReportThatFailsLeavesTheOlderOne(t *testing.T) {
	dir := t.TempDir()
	run := blankRun(t, "a command", 1)
	check(t, report(run)(dir))
	want := filesIn(t, dir)
	put(t, run.Dir, "screens/"+run.Labels[0].Screen.File, []byte("saved over, in place"))
	if report(run)(dir) == nil {
		t.Error("a changed screenshot was published")
	}
	expectFiles(t, dir, want)
}

func TestAReportRefusesToReplaceAUsersScript(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "trials.js", []byte("mine"))
	if report(blankRun(t, "a command", 1))(dir) == nil {
		t.Error("the report was written")
	}
	expectFiles(t, dir, map[string][]byte{"trials.js": []byte("mine")})
}

func TestAReportShowsTheScreenAsItsRunSawIt(t *testing.T) {
	for _, c := range []struct {
		sample, ending string
		want           geom.Size
	}{
		{"turned-6.jpg", "-turned.jpeg", geom.Size{W: 48, H: 32}},
		{"turned-6.jpg", ".jpeg", geom.Size{W: 32, H: 48}}, // a run that ignored the tag
		{"pages.tiff", ".tiff", geom.Size{W: 48, H: 32}},
		{"animated.gif", ".gif", geom.Size{W: 48, H: 32}},
		{"bitmap.bmp", ".bmp", geom.Size{W: 48, H: 32}},
		{"clear.png", ".png", geom.Size{W: 48, H: 32}},
	} {
		data, err := os.ReadFile("../../scenarios/screen/testdata/" + c.sample)
		check(t, err)
		dir := t.TempDir()
		check(t, report(runOf(t, "a command", runs.Digest(data)+c.ending, data))(dir))
		shown := filesIn(t, filepath.Join(dir, "screens"))
		if len(shown) != 1 {
			t.Errorf("%s: the report has %d screenshots", c.sample, len(shown))
		}
		for name, data := range shown {
			s, err := screen.FromFile(data, nil)
			check(t, err)
			if !s.Plain() || s.Size != c.want || !bytes.Contains(filesIn(t, dir)["trials.js"], []byte("screens/"+name)) {
				t.Errorf("%s as %s: %s is %v, and Plain is %v", c.sample, c.ending, name, s.Size, s.Plain())
			}
		}
	}
}
