// Package experiment turns the names of a dataset, models, prompts and modes
// into variants that the runner can carry out.
//
// Fill in an [Experiment], or [Load] one from YAML. [Experiment.Open] then
// checks all of it and connects its models, without making a call.
package experiment

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/yamlfile"
)

// Version is the format of experiment files.
const Version = 1

// How often a mode that detects finds its window in a live task.
const (
	PerTask = "task" // once, and again when the windows change; the default
	PerStep = "step"
)

// The values of a setting that is a switch.
const (
	On  = "on"
	Off = "off"
)

// DefaultPrompt names the embedded prompts.
const DefaultPrompt = "default"

// An Experiment says what to measure: every model, with every prompt, in every
// mode. The zero value is the default run.
type Experiment struct {
	Version int `yaml:"version"`
	// Dataset is a path, or empty for the embedded set.
	Dataset            string `yaml:"dataset"`
	datasets.Options   `yaml:",inline"`
	datasets.Selection `yaml:",inline"`

	Models []Model `yaml:"models"`
	// Prompts are paths, or [DefaultPrompt].
	Prompts []string `yaml:"prompts"`
	Modes   []string `yaml:"modes"`

	// OwnModes are modes that Modes can name beside the built-in ones.
	OwnModes map[string]focus.Mode `yaml:"-"`
	// RetryWhole lists whether the whole screen is tried when a crop shows nothing: [On], [Off] or both.
	RetryWhole []string `yaml:"retry-whole"`
	// Baseline, if set, adds for each variant the one that it must not be worse than.
	Baseline *Baseline `yaml:"baseline"`
	// Live runs tasks on real desktops. Dataset is then a file or folder of scenes.
	Live bool `yaml:"live"`
	// DetectPer lists how often a live variant that detects finds its window: [PerTask], [PerStep] or both.
	DetectPer []string `yaml:"detect-per"`

	Repeats int    `yaml:"repeats"`
	Seed    uint64 `yaml:"seed"`
	Workers int    `yaml:"workers"`
	// MaxCost stops the run within one trial of this many dollars. 0 is no limit, and cannot be written in a file.
	MaxCost float64 `yaml:"max-cost"`
	// Prices is a file that overrides the built-in prices.
	Prices string `yaml:"prices"`
	// Reuse is a run whose replies stand in for identical requests.
	Reuse string `yaml:"reuse"`
}

// A Model is a locator, and the detector that goes with it.
type Model struct {
	// Name stands for the model in its variants' names.
	Name        string `yaml:"name"`
	models.Spec `yaml:",inline"`
	// Detector is nil if the same model detects.
	Detector *models.Spec `yaml:"detector"`
}

// A Baseline pins parts of a variant. What it leaves out is the candidate's.
type Baseline struct {
	Model  *Model `yaml:"model"`
	Prompt string `yaml:"prompt"`
	Mode   string `yaml:"mode"`
}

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
	var written map[string]any
	if err := file.Decode(&written); err != nil {
		return e, err
	}
	key, err := e.validate()
	if _, limited := written["max-cost"]; err == nil && limited && e.MaxCost == 0 {
		key = "max-cost"
		err = errors.New("max-cost must be above 0; for no limit, leave it out")
	}
	if err != nil {
		return e, file.Errorf(key, "%w", err)
	}
	e.resolve(filepath.Dir(path))
	return e, nil
}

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
		resolve(&e.Prompts[i], DefaultPrompt)
	}
	if e.Baseline != nil {
		resolve(&e.Baseline.Prompt, DefaultPrompt)
	}
	for _, m := range e.AllModels() {
		m.Dir = dir
		if m.Detector != nil {
			m.Detector.Dir = dir
		}
	}
}

// AllModels returns the experiment's models, and last the baseline's, for the caller to change.
func (e *Experiment) AllModels() []*Model {
	var all []*Model
	for i := range e.Models {
		all = append(all, &e.Models[i])
	}
	if e.Baseline != nil && e.Baseline.Model != nil {
		all = append(all, e.Baseline.Model)
	}
	return all
}

// candidates returns the models to measure: those named, or else ocr.
func (e Experiment) candidates() []Model {
	return or(e.Models, []Model{{Spec: models.Spec{Model: models.OCR}}})
}

// specs returns every locator and detector that e names, the baseline's included.
func (e Experiment) specs() []models.Spec {
	var specs []models.Spec
	for _, m := range e.AllModels() {
		specs = append(specs, m.Spec, m.detector())
	}
	return specs
}

// validate returns what is wrong with e, and the key at which it is.
func (e Experiment) validate() (key string, err error) {
	if e.Version > Version {
		return "version", fmt.Errorf("this is experiment format %d, and this focusbench reads up to %d; upgrade it", e.Version, Version)
	}
	switch {
	case e.Repeats < 0:
		return "repeats", errors.New("repeats cannot be negative")
	case e.Workers < 0:
		return "workers", errors.New("workers cannot be negative")
	case e.MaxCost < 0 || math.IsNaN(e.MaxCost) || math.IsInf(e.MaxCost, 0):
		return "max-cost", errors.New("max-cost must be a number of dollars above 0")
	}
	if wrong, ok := errors.AsType[*datasets.SelectionError](e.Check()); ok {
		return wrong.Key, wrong
	}
	for i, name := range e.Modes {
		if _, err := e.modeNamed(name); err != nil {
			return fmt.Sprintf("modes[%d]", i), err
		}
	}
	if slices.ContainsFunc(e.RetryWhole, func(value string) bool { return value != On && value != Off }) {
		return "retry-whole", fmt.Errorf("retry-whole takes %s or %s", On, Off)
	}
	for _, per := range e.DetectPer {
		if !e.Live || per != PerTask && per != PerStep {
			return "detect-per", fmt.Errorf("detect-per is for live runs, and takes %s or %s", PerTask, PerStep)
		}
	}
	if b := e.Baseline; b != nil && *b == (Baseline{}) {
		return "baseline", errors.New("a baseline must pin a model, a prompt or a mode")
	} else if b != nil && b.Mode != "" {
		if _, err := e.modeNamed(b.Mode); err != nil {
			return "baseline.mode", err
		}
	}
	for i, m := range e.AllModels() {
		if err = m.Check(); err == nil && m.Detector != nil {
			err = m.Detector.Check()
		}
		if err != nil && i == len(e.Models) {
			return "baseline.model", err
		} else if err != nil {
			return fmt.Sprintf("models[%d]", i), err
		}
	}
	return "", nil
}
