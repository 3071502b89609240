// Package live carries out scenes' tasks on real desktops, and judges each click
// by what the application did. [NewSuite] gives the tasks to a runner.
//
// A trial has three parts. The environment (environment.go) is a scene's desktop,
// which can be observed and given input. The loop (loop.go) takes the task's
// steps in it, and asks the agent at each. The scorer (scorer.go) says what was
// right, and whether it came about; it sends no input.
//
// A whole task, for [Options.Goals], has the same three. Its environment is in a sandbox, its loop
// (episode.go) lets the agent find its own way, and its referee judges only the end. A [Prover] checks the referee.
package live

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// Options says which tasks are played, and where. The zero value plays them all
// on private desktops.
type Options struct {
	datasets.Selection
	// Display names a running X display, such as ":1", or [sandbox.Here], to play on. Scenes that
	// are larger than it are left out.
	Display string
	// Elsewhere says that other machines will play the tasks, so this one need not be able to.
	Elsewhere bool
	// Goals plays the tasks that have an expect of their own, as a whole, in place of those with steps.
	Goals bool
}

// BuiltIn returns the name and the scenes of the tasks that are played here if none are named.
func BuiltIn(goals bool) (name string, list []*scenes.Scene, err error) {
	switch {
	case goals:
		name = scenes.GoalsName
	case sandbox.Bare:
		name = scenes.WindowsName
	default:
		name = scenes.CoreName
	}
	list, err = scenes.BuiltIn(name)
	return name, list, err
}

// NewSuite returns the suite that carries out the tasks of the scenes, each
// trial on a fresh desktop. It checks that this machine can stage them.
func NewSuite(name string, list []*scenes.Scene, options Options) (runner.Suite, error) {
	if err := options.Check(); err != nil {
		return runner.Suite{}, err
	}
	if options.Goals && options.Display != "" {
		return runner.Suite{}, errors.New("an agent that can type can do anything, so --goals runs only in its own sandbox; drop --display")
	}
	list, err := withTasks(name, list, options.Goals)
	if err != nil {
		return runner.Suite{}, err
	}
	p := &player{display: options.Display, tasks: map[string]task{}}
	if options.Display != "" {
		if name, list, err = fitting(name, list, options.Display); err != nil {
			return runner.Suite{}, err
		}
		p.displayInUse = make(chan struct{}, 1)
	}
	tasks, err := tasksOf(list, options.Goals)
	if err != nil {
		return runner.Suite{}, err
	}
	for _, t := range tasks {
		p.tasks[t.label.ID] = t
	}
	tasks, err = datasets.Filter(tasks, options.Selection, func(t task) (scenarios.Scenario, geom.Size) {
		return t.label.Scenario, geom.Size{}
	})
	if err != nil {
		return runner.Suite{}, fmt.Errorf("%s has no tasks %w", name, err)
	}
	if len(tasks) == 0 {
		return runner.Suite{}, fmt.Errorf("%s has no tasks", name)
	}
	suite := runner.Suite{Name: name, Player: p}
	var needed []*scenes.Scene
	for _, t := range tasks {
		suite.Labels = append(suite.Labels, t.label)
		needed = append(needed, t.scene)
	}
	if options.Elsewhere {
		return suite, nil
	}
	if options.Display != "" {
		return suite, staging.CheckBorrowed(slices.Compact(needed)...)
	}
	if sandbox.Bare && !options.Goals {
		return suite, fmt.Errorf("%w; --display %s runs scripted tasks on your own screen, all of which the model is shown", sandbox.ErrNotLinux, sandbox.Here)
	}
	if err := staging.Check(slices.Compact(needed)...); err != nil || !options.Goals {
		return suite, err
	}
	if err := sandbox.CheckConfinement(); err != nil {
		return suite, fmt.Errorf("--goals runs only in a sandbox, and that cannot start: %w; focusbench doctor checks it", err)
	}
	return suite, nil
}

// withTasks returns the scenes that have a [playable] task, or an error if none has.
func withTasks(name string, list []*scenes.Scene, whole bool) ([]*scenes.Scene, error) {
	having := func(whole bool) []*scenes.Scene {
		return slices.DeleteFunc(slices.Clone(list), func(s *scenes.Scene) bool {
			return !slices.ContainsFunc(s.Tasks, func(t scenes.Task) bool { return playable(t, whole) })
		})
	}
	switch {
	case len(having(whole)) > 0:
		return having(whole), nil
	case whole:
		return nil, fmt.Errorf("%s has no task with an expect of its own; docs/tasks.md shows how to write one", name)
	case len(having(true)) > 0:
		return nil, fmt.Errorf("%s has only tasks without steps; add --goals", name)
	}
	return nil, fmt.Errorf("%s has no tasks; docs/live.md shows how to write one", name)
}

// fitting returns the scenes that a display has room for, and a name that says if those are not all.
func fitting(name string, list []*scenes.Scene, display string) (string, []*scenes.Scene, error) {
	size, err := sandbox.BorrowedSize(display)
	if err != nil {
		return "", nil, err
	}
	fit := slices.DeleteFunc(slices.Clone(list), func(s *scenes.Scene) bool {
		return !size.Box().Covers(s.Desktop.Pixels().Box())
	})
	if len(fit) == 0 {
		return "", nil, fmt.Errorf("display %s is %v, and every scene of %s is larger", display, size, name)
	}
	if len(fit) < len(list) {
		name = fmt.Sprintf("%s (the %d of %d scenes that fit %v)", name, len(fit), len(list), size)
	}
	return name, fit, nil
}

type player struct {
	// tasks holds every task of the scenes by its ID, selected or not.
	tasks map[string]task
	// display is the one to borrow, or "". displayInUse lets one trial at a time have it.
	display      string
	displayInUse chan struct{}
	// store is nil if screenshots are not kept.
	store runner.ScreenStore
}

// Attach implements [runner.Player].
func (p *player) Attach(store runner.ScreenStore, _ []runs.Label) error {
	p.store = store
	return nil
}

func (p *player) taskOf(label runs.Label) (task, error) {
	t, ok := p.tasks[label.ID]
	if !ok || t.label.Digest() != label.Digest() {
		return t, fmt.Errorf("the task %s is not among these scenes, or differs from theirs", label.ID)
	}
	return t, nil
}

// Pursue implements [runner.GoalPlayer].
func (p *player) Pursue(ctx context.Context, label runs.Label, pursuer agent.Agent) ([]runs.Step, error) {
	t, err := p.taskOf(label)
	if err != nil {
		return nil, err
	}
	a, err := openArena(ctx, t, p.store)
	if err != nil {
		return nil, err
	}
	steps, err := a.play(ctx, pursuer)
	return steps, errors.Join(err, a.env.close())
}

// Play implements [runner.Player].
func (p *player) Play(ctx context.Context, label runs.Label, agent focus.Agent) ([]runs.Step, error) {
	t, err := p.taskOf(label)
	if err != nil {
		return nil, err
	}
	if p.displayInUse != nil {
		select {
		case p.displayInUse <- struct{}{}:
			defer func() { <-p.displayInUse }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	env, err := startEnvironment(ctx, t, p.display)
	if err != nil {
		return nil, err
	}
	steps, err := newLoop(t, env, solverOf(agent), p.store).run(ctx)
	return steps, errors.Join(err, env.close())
}
