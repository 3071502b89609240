package reports

import (
	"cmp"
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

// The scales of cost, the most direct first.
var (
	DollarScale = perTrial("dollars per 1,000 trials", func(p *PerTrial) *float64 {
		if p.USD == nil {
			return nil
		}
		return new(1000 * *p.USD)
	})
	reportedTokens  = perTrial("reported input tokens", func(p *PerTrial) *float64 { return p.InputTokens })
	estimatedTokens = perTrial("estimated "+tokens.References[1].Name+" image tokens", func(p *PerTrial) *float64 {
		return new(p.Estimates[tokens.References[1].Name])
	})
)

// The scales of all tokens, in and out.
var (
	reportedTotal = perTrial("reported total tokens", func(p *PerTrial) *float64 {
		if p.InputTokens == nil {
			return nil
		}
		return new(*p.InputTokens + *p.OutputTokens)
	})
	estimatedTotal = perTrial("estimated total tokens", func(p *PerTrial) *float64 { return p.EstimatedTokens })
)

// TotalScale returns the scale of [Tokens] or of [Estimated].
func TotalScale(m Measure) Scale {
	if m == Tokens {
		return reportedTotal
	}
	return estimatedTotal
}

// TotalMeasure returns [Tokens] if every variant with a finished trial reported them, and otherwise [Estimated].
func TotalMeasure(variants []Variant) Measure {
	if reportedTotal.Covers(variants) {
		return Tokens
	}
	return Estimated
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
	if DollarScale.Covers(variants) {
		return DollarScale
	}
	return TokenScale(variants)
}

// TokenScale is [CostScale] without dollars.
func TokenScale(variants []Variant) Scale {
	switch {
	case slices.ContainsFunc(variants, func(v Variant) bool { return v.inBudgetedRun }):
		return TotalScale(TotalMeasure(variants))
	case reportedTokens.Covers(variants):
		return reportedTokens
	case slices.ContainsFunc(variants, func(v Variant) bool { return v.countsAllTokens }):
		return estimatedTotal
	}
	return estimatedTokens
}

// Covers reports whether every variant with a finished trial has a figure on the scale.
func (s Scale) Covers(variants []Variant) bool {
	return !slices.ContainsFunc(variants, func(v Variant) bool { return v.PerTrial != nil && s.Of(v.Figures) == nil })
}

// Unbeaten returns those of variants that no other beats in accuracy and on every one of scales at once.
func Unbeaten(variants []Variant, scales ...Scale) []Variant {
	spent := func(s Scale, v Variant) float64 { return *cmp.Or(s.Of(v.Figures), new(0.0)) }
	atLeast := func(a, b Variant) bool {
		spendsMore := slices.ContainsFunc(scales, func(s Scale) bool { return spent(s, a) > spent(s, b) })
		return a.Accuracy.Value >= b.Accuracy.Value && !spendsMore
	}
	return slices.DeleteFunc(slices.Clone(variants), func(v Variant) bool {
		return slices.ContainsFunc(variants, func(other Variant) bool { return atLeast(other, v) && !atLeast(v, other) })
	})
}
