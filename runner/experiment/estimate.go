package experiment

import (
	"context"
	"math"
	"slices"

	"github.com/focusbench/focusbench/datasets"
)

// An Estimate is what a variant is expected to use over a whole run. It
// assumes that detection finds the labelled window and that nothing thinks.
type Estimate struct {
	Variant string `json:"variant"`
	Trials  int    `json:"trials"`
	Calls   int    `json:"calls"`
	// The tokens are nil if the model's way of counting them is unknown, and USD if that or its price is.
	ImageTokens  *int     `json:"estimated_image_tokens"`
	InputTokens  *int     `json:"estimated_input_tokens"`
	OutputTokens *int     `json:"estimated_output_tokens"`
	USD          *float64 `json:"estimated_usd"`
	// BreakEven is the number of clicks in one window from which one detection
	// and crops cost less than whole screens. It is 0 if they never do, and nil
	// if that is unknown or the mode does not detect.
	BreakEven *int `json:"break_even_clicks"`
	// HoldsTarget is the share of targets that the mode's picture shows. It is nil if a model decides the crop.
	HoldsTarget *float64 `json:"holds_target"`
	// CountedTokens is all tokens, with pictures as a budget counts them. It can rank variants where the rest is unknown.
	CountedTokens int `json:"-"`
	// OnlyFallsBack says that the mode takes its crops from the dataset, and found none.
	OnlyFallsBack bool `json:"-"`
}

// Estimates are what an experiment is expected to use.
type Estimates struct {
	Variants []Estimate
	// Prices says where the prices are from.
	Prices string
	// Warnings are flaws in the dataset, unknown models, and modes that can only send the whole screen.
	Warnings []string
	// Notes say which recipes the models take.
	Notes []string
}

// Estimate works out what running e on d would use. It needs no key and calls nothing.
func (e Experiment) Estimate(ctx context.Context, d *datasets.Dataset) (Estimates, error) {
	o, err := e.outline()
	if err != nil {
		return Estimates{}, err
	}
	fallbacks, err := fallbackWarnings(ctx, o.variants, d)
	if err != nil {
		return Estimates{}, err
	}
	estimates := Estimates{Prices: o.prices.Source, Notes: o.plan.Notes}
	estimates.Warnings = slices.Concat(datasetWarnings(d), o.plan.Warnings, fallbacks)
	for _, v := range o.variants {
		run, err := o.dryRun(ctx, v, d.Scenarios, d.Screen)
		if err != nil {
			return Estimates{}, err
		}
		estimate := run.estimate(v.Name, len(d.Scenarios), max(e.Repeats, 1))
		estimate.OnlyFallsBack = v.mode.needs != nil && !run.cropped
		if v.mode.asks == "" && !v.mode.looksTwice && run.targets > 0 {
			estimate.HoldsTarget = new(float64(run.held) / float64(run.targets))
		}
		estimates.Variants = append(estimates.Variants, estimate)
	}
	return estimates, nil
}

func (r *dryRun) estimate(variant string, scenarios, repeats int) Estimate {
	total := r.total()
	count := func(tokens float64) *int {
		if math.IsNaN(tokens) {
			return nil
		}
		return new(int(tokens) * repeats)
	}
	priced := !math.IsNaN(total.usd)
	e := Estimate{
		Variant:       variant,
		Trials:        scenarios * repeats,
		Calls:         total.calls * repeats,
		ImageTokens:   count(total.image),
		InputTokens:   count(total.input),
		OutputTokens:  count(total.output),
		BreakEven:     r.breakEven(priced),
		CountedTokens: total.counted * repeats,
	}
	if priced {
		e.USD = new(total.usd * float64(repeats))
	}
	return e
}

// breakEven returns the least N for which D + N*C < N*F, where D is the cost of
// a detection, C of a crop and F of a whole screen: in dollars, or else in tokens.
func (r *dryRun) breakEven(priced bool) *int {
	cost := func(u usage) float64 {
		if priced {
			return u.usd
		}
		return u.input + u.output
	}
	saving := cost(r.whole) - cost(r.locating)
	switch {
	case r.finding.calls == 0 || math.IsNaN(saving+cost(r.finding)) || cost(r.whole) == 0:
		return nil
	case saving <= 0:
		return new(0)
	}
	return new(int(cost(r.finding)/saving) + 1)
}
