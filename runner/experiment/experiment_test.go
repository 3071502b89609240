package experiment_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/focus"
)

func load(t *testing.T, text string) (experiment.Experiment, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "experiment.yaml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return experiment.Load(path)
}

func TestTheBuiltInTasksAreNoPath(t *testing.T) {
	if e, err := load(t, "dataset: core-live\nlive: true\n"); err != nil || e.Dataset != "core-live" {
		t.Errorf("got %q, %v", e.Dataset, err)
	}
}

func TestALiveExperimentIsNeverReplayed(t *testing.T) {
	if d, err := (experiment.Experiment{Live: true}).OpenDataset(); err == nil {
		t.Errorf("it opened %s", d.Name)
	}
}

func TestTheFirstMistakeIsAlwaysTheSameOne(t *testing.T) {
	for range 20 {
		if _, err := load(t, "repeats: -1\nworkers: -1\nmax-cost: -1\n"); err == nil ||
			!strings.Contains(err.Error(), ":1: repeats") {
			t.Fatalf("got %v", err)
		}
	}
}

func TestALimitIsANumberAboveZero(t *testing.T) {
	for _, value := range []string{"0", "0.0", "", "null", "~", `""`, ".inf", ".nan", "-1"} {
		if e, err := load(t, "max-cost: "+value+"\n"); err == nil {
			t.Errorf("%q gave a limit of %v", value, e.MaxCost)
		}
	}
}

func TestOverKeepsTheOwnModesOfBoth(t *testing.T) {
	top := experiment.Experiment{OwnModes: map[string]focus.Mode{"a": focus.Full()}, Modes: []string{"a", "b"}}
	base := experiment.Experiment{OwnModes: map[string]focus.Mode{"b": focus.Full()}}
	if plan, err := top.Over(base).Outline(); err != nil || len(plan.Variants) != 2 {
		t.Errorf("got %d variants, %v", len(plan.Variants), err)
	}
}
