package live

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// A task is one of a scene's tasks, and the label under which it is recorded.
type task struct {
	scenes.Task
	scene *scenes.Scene
	// index is the task's place in the scene.
	index int
	label runs.Label
}

// stepPath returns the place of the task's i'th step in the scene's file.
func (t task) stepPath(i int) string { return fmt.Sprintf("tasks[%d].steps[%d]", t.index, i) }

// tasksOf returns the scenes' tasks in order.
func tasksOf(list []*scenes.Scene) ([]task, error) {
	var tasks []task
	for _, scene := range list {
		home, err := digestFiles(scene.Home)
		if err != nil {
			return nil, fmt.Errorf("%s: reading its home folder: %w", scene.Name, err)
		}
		for i, t := range scene.Tasks {
			label, err := labelOf(scene, t, home)
			if err != nil {
				return nil, err
			}
			tasks = append(tasks, task{Task: t, scene: scene, index: i, label: label})
		}
	}
	return tasks, nil
}

// labelOf identifies a task, given the digests of its scene's home files.
func labelOf(scene *scenes.Scene, t scenes.Task, home map[string]string) (runs.Label, error) {
	recipe, err := scene.Recipe(t, home)
	if err != nil {
		return runs.Label{}, err
	}
	return runs.Label{
		Task: &runs.Task{Digest: runs.Digest(recipe), Steps: len(t.Steps)},
		Scenario: scenarios.Scenario{
			ID:       scene.TaskID(t),
			Command:  t.Goal,
			Absent:   !slices.ContainsFunc(t.Steps, func(s scenes.TaskStep) bool { return !s.Absent }),
			Category: t.Category,
			App:      appOf(scene, t),
			Tags:     t.Tags,
			Split:    scene.Split,
			Cluster:  scene.Cluster,
		},
	}, nil
}

// appOf returns the application of a task's first target, or "" if it has none.
func appOf(scene *scenes.Scene, t scenes.Task) string {
	for _, step := range t.Steps {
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
