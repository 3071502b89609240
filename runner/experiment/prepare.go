package experiment

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"
	"slices"

	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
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
	// Actor takes the place of Locator for whole tasks.
	Actor agent.Actor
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
	o, opened, err := e.openWith(options)
	if err != nil {
		return nil, err
	}
	if opened.Plan.AnswersLater() && (e.Live || options.Elsewhere) {
		return nil, errors.New("answers that come later are for replays on one machine, not for live runs or a fleet")
	}
	if options.Elsewhere && slices.ContainsFunc(e.specs(), models.Spec.IsFolder) {
		return nil, errors.New("a folder is on one machine, so files: is not for a fleet")
	}
	suite, d, err := e.openSuite(options)
	if err != nil {
		return nil, err
	}
	plan := &opened.Plan
	plan.Suite = suite
	plan.Shard = options.Shard
	plan.Workers = cmp.Or(e.Workers, e.defaultWorkers(options), plan.Workers)
	if err := o.forecast(ctx, plan, d); err != nil {
		return nil, err
	}
	if e.Live {
		return opened, nil
	}
	if !options.Elsewhere {
		plan.MemorySample = options.MemorySample
	}
	opened.Warnings = datasetWarnings(d)
	fallbacks, err := fallbackWarnings(ctx, o.variants, d)
	if err != nil {
		return nil, err
	}
	plan.Warnings = append(plan.Warnings, fallbacks...)
	return opened, nil
}

func (e Experiment) checkDisplay(display string) error {
	switch {
	case display == "":
		return nil
	case !e.Live:
		return errors.New("--display is for live runs; add --live")
	case e.Workers > 1 && !e.Goals:
		return errors.New("a display has one pointer, so --display takes one trial at a time; drop --workers")
	}
	return nil
}

// openWith returns e's outline, and its plan with the agents that options call for.
func (e Experiment) openWith(options Options) (*outline, *Opened, error) {
	if options.Locator != nil || options.Actor != nil {
		if e.Goals != (options.Actor != nil) {
			return nil, nil, errors.New("whole tasks take an Actor, and all else a Locator")
		}
		own, err := e.ownVariants(options.Detector != nil)
		if err != nil {
			return nil, nil, err
		}
		o := &outline{plan: e.emptyPlan(), variants: own}
		o.plan.Variants = withAgents(own, options)
		return o, &Opened{Plan: o.plan}, nil
	}
	o, err := e.outline()
	if err != nil {
		return nil, nil, err
	}
	if options.Elsewhere {
		return o, &Opened{Plan: o.plan}, nil
	}
	opened, err := e.open(o, cmp.Or(options.Log, io.Discard))
	return o, opened, err
}

// defaultWorkers returns the workers that the place of a run calls for, or 0 if its models decide.
func (e Experiment) defaultWorkers(options Options) int {
	switch {
	case options.Elsewhere:
		return fleetBatches
	case options.Display != "":
		return 1
	case e.Live:
		return runtime.GOMAXPROCS(0) // desktops need cores even when the model is remote
	}
	return 0
}
