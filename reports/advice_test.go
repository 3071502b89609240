package reports_test

import (
	"strings"
	"testing"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner/runs"
)

// cheap makes the run's second variant skip its detection.
func cheap(r *runs.Run) *runs.Run {
	for _, t := range r.Trials {
		if calls := &t.Steps[0].Calls; len(*calls) == 2 {
			*calls = (*calls)[1:]
		}
	}
	return r
}

func TestAdvice(t *testing.T) {
	all := screens("11", 0)
	for want, r := range map[string]*runs.Run{
		"Use focused: it is the most accurate":                  runOf(screens("10", 20), all),
		"Use focused: it is the cheapest":                       cheap(runOf(all, all)),
		"Use full: no other mode":                               runOf(all, all),
		"Use full: no other mode is shown to be more accurate,": cheap(runOf(all, screens("10", 20))),
		"cannot tell which mode to use: focused saves":          cheap(runOf("11 11", "11 11")),
		"cannot tell which mode to use: none of them hit":       cheap(runOf(screens("00", 100), screens("00", 100))),
		"cannot tell which mode to use: 2 screens":              runOf("10 11", "11 11"),
	} {
		if got := text(t, reports.Summarise(r)); !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%.500s", want, got)
		}
	}
}

func TestAModeThatUsesLabelsIsMarkedAndNeverAdvised(t *testing.T) {
	r := cheap(runOf(screens("10", 20), screens("11", 0)))
	r.Variants[1].UsesLabels = true
	if s := reports.Summarise(r); len(s.Advice) > 0 || !strings.Contains(text(t, s), "focused (uses labels) is 10.0 points more accurate") {
		t.Errorf("got %+v", s.Advice)
	}
}
