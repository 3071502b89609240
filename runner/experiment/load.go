package experiment

import (
	"cmp"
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
	for _, spec := range e.allSpecs() {
		spec.Dir = cmp.Or(spec.Dir, ".")
	}
	for _, path := range e.paths() {
		if !filepath.IsAbs(*path) {
			*path = filepath.Join(dir, strings.ReplaceAll(*path, `\`, "/"))
		}
	}
}

// paths returns every setting of e that holds a path, for the caller to change.
func (e *Experiment) paths() []*string {
	var paths []*string
	add := func(path *string, reserved ...string) {
		if *path != "" && !slices.Contains(reserved, *path) {
			paths = append(paths, path)
		}
	}
	add(&e.Dataset, core.Name, scenes.CoreName)
	for _, path := range []*string{&e.Images, &e.Prices, &e.Reuse} {
		add(path)
	}
	for i := range e.Prompts {
		add(&e.Prompts[i], promptsThatAreNoFiles...)
	}
	if e.Baseline != nil {
		add(&e.Baseline.Prompt, promptsThatAreNoFiles...)
	}
	for _, spec := range e.allSpecs() {
		add(&spec.Dir)
		add(&spec.Prompt, promptsThatAreNoFiles...)
		add(&spec.Recipe, recipes.Names()...)
	}
	return paths
}

// allSpecs returns every locator and detector that e spells out, for the caller to change.
func (e *Experiment) allSpecs() []*models.Spec {
	var specs []*models.Spec
	for _, m := range e.allModels() {
		specs = append(specs, &m.Spec)
		if m.Detector != nil {
			specs = append(specs, m.Detector)
		}
	}
	return specs
}
