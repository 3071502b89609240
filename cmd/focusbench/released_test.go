package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/live"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// A released folder is a copy of what the first release stored.
type released struct {
	*testing.T
	dir string
}

func copyReleased(t *testing.T) released {
	t.Parallel()
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/released")))
	return released{t, dir}
}

// run returns what a command that must succeed printed.
func (r released) run(line string) string {
	r.Helper()
	var said strings.Builder
	cmd := exec.Command("focusbench", strings.Fields(line)...)
	cmd.Dir = r.dir
	cmd.Stderr = &said
	out, err := cmd.Output()
	if err != nil {
		r.Fatalf("%s: %v\n%s%s", line, err, out, &said)
	}
	return string(out)
}

func (r released) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(r.dir, name))
	return string(data)
}

func (r released) calls() int { return strings.Count(r.read("calls"), "\n") }

// wording holds the keys whose values are sentences, which may be improved.
var wording = []string{"reasons", "why"}

// lost lists the values in want that got does not have. got may have more keys.
func lost(at string, want, got any) (list []string) {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key, value := range want {
			if !slices.Contains(wording, key) {
				list = append(list, lost(at+"."+key, value, object[key])...)
			}
		}
		return list
	case []any:
		if items, _ := got.([]any); len(items) == len(want) {
			for i := range want {
				list = append(list, lost(fmt.Sprintf("%s[%d]", at, i), want[i], items[i])...)
			}
			return list
		}
	case float64:
		if number, ok := got.(float64); ok && math.Abs(number-want) <= 1e-9*math.Abs(want) {
			return nil
		}
	default:
		if want == got {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %v, want %v", at, got, want)}
}

func TestReleasedRunsKeepTheirFigures(t *testing.T) {
	r := copyReleased(t)
	for _, name := range []string{"replay", "shards", "history", "live"} {
		var want, got any
		report := r.run("report --format json " + name)
		check(t, json.Unmarshal([]byte(r.read("reports/"+name+".json")), &want))
		check(t, json.Unmarshal([]byte(report), &got))
		for _, difference := range lost(name, want, got) {
			t.Error(difference)
		}
		r.run("report --format html --out site-" + name + " " + name)
	}
}

func TestReleasedRunsCompareWithNewOnes(t *testing.T) {
	r := copyReleased(t)
	r.run("run --experiment experiment.yaml --out new --memory-sample 0")
	for _, earlier := range []string{"replay", "shards"} {
		if out := r.run("compare --gate new " + earlier); strings.Count(out, "lost 0 and tied 9") != 3 {
			t.Errorf("against %s:\n%s", earlier, out)
		}
	}
	if out := r.run("nightly nightly.yaml --history history"); !strings.Contains(out, "night-0") || strings.Contains(out, "Provider drift") {
		t.Errorf("a night after an upgrade must be set against the first, and not be put down to the provider:\n%s", out)
	}
	if out := r.run("report history"); !strings.HasPrefix(out, "3 runs") || !strings.Contains(out, "build") {
		t.Errorf("the history must mark the upgrade:\n%s", out)
	}
}

func TestAReleasedRunIsReusedAndResumed(t *testing.T) {
	r := copyReleased(t)
	r.run("run --experiment experiment.yaml --modes full --out again --reuse replay")
	if r.calls() != 0 {
		t.Errorf("%d requests were not recognised", r.calls())
	}

	trials := slices.Collect(strings.Lines(r.read("replay/trials.jsonl")))
	last := slices.IndexFunc(trials, func(line string) bool { return strings.Contains(line, `"variant":"full"`) })
	check(t, os.WriteFile(filepath.Join(r.dir, "replay/trials.jsonl"), []byte(strings.Join(slices.Delete(trials, last, last+1), "")), 0o644))
	r.run("run --experiment experiment.yaml --out replay")
	run, err := reports.Read(filepath.Join(r.dir, "replay"))
	check(t, err)
	if builds := run.Builds; r.calls() != 1 || len(builds) != 2 || !slices.Contains(builds, runs.UnrecordedBuild) {
		t.Errorf("resuming took %d calls, and the builds are %q", r.calls(), builds)
	}
}

// Users' baselines rest on these. The values are what the first release wrote.
func TestReleasedIdentities(t *testing.T) {
	t.Parallel()
	digestOf := func(suite runner.Suite, err error) string {
		check(t, err)
		return runs.DatasetOf("", suite.Labels).Digest
	}
	tasks := func(list []*scenes.Scene, err error) string {
		check(t, err)
		return digestOf(live.NewSuite("", list, live.Options{Elsewhere: true}))
	}
	ids := func(e experiment.Experiment) string {
		plan, err := e.Outline()
		check(t, err)
		var list []string
		for _, v := range plan.Variants {
			list = append(list, v.ID)
		}
		return strings.Join(list, " ")
	}
	dataset, err := core.Open()
	check(t, err)
	stored, err := runs.ReadHeader("testdata/released/live")
	check(t, err)
	for name, c := range map[string]struct{ got, want string }{
		"core":             {digestOf(runner.Replay(dataset)), "aa057972762bde3baeac6fa4"},
		"core's tasks":     {tasks(scenes.CoreTasks()), "26ff0dc1dc208228bffbcd9e"},
		"the stored task":  {tasks(scenes.Load("testdata/released/scenes")), stored.Dataset.Digest},
		"default variants": {ids(experiment.Experiment{}), "35ad2f1be6b890a7c37de132 52e841961826e04ea177e1f0 2821add11ebec6bd8d01b254"},
		"live variants":    {ids(experiment.Experiment{Live: true}), "35ad2f1be6b890a7c37de132 5a663aaf7b048cad31681b06 f14f87f0f9405af5d94c76fc"},
	} {
		if c.got != c.want {
			t.Errorf("%s: %s, want %s", name, c.got, c.want)
		}
	}
}
