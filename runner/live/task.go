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

// keptPath returns the place of the i'th condition of [scenes.Scene.Kept].
func (t task) keptPath(i int) string {
	if own := i - len(t.scene.Keep); own >= 0 {
		return fmt.Sprintf("tasks[%d].keep[%d]", t.index, own)
	}
	return fmt.Sprintf("keep[%d]", i)
}

// errorf returns an error that begins with the place of one of the task's keys.
func (t task) errorf(key, format string, args ...any) error {
	return t.scene.Errorf(fmt.Sprintf("tasks[%d].%s", t.index, key), format, args...)
}

// playable reports whether a task can be played as a whole or, if whole is false, by its steps.
func playable(t scenes.Task, whole bool) bool {
	if whole {
		return t.IsWhole()
	}
	return len(t.Steps) > 0
}

// tasksOf returns the scenes' [playable] tasks in order.
func tasksOf(list []*scenes.Scene, whole bool) ([]task, error) {
	labelOf := scriptedLabel
	if whole {
		labelOf = wholeLabel
	}
	var tasks []task
	for _, scene := range list {
		home, err := digestFiles(scene.Home)
		if err != nil {
			return nil, fmt.Errorf("%s: reading its home folder: %w", scene.Name, err)
		}
		for i, t := range scene.Tasks {
			if !playable(t, whole) {
				continue
			}
			label, err := labelOf(scene, t, home)
			if err != nil {
				return nil, err
			}
			tasks = append(tasks, task{Task: t, scene: scene, index: i, label: label})
		}
	}
	return tasks, nil
}

// scriptedLabel identifies a task with its steps, given the digests of its scene's home files.
func scriptedLabel(scene *scenes.Scene, t scenes.Task, home map[string]string) (runs.Label, error) {
	recipe, err := scene.Recipe(t, home)
	label := runs.Label{Scenario: scenarioOf(scene, t), Task: &runs.Task{Digest: runs.Digest(recipe), Steps: len(t.Steps)}}
	label.Absent = !slices.ContainsFunc(t.Steps, func(s scenes.TaskStep) bool { return !s.Absent })
	for _, step := range t.Steps {
		if len(step.Targets) > 0 {
			label.App = appOf(scene, step.Targets[0].Window)
			break
		}
	}
	return label, err
}

// wholeLabel is [scriptedLabel] for a task as an agent pursues it. Its application is the first that it names, or else the topmost.
func wholeLabel(scene *scenes.Scene, t scenes.Task, home map[string]string) (runs.Label, error) {
	recipe, err := scene.AimRecipe(t, home)
	label := runs.Label{
		Scenario: scenarioOf(scene, t),
		Task:     &runs.Task{Digest: runs.Digest(recipe), MaxTurns: t.Turns(), Actions: len(t.Solution)},
	}
	label.Absent = t.Impossible
	label.App = scene.Windows[len(scene.Windows)-1].App
	if named := t.Selectors(); len(named) > 0 {
		label.App = appOf(scene, named[0].Window)
	}
	return label, err
}

func scenarioOf(scene *scenes.Scene, t scenes.Task) scenarios.Scenario {
	return scenarios.Scenario{
		ID: scene.TaskID(t), Command: t.Goal, Category: t.Category, Tags: t.Tags, Split: scene.Split, Cluster: scene.Cluster,
	}
}

// appOf returns the application of one of the scene's windows.
func appOf(scene *scenes.Scene, window string) string {
	return scene.Windows[slices.IndexFunc(scene.Windows, func(w scenes.Window) bool { return w.ID == window })].App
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
