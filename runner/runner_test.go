package runner_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// suite has the given commands on each of two screens. The target of all but
// "absent" is the screen's top-left corner.
func suite(t *testing.T, commands ...string) runner.Suite {
	t.Helper()
	dir := t.TempDir()
	var list []scenarios.Scenario
	for _, command := range commands {
		s := scenarios.Scenario{Command: command, Absent: strings.HasPrefix(command, "absent")}
		if !s.Absent {
			s.Targets = []scenarios.Target{{Box: geom.ScreenBox{W: 20, H: 20}}}
		}
		list = append(list, s)
	}
	for i, name := range []string{"a", "b"} {
		file, _ := screen.Encode(image.NewRGBA(image.Rect(0, 0, 300+i, 200)))
		check(t, datasets.Add(dir, name, file, nil, list))
	}
	d, err := datasets.Open(dir, datasets.Options{})
	check(t, err)
	s, err := runner.Replay(d)
	check(t, err)
	return s
}

// An obedient model does what the last word of its command says.
type obedient struct {
	calls   atomic.Int64
	healthy bool
}

func (m *obedient) Locate(_ context.Context, q focus.Query) (focus.Location, error) {
	m.calls.Add(1)
	switch q.Command[strings.LastIndex(q.Command, " ")+1:] {
	case "miss":
		return focus.Location{Point: geom.PicturePoint{X: 50, Y: 50}}, nil
	case "outside":
		return focus.Location{Point: geom.PicturePoint{X: -1, Y: -1}}, nil
	case "refuse":
		return focus.Location{Absent: true}, nil
	case "mumble":
		return focus.Location{}, focus.ErrUnparsable
	case "fail":
		if !m.healthy {
			return focus.Location{}, errors.New("down")
		}
	}
	return focus.Location{Point: geom.PicturePoint{X: 20, Y: 20}}, nil
}

func (m *obedient) Detect(context.Context, focus.Query) (focus.Detection, error) {
	return focus.Detection{Found: true, Box: geom.PictureBox{W: 150, H: 150}, Confidence: 1}, nil
}

func planOf(s runner.Suite, m *obedient) runner.Plan {
	variant := func(name string, mode focus.Mode) runner.Variant {
		return runner.Variant{Variant: runs.Setup{Mode: name}.Named(name),
			Agent: focus.Agent{Mode: mode, Detector: m, Locator: m}}
	}
	return runner.Plan{Suite: s, Variants: []runner.Variant{variant("full", focus.Full()),
		variant("focused", focus.Focused())}}
}

func run(t *testing.T, p runner.Plan, dir string) *runs.Run {
	t.Helper()
	check(t, runner.Run(t.Context(), p, dir))
	r, err := runs.Read(dir)
	check(t, err)
	return r
}

func TestOutcomes(t *testing.T) {
	want := map[string]string{
		"hit": "hit point", "miss": "miss point", "outside": "miss outside", "refuse": "miss absent",
		"mumble": "unparsable ", "fail": "error ",
		"absent-refuse": "hit absent", "absent-hit": "miss point", "absent-outside": "miss outside",
		"absent-mumble": "unparsable ",
	}
	var commands []string
	for name := range want {
		commands = append(commands, strings.ReplaceAll(name, "-", " "))
	}
	r := run(t, planOf(suite(t, commands...), new(obedient)), t.TempDir())
	if len(r.Trials) != 4*len(want) {
		t.Fatalf("%d trials", len(r.Trials))
	}
	for _, trial := range r.Trials {
		if got := fmt.Sprint(trial.Outcome, " ", trial.Answer); got != want[trial.Scenario[2:]] ||
			(trial.Click != nil) != (trial.Answer == focus.Point) {
			t.Errorf("%v: %q, click %v", trial.Key, got, trial.Click)
		}
	}
	for _, label := range r.Labels {
		if _, err := os.Stat(filepath.Join(r.Dir, runs.ScreensDir, label.Screen.File)); err != nil {
			t.Error(err)
		}
	}
}

func TestOrderIsSeededAndInterleaved(t *testing.T) {
	p := planOf(suite(t, "1", "2", "3", "4", "5", "6"), new(obedient))
	p.Workers = 1
	order := func(seed uint64) (keys []runs.Key) {
		p.Seed = seed
		check(t, p.Play(t.Context(), nil, func(t runs.Trial) error { keys = append(keys, t.Key); return nil }))
		return keys
	}
	first := order(1)
	switches := 0
	for i := 1; i < len(first); i++ {
		if first[i].Variant != first[i-1].Variant {
			switches++
		}
	}
	if !slices.Equal(first, order(1)) || slices.Equal(first, order(2)) || switches < 6 {
		t.Errorf("the variant changes %d times in %v", switches, first)
	}
}

func TestResumeMakesOnlyWhatIsMissing(t *testing.T) {
	dir := t.TempDir()
	model := new(obedient)
	p := planOf(suite(t, "hit", "miss", "fail"), model)
	p.Workers = 1
	run(t, p, dir)

	// A crash halfway through writing the first finished trial again, at the end.
	path := filepath.Join(dir, "trials.jsonl")
	text, err := os.ReadFile(path)
	check(t, err)
	lines := slices.Collect(strings.Lines(string(text)))
	lost := slices.IndexFunc(lines, func(line string) bool { return !strings.Contains(line, "fail") })
	half := lines[lost][:40]
	check(t, os.WriteFile(path, []byte(strings.Join(slices.Delete(lines, lost, lost+1), "")+half), 0o644))

	model.calls.Store(0)
	model.healthy = true
	r := run(t, p, dir)
	if calls := model.calls.Load(); calls != 5 || len(r.Trials) != 12 {
		t.Errorf("%d calls made %d trials; want 5 calls (4 errors, 1 lost) and 12 trials", calls, len(r.Trials))
	}
	if i := slices.IndexFunc(r.Trials, func(t runs.Trial) bool { return t.Outcome == runs.Error }); i >= 0 {
		t.Errorf("%v is still an error", r.Trials[i].Key)
	}
}

func TestAnOutageStopsARunButOldErrorsDoNotBlockItsResumption(t *testing.T) {
	dir := t.TempDir()
	p := planOf(suite(t, slices.Repeat([]string{"fail"}, 10)...), new(obedient))
	p.Workers = 1
	if err := runner.Run(t.Context(), p, dir); !errors.Is(err, runner.ErrStopped) ||
		!strings.Contains(err.Error(), "25 trials") {
		t.Fatalf("got %v", err)
	}
	if r := run(t, p, dir); len(r.Trials) != 40 {
		t.Errorf("the resumed run reached %d of 40 trials", len(r.Trials))
	}
}

func TestAFolderIsNeverMixedUp(t *testing.T) {
	dir := t.TempDir()
	p := planOf(suite(t, "hit"), new(obedient))
	run(t, p, dir)
	refused := func(p runner.Plan, dir, want string) {
		t.Helper()
		if err := runner.Run(t.Context(), p, dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	refused(planOf(suite(t, "miss"), new(obedient)), dir, "other scenarios")
	other := planOf(p.Suite, new(obedient))
	other.Variants[0].Variant = runs.Setup{Model: "new", Mode: "full"}.Named("full")
	refused(other, dir, "new")
	refused(p, filepath.Join(dir, runs.ScreensDir), "not a run folder")

	w, _, err := runs.Open(dir, p.Header(), p.Suite.Labels)
	check(t, err)
	defer w.Close()
	refused(p, dir, "another focusbench")
}

func TestDamageIsNeverReadAsFigures(t *testing.T) {
	for name, damage := range map[string]func(string) string{
		"run.json":        func(s string) string { return s[:len(s)/2] },
		"scenarios.jsonl": func(s string) string { return s[strings.Index(s, "\n")+1:] },
		"trials.jsonl":    func(s string) string { return strings.Replace(s, `"a/hit"`, `"elsewhere"`, 1) },
	} {
		dir := run(t, planOf(suite(t, "hit"), new(obedient)), t.TempDir()).Dir
		text, err := os.ReadFile(filepath.Join(dir, name))
		check(t, err)
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(damage(string(text))), 0o644))
		if _, err := runs.Read(dir); !errors.Is(err, runs.ErrDamaged) || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTheMemoryPassCallsNoPaidModel(t *testing.T) {
	model := new(obedient)
	p := planOf(suite(t, "hit", "miss"), model)
	p.MemorySample = 3
	r := run(t, p, t.TempDir())
	if calls := model.calls.Load(); calls != 8 || len(r.Memory) != 6 {
		t.Fatalf("%d calls and %d footprints, want 8 and 6", calls, len(r.Memory))
	}
	for _, f := range r.Memory {
		const decoded = 300 * 200 * 4
		if (f.Allocated > decoded) != (f.Variant == "focused") {
			t.Errorf("%v allocated %d bytes; only a crop needs the screen decoded", f.Key, f.Allocated)
		}
	}
}
