package experiment

import (
	"context"
	"image"
	"math/rand/v2"
	"reflect"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// forecastSample is how many steps a forecast is worked out on.
const forecastSample = 100

// forecast sets what a trial should cost in each of plan's variants that has a
// price. d is nil for live tasks, whose every step is taken to show all of a 1080p screen.
func (o *outline) forecast(ctx context.Context, plan *runner.Plan, d *datasets.Dataset) error {
	load := d.Screen
	if d == nil {
		blank := screen.FromImage(image.NewGray(image.Rect(0, 0, 1920, 1080)), nil)
		load = func(scenarios.Scenario) (*screen.Screen, error) { return blank, nil }
	}
	steps := stepsOf(plan.Suite.Labels)
	rand.New(rand.NewPCG(0, 0)).Shuffle(len(steps), reflect.Swapper(steps))
	sample := steps[:min(len(steps), forecastSample)]
	stepsPerTrial := float64(len(steps)) / float64(len(plan.Suite.Labels))
	for i, v := range o.variants {
		if v.Model == ownModel || plan.Variants[i].Free || o.unpriced(v) != "" {
			continue
		}
		if v.mode.pursuit != nil {
			plan.Variants[i].Expected = new(o.episodeCost(v, plan.Suite.Labels))
			continue
		}
		run, err := o.dryRun(ctx, v, sample, load)
		if err != nil {
			return err
		}
		perStep := run.total().roughUSD / float64(len(sample))
		plan.Variants[i].Expected = new(perStep * stepsPerTrial)
	}
	return nil
}

// stepsOf returns each label's scenario once for each step that it takes.
func stepsOf(labels []runs.Label) []scenarios.Scenario {
	var steps []scenarios.Scenario
	for _, label := range labels {
		count := 1
		if label.Task != nil {
			count = max(count, label.Task.Steps)
		}
		for range count {
			steps = append(steps, label.Scenario)
		}
	}
	return steps
}
