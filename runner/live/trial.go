package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/desktop/guard"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A trial is one agent at one task, on a stage that is set.
type trial struct {
	*player
	assignment
	stage *Stage
	agent focus.Agent
	// now is the latest snapshot. The one that ends a step begins the next.
	now *Snapshot
}

// play takes steps until one fails.
func (t *trial) play(ctx context.Context) ([]runs.Step, error) {
	var records []runs.Step
	for i, asked := range t.scene.Tasks[t.index].Steps {
		s := step{trial: t, asked: asked, at: fmt.Sprintf("tasks[%d].steps[%d]", t.index, i)}
		s.record.Live = new(runs.Live)
		err := s.take(ctx)
		if s.seen != nil {
			err = errors.Join(err, s.illustrate(ctx))
			records = append(records, s.record)
		}
		if err != nil || s.record.Outcome != runs.Hit {
			return records, err
		}
	}
	return records, nil
}

// A step is one command of a trial, under way.
type step struct {
	*trial
	asked scenes.TaskStep
	// at is the step's place in its scene's file.
	at     string
	record runs.Step
	// seen is the screen of the latest decision, or nil before the first.
	seen *screen.Screen
}

// take decides, clicks and judges. It returns an error if the step's failure is not the agent's.
func (s *step) take(ctx context.Context) error {
	err := s.act(ctx)
	switch {
	case err == nil:
		s.record.Outcome = runs.Hit
		return nil
	case !isUnmet(err) && !errors.Is(err, errForeign):
		s.record.Outcome, s.record.Live.Failure = runs.Error, err.Error()
		return err
	case s.record.Outcome != runs.Unparsable:
		s.record.Outcome = runs.Miss
	}
	s.record.Live.Failure = err.Error()
	return nil
}

// act returns nil if the step had its effect.
func (s *step) act(ctx context.Context) error {
	if s.now == nil || s.prepare(ctx, s.now) != nil {
		if err := s.look(ctx); err != nil {
			return err
		}
	}
	result, err := guard.Act(ctx, s.stage.Desktop.Display, s.scene.Desktop.Scale, func(sight guard.Sight) (*guard.Click, error) {
		return s.decide(ctx, sight)
	})
	s.record.Live.Capture, s.record.Live.Act = result.Capture, result.Act
	switch {
	case err != nil:
		return err
	case s.asked.Absent && s.record.Answer == focus.Absent:
		return s.stage.crashed()
	case !result.Clicked:
		return cmp.Or[error](s.stage.crashed(), unmet("clicked nothing: "+reasonsNotToClick[s.record.Answer]))
	}
	return s.follow(ctx)
}

var reasonsNotToClick = map[focus.Answer]string{
	"":            "the reply held no answer",
	focus.Absent:  "the answer was that the target is not there",
	focus.Outside: "the point is outside its picture",
}

// look waits for a screen on which the step can be taken.
func (s *step) look(ctx context.Context) (err error) {
	s.now, err = s.stage.LookFor(ctx, func(now *Snapshot) error { return s.prepare(ctx, now) })
	return err
}

// prepare labels the step on a snapshot, and makes sure that its click has something to prove.
func (s *step) prepare(ctx context.Context, now *Snapshot) error {
	label := s.label.Scenario
	label.Command, label.Absent, label.App = s.asked.Command, s.asked.Absent, ""
	if err := now.aim(&label, s.scene, s.at, s.asked.Targets); err != nil {
		return err
	}
	if !s.asked.Absent {
		if err := s.stage.meets(ctx, now, s.asked.Expect); err == nil {
			return s.scene.Errorf(s.at+".expect", "all of expect holds before the click, so it proves nothing; add a condition that the click brings about")
		} else if !isUnmet(err) {
			return err
		}
	}
	s.record.Live.Label.Scenario = label
	return nil
}

// decide asks the agent about a capture. A second decision replaces the first, and is charged for both.
func (s *step) decide(ctx context.Context, sight guard.Sight) (*guard.Click, error) {
	if !reflect.DeepEqual(s.now.Windows, sight.Windows) || s.stage.Desktop.Changed(s.now.Image, sight.Pixels) {
		if err := s.look(ctx); err != nil {
			return nil, err
		}
	}
	live, earlier := s.record.Live, s.record.Decision
	if s.witness != nil {
		s.witness(s.stage, s.now, live.Label.Scenario)
	}
	s.seen = screen.FromImage(sight.Pixels, sight.Windows.Lasting())
	made, err := runner.Decide(ctx, s.agent, live.Label.Scenario, s.seen)
	made.Calls = append(earlier.Calls, made.Calls...)
	made.Latency, made.Waited = made.Latency+earlier.Latency, made.Waited+earlier.Waited
	s.record, s.record.Live, live.Boxed = made, live, made.Outcome
	if err != nil || made.Click == nil {
		return nil, err
	}
	return &guard.Click{Point: *made.Click, Button: x11.Left}, s.stage.reaches(sight.Windows, *made.Click)
}

// follow sends the input that is scripted after the click, and waits for the effect.
func (s *step) follow(ctx context.Context) (err error) {
	// The application must see the pointer here before it is parked.
	if err := s.stage.Desktop.Drain(ctx); err != nil {
		return err
	}
	if s.asked.Absent {
		if _, err := s.stage.Look(ctx); err != nil {
			return err
		}
		return unmet("clicked, though the target is not there")
	}
	for _, input := range s.asked.Then {
		if err := s.stage.Do(ctx, input); err != nil {
			return err
		}
	}
	s.now, err = s.stage.LookFor(ctx, func(now *Snapshot) error { return s.stage.meets(ctx, now, s.asked.Expect) })
	return err
}

// illustrate keeps the screen that the agent saw, and after a failure the screen as it stands.
func (s *step) illustrate(ctx context.Context) (err error) {
	live := s.record.Live
	live.Label.Screen.Size = s.seen.Size
	if s.options.Album == nil {
		return nil
	}
	if live.Label.Screen.File, err = s.keep(ctx, s.seen); err != nil || s.record.Outcome == runs.Hit {
		return err
	}
	// A server that has died shows nothing, and the step already says why it failed.
	if after, dead := s.stage.Desktop.Display.Capture(); dead == nil {
		live.After, err = s.keep(ctx, screen.FromImage(after, nil))
	}
	return err
}

func (s *step) keep(ctx context.Context, shot *screen.Screen) (name string, err error) {
	file, err := focus.Whole(shot).File(ctx) // a model may have had it encoded already
	if err != nil {
		return "", err
	}
	name = runs.ScreenName(file)
	return name, s.options.Album.KeepScreen(name, "", func() ([]byte, error) { return file.Data, nil })
}
