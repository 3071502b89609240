package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A namedPrompt is a value of [models.Spec.Prompt], and what variants call it.
type namedPrompt struct{ name, path string }

// namePrompts names each prompt after its file, with a number if that name is taken.
func namePrompts(paths []string) []namedPrompt {
	var named []namedPrompt
	uses := map[string]int{}
	for _, path := range paths {
		prompt := namedPrompt{name: textfile.Stem(path), path: path}
		uses[prompt.name]++
		if uses[prompt.name] > 1 {
			prompt.name = fmt.Sprintf("%s-%d", prompt.name, uses[prompt.name])
		}
		named = append(named, prompt)
	}
	return named
}

// promptsOf returns the prompts that m is tried with: its own, or else the experiment's.
func (e Experiment) promptsOf(m Model) []namedPrompt {
	shared := namePrompts(or(e.Prompts, []string{DefaultPrompt}))
	switch {
	case m.Prompt != "":
		return []namedPrompt{e.ownPrompt(m.Prompt)}
	case !m.usesPrompt():
		return shared[:1]
	}
	return shared
}

// ownPrompt names a model's own prompt apart from any other file that has the same name.
func (e Experiment) ownPrompt(path string) namedPrompt {
	paths := slices.Clone(e.Prompts)
	for _, m := range e.allModels() {
		if m.Prompt != "" && !slices.Contains(paths, m.Prompt) {
			paths = append(paths, m.Prompt)
		}
	}
	return namePrompts(paths)[slices.Index(paths, path)]
}

// checkPromptsAreUsed returns an error if no model would be sent the experiment's prompts.
func (e Experiment) checkPromptsAreUsed() error {
	takesShared := func(m Model) bool { return m.usesPrompt() && m.Prompt == "" }
	switch {
	case len(e.Prompts) == 0 || slices.ContainsFunc(e.candidates(), takesShared):
		return nil
	case slices.ContainsFunc(e.candidates(), Model.usesPrompt):
		return errors.New("every model has a prompt of its own, so none would be sent those under prompts")
	}
	return errors.New("the ocr model takes no prompt; name a --model that does")
}

// load returns m with prompt, and with the files of its locator and detector read. A detector keeps a prompt of its own.
func (m Model) load(prompt namedPrompt) (Model, error) {
	m.Prompt = prompt.path
	var err error
	if m.Spec, err = m.Load(); err != nil || m.Detector == nil {
		return m, err
	}
	detector := *m.Detector
	detector.Prompt = cmp.Or(detector.Prompt, prompt.path)
	detector, err = detector.Load()
	m.Detector = &detector
	return m, err
}

// promptsThatAreNoFiles are the values of a prompt that an experiment's folder does not change.
var promptsThatAreNoFiles = []string{models.DefaultPrompt, models.GenericPrompt}
