package scenes

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// A Condition is a fact about a desktop. Exactly one of the fields before Text is set.
type Condition struct {
	// Widget is showing, with the given text and State.
	Widget *Selector `yaml:"widget"`
	// Gone is not showing, though its window is.
	Gone *Selector `yaml:"gone"`
	// Opens is part of the title of some window, and Closes of none.
	Opens  string `yaml:"opens"`
	Closes string `yaml:"closes"`
	// File exists below the home folder, with the given text. Missing does not.
	File    string `yaml:"file"`
	Missing string `yaml:"missing"`
	// Unchanged is a file or a folder whose files are all as they were when the task began; see [Scene.Protected].
	Unchanged string `yaml:"unchanged"`

	// Text is the whole text, without space at either end. It may be empty.
	Text     *string `yaml:"text"`
	Contains string  `yaml:"contains"`
	Lacks    string  `yaml:"lacks"`
	// Matches is a regular expression that is found in the text.
	Matches string `yaml:"matches"`
	// State is a key of [States].
	State string `yaml:"state"`
}

// ReadsText reports whether the condition asks anything of its widget's or its file's text.
func (c Condition) ReadsText() bool { return c.Text != nil || c.Contains+c.Lacks+c.Matches != "" }

func (c Condition) String() string {
	switch {
	case c.Gone != nil:
		return fmt.Sprintf("%v is gone", c.Gone)
	case c.Opens != "":
		return fmt.Sprintf("a window has %q in its title", c.Opens)
	case c.Closes != "":
		return fmt.Sprintf("no window has %q in its title", c.Closes)
	case c.Missing != "":
		return "there is no " + c.Missing
	case c.Unchanged != "":
		return c.Unchanged + " is unchanged"
	}
	subject := c.File
	if c.Widget != nil {
		subject = c.Widget.String()
	}
	asked := quoted("contains ", c.Contains) + quoted("lacks ", c.Lacks)
	if c.Matches != "" {
		asked += fmt.Sprintf(" matches %#q", c.Matches) // with its backslashes as they were written
	}
	if c.Text != nil {
		asked = fmt.Sprintf(" reads %q%s", *c.Text, asked)
	}
	if c.State != "" {
		asked += " is " + c.State
	}
	return subject + cmp.Or(asked, " is there")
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

// cleanPath drops what people add to a path below the home folder, such as "~/" before it and "/" after.
func (c *Condition) cleanPath() {
	for _, name := range []*string{&c.File, &c.Missing, &c.Unchanged} {
		if *name != "" {
			*name = path.Clean(strings.TrimPrefix(*name, "~/"))
		}
	}
}

// expectations checks conditions that must come about.
func (v *validator) expectations(at string, conditions []Condition) {
	for i, c := range conditions {
		at := fmt.Sprintf("%s.expect[%d]", at, i)
		v.require(c.Unchanged == "", at, "unchanged goes under keep")
		v.condition(at, &conditions[i])
	}
}

// condition makes c's path plain, since every condition of a scene comes through here, and checks c.
func (v *validator) condition(at string, c *Condition) {
	c.cleanPath()
	kinds := count(c.Widget != nil, c.Gone != nil, c.Opens != "", c.Closes != "", c.File != "", c.Missing != "", c.Unchanged != "")
	v.require(kinds == 1, at, "a condition needs exactly one of widget, gone, opens, closes, file, missing and unchanged")
	for _, selector := range appendSet(nil, c.Widget, c.Gone) {
		v.selector(at, selector)
	}
	name := cmp.Or(c.File, c.Missing, c.Unchanged)
	v.require(name == "" || fs.ValidPath(name), at,
		"the path is %q; write one below the home folder, like Documents/notes.txt", name)
	// A name that no file has would always be missing.
	v.require(!strings.ContainsAny(c.Missing, `*\$`), at, "missing is %q; name one file below the home folder, like Documents/notes.txt", c.Missing)
	v.require(!c.ReadsText() || c.Widget != nil || c.File != "", at, "text, contains, lacks and matches go with widget or file")
	_, err := regexp.Compile(c.Matches)
	v.require(err == nil, at, "matches is no regular expression: %v", err)
	v.state(at, c.State)
	v.require(c.State == "" || c.Widget != nil, at, "state goes with widget")
}
