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
	model Model
	// detector is the locator again in a mode that does not detect.
	detector models.Spec
	prompt   namedPrompt
	mode     namedMode
}

func newVariant(m Model, prompt namedPrompt, mode namedMode) variant {
	v := variant{model: m, detector: m.Spec, prompt: prompt, mode: mode}
	v.Setup = mode.setup(m.Spec.Name())
	v.Settings = m.Identity()
	if m.usesPrompt() {
		v.Prompt = prompt.name
		v.PromptDigest = runs.Digest([]byte(prompt.set.Text()))
	}
	if m.Detector != nil && mode.asks != "" {
		v.detector = *m.Detector
		v.Detector = v.detector.Name()
		v.DetectorSettings = v.detector.Identity()
	}
	v.Variant = v.Named("")
	return v
}

// prompted returns the models of v that are sent requests.
func (v variant) prompted() []models.Spec {
	return slices.DeleteFunc([]models.Spec{v.model.Spec, v.detector}, func(s models.Spec) bool { return !s.Prompted() })
}

// variants checks e, and returns its baselines and then its candidates.
func (e Experiment) variants() ([]variant, error) {
	if wrong := e.validate(); wrong != nil {
		return nil, wrong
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
	}
	return all, nil
}

// multiply returns a variant for each of e's models, prompts and modes.
func (e Experiment) multiply() ([]variant, error) {
	loaded, err := loadPrompts(or(e.Prompts, []string{DefaultPrompt}))
	if err != nil {
		return nil, err
	}
	if len(e.Prompts) > 0 && !slices.ContainsFunc(e.candidates(), Model.usesPrompt) {
		return nil, errors.New("the ocr model takes no prompt; name a --model that does")
	}
	var variants []variant
	for _, m := range e.candidates() {
		used := loaded
		if !m.usesPrompt() {
			used = loaded[:1]
		}
		for _, prompt := range used {
			for _, mode := range e.modes(or(e.Modes, DefaultModes)) {
				variants = append(variants, newVariant(m, prompt, mode))
			}
		}
	}
	return variants, assignNames(variants)
}
