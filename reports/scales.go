package reports

import (
	"slices"

	"github.com/focusbench/focusbench/runner/models/tokens"
)

// A Scale is a way to put a number on what a variant spends per trial.
type Scale struct {
	// Name gives the unit.
	Name string
	// Of returns nil if the variant's figure is not known.
	Of func(Figures) *float64
}

func perTrial(name string, of func(*PerTrial) *float64) Scale {
	return Scale{name, func(f Figures) *float64 {
		if f.PerTrial == nil {
			return nil
		}
		return of(f.PerTrial)
	}}
}

var costScales = []Scale{
	perTrial("dollars per 1,000 trials", func(p *PerTrial) *float64 {
		if p.USD == nil {
			return nil
		}
		return new(1000 * *p.USD)
	}),
	perTrial("reported input tokens", func(p *PerTrial) *float64 { return p.InputTokens }),
	perTrial("estimated "+tokens.References[1].Name+" image tokens", func(p *PerTrial) *float64 {
		return new(p.Estimates[tokens.References[1].Name])
	}),
}

// LatencyScale is the mean time of a trial.
var LatencyScale = Scale{"mean milliseconds per trial", func(f Figures) *float64 {
	if l, ok := f.Latency[Total]; ok {
		return new(1000 * l.Mean.Seconds())
	}
	return nil
}}

// CostScale returns the most direct measure of cost that every variant with a finished trial has:
// dollars, reported tokens or estimated ones. They are never mixed.
func CostScale(variants []Variant) Scale {
	for _, scale := range costScales {
		if !slices.ContainsFunc(variants, func(v Variant) bool { return v.PerTrial != nil && scale.Of(v.Figures) == nil }) {
			return scale
		}
	}
	return costScales[len(costScales)-1]
}
