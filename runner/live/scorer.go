package live

import (
	"context"
	"errors"

	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// outcomeOf returns the outcome of a step that ended with failure, which may be nil,
// and whose decision its boxes judged as boxed. The error is failure, if that is not the agent's.
func outcomeOf(failure error, boxed runs.Outcome) (runs.Outcome, error) {
	switch {
	case failure == nil:
		return runs.Hit, nil
	case !staging.IsUnmet(failure) && !errors.Is(failure, staging.ErrForeign):
		return runs.Error, failure
	case boxed == runs.Unparsable:
		return runs.Unparsable, nil
	}
	return runs.Miss, nil
}

// A scorer knows a task's right answers. It reads the desktop, and never changes it.
type scorer struct {
	task     task
	instance *staging.Instance
}

// label returns the task's i'th step as a scenario on a snapshot. It fails if
// a target is missing, or if a click would have nothing to prove.
func (s scorer) label(ctx context.Context, i int, now *staging.Snapshot) (scenarios.Scenario, error) {
	step := s.task.Steps[i]
	label := s.task.label.Scenario
	label.Command = step.Command
	label.Absent = step.Absent
	label.App = ""
	if sandbox.Bare {
		step.Targets = nil // no widget can be read
	}
	if err := now.Label(&label, s.task.scene, s.task.stepPath(i), step.Targets); err != nil {
		return label, err
	}
	if step.Absent {
		return label, nil
	}
	err := s.instance.Holds(ctx, now, step.Expect)
	if staging.IsUnmet(err) {
		return label, nil
	}
	if err != nil {
		return label, err
	}
	return label, s.task.scene.Errorf(s.task.stepPath(i)+".expect",
		"all of expect holds before the click, so it proves nothing; add a condition that the click brings about")
}

const errNeedlessClick = staging.Unmet("clicked, though the target is not there")

var reasonsNotToClick = map[focus.Answer]string{
	"":            "the reply held no answer",
	focus.Absent:  "the answer was that the target is not there",
	focus.Outside: "the point is outside its picture",
}

// checkNoClick returns nil if an answer that gave nothing to click is right for the step.
func checkNoClick(step scenes.TaskStep, answer focus.Answer) error {
	if step.Absent && answer == focus.Absent {
		return nil
	}
	return staging.Unmet("clicked nothing: " + reasonsNotToClick[answer])
}
