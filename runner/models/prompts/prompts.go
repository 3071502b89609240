// Package prompts holds the templates from which models' prompts are made.
//
// A prompt file uses text/template and defines any of "detect", "locate" and "choose"; the
// defaults fill in the rest. A file that defines nothing is the "locate" template.
package prompts

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

//go:embed default.tmpl
var defaultText string

// Default is the embedded set of templates.
var Default = &Set{templates: template.Must(template.New("default").Parse(defaultText))}

// A Set has a template for each stage. It is safe for concurrent use.
type Set struct {
	templates *template.Template
	// helpers names the templates that a prompt file defines for its stages to use.
	helpers []string
}

// Fields are what a template can use.
type Fields struct {
	Command string
	// Width and Height are the picture's, in pixels.
	Width, Height int
	// Unit names the unit in words. MaxX and MaxY are the far corner in that unit.
	Unit       string
	MaxX, MaxY int
	// Windows is the numbered window list, for "choose".
	Windows string
}

// List words a window list, numbered from 1 with the topmost first.
func List(windows screen.Windows) string {
	var lines []string
	for _, w := range slices.Backward(windows) {
		line := fmt.Sprintf("%d. %s window of %q, titled %q", len(lines)+1, w.Type, w.Class, w.Title)
		if w.Modal {
			line += ", modal"
		}
		if w.Focused {
			line += ", has the focus"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// FieldsOf returns the fields for a command about a picture.
func FieldsOf(command string, picture geom.Size, unit replies.Unit) Fields {
	words := "pixels"
	switch unit {
	case replies.Thousandths, replies.ThousandthsYX:
		words = "thousandths of the width and height"
	case replies.Percent:
		words = "percent of the width and height"
	case replies.Fraction:
		words = "fractions of the width and height"
	}
	extent := unit.Extent(picture)
	return Fields{Command: command, Width: picture.W, Height: picture.H, Unit: words, MaxX: extent.W, MaxY: extent.H}
}

// Parse returns the defaults overridden by text, the content of the named file.
// It finds every mistake that it can, so that none costs a call.
func Parse(name, text string) (*Set, error) {
	own, err := template.New(name).Parse(text)
	if err != nil {
		return nil, err
	}
	set := &Set{templates: template.Must(Default.templates.Clone())}
	overridden := false
	for _, t := range own.Templates() {
		stage := t.Name()
		if stage == name {
			if strings.TrimSpace(t.Root.String()) == "" {
				continue
			}
			stage = string(focus.Locate)
			if slices.ContainsFunc(stages, func(s focus.Stage) bool { return own.Lookup(string(s)) != nil }) {
				return nil, fmt.Errorf("%s: there is text outside the {{define}} blocks, which no model would see", name)
			}
		}
		isStage := Default.templates.Lookup(stage) != nil
		if !isStage && strings.Count(text, `"`+stage+`"`) < 2 {
			return nil, fmt.Errorf(`%s: nothing uses the template %q; define one of %v`, name, stage, stages)
		}
		if !isStage {
			set.helpers = append(set.helpers, stage)
		}
		overridden = overridden || isStage
		if _, err := set.templates.AddParseTree(stage, t.Tree); err != nil {
			return nil, err
		}
	}
	if !overridden {
		return nil, fmt.Errorf("%s: the file holds no prompt", name)
	}
	return set, set.check(name)
}

// check renders each stage once, and makes sure that the command reaches the prompt.
func (s *Set) check(name string) error {
	const command = "zq7command"
	for _, stage := range stages {
		prompt, err := s.Render(stage, FieldsOf(command, geom.Size{W: 1920, H: 1080}, replies.Pixels))
		if err != nil {
			return err
		}
		if !strings.Contains(prompt, command) {
			return fmt.Errorf("%s: the %s prompt leaves out {{.Command}}", name, stage)
		}
	}
	return nil
}

var stages = []focus.Stage{focus.Choose, focus.Detect, focus.Locate}

// Render returns the prompt for a stage.
func (s *Set) Render(stage focus.Stage, fields Fields) (string, error) {
	var prompt strings.Builder
	err := s.templates.ExecuteTemplate(&prompt, string(stage), fields)
	return strings.TrimSpace(prompt.String()), err
}

// Text returns the templates of a single click, in a form that is the same for
// sets that give the same prompts. Its digest identifies variants in stored
// runs, so a new stage must not join it.
func (s *Set) Text() string {
	var blocks []string
	for _, name := range append([]string{"choose", "detect", "locate"}, s.helpers...) {
		if body := strings.TrimSpace(s.templates.Lookup(name).Root.String()); body != "" {
			blocks = append(blocks, fmt.Sprintf("{{define %q}}\n%s\n{{end}}\n", name, body))
		}
	}
	slices.Sort(blocks)
	return strings.Join(blocks, "")
}
