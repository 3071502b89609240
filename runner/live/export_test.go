package live

import (
	"context"
	"errors"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// PlayWatched makes a trial as a live suite's player does, and shows each step to watch before the agent is asked.
func PlayWatched(ctx context.Context, suitePlayer runner.Player, label runs.Label, agent focus.Agent,
	watch func(*staging.Instance, *staging.Snapshot, scenarios.Scenario),
) ([]runs.Step, error) {
	p := suitePlayer.(*player)
	t := p.tasks[label.ID]
	env, err := startEnvironment(ctx, t, p.display)
	if err != nil {
		return nil, err
	}
	solve := solverOf(agent)
	watched := func(ctx context.Context, scenario scenarios.Scenario, s *screen.Screen) (runs.Step, error) {
		watch(env.instance, env.latest, scenario)
		return solve(ctx, scenario, s)
	}
	steps, err := newLoop(t, env, watched, p.store).run(ctx)
	return steps, errors.Join(err, env.close())
}
