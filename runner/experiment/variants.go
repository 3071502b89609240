package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A design is a variant whose models are not yet connected.
type design struct {
	runs.Variant
	locator, detector models.Spec
	prompts           *prompts.Set
	mode              namedMode
}

type namedPrompt struct {
	name string
	set  *prompts.Set
}

// designs multiplies e's models, prompts and modes.
func (e Experiment) designs() ([]design, error) {
	if _, err := e.check(); err != nil {
		return nil, err
	}
	sets, err := loadPrompts(or(e.Prompts, []string{DefaultPrompt}))
	if err != nil {
		return nil, err
	}
	list := or(e.Models, []Model{{Spec: models.Spec{Model: models.OCR}}})
	if len(e.Prompts) > 0 && !slices.ContainsFunc(list, Model.prompted) {
		return nil, errors.New("the ocr model takes no prompt; name a --model that does")
	}
	var designs []design
	var parts [][]string
	for _, m := range list {
		for i, prompt := range sets {
			if !m.prompted() && i > 0 {
				break
			}
			for _, mode := range e.modes() {
				d := m.design(prompt, mode)
				designs = append(designs, d)
				parts = append(parts, []string{cmp.Or(m.Name, m.Spec.Name()), d.Prompt, d.Mode, d.ModeSettings["detect-per"]})
			}
		}
	}
	return designs, name(designs, parts)
}

func (m Model) detector() models.Spec { return *cmp.Or(m.Detector, &m.Spec) }

func (m Model) prompted() bool { return m.Model != models.OCR || m.detector().Model != models.OCR }

func (m Model) design(prompt namedPrompt, mode namedMode) design {
	d := design{locator: m.Spec, detector: m.Spec, prompts: prompt.set, mode: mode}
	d.Setup = runs.Setup{Model: m.Spec.Name(), Mode: mode.name, ModeSettings: mode.settings, Settings: m.Identity()}
	if m.prompted() {
		d.Prompt, d.PromptDigest = prompt.name, runs.Digest([]byte(prompt.set.Text()))
	}
	if m.Detector != nil && mode.detects {
		d.detector = *m.Detector
		d.Detector, d.DetectorSettings = d.detector.Name(), d.detector.Identity()
	}
	return d
}

// name names each design by those of its parts that vary, or by its mode if none does.
func name(designs []design, parts [][]string) error {
	varies := func(column int) bool {
		seen := map[string]bool{"": true}
		for _, row := range parts {
			seen[row[column]] = true
		}
		return len(seen) > 2
	}
	taken := map[string]bool{}
	for i := range designs {
		var words []string
		for column, part := range parts[i] {
			if part != "" && varies(column) {
				words = append(words, part)
			}
		}
		d := &designs[i]
		d.Variant = d.Named(cmp.Or(strings.Join(words, "/"), d.Mode))
		if taken[d.Name] {
			return fmt.Errorf("two variants would be called %q; name each mode and model once, or give models a name in an experiment file", d.Name)
		}
		taken[d.Name] = true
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
		if uses[prompt.name]++; uses[prompt.name] > 1 {
			prompt.name = fmt.Sprintf("%s-%d", prompt.name, uses[prompt.name])
		}
		loaded = append(loaded, prompt)
	}
	return loaded, nil
}
