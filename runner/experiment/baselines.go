package experiment

import (
	"cmp"
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
)

// withBaselines puts the pinned baselines before the candidates, each once, and tells each candidate its own.
func (e Experiment) withBaselines(candidates []variant) ([]variant, error) {
	if e.Baseline == nil {
		return candidates, nil
	}
	var baselines []variant
	baselineOf := make([]int, len(candidates))
	for i, candidate := range candidates {
		baseline, err := e.pin(candidate)
		if err != nil {
			return nil, err
		}
		baselineOf[i] = slices.IndexFunc(baselines, func(b variant) bool { return b.ID == baseline.ID })
		if baselineOf[i] < 0 {
			baselineOf[i] = len(baselines)
			baseline.line += " baseline" // it gets replies of its own, even if it is the candidate over again
			baselines = append(baselines, baseline)
		}
	}
	if err := nameBaselines(baselines); err != nil {
		return nil, err
	}
	for i := range candidates {
		candidates[i].Baseline = baselines[baselineOf[i]].Name
	}
	all := append(baselines, candidates...)
	return all, checkNames(all)
}

// pin returns candidate with the parts that e's baseline pins replaced.
func (e Experiment) pin(candidate variant) (variant, error) {
	model := *cmp.Or(e.Baseline.Model, &candidate.written)
	prompt := candidate.prompt
	if e.Baseline.Prompt != "" {
		prompt = namePrompts([]string{e.Baseline.Prompt})[0]
	} else if model.Prompt != "" {
		prompt = e.ownPrompt(model.Prompt)
	}
	mode := candidate.mode
	if e.Baseline.Mode != "" {
		mode = e.modes([]string{e.Baseline.Mode})[0]
		if mode.ownSize {
			mode = mode.with(focus.Budget{Tokens: mode.budget.Tokens})
		} else {
			mode = mode.with(candidate.mode.budget)
		}
		mode.pursuit = candidate.mode.pursuit
	}
	return newVariant(model, prompt, mode)
}

func nameBaselines(baselines []variant) error {
	if len(baselines) == 1 {
		baselines[0].Name = "baseline"
		return nil
	}
	if err := assignNames(baselines); err != nil {
		return err
	}
	for i := range baselines {
		baselines[i].Name = "baseline/" + baselines[i].Name
	}
	return nil
}
