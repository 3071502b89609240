package live

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/guard"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// An environment is the fresh desktop of one trial. It knows nothing of the agent or of what is right.
type environment struct {
	instance *staging.Instance
	// latest is the last snapshot taken, or nil. The one that ends a step begins the next.
	latest *staging.Snapshot
	// lastInput is when an agent last sent any, and pressed where and when it last pressed a button.
	lastInput time.Time
	pressed   struct {
		area geom.ScreenBox
		when time.Time
	}
	// stopWatching undoes the closing of the display when the trial is cancelled.
	stopWatching func() bool
}

// startEnvironment sets up a task's scene, on a private desktop or on the named display. A whole task always gets a sandbox.
func startEnvironment(ctx context.Context, t task, display string) (_ *environment, err error) {
	var instance *staging.Instance
	if t.label.IsWhole() {
		instance, err = staging.StartConfined(ctx, t.scene)
	} else {
		instance, err = staging.Start(ctx, t.scene, display)
	}
	if err != nil {
		return nil, err
	}
	// A display that hangs must not hold up Ctrl-C.
	e := &environment{instance: instance, stopWatching: context.AfterFunc(ctx, instance.Desktop.Display.Close)}
	instance.Watch(t.Task)
	if err := instance.SetUp(ctx); err != nil {
		return nil, errors.Join(err, e.close())
	}
	return e, nil
}

func (e *environment) close() error {
	e.stopWatching()
	return e.instance.Close()
}

// lookFor takes snapshots of the settled screen until accept returns nil, a few times at most.
func (e *environment) lookFor(ctx context.Context, accept func(*staging.Snapshot) error) (err error) {
	e.latest, err = e.instance.LookFor(ctx, accept)
	return err
}

// changed reports whether seen differs from the latest snapshot.
func (e *environment) changed(seen desktop.Observation) bool {
	return !slices.Equal(e.latest.Windows, seen.Windows) || e.instance.Desktop.Changed(e.latest.Pixels, seen.Pixels)
}

// click shows the screen to decide and makes its click, unless the window has
// changed meanwhile or is not the scene's.
func (e *environment) click(ctx context.Context, decide guard.Decider) (guard.Result, error) {
	onScene := func(seen desktop.Observation) (*desktop.Click, error) {
		click, err := decide(seen)
		if click == nil || err != nil {
			return nil, err
		}
		return click, e.instance.CheckClick(seen.Windows, click.Point)
	}
	result, err := guard.Act(ctx, e.instance.Desktop.Display, e.instance.Scene.Desktop.Scale, onScene)
	if !result.Clicked {
		return result, err
	}
	// The application must see the pointer here before it is parked.
	return result, e.instance.Desktop.AwaitIdle(ctx)
}

// send sends scripted input.
func (e *environment) send(ctx context.Context, script []scenes.Step) error {
	for _, input := range script {
		if err := e.instance.Do(ctx, input); err != nil {
			return err
		}
	}
	return nil
}

// crashed returns the failure of one of the scene's programs, if any has failed.
func (e *environment) crashed() error { return e.instance.Crashed() }

// capture returns the screen as it stands, or false if the display has died.
func (e *environment) capture(ctx context.Context) (*screen.Screen, bool) {
	pixels, err := e.instance.Desktop.Display.Capture(ctx)
	if err != nil {
		return nil, false
	}
	return screen.FromImage(pixels, nil), true
}
