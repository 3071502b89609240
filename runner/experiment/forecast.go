package experiment

import (
	"context"
	"image"
	"math/rand/v2"
	"reflect"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// forecastSample is how many scenarios a forecast is worked out on.
const forecastSample = 100

// Forecast sets what a trial should cost in each of plan's variants that has a
// price. plan comes from e, and has its suite. d is that suite's dataset, or nil
// for live tasks, whose every step is taken to show all of a 1080p screen.
func (e Experiment) Forecast(ctx context.Context, plan *runner.Plan, d *datasets.Dataset) error {
	o, designs, err := e.outline()
	if err != nil {
		return err
	}
	load := d.Screen
	if d == nil {
		blank := screen.FromImage(image.NewGray(image.Rect(0, 0, 1920, 1080)), nil)
		load = func(scenarios.Scenario) (*screen.Screen, error) { return blank, nil }
	}
	var steps []scenarios.Scenario
	for _, label := range plan.Suite.Labels {
		steps = append(steps, label.Scenario)
		for i := 1; label.Task != nil && i < label.Task.Steps; i++ {
			steps = append(steps, label.Scenario)
		}
	}
	random := rand.New(rand.NewPCG(0, 0))
	random.Shuffle(len(steps), reflect.Swapper(steps))
	sample := steps[:min(len(steps), forecastSample)]
	stepsPerTrial := float64(len(steps)) / float64(len(plan.Suite.Labels))
	for i, design := range designs {
		if plan.Variants[i].Free || o.unpriced(design) != "" {
			continue
		}
		r, err := o.rehearse(ctx, design, sample, load)
		if err != nil {
			return err
		}
		perStep := (r.finding.guess + r.locating.guess) / float64(len(sample))
		plan.Variants[i].Expected = new(perStep * stepsPerTrial)
	}
	return nil
}
