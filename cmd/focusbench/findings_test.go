package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/runs"
)

func TestTheFindingsAreThoseOfTheStoredTrials(t *testing.T) {
	dir := t.TempDir()
	check(t, exec.Command("tar", "-C", dir, "-xzf", "../../bench/findings/trials.tar.gz").Run())
	page, err := os.ReadFile("../../docs/findings.md")
	check(t, err)
	for _, name := range []string{"core", "hard-targets", "hard"} {
		run, err := reports.Read(filepath.Join(dir, name))
		check(t, err)
		check(t, run.CheckComplete())
		rows := map[string]string{}
		for _, arm := range run.Arms {
			f := arm.Figures()
			rows[arm.Mode] += fmt.Sprintf("%.1f(%.0f)", 100*f.Accuracy.Value, *f.PerTrial.EstimatedTokens)
		}
		cells := strings.NewReplacer("|", "", " ", "").Replace(string(page))
		for mode, row := range rows {
			if !strings.Contains(cells, "\n`"+mode+"`"+row+"\n") {
				t.Errorf("%s: the page lacks the row %s %s", name, mode, row)
			}
		}
	}
	for _, name := range []string{"core", "hard"} {
		e := experiment.Experiment{Dataset: name}
		e.Split = "test"
		d, err := e.OpenDataset()
		check(t, err)
		suite, err := runner.Replay(d)
		check(t, err)
		stored, err := runs.NewReader(filepath.Join(dir, name))
		check(t, err)
		if runs.DatasetOf(name, suite.Labels) != stored.Dataset {
			t.Errorf("%s has changed since the findings were made", name)
		}
	}
}
