package experiment

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/live"
	"github.com/focusbench/focusbench/runner/runs"
)

// fleetBatches is the default number of batches that a fleet has under way.
const fleetBatches = 16

// Options say where and with what an experiment is run. The zero value runs all
// of it on this machine, with the models that it names.
type Options struct {
	// Log takes what exec models print. Nil discards it.
	Log io.Writer
	// Display names a running display for live tasks, in place of private desktops.
	Display string
	// Elsewhere says that a fleet will make the trials. The plan then has no
	// agents, so this machine needs no key and no desktop.
	Elsewhere bool
	// Locator, if set, and Detector replace the experiment's models; see [Experiment.WithModels].
	Locator  focus.Locator
	Detector focus.Detector
	// Shard is the part of the suite to run.
	Shard runs.Shard
	// MemorySample is how many scenarios the memory pass measures. Only a replay on this machine has one.
	MemorySample int
}

// Prepare returns e with a plan that is ready for [runner.Run]: its suite,
// agents, expected costs and workers are set. It calls no model, and returns
// any error that can be found without a call. Close the result when done.
func (e Experiment) Prepare(ctx context.Context, options Options) (*Opened, error) {
	if err := e.checkDisplay(options.Display); err != nil {
		return nil, err
	}
	o, err := e.openFor(options)
	if err != nil {
		return nil, err
	}
	if err := e.complete(ctx, o, options); err != nil {
		return nil, errors.Join(err, o.Close())
	}
	return o, nil
}

func (e Experiment) checkDisplay(display string) error {
	switch {
	case display == "":
		return nil
	case !e.Live:
		return errors.New("--display is for live runs; add --live")
	case e.Workers > 1:
		return errors.New("a display has one pointer, so --display takes one trial at a time; drop --workers")
	}
	return nil
}

// openFor returns e's variants, with the agents that options call for.
func (e Experiment) openFor(options Options) (*Opened, error) {
	switch {
	case options.Elsewhere:
		o, _, err := e.outline()
		return o, err
	case options.Locator != nil:
		variants, err := e.WithModels(options.Locator, options.Detector)
		plan := runner.Plan{Variants: variants, Repeats: e.Repeats, Seed: e.Seed, Workers: e.Workers, MaxCost: e.MaxCost}
		return &Opened{Plan: plan}, err
	}
	return e.Open(cmp.Or(options.Log, io.Discard))
}

// complete gives o's plan all that it lacks.
func (e Experiment) complete(ctx context.Context, o *Opened, options Options) error {
	plan := &o.Plan
	plan.Shard = options.Shard
	switch {
	case e.Workers > 0:
	case options.Elsewhere:
		plan.Workers = fleetBatches
	case options.Display != "":
		plan.Workers = 1
	case e.Live:
		plan.Workers = runtime.GOMAXPROCS(0) // desktops need cores even when the model is remote
	}
	var err error
	if e.Live {
		plan.Suite, err = e.liveSuite(live.Options{Selection: e.Selection, Display: options.Display, Elsewhere: options.Elsewhere})
		if err != nil || options.Locator != nil {
			return err
		}
		return e.Forecast(ctx, plan, nil)
	}
	d, err := e.OpenDataset()
	if err != nil {
		return err
	}
	if len(d.Warnings) > 0 {
		o.Warnings = append(o.Warnings, d.Warnings.Error())
	}
	if !options.Elsewhere {
		plan.MemorySample = options.MemorySample
	}
	plan.Suite, err = runner.Replay(d)
	if err != nil || options.Locator != nil {
		return err
	}
	return e.Forecast(ctx, plan, d)
}
