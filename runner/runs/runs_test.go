package runs_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// plan returns a run of one variant on scenarios named 0, 1 and so on, each on a screen of its own.
func plan(size int) (runs.Header, []runs.Label) {
	labels := make([]runs.Label, size)
	for i := range labels {
		labels[i].Scenario = scenarios.Scenario{ID: fmt.Sprint(i), Command: "Save", Absent: true}
	}
	variant := runs.Setup{Model: "m", Mode: "full"}.Named("full")
	return runs.Header{Version: runs.Version, Dataset: runs.DatasetOf("d", labels), Variants: []runs.Variant{variant}, Repeats: 1}, labels
}

func trial(scenario int, outcome runs.Outcome, reply string) runs.Trial {
	call := focus.Call{Reply: focus.Reply{Text: reply, USD: new(0.25), Request: "r"}}
	step := runs.Step{Outcome: outcome, Decision: focus.Decision{Calls: []focus.Call{call}}}
	return runs.NewTrial(runs.Key{Scenario: fmt.Sprint(scenario), Variant: "full"}, []runs.Step{step}, nil)
}

func store(t testing.TB, h runs.Header, labels []runs.Label, trials ...runs.Trial) string {
	t.Helper()
	dir := t.TempDir()
	w, _, err := runs.Open(dir, h, labels)
	must(t, err)
	for _, trial := range trials {
		must(t, w.Append(trial))
	}
	must(t, w.Close())
	return dir
}

func collect(r *runs.Reader) (*runs.Table[string, runs.Line], error) {
	id := func(l *runs.Label, _ string) *string { return new(l.ID) }
	return runs.Collect(r, id, func(_ *string, _ *runs.Trial, line runs.Line) runs.Line { return line })
}

// replies returns each scenario's reply, read again from where its line says.
func replies(t *testing.T, r *runs.Reader) (list []string, table *runs.Table[string, runs.Line]) {
	t.Helper()
	table, err := collect(r)
	must(t, err)
	for _, lines := range table.Rows[0] {
		for _, line := range lines {
			again, err := r.Trial(line)
			must(t, err)
			list = append(list, again.Last().Calls[0].Text)
		}
	}
	return list, table
}

func reader(t testing.TB, dir string) *runs.Reader {
	t.Helper()
	r, err := runs.NewReader(dir)
	must(t, err)
	return r
}

func TestTheLastLineCountsAndEveryLineIsPaidFor(t *testing.T) {
	const size = 500 // several chunks
	h, labels := plan(size + 1)
	var trials []runs.Trial
	var want []string
	for i := range size {
		want = append(want, strings.Repeat(fmt.Sprint(i), i))
		trials = append(trials, trial(i, runs.Error, "first"), trial(i, runs.Hit, want[i]))
	}
	got, table := replies(t, reader(t, store(t, h, labels, trials...)))
	if !slices.Equal(got, want) || table.Paid != 250 || table.Missing != 1 {
		t.Errorf("%d replies, $%v, %d missing", len(got), table.Paid, table.Missing)
	}
}

func TestDamageIsNamedByItsLine(t *testing.T) {
	h, labels := plan(1)
	for _, bad := range []string{"{", `{"scenario":"9","variant":"full","outcome":"hit"}`, `{"scenario":"0","variant":"full","outcome":"maybe"}`} {
		dir := store(t, h, labels, slices.Repeat([]runs.Trial{trial(0, runs.Hit, strings.Repeat(".", 900))}, 300)...)
		extend(t, dir, "\n"+bad+"\n")
		if _, err := runs.Read(dir); !errors.Is(err, runs.ErrDamaged) || !strings.Contains(err.Error(), "trials.jsonl:302:") {
			t.Errorf("%s: got %v", bad, err)
		}
	}
}

func extend(t testing.TB, dir, text string) {
	t.Helper()
	file, err := os.OpenFile(filepath.Join(dir, "trials.jsonl"), os.O_APPEND|os.O_WRONLY, 0)
	must(t, err)
	_, err = file.WriteString(text)
	must(t, errors.Join(err, file.Close()))
}

func TestResumingMendsTheLastLineAndHoldsNoText(t *testing.T) {
	h, labels := plan(3)
	for last, kept := range map[string]int{
		`{"scenario":"1","variant":"full","error":"` + strings.Repeat(".", 20_000): 1,
		`{"scenario":"1","variant":"full","outcome":"miss"}`:                       2,
	} {
		dir := store(t, h, labels, trial(0, runs.Hit, "a reply"))
		extend(t, dir, last)
		w, earlier, err := runs.Open(dir, h, labels)
		must(t, err)
		must(t, errors.Join(w.Append(trial(2, runs.Hit, "")), w.Close()))
		run, err := runs.Read(dir)
		must(t, err)
		if len(earlier.Trials) != kept || len(run.Trials) != kept+1 {
			t.Errorf("%d trials, then %d; want %d and one more", len(earlier.Trials), len(run.Trials), kept)
		}
		if earlier.Trials[0].Last().Calls[0].Text != "" || run.Trials[0].Last().Calls[0].Text != "a reply" {
			t.Error("only a run that is read whole must have its replies")
		}
	}
}

func TestMergedShards(t *testing.T) {
	h, labels := plan(2)
	shard := func(index int, build string, trial runs.Trial) *runs.Reader {
		h.Shard = runs.Shard{Index: index, Count: 2}
		h.Build = build
		h.Started = h.Started.Add(time.Minute)
		return reader(t, store(t, h, labels, trial))
	}
	shards := []*runs.Reader{
		shard(0, "v0", trial(0, runs.Hit, "replaced")), shard(0, "v1", trial(0, runs.Miss, "newer")),
		shard(1, "", trial(1, runs.Hit, "answered")), shard(1, "v2", trial(1, runs.Error, "failed")),
	}
	if _, err := runs.Merge(shards[:2]); !errors.Is(err, runs.ErrGaps) {
		t.Errorf("without shard 1: %v", err)
	}
	if _, alone := replies(t, shards[2]); len(alone.Scenarios) != 1 || *alone.Scenarios[0] != "1" || alone.Missing != 0 {
		t.Errorf("shard 1 alone: %+v", alone)
	}
	whole, err := runs.Merge(shards)
	must(t, err)
	got, table := replies(t, whole)
	if !slices.Equal(got, []string{"newer", "answered"}) || !slices.Equal(table.Builds, []string{runs.UnrecordedBuild, "v1"}) || table.Paid != 1 {
		t.Errorf("replies %q, builds %q, $%v", got, table.Builds, table.Paid)
	}
}

func TestChangesAreData(t *testing.T) {
	was := runs.Setup{Model: "exec:a: b", Mode: "full", Files: map[string]string{"c:d": "1", "log": "2"}}
	now := runs.Setup{Model: "exec:a: b", Mode: "window", Files: map[string]string{"c:d": "3"}}
	if got, want := was.Changes(now), []runs.Change{{"file c:d", "1", "3"}, {"mode", "full", "window"}}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzTrials(f *testing.F) {
	f.Add("\n" + `{"scenario":"0","variant":"full","outcome":"hit"}` + "\r\n{")
	h, labels := plan(1)
	dir := store(f, h, labels)
	f.Fuzz(func(t *testing.T, text string) {
		must(t, os.WriteFile(filepath.Join(dir, "trials.jsonl"), []byte(text), 0o600))
		r := reader(t, dir)
		table, err := collect(r)
		if err != nil {
			if !errors.Is(err, runs.ErrDamaged) {
				t.Fatal(err)
			}
			return
		}
		for _, line := range table.Rows[0][0] {
			if again, err := r.Trial(line); err != nil || again.Outcome != line.Outcome {
				t.Errorf("%+v is read again as %+v, %v", line, again, err)
			}
		}
	})
}
