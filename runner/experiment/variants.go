package experiment

import (
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/runs"
)

// A variant is a model, a prompt and a mode, before the model is opened.
type variant struct {
	runs.Variant
	// written is the model as the experiment has it, and model the same with its recipe and prompt read.
	written, model Model
	// detector is the locator again in a mode that does not detect.
	detector models.Spec
	prompt   namedPrompt
	mode     namedMode
	// line is the same for variants that differ only in their budgets, and so may share replies.
	line string
}

func newVariant(written Model, prompt namedPrompt, mode namedMode) (variant, error) {
	m, err := written.load(prompt)
	if err != nil {
		return variant{}, err
	}
	v := variant{written: written, model: m, detector: m.Spec, prompt: prompt, mode: mode}
	v.Setup = mode.setup(m.Spec.Name())
	v.Settings = mode.withPursuit(m.Identity())
	v.Recipe = m.RecipeName()
	switch {
	case mode.pursuit != nil && !m.Prompted():
		return v, errors.New("the ocr model can only point; name a --model that can pursue a goal")
	case mode.pursuit != nil:
		v.Prompt = prompt.name
		v.PromptDigest = runs.Digest([]byte(m.Prompts().Text() + m.Prompts().ActingText()))
	case m.Prompted():
		v.Prompt = prompt.name
		v.PromptDigest = promptDigest(m.Spec)
	case m.usesPrompt():
		v.Prompt = prompt.name
		v.PromptDigest = promptDigest(m.detector())
	}
	if m.Detector != nil && mode.asks != "" {
		v.detector = *m.Detector
		v.Detector = v.detector.Name()
		v.DetectorSettings = v.detector.Identity()
		if own := promptDigest(v.detector); v.detector.Prompted() && own != v.PromptDigest {
			v.DetectorSettings["prompt"] = own
		}
	}
	if mode.asks == focus.Choose {
		v.ChooseDigest = runs.Digest([]byte(v.detector.Prompts().ChoosingText()))
	}
	v.Variant = v.Named("")
	v.line = m.Name + " " + prompt.name + " " + v.Without(runs.ImageTokens, runs.FirstLookTokens, runs.ImageFormat).ID
	return v, nil
}

func promptDigest(spec models.Spec) string { return runs.Digest([]byte(spec.Prompts().Text())) }

// prompted returns the models of v that are sent requests.
func (v variant) prompted() []models.Spec {
	return slices.DeleteFunc([]models.Spec{v.model.Spec, v.detector}, func(s models.Spec) bool { return !s.Prompted() })
}

// variants checks e, and returns its baselines and then its candidates.
func (e Experiment) variants() ([]variant, error) {
	if wrong := e.validate(); wrong != nil {
		return nil, wrong
	}
	if e.Batch && !slices.ContainsFunc(e.specs(), models.Spec.Prompted) {
		return nil, errors.New("the ocr model has no batch API; name a --model that has")
	}
	candidates, err := e.multiply()
	if err != nil {
		return nil, err
	}
	all, err := e.withBaselines(candidates)
	if err != nil {
		return nil, err
	}
	for _, v := range all {
		if v.mode.asks == focus.Choose && !v.detector.Prompted() {
			return nil, fmt.Errorf("the mode %s needs a model that reads text; name one with --detector", v.Mode)
		}
		if !e.Goals && v.model.IsFolder() && v.detector.Prompted() && !v.detector.IsFolder() {
			const format = "%s would be paid again in each round, and could crop differently; detect with files: or ocr"
			return nil, fmt.Errorf(format, v.detector.Name())
		}
	}
	return all, nil
}

// multiply returns a variant for each of e's models, prompts and modes.
func (e Experiment) multiply() ([]variant, error) {
	if err := e.checkPromptsAreUsed(); err != nil {
		return nil, err
	}
	var variants []variant
	for _, m := range e.candidates() {
		for _, prompt := range e.promptsOf(m) {
			for _, mode := range e.modes(e.modeNames()) {
				v, err := newVariant(m, prompt, mode)
				if err != nil {
					return nil, err
				}
				variants = append(variants, v)
			}
		}
	}
	return variants, assignNames(variants)
}
