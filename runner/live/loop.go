package live

import (
	"context"
	"errors"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A solver decides where on a screen to click for a scenario, and judges that by the scenario's boxes.
type solver func(context.Context, scenarios.Scenario, *screen.Screen) (runs.Step, error)

// solverOf returns the solver that puts the steps of one task to agent.
func solverOf(agent focus.Agent) solver {
	agent.MarkedOnly = true
	agent = agent.ForTask()
	return func(ctx context.Context, scenario scenarios.Scenario, s *screen.Screen) (runs.Step, error) {
		return runner.Decide(ctx, agent, scenario, s)
	}
}

// A loop takes the scripted steps of one trial.
type loop struct {
	task   task
	env    *environment
	scorer scorer
	solve  solver
	// store is nil if screenshots are not kept.
	store runner.ScreenStore
}

func newLoop(t task, env *environment, solve solver, store runner.ScreenStore) loop {
	return loop{task: t, env: env, scorer: scorer{task: t, instance: env.instance}, solve: solve, store: store}
}

// An attempt is what has come of one step so far.
type attempt struct {
	// index is the step's place in the task.
	index int
	// decided holds the latest decision, and the calls and times of all.
	decided runs.Step
	live    runs.Live
	// seen is the screen of the latest decision, or nil before the first.
	seen *screen.Screen
}

// run takes steps until one fails. It returns an error if that failure is not the agent's.
func (l loop) run(ctx context.Context) ([]runs.Step, error) {
	// No two trials see the same screen, so a shared cache would only grow.
	ctx = meter.Start(ctx, new(meter.Cache))
	var steps []runs.Step
	for i := range l.task.Steps {
		a := &attempt{index: i}
		failure := l.take(ctx, a)
		if failure != nil {
			a.live.Failure = failure.Error()
		}
		outcome, err := outcomeOf(failure, a.decided.Outcome)
		if a.seen != nil {
			err = errors.Join(err, l.saveScreens(ctx, a, outcome))
			steps = append(steps, runs.Step{Outcome: outcome, Decision: a.decided.Decision, Live: &a.live})
		}
		if err != nil || outcome != runs.Hit {
			return steps, err
		}
	}
	return steps, nil
}

// take asks the agent, clicks, and returns nil if the step had its effect.
func (l loop) take(ctx context.Context, a *attempt) error {
	if l.env.latest == nil || l.label(ctx, a, l.env.latest) != nil {
		if err := l.relabel(ctx, a); err != nil {
			return err
		}
	}
	result, err := l.env.click(ctx, func(seen desktop.Observation) (*desktop.Click, error) {
		return l.decide(ctx, a, seen)
	})
	a.live.Capture = result.Capture
	a.live.Act = result.Act
	if err != nil {
		return err
	}
	step := l.task.Steps[a.index]
	if !result.Clicked {
		if err := l.env.crashed(); err != nil {
			return err
		}
		return checkNoClick(step, a.decided.Answer)
	}
	if step.Absent {
		// No later snapshot can make the click right. This one finds a crash, and shows what the click did.
		if err := l.env.lookFor(ctx, func(*staging.Snapshot) error { return nil }); err != nil {
			return err
		}
		return errNeedlessClick
	}
	if err := l.env.send(ctx, step.Then); err != nil {
		return err
	}
	return l.env.lookFor(ctx, func(now *staging.Snapshot) error { return l.env.instance.Holds(ctx, now, step.Expect) })
}

// label sets the attempt's label from a snapshot, or says why the step cannot be taken on it.
func (l loop) label(ctx context.Context, a *attempt, now *staging.Snapshot) error {
	label, err := l.scorer.label(ctx, a.index, now)
	if err != nil {
		return err
	}
	a.live.Label.Scenario = label
	return nil
}

// relabel waits for a snapshot on which the step can be taken, and labels it.
func (l loop) relabel(ctx context.Context, a *attempt) error {
	return l.env.lookFor(ctx, func(now *staging.Snapshot) error { return l.label(ctx, a, now) })
}

// decide asks the agent about what it is shown. A second decision replaces the first, and is charged for both.
func (l loop) decide(ctx context.Context, a *attempt, seen desktop.Observation) (*desktop.Click, error) {
	if l.env.changed(seen) {
		if err := l.relabel(ctx, a); err != nil {
			return nil, err
		}
	}
	// The display's own window IDs let a kept detection tell that a window is still the same.
	a.seen = screen.FromImage(seen.Pixels, seen.Windows.Listed())
	decided, err := l.solve(ctx, a.live.Label.Scenario, a.seen)
	decided.Calls = append(a.decided.Calls, decided.Calls...)
	decided.Latency += a.decided.Latency
	decided.Waited += a.decided.Waited
	a.decided = decided
	if label := a.live.Label; label.Absent || len(label.Targets) > 0 {
		a.live.Boxed = decided.Outcome
	}
	if err != nil || decided.Click == nil {
		return nil, err
	}
	return &desktop.Click{Point: *decided.Click}, nil
}

// saveScreens keeps the screen that the agent saw, and after a failure the screen as it stands.
func (l loop) saveScreens(ctx context.Context, a *attempt, outcome runs.Outcome) (err error) {
	a.live.Label.Screen.Size = a.seen.Size
	if l.store == nil {
		return nil
	}
	if a.live.Label.Screen.File, err = saveScreen(ctx, l.store, a.seen); err != nil {
		return err
	}
	if outcome == runs.Hit {
		return nil
	}
	after, ok := l.env.capture(ctx)
	if !ok {
		return nil // the step already says why it failed
	}
	a.live.After, err = saveScreen(ctx, l.store, after)
	return err
}

// saveScreen returns the name under which store has s, or "" if store is nil.
func saveScreen(ctx context.Context, store runner.ScreenStore, s *screen.Screen) (string, error) {
	if store == nil {
		return "", nil
	}
	file, err := focus.Whole(s).File(ctx) // a model may have had it encoded already
	if err != nil {
		return "", err
	}
	name := runs.ScreenName(file)
	return name, store.KeepScreen(name, "", func() ([]byte, error) { return file.Data, nil })
}
