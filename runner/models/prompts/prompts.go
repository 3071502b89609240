// Package prompts holds the templates from which models' prompts are made.
//
// [Load] or [Parse] reads a prompt [File], in text/template. [File.Over] lays it over a [Set],
// such as [Generic], and [Set.Render] gives a [Prompt]. docs/requests.md describes the files.
package prompts

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/template"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
)

//go:embed generic.tmpl
var genericText string

// Generic is the set for models that were not trained on a prompt of their own.
var Generic = &Set{templates: template.Must(newTemplate("").Parse(genericText))}

// A Set has the templates of every stage. It is safe for concurrent use.
type Set struct {
	templates *template.Template
	// helpers names the templates that are there only for others to use.
	helpers  []string
	examples map[string]Part
}

var stages = []focus.Stage{focus.Choose, focus.Detect, focus.Locate, focus.Act}

// The parts that a stage can have beside its turns. The template "system" alone serves every stage.
const (
	system = "system"
	schema = "schema"
	tools  = "tools"
)

func partName(stage focus.Stage, part string) string { return string(stage) + "." + part }

func newTemplate(name string) *template.Template {
	return template.New(name).Funcs(template.FuncMap{"json": quoted})
}

// Over returns base with the file's templates in place of its own. A stage that the
// file defines keeps no system prompt, schema or tools from base. Over finds
// every mistake that it can, so that none costs a call.
func (f *File) Over(base *Set) (*Set, error) {
	set := &Set{templates: newTemplate(""), helpers: slices.Clone(f.helpers), examples: map[string]Part{}}
	trees := maps.Clone(f.trees)
	for _, t := range base.templates.Templates() {
		if t.Name() == "" || trees[t.Name()] != nil || f.hides(t.Name()) {
			continue
		}
		trees[t.Name()] = t.Tree
		if slices.Contains(base.helpers, t.Name()) {
			set.helpers = append(set.helpers, t.Name())
		}
	}
	for name, tree := range trees {
		if _, err := set.templates.AddParseTree(name, tree); err != nil {
			return nil, err
		}
	}
	maps.Copy(set.examples, base.examples)
	maps.Copy(set.examples, f.examples)
	if err := set.check(); err != nil {
		return nil, fmt.Errorf("%s: %w", f.name, err)
	}
	return set, nil
}

// hides reports whether the file does away with a stage's part that it does not define itself.
func (f *File) hides(name string) bool {
	stage, part, isPart := strings.Cut(name, ".")
	hasSystem := f.trees[system] != nil && !slices.Contains(f.helpers, system)
	return isPart && (f.trees[stage] != nil || part == system && hasSystem)
}

// check renders each stage once, and makes sure that the command reaches the model.
func (s *Set) check() error {
	// The quote shows a command that is put into JSON without {{json}}.
	const mark = "zq7command"
	fields := FieldsOf(mark+`"`, geom.Size{W: 1920, H: 1080}, replies.Pixels)
	fields.First = true
	for _, stage := range stages {
		prompt, err := s.Render(stage, fields)
		if err != nil {
			return err
		}
		if !strings.Contains(prompt.Transcript(), mark) {
			return fmt.Errorf("the %s prompt leaves out {{.Command}}", stage)
		}
	}
	return nil
}
