package scenes

import (
	"fmt"
	"io/fs"

	"github.com/focusbench/focusbench/scenarios"
)

// A Task is commands that are carried out in turn on a live desktop.
type Task struct {
	Name string `yaml:"name"`
	// Goal is for people. No model sees it.
	Goal     string             `yaml:"goal"`
	Category scenarios.Category `yaml:"category"`
	Tags     []string           `yaml:"tags"`
	Steps    []TaskStep         `yaml:"steps"`
}

// TaskID returns the id of one of the scene's tasks.
func (s *Scene) TaskID(task Task) string { return s.Name + "/" + task.Name }

// A TaskStep is one click that a model decides, and what must follow from it.
type TaskStep struct {
	Command string     `yaml:"command"`
	Targets []Selector `yaml:"targets"`
	Absent  bool       `yaml:"absent"`
	// Then is the keys and text that follow the click.
	Then []Step `yaml:"then"`
	// Expect must all come to hold, and must not all hold before the click.
	Expect []Condition `yaml:"expect"`
}

// A Condition is a fact about a desktop. Exactly one of Widget, Gone, Opens,
// Closes and File is set.
type Condition struct {
	// Widget is showing, with the given Text, Contains and State.
	Widget *Selector `yaml:"widget"`
	// Gone is not showing, though its window is.
	Gone *Selector `yaml:"gone"`
	// Opens is part of the title of some window, and Closes of none.
	Opens  string `yaml:"opens"`
	Closes string `yaml:"closes"`
	// File exists below the home folder, with the given Text and Contains.
	File string `yaml:"file"`

	// Text is the whole text, without space at either end. It may be empty.
	Text     *string `yaml:"text"`
	Contains string  `yaml:"contains"`
	// State is a key of [States].
	State string `yaml:"state"`
}

// A State is one of a widget's accessibility flags, on or off.
type State struct {
	Flag string
	On   bool
}

// States holds what a condition can ask of a widget.
var States = map[string]State{
	"checked": {"checked", true}, "unchecked": {"checked", false},
	"selected": {"selected", true}, "unselected": {"selected", false},
	"focused": {"focused", true}, "unfocused": {"focused", false},
	"expanded": {"expanded", true}, "collapsed": {"expanded", false},
	"pressed": {"pressed", true}, "released": {"pressed", false},
	"enabled": {"enabled", true}, "disabled": {"enabled", false},
}

func (v *validator) task(at string, t Task) {
	id := v.scene.TaskID(t)
	v.require(namePattern.MatchString(t.Name), at, "name is %q; name the task with letters, digits and hyphens", t.Name)
	v.require(!v.ids[id], at, "an earlier task or scenario also has the id %s; rename one", id)
	v.ids[id] = true
	v.require(t.Goal != "", at, "the task needs a goal")
	v.category(at, t.Category)
	v.require(len(t.Steps) > 0, at, "the task needs at least one step")
	for i, step := range t.Steps {
		v.taskStep(fmt.Sprintf("%s.steps[%d]", at, i), step)
	}
}

func (v *validator) taskStep(at string, s TaskStep) {
	v.require(slug(s.Command) != "", at, "the step needs a command in words")
	v.require(s.Absent != (len(s.Targets) > 0), at, "the step needs either targets or absent: true")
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
	for i, c := range s.Expect {
		v.condition(fmt.Sprintf("%s.expect[%d]", at, i), c)
	}
}

func (v *validator) condition(at string, c Condition) {
	kinds := count(c.Widget != nil, c.Gone != nil, c.Opens != "", c.Closes != "", c.File != "")
	v.require(kinds == 1, at, "a condition needs exactly one of widget, gone, opens, closes and file")
	for _, selector := range []*Selector{c.Widget, c.Gone} {
		if selector != nil {
			v.selector(at, *selector)
		}
	}
	v.require(c.File == "" || fs.ValidPath(c.File), at,
		"file is %q; write a path below the home folder, like Documents/notes.txt", c.File)
	if c.Text != nil || c.Contains != "" {
		v.require(c.Widget != nil || c.File != "", at, "text and contains go with widget or file")
	}
	v.state(at, c.State)
	v.require(c.State == "" || c.Widget != nil, at, "state goes with widget")
}
