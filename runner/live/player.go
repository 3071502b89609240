package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/desktop/x11"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// Options says which tasks are played, and where. The zero value plays them all
// on private desktops.
type Options struct {
	datasets.Selection
	// Display names a running X display, such as ":1", to play on. Scenes that
	// are larger than it are left out.
	Display string
	// Album takes the screenshots of trials that have no run folder. It may be nil.
	Album runner.ScreenStore
	// Elsewhere says that other machines will play the tasks, so this one need not be able to.
	Elsewhere bool
}

// NewSuite returns the suite that carries out the tasks of the scenes, each
// trial on a fresh desktop. It checks that this machine can stage them.
func NewSuite(name string, list []*scenes.Scene, options Options) (runner.Suite, error) {
	if err := options.Check(); err != nil {
		return runner.Suite{}, err
	}
	list = slices.DeleteFunc(slices.Clone(list), func(s *scenes.Scene) bool { return len(s.Tasks) == 0 })
	if len(list) == 0 {
		return runner.Suite{}, fmt.Errorf("%s has no tasks; docs/live.md shows how to write one", name)
	}
	p := &player{options: options, tasks: map[string]assignment{}}
	if options.Display != "" {
		var err error
		if name, list, err = fitting(name, list, options.Display); err != nil {
			return runner.Suite{}, err
		}
		p.turn = make(chan struct{}, 1)
	}
	labels, err := p.assign(list)
	if err != nil {
		return runner.Suite{}, err
	}
	if labels = selected(labels, options.Selection); len(labels) == 0 {
		return runner.Suite{}, fmt.Errorf("%s has no tasks in split %s and category %s",
			name, cmp.Or(options.Split, "(any)"), cmp.Or(options.Category, "(any)"))
	}
	list = slices.DeleteFunc(list, func(s *scenes.Scene) bool {
		return !slices.ContainsFunc(labels, func(l runs.Label) bool { return p.tasks[l.ID].scene == s })
	})
	if !options.Elsewhere {
		err = Check(list...)
	}
	return runner.Suite{Name: name, Labels: labels, Player: p}, err
}

// fitting returns the scenes that a display has room for, and a name that says if those are not all.
func fitting(name string, list []*scenes.Scene, displayName string) (string, []*scenes.Scene, error) {
	display, err := x11.Open(displayName)
	if err != nil {
		return "", nil, err
	}
	defer display.Close()
	fit := slices.DeleteFunc(slices.Clone(list), func(s *scenes.Scene) bool { return !display.Size.Box().Covers(s.Desktop.Pixels().Box()) })
	if len(fit) == 0 {
		return "", nil, fmt.Errorf("display %s is %v, and every scene of %s is larger", displayName, display.Size, name)
	}
	if len(fit) < len(list) {
		name = fmt.Sprintf("%s (the %d of %d scenes that fit %v)", name, len(fit), len(list), display.Size)
	}
	return name, fit, nil
}

func selected(labels []runs.Label, by datasets.Selection) []runs.Label {
	labels = slices.DeleteFunc(labels, func(l runs.Label) bool {
		return by.Split != "" && l.Split != by.Split || by.Category != "" && l.Category != by.Category
	})
	if by.Limit == 0 {
		return labels
	}
	return datasets.Sample(labels, by.Limit, func(l runs.Label) scenarios.Scenario { return l.Scenario })
}

// An assignment is a task and the scene that it is set in.
type assignment struct {
	scene *scenes.Scene
	// index is the task's place in the scene.
	index int
	label runs.Label
}

type player struct {
	options Options
	tasks   map[string]assignment
	// turn lets one trial at a time use a borrowed display.
	turn chan struct{}
	// witness is told of each step before the agent is. It is nil outside tests.
	witness func(*Stage, *Snapshot, scenarios.Scenario)
}

// assign learns the scenes' tasks, and returns their labels.
func (p *player) assign(list []*scenes.Scene) ([]runs.Label, error) {
	var labels []runs.Label
	for _, scene := range list {
		home, err := digestFiles(scene.Home)
		if err != nil {
			return nil, fmt.Errorf("%s: reading its home folder: %w", scene.Name, err)
		}
		for i, task := range scene.Tasks {
			recipe, err := scene.Recipe(task, home)
			if err != nil {
				return nil, err
			}
			label := runs.Label{Task: &runs.Task{Digest: runs.Digest(recipe), Steps: len(task.Steps)}, Scenario: scenarios.Scenario{
				ID: scene.TaskID(task), Command: task.Goal, Category: task.Category, App: appOf(scene, task),
				Absent: !slices.ContainsFunc(task.Steps, func(s scenes.TaskStep) bool { return !s.Absent }),
				Tags:   task.Tags, Split: scene.Split, Cluster: scene.Cluster,
			}}
			p.tasks[label.ID], labels = assignment{scene, i, label}, append(labels, label)
		}
	}
	return labels, nil
}

// appOf returns the application of a task's first target, or "" if it has none.
func appOf(scene *scenes.Scene, task scenes.Task) string {
	for _, step := range task.Steps {
		for _, window := range scene.Windows {
			if len(step.Targets) > 0 && step.Targets[0].Window == window.ID {
				return window.App
			}
		}
	}
	return ""
}

// digestFiles returns the digest of each file by name. files may be nil.
func digestFiles(files fs.FS) (map[string]string, error) {
	digests := map[string]string{}
	if files == nil {
		return digests, nil
	}
	return digests, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		digests[name] = runs.Digest(data)
		return err
	})
}

// Attach implements [runner.Player].
func (p *player) Attach(album runner.ScreenStore, _ []runs.Label) error {
	p.options.Album = album
	return nil
}

// Play implements [runner.Player].
func (p *player) Play(ctx context.Context, label runs.Label, agent focus.Agent) (steps []runs.Step, err error) {
	task, ok := p.tasks[label.ID]
	if !ok || task.label.Digest() != label.Digest() {
		return nil, fmt.Errorf("the task %s is not among these scenes, or differs from theirs", label.ID)
	}
	if p.turn != nil {
		select {
		case p.turn <- struct{}{}:
			defer func() { <-p.turn }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	stage, err := open(ctx, task.scene, p.options.Display)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, stage.Close()) }()
	// A server that hangs must not hold up Ctrl-C.
	defer context.AfterFunc(ctx, stage.Desktop.Display.Close)()
	stage.watch(task.scene.Tasks[task.index])
	if err := stage.Set(ctx); err != nil {
		return nil, err
	}
	agent.MarkedOnly = true
	t := trial{player: p, assignment: task, stage: stage, agent: agent.ForTask()}
	// No two trials see the same screen, so a shared cache would only grow.
	return t.play(meter.Start(ctx, new(meter.Cache)))
}
