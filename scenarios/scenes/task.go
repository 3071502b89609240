package scenes

import (
	"fmt"

	"github.com/focusbench/focusbench/scenarios"
)

// A Task is something to be done on a live desktop: by commands that it scripts, by an agent's own plan, or either.
type Task struct {
	Name string `yaml:"name"`
	// Goal is what an agent is told if it is to find its own way. With Steps, no model sees it.
	Goal     string             `yaml:"goal"`
	Category scenarios.Category `yaml:"category"`
	Tags     []string           `yaml:"tags"`
	Steps    []TaskStep         `yaml:"steps"`
	Aim      `yaml:",inline"`
}

// TaskID returns the id of one of the scene's tasks.
func (s *Scene) TaskID(task Task) string { return s.Name + "/" + task.Name }

// A TaskStep is one click that a model decides, and what must follow from it.
type TaskStep struct {
	Command string `yaml:"command"`
	// Targets may be left out. The click is then judged by its effect alone.
	Targets []Selector `yaml:"targets"`
	Absent  bool       `yaml:"absent"`
	// Then is the keys and text that follow the click.
	Then []Step `yaml:"then"`
	// Expect must all come to hold, and must not all hold before the click.
	Expect []Condition `yaml:"expect"`
}

func (v *validator) task(at string, t Task) {
	id := v.scene.TaskID(t)
	v.require(namePattern.MatchString(t.Name), at, "name is %q; name the task with letters, digits and hyphens", t.Name)
	v.require(!v.ids[id], at, "an earlier task or scenario also has the id %s; rename one", id)
	v.ids[id] = true
	v.require(t.Goal != "", at, "the task needs a goal")
	v.category(at, t.Category)
	v.require(len(t.Steps) > 0 || t.IsWhole(), at, "the task needs at least one step, its own expect, or impossible: true")
	v.aim(at, t.Aim)
	for i, step := range t.Steps {
		v.taskStep(fmt.Sprintf("%s.steps[%d]", at, i), step)
	}
}

func (v *validator) taskStep(at string, s TaskStep) {
	v.require(slug(s.Command) != "", at, "the step needs a command in words")
	v.require(!s.Absent || len(s.Targets) == 0, at, "the step has both targets and absent: true")
	v.require(s.Absent || len(s.Expect) > 0, at, "the step needs expect, to tell whether its click worked")
	v.require(!s.Absent || len(s.Expect)+len(s.Then) == 0, at,
		"an absent step clicks nothing; remove its then and expect")
	for i, target := range s.Targets {
		v.selector(fmt.Sprintf("%s.targets[%d]", at, i), target)
	}
	for i, input := range s.Then {
		oneKeyOrType := input.Target() == nil && input.Focus == "" && count(input.Key != "", input.Type != "") == 1
		v.require(oneKeyOrType, fmt.Sprintf("%s.then[%d]", at, i),
			"then takes one key or one type at a time; a click is a step of its own")
	}
	v.expectations(at, s.Expect)
}
