package live

import (
	"context"
	"errors"
	"time"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/runner/spend"
	"github.com/focusbench/focusbench/scenarios/action"
)

// An arena is a whole task's desktop, set up and ready for an agent.
type arena struct {
	task    task
	env     *environment
	referee *referee
	// store is nil if screenshots are not kept.
	store runner.ScreenStore
}

// openArena stages a task in a sandbox. Close the arena's environment when done.
func openArena(ctx context.Context, t task, store runner.ScreenStore) (*arena, error) {
	env, err := startEnvironment(ctx, t, "")
	if err != nil {
		return nil, err
	}
	referee, err := newReferee(ctx, t, env.instance)
	if err != nil {
		return nil, errors.Join(err, env.close())
	}
	return &arena{task: t, env: env, referee: referee, store: store}, nil
}

// play gives an agent the goal, and returns a step for each turn. The last has the verdict.
func (a *arena) play(ctx context.Context, player agent.Agent) (steps []runs.Step, err error) {
	episode := player.Begin(a.task.Goal, a.task.Turns())
	for {
		step, err := a.turn(ctx, episode)
		if step.Live != nil {
			steps = append(steps, step)
		}
		if err == nil && step.Turn.Ending == "" {
			err = spend.Check(ctx)
		}
		if err != nil {
			return steps, err
		}
		if step.Turn.Ending != "" {
			return steps, a.conclude(ctx, &steps[len(steps)-1])
		}
	}
}

// turn shows the agent the screen, and carries out its answer. The step is zero if there was no screen to show.
func (a *arena) turn(ctx context.Context, episode *agent.Episode) (runs.Step, error) {
	// No two turns see the same screen, so a cache that outlived one would only grow.
	ctx = meter.Start(ctx, new(meter.Cache))
	start := time.Now()
	seen, err := a.env.observe(ctx)
	if err != nil {
		return runs.Step{}, err
	}
	live := &runs.Live{Capture: time.Since(start)}
	live.Label.Screen.Size = seen.Size
	timed := func(ctx context.Context, act action.OnScreen) error {
		start := time.Now()
		defer func() { live.Act += time.Since(start) }()
		return a.env.perform(ctx, act)
	}
	decision, turn, err := episode.Next(ctx, seen, timed)
	step := runs.Step{Decision: decision, Live: live, Turn: &turn}
	var unsaved error
	live.Label.Screen.File, unsaved = saveScreen(ctx, a.store, seen)
	return step, errors.Join(err, unsaved)
}

// conclude gives the last step the verdict, and the screen on which that was reached.
func (a *arena) conclude(ctx context.Context, last *runs.Step) (err error) {
	verdict, outcome, err := a.referee.judge(ctx, last.Turn.Ending, a.env.lastInput)
	if err != nil {
		return err
	}
	last.Episode = &verdict
	last.Outcome = outcome
	if after, ok := a.env.capture(ctx); ok {
		last.Live.After, err = saveScreen(ctx, a.store, after)
	}
	if outcome != runs.Hit {
		err = errors.Join(err, a.env.crashed()) // then the miss may not be the agent's
	}
	return err
}
