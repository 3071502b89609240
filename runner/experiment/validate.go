package experiment

import (
	"errors"
	"fmt"
	"math"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/models"
)

// A settingError says what is wrong with one setting of an experiment.
type settingError struct {
	// key is the setting's place in an experiment file, such as "models[1]".
	key   string
	cause error
}

func (e *settingError) Error() string { return e.cause.Error() }

func (e *settingError) Unwrap() error { return e.cause }

func invalid(key, format string, args ...any) *settingError {
	return &settingError{key: key, cause: fmt.Errorf(format, args...)}
}

// validate returns e's first mistake, or nil.
func (e Experiment) validate() *settingError {
	checks := []func() *settingError{
		e.checkAmounts, e.checkSelection, e.checkModes, e.checkBudgets, e.checkBaseline, e.checkGoals, e.checkModels, e.checkBatch,
	}
	for _, check := range checks {
		if wrong := check(); wrong != nil {
			return wrong
		}
	}
	return nil
}

func (e Experiment) checkAmounts() *settingError {
	switch {
	case e.Version > Version:
		const format = "this is experiment format %d, and this focusbench reads up to %d; upgrade it"
		return invalid("version", format, e.Version, Version)
	case e.Repeats < 0:
		return invalid("repeats", "repeats cannot be negative")
	case e.Workers < 0:
		return invalid("workers", "workers cannot be negative")
	case e.MaxCost < 0 || math.IsNaN(e.MaxCost) || math.IsInf(e.MaxCost, 0):
		return invalid("max-cost", "max-cost must be a number of dollars above 0")
	}
	return nil
}

func (e Experiment) checkSelection() *settingError {
	if wrong, ok := errors.AsType[*datasets.SelectionError](e.Check()); ok {
		return &settingError{key: wrong.Key, cause: wrong}
	}
	return nil
}

func (e Experiment) checkModes() *settingError {
	for i, name := range e.Modes {
		if _, err := e.modeNamed(name); err != nil {
			return &settingError{key: fmt.Sprintf("modes[%d]", i), cause: err}
		}
	}
	for _, value := range e.RetryWhole {
		if value != On && value != Off {
			return invalid("retry-whole", "retry-whole takes %s or %s", On, Off)
		}
	}
	for _, value := range e.DetectPer {
		if !e.Live || value != PerTask && value != PerStep {
			return invalid("detect-per", "detect-per is for live runs, and takes %s or %s", PerTask, PerStep)
		}
	}
	return nil
}

func (e Experiment) checkBaseline() *settingError {
	switch {
	case e.Baseline == nil:
		return nil
	case *e.Baseline == Baseline{}:
		return invalid("baseline", "a baseline must pin a model, a prompt or a mode")
	case e.Baseline.Mode == "":
		return nil
	}
	if _, err := e.modeNamed(e.Baseline.Mode); err != nil {
		return &settingError{key: "baseline.mode", cause: err}
	}
	return nil
}

func (e Experiment) checkModels() *settingError {
	for i, m := range e.allModels() {
		key := fmt.Sprintf("models[%d]", i)
		if i == len(e.Models) {
			key = "baseline.model"
		}
		for _, spec := range []models.Spec{m.Spec, m.detector()} {
			if !spec.Prompted() && spec.Prompt != "" && !m.usesPrompt() {
				return invalid(key, "the ocr model takes no prompt")
			}
			if _, err := spec.Load(); err != nil {
				return &settingError{key: key, cause: err}
			}
		}
	}
	return nil
}

func (e Experiment) checkBatch() *settingError {
	for _, spec := range e.specs() {
		if !e.Batch || !spec.Prompted() {
			continue
		}
		if err := spec.CheckBatch(); err != nil {
			return &settingError{key: "batch", cause: err}
		}
	}
	return nil
}
