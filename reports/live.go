package reports

import (
	"fmt"

	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/runner/runs"
)

// The stages that only a live step has.
const (
	captureStage = "capture"
	actStage     = "act"
)

// LiveSteps describes the steps of live tasks that did not end in an error.
type LiveSteps struct {
	// Planned counts every step. Those after a task's first failure are not Reached.
	Planned   int `json:"planned"`
	Reached   int `json:"reached"`
	Succeeded int `json:"succeeded"`
	// The steps at which the label and the application disagreed.
	InBoxButFailed      int `json:"in_box_but_failed"`
	OutsideButSucceeded int `json:"outside_but_succeeded"`
}

// liveSteps returns nil for a replay.
func (a Arm) liveSteps() *LiveSteps {
	var l LiveSteps
	for label, t := range a.finished {
		if label.Task == nil {
			return nil
		}
		l.Planned += label.Task.Steps
		for _, step := range t.Steps {
			worked, boxed := step.Outcome == runs.Hit, step.Live != nil && step.Live.Boxed == runs.Hit
			l.Reached++
			switch {
			case worked && !boxed:
				l.Succeeded++
				l.OutsideButSucceeded++
			case worked:
				l.Succeeded++
			case boxed:
				l.InBoxButFailed++
			}
		}
	}
	if l.Planned == 0 {
		return nil
	}
	return &l
}

func (s Summary) steps() document.Section {
	header := []string{"tasks", "steps reached", "steps", "step success", "box and effect agree", "in box, failed", "outside, worked"}
	return document.Section{
		Heading: "Live tasks and their steps",
		Table: s.table(header, func(f Figures) []string {
			l := f.Steps
			if l == nil {
				return nil
			}
			return []string{f.String(), fmt.Sprintf("%d/%d", l.Reached, l.Planned), fmt.Sprintf("%d/%d", l.Succeeded, l.Reached), share(l.Succeeded, l.Reached),
				share(l.Reached-l.InBoxButFailed-l.OutsideButSucceeded, l.Reached), fmt.Sprint(l.InBoxButFailed), fmt.Sprint(l.OutsideButSucceeded)}
		}),
		Notes: []string{"A step succeeds when the application does what it should. A task is a hit when every step succeeds, and stops at the first that fails."},
	}
}
