package live

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// An unmet condition is a verdict on a click. Any other error is a fault of the desktop.
type unmet string

func (u unmet) Error() string { return string(u) }

func unmetf(format string, args ...any) error { return unmet(fmt.Sprintf(format, args...)) }

func isUnmet(err error) bool {
	_, ok := errors.AsType[unmet](err)
	return ok
}

// outcomeOf returns the outcome of a step that ended with failure, which may be nil,
// and whose decision its boxes judged as boxed. The error is failure, if that is not the agent's.
func outcomeOf(failure error, boxed runs.Outcome) (runs.Outcome, error) {
	switch {
	case failure == nil:
		return runs.Hit, nil
	case !isUnmet(failure) && !errors.Is(failure, staging.ErrForeign):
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
	if err := now.Label(&label, s.task.scene, s.task.stepPath(i), step.Targets); err != nil {
		return label, err
	}
	if step.Absent {
		return label, nil
	}
	err := s.check(ctx, now, step.Expect)
	if isUnmet(err) {
		return label, nil
	}
	if err != nil {
		return label, err
	}
	return label, s.task.scene.Errorf(s.task.stepPath(i)+".expect",
		"all of expect holds before the click, so it proves nothing; add a condition that the click brings about")
}

const errNeedlessClick = unmet("clicked, though the target is not there")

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
	return unmet("clicked nothing: " + reasonsNotToClick[answer])
}

// check returns nil if all the conditions hold, and otherwise the first that is [unmet].
func (s scorer) check(ctx context.Context, now *staging.Snapshot, conditions []scenes.Condition) error {
	for _, c := range conditions {
		var err error
		switch {
		case c.Widget != nil:
			err = checkAnyWidget(ctx, now, c)
		case c.Gone != nil:
			err = s.checkGone(now, *c.Gone)
		case c.File != "":
			err = s.checkFile(c)
		case c.Opens != "" && !s.hasTitle(now, c.Opens):
			err = unmetf("no window has %q in its title", c.Opens)
		case c.Closes != "" && s.hasTitle(now, c.Closes):
			err = unmetf("a window still has %q in its title", c.Closes)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s scorer) hasTitle(now *staging.Snapshot, part string) bool {
	return slices.ContainsFunc(now.Windows, func(w desktop.Window) bool {
		return strings.Contains(w.Title, part) && s.instance.Desktop.Owns(w)
	})
}

// checkAnyWidget returns nil if at least one of the widgets that the condition names meets it.
func checkAnyWidget(ctx context.Context, now *staging.Snapshot, c scenes.Condition) error {
	err := unmetf("%v is not showing", c.Widget)
	for _, w := range now.Showing(*c.Widget) {
		if err = checkWidget(ctx, w, c); !isUnmet(err) {
			break
		}
	}
	return err
}

var stateFlags = map[string]desktop.State{
	"checked": desktop.Checked, "selected": desktop.Selected, "focused": desktop.Focused,
	"expanded": desktop.Expanded, "pressed": desktop.Pressed, "enabled": desktop.Enabled,
}

func checkWidget(ctx context.Context, w staging.Widget, c scenes.Condition) error {
	if state, asked := scenes.States[c.State]; asked && w.State.Has(stateFlags[state.Flag]) != state.On {
		return unmetf("%v is not %s", c.Widget, c.State)
	}
	if c.Text == nil && c.Contains == "" {
		return nil
	}
	text, err := w.ReadText(ctx)
	if err != nil {
		return err
	}
	return checkText(c.Widget.String(), text, c)
}

// checkGone fails if the whole window has closed, since that would remove any widget.
func (s scorer) checkGone(now *staging.Snapshot, selector scenes.Selector) error {
	if _, open := now.Windows.ByID(s.instance.WindowID(selector.Window)); !open {
		return unmetf("window %s has closed", selector.Window)
	}
	if len(now.Showing(selector)) > 0 {
		return unmetf("%v is still showing", selector)
	}
	return nil
}

func (s scorer) checkFile(c scenes.Condition) error {
	home, err := s.instance.Desktop.HomeFiles()
	if err != nil {
		return err
	}
	info, err := fs.Stat(home, c.File)
	if err != nil {
		return unmetf("there is no file %s", c.File)
	}
	var data []byte
	if info.Mode().IsRegular() {
		if data, err = fs.ReadFile(home, c.File); err != nil {
			return err
		}
	}
	return checkText(c.File, string(data), c)
}

// checkText checks the text of what against a condition.
func checkText(what, text string, c scenes.Condition) error {
	switch text = strings.TrimSpace(text); {
	case c.Text != nil && text != strings.TrimSpace(*c.Text):
		return unmetf("%s reads %.80q, not %q", what, text, *c.Text)
	case !strings.Contains(text, strings.TrimSpace(c.Contains)):
		return unmetf("%s reads %.80q, without %q", what, text, c.Contains)
	}
	return nil
}
