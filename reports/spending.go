package reports

import (
	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Spending is what a variant sent and was charged for, in every call it made.
type Spending struct {
	// InputTokens and OutputTokens are totals as the provider reported them.
	InputTokens  *int `json:"input_tokens"`
	OutputTokens *int `json:"output_tokens"`

	// PerTrial is nil if no trial recorded its calls.
	PerTrial *PerTrial `json:"per_trial"`
}

// PerTrial holds means over the trials that did not end in an error.
type PerTrial struct {
	Calls  float64 `json:"calls"`
	Pixels float64 `json:"pixels"`
	// Estimates is what the same pictures would cost in image tokens under each
	// of [tokens.References]. No provider reported these.
	Estimates map[string]float64 `json:"estimated_image_tokens"`
}

func (a Arm) spending() Spending {
	var s Spending
	for _, c := range a.Cases {
		for _, t := range c.Trials {
			s.addReported(t)
		}
	}
	var trials, calls float64
	pictures := map[geom.Size]float64{}
	for _, t := range a.finished {
		trials++
		for call := range t.Calls() {
			calls++
			pictures[call.View.Size]++
		}
	}
	if calls == 0 {
		return s
	}
	s.PerTrial = &PerTrial{Calls: calls / trials, Estimates: map[string]float64{}}
	for size, count := range pictures {
		s.PerTrial.Pixels += count * float64(size.Pixels())
		for _, reference := range tokens.References {
			s.PerTrial.Estimates[reference.Name] += count * float64(reference.Rule.Count(size))
		}
	}
	s.PerTrial.Pixels /= trials
	for name := range s.PerTrial.Estimates {
		s.PerTrial.Estimates[name] /= trials
	}
	return s
}

func (s *Spending) addReported(t *runs.Trial) {
	for call := range t.Calls() {
		if call.Usage != nil {
			accumulate(&s.InputTokens, &call.Usage.Input)
			accumulate(&s.OutputTokens, &call.Usage.Output)
		}
	}
}

// accumulate adds a value, if it is known, to a total that is unknown until then.
func accumulate[T int | float64](total **T, value *T) {
	if value == nil {
		return
	}
	if *total == nil {
		*total = new(T)
	}
	**total += *value
}
