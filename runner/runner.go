// Package runner puts every variant to every scenario, and keeps the trials in
// a run folder.
//
// Get a [Plan] from package experiment, or fill one in with a [Suite] from
// [Replay], and call [Run]. [Plan.Play] does the same work without a folder.
package runner

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// A Variant is an agent, and the description under which it is recorded.
type Variant struct {
	runs.Variant
	Agent focus.Agent
	// Pursuer takes the place of Agent for whole tasks.
	Pursuer agent.Agent
	// Free marks an agent that costs nothing to call again.
	Free bool
	// Program marks an agent that runs a program of the user's own, which can change unseen.
	Program bool
	// Line is the same for variants that differ only in their budgets, and so share replies. Empty shares with none.
	Line string
	// Later marks an agent whose answers come later, through one of the plan's Desks.
	Later bool
	// Expected is the dollars that a trial should cost, or nil if that is unknown.
	Expected *float64
	// CallCeiling is the most dollars that one call is likely to cost, or 0 if that is unknown.
	CallCeiling float64
}

// A Plan describes a run.
type Plan struct {
	Suite    Suite
	Variants []Variant
	// Repeats is how often each trial is made; 0 means once.
	Repeats int
	// Seed decides the order of the trials.
	Seed uint64
	// Shard is the part of the suite to run.
	Shard runs.Shard
	// Only, if set, limits this call to some trials. The folder keeps its place for the others.
	Only func(label *runs.Label, variant string) bool
	// Maker makes the trials. If it is nil the Suite does, on this machine.
	Maker Maker
	// Machine says, for the record, where a Maker makes them. Empty is this machine.
	Machine string
	// BatchSize is the most trials that the Maker is given at once; 0 means one.
	BatchSize int
	// Workers is how many batches are under way at once; 0 means one per core.
	Workers int
	// MaxCost stops the run within one trial of this many dollars; 0 is no limit.
	MaxCost float64
	// Spent is how much of that has gone on other runs.
	Spent float64
	// Prices says, for the record, where the variants' prices came from.
	Prices string
	// MemorySample is how many scenarios the memory pass measures; 0 skips it.
	MemorySample int
	// Desks hold the requests of variants whose answers come later.
	Desks []Desk
	// Batched says that all spending is the Desks'. They pay before any trial is whole, so it is they that keep MaxCost.
	Batched bool
	// Notes say how the models will be called.
	Notes []string
	// Warnings say why part of the run is not worth its cost.
	Warnings []string
	// Notify, if set, is given sentences before the first call: the Notes and Warnings, any
	// doubt about trials that are kept, and what the run should cost.
	Notify func(sentence string)
	// Progress, if set, is told of the trials finished so far, from one goroutine at a time.
	Progress func(done, planned int)
}

// Header returns the header of a run of p that starts now.
func (p Plan) Header() runs.Header {
	h := runs.Header{
		Version: runs.Version,
		Started: time.Now().UTC().Truncate(time.Millisecond),
		Build:   runs.Build(),
		Machine: p.machine(),
		Dataset: runs.DatasetOf(p.Suite.Name, p.Suite.Labels),
		Repeats: p.repeats(),
		Seed:    p.Seed,
		Shard:   p.Shard,
		Prices:  p.Prices,
		Picked:  p.Suite.Picked,
	}
	for _, v := range p.Variants {
		h.Variants = append(h.Variants, v.Variant)
	}
	return h
}

func (p Plan) machine() string {
	if p.Machine != "" {
		return p.Machine
	}
	return fmt.Sprintf("%s/%s (cores: %d, workers: %d)", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), p.Parallel())
}

func (p Plan) maker() Maker {
	if p.Maker != nil {
		return p.Maker
	}
	return p.Suite
}

// Variant returns the variant with the given name.
func (p Plan) Variant(name string) (Variant, bool) {
	if i := slices.IndexFunc(p.Variants, func(v Variant) bool { return v.Name == name }); i >= 0 {
		return p.Variants[i], true
	}
	return Variant{}, false
}

func (p Plan) wants(label *runs.Label, variant string) bool {
	return p.Only == nil || p.Only(label, variant)
}

// labelsToShow returns those of labels on which p wants any trial.
func (p Plan) labelsToShow(labels []runs.Label) []runs.Label {
	if p.Only == nil {
		return labels
	}
	return slices.DeleteFunc(slices.Clone(labels), func(l runs.Label) bool {
		return !slices.ContainsFunc(p.Variants, func(v Variant) bool { return p.Only(&l, v.Name) })
	})
}

func (p Plan) repeats() int { return max(p.Repeats, 1) }

// Parallel returns how many batches are under way at once.
func (p Plan) Parallel() int {
	if p.Workers > 0 {
		return p.Workers
	}
	return runtime.GOMAXPROCS(0)
}

// ErrStopped is wrapped by the error of a run that began and did not reach its
// end. Its finished trials are in the folder.
var ErrStopped = errors.New("the run stopped early")

// Run makes the trials of p in the folder dir. If that holds part of the same run, Run
// makes only the trials that are missing or ended in an error.
func Run(ctx context.Context, p Plan, dir string) error {
	w, earlier, err := runs.Open(dir, p.Header(), p.Suite.Labels)
	if err != nil {
		return err
	}
	if err := errors.Join(p.fill(ctx, dir, w, earlier), w.Close()); err != nil {
		return fmt.Errorf("%w: %w", ErrStopped, err)
	}
	return nil
}

// fill makes the trials that earlier lacks, and then the memory pass if it has none.
func (p Plan) fill(ctx context.Context, dir string, w *runs.Writer, earlier *runs.Run) error {
	if err := p.maker().Attach(w, p.labelsToShow(earlier.Labels)); err != nil {
		return err
	}
	sample := p.newMemorySample()
	done := 0
	for _, t := range earlier.Trials {
		if t.Outcome != runs.Error {
			sample.offer(t)
			done++
		}
	}
	planned := earlier.Planned()
	measured := len(earlier.Memory) > 0
	p.report(done, planned)
	q := p.newQueue(earlier, func(t runs.Trial) error {
		if t.Build == "" && earlier.Build != runs.Build() {
			t.Build = runs.Build()
		}
		if err := w.Append(t); err != nil {
			return err
		}
		sample.offer(t)
		done++
		p.report(done, planned)
		return nil
	})
	q.begin = w.Begin
	if err := q.runInRounds(ctx, dir, earlier); err != nil {
		return err
	}
	if measured || p.MemorySample == 0 {
		return nil
	}
	footprints, err := sample.measure(ctx)
	if err != nil {
		return err
	}
	return w.SetMemory(footprints)
}

func (p Plan) report(done, planned int) {
	if p.Progress != nil {
		p.Progress(done, planned)
	}
}

// Play makes every trial of p that earlier, which may be nil, has not finished.
// It hands each to record as it ends, one at a time. If ctx ends, the trials
// under way are dropped; if the run must stop for another reason, they finish.
func (p Plan) Play(ctx context.Context, earlier *runs.Run, record func(runs.Trial) error) error {
	if p.AnswersLater() {
		return errors.New("answers that come later need a run folder")
	}
	return p.newQueue(earlier, record).run(ctx)
}
