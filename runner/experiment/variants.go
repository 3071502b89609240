package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A design is a variant whose models are not yet connected.
type design struct {
	runs.Variant
	model Model
	// detector is the locator's spec again in a mode that does not detect.
	detector models.Spec
	prompt   namedPrompt
	mode     namedMode
}

type namedPrompt struct {
	name string
	set  *prompts.Set
}

// designs multiplies e's models, prompts and modes.
func (e Experiment) designs() ([]design, error) {
	if _, err := e.validate(); err != nil {
		return nil, err
	}
	sets, err := loadPrompts(or(e.Prompts, []string{DefaultPrompt}))
	if err != nil {
		return nil, err
	}
	list := e.candidates()
	if len(e.Prompts) > 0 && !slices.ContainsFunc(list, Model.prompted) {
		return nil, errors.New("the ocr model takes no prompt; name a --model that does")
	}
	var designs []design
	for _, m := range list {
		for i, prompt := range sets {
			if !m.prompted() && i > 0 {
				break
			}
			for _, mode := range e.modes(or(e.Modes, DefaultModes)) {
				designs = append(designs, m.design(prompt, mode))
			}
		}
	}
	if err = name(designs); err == nil && e.Baseline != nil {
		designs, err = e.withBaselines(designs)
	}
	for _, d := range designs {
		if d.mode.asks == focus.Choose && d.detector.Model == models.OCR {
			return nil, fmt.Errorf("the mode %s needs a model that reads text; name one with --detector", d.Mode)
		}
	}
	return designs, err
}

// withBaselines puts the pinned baselines before the candidates, each once.
func (e Experiment) withBaselines(candidates []design) ([]design, error) {
	pinnedPrompt, err := loadPrompts([]string{cmp.Or(e.Baseline.Prompt, DefaultPrompt)})
	if err != nil {
		return nil, err
	}
	var baselines []design
	of := make([]int, len(candidates))
	for i, c := range candidates {
		prompt, mode := c.prompt, c.mode
		if e.Baseline.Prompt != "" {
			prompt = pinnedPrompt[0]
		}
		if e.Baseline.Mode != "" {
			mode = e.modes([]string{e.Baseline.Mode})[0]
		}
		b := cmp.Or(e.Baseline.Model, &c.model).design(prompt, mode)
		of[i] = slices.IndexFunc(baselines, func(o design) bool { return o.ID == b.ID })
		if of[i] < 0 {
			of[i], baselines = len(baselines), append(baselines, b)
		}
	}
	if err := name(baselines); err != nil {
		return nil, err
	}
	for i := range baselines {
		baselines[i].Name = "baseline/" + baselines[i].Name
		if len(baselines) == 1 {
			baselines[i].Name = "baseline"
		}
	}
	for i := range candidates {
		candidates[i].Baseline = baselines[of[i]].Name
	}
	all := append(baselines, candidates...)
	return all, checkNames(all)
}

func (m Model) detector() models.Spec { return *cmp.Or(m.Detector, &m.Spec) }

func (m Model) prompted() bool { return m.Model != models.OCR || m.detector().Model != models.OCR }

func (m Model) design(prompt namedPrompt, mode namedMode) design {
	d := design{model: m, detector: m.Spec, prompt: prompt, mode: mode}
	d.Setup = mode.setup(m.Spec.Name())
	d.Settings = m.Identity()
	if m.prompted() {
		d.Prompt, d.PromptDigest = prompt.name, runs.Digest([]byte(prompt.set.Text()))
	}
	if m.Detector != nil && mode.asks != "" {
		d.detector = *m.Detector
		d.Detector, d.DetectorSettings = d.detector.Name(), d.detector.Identity()
	}
	d.Variant = d.Named("")
	return d
}

// called returns the models of d that take requests, which ocr does not.
func (d design) called() []models.Spec {
	return slices.DeleteFunc([]models.Spec{d.model.Spec, d.detector}, func(s models.Spec) bool { return s.Model == models.OCR })
}

// addFiles makes the files that exec models name part of the designs' identities, and returns them by model.
func addFiles(designs []design) (map[string]map[string]string, error) {
	byModel := map[string]map[string]string{}
	for i := range designs {
		d := &designs[i]
		d.Files = map[string]string{}
		for _, spec := range d.called() {
			if byModel[spec.Model] == nil {
				files, err := spec.Files()
				if err != nil {
					return nil, err
				}
				byModel[spec.Model] = files
			}
			maps.Copy(d.Files, byModel[spec.Model])
		}
		d.ID = d.Named(d.Name).ID
	}
	return byModel, nil
}

// name names each design by those of its parts that vary, or by its mode if none does.
func name(designs []design) error {
	parts := func(d design) []string {
		setting := func(name string) string {
			if value := d.ModeSettings[name]; value != "" {
				return name + "=" + value
			}
			return ""
		}
		return []string{cmp.Or(d.model.Name, d.Model), d.Prompt, d.Mode, setting("retry-whole"), setting("detect-per")}
	}
	for i, d := range designs {
		var words []string
		for column, part := range parts(d) {
			if part != "" && slices.ContainsFunc(designs, func(o design) bool { return parts(o)[column] != part && parts(o)[column] != "" }) {
				words = append(words, part)
			}
		}
		designs[i].Name = cmp.Or(strings.Join(words, "/"), d.Mode)
	}
	return checkNames(designs)
}

func checkNames(designs []design) error {
	for i, d := range designs {
		if slices.ContainsFunc(designs[:i], func(o design) bool { return o.Name == d.Name }) {
			return fmt.Errorf("two variants would be called %q; name each mode and model once, or give models a name in an experiment file", d.Name)
		}
	}
	return nil
}

// loadPrompts names each prompt after its file, with a number if that name is taken.
func loadPrompts(paths []string) ([]namedPrompt, error) {
	var loaded []namedPrompt
	uses := map[string]int{}
	for _, path := range paths {
		prompt := namedPrompt{strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), prompts.Default}
		if path != DefaultPrompt {
			text, err := textfile.Read(path)
			if err != nil {
				return nil, err
			}
			if prompt.set, err = prompts.Parse(path, string(text)); err != nil {
				return nil, err
			}
		}
		uses[prompt.name]++
		if uses[prompt.name] > 1 {
			prompt.name = fmt.Sprintf("%s-%d", prompt.name, uses[prompt.name])
		}
		loaded = append(loaded, prompt)
	}
	return loaded, nil
}
