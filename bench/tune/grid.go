package tune

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/reports/search"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
)

// The grid of an experiment that names no modes, or no budgets.
var (
	DefaultModes   = []string{"full", "window", askingMode, "thumbnail", "zoom"}
	DefaultBudgets = experiment.Budgets{60, 125, 250, 500, 1000, 2000, experiment.Native}
)

const (
	askingMode   = "window-asked"
	baselineMode = "full@native"
	// estimateSample is the most scenarios on which the settings' costs are estimated.
	estimateSample = 300
)

// gridOf returns the experiment of every setting to search, set against the whole screen.
func gridOf(e experiment.Experiment) (experiment.Experiment, error) {
	switch {
	case e.Live:
		return e, errors.New("tune replays screenshots; try its choice live afterwards")
	case e.Batch:
		return e, errors.New("each step of tune waits for the one before, so it takes no --batch")
	case len(e.Models) > 1 || len(e.Prompts) > 1:
		return e, errors.New("tune takes one model and one prompt; focusbench run compares several")
	}
	if len(e.Modes) == 0 {
		reads := len(e.Models) > 0 && cmp.Or(e.Models[0].Detector, &e.Models[0].Spec).Prompted()
		e.Modes = slices.DeleteFunc(slices.Clone(DefaultModes), func(mode string) bool { return mode == askingMode && !reads })
	}
	if len(e.ImageTokens) == 0 {
		e.ImageTokens = DefaultBudgets
	}
	e.Baseline = &experiment.Baseline{Mode: baselineMode}
	return e, nil
}

func checkVariants(variants []runner.Variant) error {
	for _, v := range variants {
		if v.UsesLabels {
			return fmt.Errorf("the mode %s needs labels, so it cannot be shipped; leave it out of --modes", v.Mode)
		}
	}
	return nil
}

// candidates returns the settings with their estimated costs. It leaves out a mode that can only
// fall back, and a budget that sends the same as a higher one.
func candidates(ctx context.Context, grid experiment.Experiment, plan runner.Plan) ([]search.Setting, error) {
	d, err := grid.OpenDataset()
	if err != nil {
		return nil, err
	}
	d.Scenarios = datasets.Sample(d.Scenarios, estimateSample, func(s scenarios.Scenario) scenarios.Scenario { return s })
	estimates, err := grid.Estimate(ctx, d)
	if err != nil {
		return nil, err
	}
	baseline := estimates.Variants[0]
	var settings []search.Setting
	for i, estimate := range estimates.Variants {
		repeated := slices.ContainsFunc(estimates.Variants, func(other experiment.Estimate) bool {
			v, _ := plan.Variant(other.Variant)
			return other.CountedTokens == estimate.CountedTokens && isHigherBudget(v.Setup, plan.Variants[i].Setup)
		})
		isBaseline := plan.Variants[i].ID == plan.Variants[0].ID
		if !isBaseline && !repeated && !estimate.OnlyFallsBack {
			settings = append(settings, search.Setting{Name: estimate.Variant, Cost: costShare(estimate, baseline)})
		}
	}
	return settings, nil
}

// isHigherBudget reports whether a is b with larger pictures.
func isHigherBudget(a, b runs.Setup) bool {
	isHigher := b.Budget() != experiment.Native && (a.Budget() == experiment.Native || a.Budget() > b.Budget())
	return isHigher && a.Without(runs.ImageTokens).ID == b.Without(runs.ImageTokens).ID
}

func costShare(e, baseline experiment.Estimate) float64 {
	if e.USD != nil && baseline.USD != nil && *baseline.USD > 0 {
		return *e.USD / *baseline.USD
	}
	return float64(e.CountedTokens) / float64(baseline.CountedTokens)
}
