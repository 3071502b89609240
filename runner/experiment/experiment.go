// Package experiment turns the names of a dataset, models, prompts and modes
// into a plan for the runner.
//
// Fill in an [Experiment], or [Load] one from YAML. [Experiment.Prepare] then
// checks all of it and returns its plan, without making a call.
// [Experiment.Open] gives the agents alone, and [Experiment.Estimate] the cost.
package experiment

import (
	"cmp"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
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

// DefaultPrompt names the prompts of a model's recipe.
const DefaultPrompt = models.DefaultPrompt

// An Experiment says what to measure: every model, with every prompt, in every
// mode, at every budget. The zero value is the default run.
type Experiment struct {
	Version int `yaml:"version"`
	// Dataset is a path, or the name of an embedded set: "core", the default, or "hard".
	Dataset            string `yaml:"dataset"`
	datasets.Options   `yaml:",inline"`
	datasets.Selection `yaml:",inline"`
	// Failed is a run, or RUN:VARIANT. Only the scenarios that it missed are kept.
	Failed string `yaml:"failed"`

	Models []Model `yaml:"models"`
	// Prompts are values of [models.Spec.Prompt], for the models that have none of their own.
	Prompts []string `yaml:"prompts"`
	// Modes may name a budget of their own, as "window@250" and "full@native" do.
	Modes []string `yaml:"modes"`
	// ImageTokens caps each picture of the other modes, and FirstLookTokens the first of a mode that looks twice.
	ImageTokens     Budgets `yaml:"image-tokens"`
	FirstLookTokens Budgets `yaml:"first-look-tokens"`
	// ImageFormat lists any of "png", "jpeg" and "jpeg:QUALITY".
	ImageFormat Words `yaml:"image-format"`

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
	// Goals, with Live, has the models pursue whole tasks. The next three are as in [agent.Agent]; PastPictures multiplies.
	Goals        bool   `yaml:"goals"`
	PastPictures Counts `yaml:"past-pictures"`
	MaxTurns     int    `yaml:"max-turns"`
	Consent      bool   `yaml:"consent"`

	Repeats int    `yaml:"repeats"`
	Seed    uint64 `yaml:"seed"`
	Workers int    `yaml:"workers"`
	// MaxCost stops the run within one trial of this many dollars. 0 is no limit, and cannot be written in a file.
	MaxCost float64 `yaml:"max-cost"`
	// Prices is a file that overrides the built-in prices.
	Prices string `yaml:"prices"`
	// Batch sends every request through its provider's batch API, which is slower and costs half.
	Batch bool `yaml:"batch"`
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

func (m Model) detector() models.Spec { return *cmp.Or(m.Detector, &m.Spec) }

// usesPrompt reports whether m's locator or its detector is sent a prompt.
func (m Model) usesPrompt() bool { return m.Prompted() || m.detector().Prompted() }

// A Baseline pins parts of a variant. What it leaves out is the candidate's.
type Baseline struct {
	Model  *Model `yaml:"model"`
	Prompt string `yaml:"prompt"`
	// Mode keeps the candidate's budget and format, unless it names a budget as "full@native" does.
	Mode string `yaml:"mode"`
}

// allModels returns the experiment's models, and last the baseline's, for the caller to change.
func (e *Experiment) allModels() []*Model {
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
	for _, m := range e.allModels() {
		specs = append(specs, m.Spec, m.detector())
	}
	return specs
}

// PerMinute returns the lowest rate limit of any of e's models, or 0 if none has one.
func (e Experiment) PerMinute() float64 {
	var lowest float64
	for _, spec := range e.specs() {
		if spec.RPM > 0 && (lowest == 0 || spec.RPM < lowest) {
			lowest = spec.RPM
		}
	}
	return lowest
}
