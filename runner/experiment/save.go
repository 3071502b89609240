package experiment

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/goccy/go-yaml"
)

// Text returns e as a file in the folder dir, from which [Load] gives the same experiment.
// Secrets that e spells out are replaced by "[key]", and its OwnModes are left out.
func (e Experiment) Text(dir string) ([]byte, error) {
	e = e.clone()
	e.Version = Version
	for _, spec := range e.allSpecs() {
		*spec = spec.WithoutSecrets()
		spec.Dir = cmp.Or(spec.Dir, ".")
		if !spec.IsProgram() && !spec.IsFolder() {
			spec.Dir = ""
		}
	}
	for _, path := range e.paths(".") {
		moved, err := from(dir, *path.value)
		if err != nil {
			return nil, err
		}
		path.set(moved)
	}
	return yaml.MarshalWithOptions(e, yaml.OmitZero(), yaml.IndentSequence(true))
}

// from returns a relative path as seen from dir, so that both can move together. An absolute one stays.
func from(dir, path string) (string, error) {
	if filepath.IsAbs(path) {
		return path, nil
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if path, err = filepath.Abs(path); err != nil {
		return "", err
	}
	if relative, err := filepath.Rel(dir, path); err == nil {
		return filepath.ToSlash(relative), nil
	}
	return path, nil // on another drive
}

// clone returns a copy of e whose paths and models can be changed.
func (e Experiment) clone() Experiment {
	e.Prompts = slices.Clone(e.Prompts)
	e.Models = slices.Clone(e.Models)
	if e.Baseline != nil {
		e.Baseline = new(*e.Baseline)
		if e.Baseline.Model != nil {
			e.Baseline.Model = new(*e.Baseline.Model)
		}
	}
	for _, m := range e.allModels() {
		if m.Detector != nil {
			m.Detector = new(*m.Detector)
		}
	}
	return e
}
