package experiment

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/recipes"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/yamlfile"
)

// Load reads an experiment file. Paths in it are relative to its folder.
func Load(path string) (Experiment, error) {
	var e Experiment
	file, err := yamlfile.Read(path)
	if err != nil {
		return e, err
	}
	if err := file.Decode(&e); err != nil {
		return e, err
	}
	e.resolve(filepath.Dir(path))
	if wrong := e.validate(); wrong != nil {
		return e, file.Errorf(wrong.key, "%w", wrong)
	}
	var written map[string]any
	if err := file.Decode(&written); err != nil {
		return e, err
	}
	if _, limited := written["max-cost"]; limited && e.MaxCost == 0 {
		return e, file.Errorf("max-cost", "max-cost must be above 0; for no limit, leave it out")
	}
	return e, nil
}

// resolve makes e's relative paths start from dir.
func (e *Experiment) resolve(dir string) {
	resolve := func(path *string, reserved ...string) {
		if *path != "" && !slices.Contains(reserved, *path) && !filepath.IsAbs(*path) {
			*path = filepath.Join(dir, strings.ReplaceAll(*path, `\`, "/"))
		}
	}
	resolve(&e.Dataset, core.Name, scenes.CoreName)
	for _, path := range []*string{&e.Images, &e.Prices, &e.Reuse} {
		resolve(path)
	}
	for i := range e.Prompts {
		resolve(&e.Prompts[i], promptsThatAreNoFiles...)
	}
	if e.Baseline != nil {
		resolve(&e.Baseline.Prompt, promptsThatAreNoFiles...)
	}
	resolveModel := func(spec *models.Spec) {
		spec.Dir = dir
		resolve(&spec.Prompt, promptsThatAreNoFiles...)
		resolve(&spec.Recipe, recipes.Names()...)
	}
	for _, m := range e.allModels() {
		resolveModel(&m.Spec)
		if m.Detector != nil {
			resolveModel(m.Detector)
		}
	}
}
