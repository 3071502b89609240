package runner

import (
	"context"

	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/runs"
)

// A Maker makes a plan's trials: a [Suite] on this machine, or a fleet on
// others. It must be safe for concurrent use.
type Maker interface {
	// Attach is called before the first trial of a run that keeps screenshots; see [Player].
	Attach(store ScreenStore, labels []runs.Label) error
	// Make calls ended for each trial of batch in turn, with what [Suite.Try]
	// returns for it. An error from Make itself stops the run.
	Make(ctx context.Context, batch Batch, ended func(runs.Trial, error)) error
}

// A Batch is trials on one screen.
type Batch struct {
	Trials []PlannedTrial
	// Cache holds the work that trials on this screen share on this machine.
	Cache *meter.Cache
}

// A PlannedTrial is a trial that has yet to be made.
type PlannedTrial struct {
	Label   *runs.Label
	Variant *Variant
	Repeat  int
}

// Key returns the name under which the trial will be recorded.
func (t PlannedTrial) Key() runs.Key {
	return runs.Key{Scenario: t.Label.ID, Variant: t.Variant.Name, Repeat: t.Repeat}
}

// makeTrials hands jobs, which are on one screen, to the plan's maker.
func (p Plan) makeTrials(ctx context.Context, jobs []job, ended func(runs.Trial, error)) error {
	batch := Batch{Cache: &jobs[0].batch.cache}
	for _, j := range jobs {
		batch.Trials = append(batch.Trials, PlannedTrial{Label: j.label, Variant: j.variant, Repeat: j.repeat})
	}
	return p.maker().Make(ctx, batch, ended)
}
