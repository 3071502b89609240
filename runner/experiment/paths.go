package experiment

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/datasets/hard"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/recipes"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// A pathSetting holds a path, where some names would mean a built-in thing.
type pathSetting struct {
	value    *string
	reserved []string
}

// set stores path so that it cannot be taken for a built-in name.
func (p pathSetting) set(path string) {
	if slices.Contains(p.reserved, path) {
		path = "./" + path
	}
	*p.value = path
}

// resolve makes e's relative paths start from dir.
func (e *Experiment) resolve(dir string) {
	for _, spec := range e.allSpecs() {
		spec.Dir = cmp.Or(spec.Dir, ".")
	}
	for _, path := range e.paths(dir) {
		if !filepath.IsAbs(*path.value) {
			path.set(filepath.Join(dir, strings.ReplaceAll(*path.value, `\`, "/")))
		}
	}
}

// paths returns every setting of e that holds a path, as seen from dir.
func (e *Experiment) paths(dir string) []pathSetting {
	var paths []pathSetting
	add := func(value *string, reserved ...string) {
		if *value != "" && !slices.Contains(reserved, *value) {
			paths = append(paths, pathSetting{value, reserved})
		}
	}
	if !e.namesHard(dir) {
		add(&e.Dataset, append([]string{core.Name}, scenes.BuiltInNames...)...)
	}
	for _, path := range []*string{&e.Images, &e.Prices, &e.Reuse, &e.Failed} {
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

// namesHard reports whether e's dataset is the embedded hard one. People give
// that name to datasets of their own, and one in dir comes first.
func (e Experiment) namesHard(dir string) bool {
	if e.Live || e.Dataset != hard.Name {
		return false
	}
	own := filepath.Join(dir, hard.Name)
	_, err := os.Stat(own)
	return err != nil || runs.IsRun(own)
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
