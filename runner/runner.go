// Package runner puts every variant to every scenario, and keeps the trials in
// a run folder.
//
// Make a [Suite] with [Replay], name it and the variants in a [Plan], and call
// [Run]. [Plan.Play] does the same work without a folder.
package runner

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/runs"
)

// A Variant is an agent, and the description under which it is recorded.
type Variant struct {
	runs.Variant
	Agent focus.Agent
	// Free marks an agent that costs nothing to call again.
	Free bool
}

// A Suite is what the variants are tried on.
type Suite struct {
	Name   string
	Labels []runs.Label
	Player Player
}

// A Player carries out a suite's trials. It must be safe for concurrent use.
type Player interface {
	// Attach is called before the first trial of a run that has a folder, for
	// the player to keep its screenshots there.
	Attach(w *runs.Writer) error
	// Play returns the steps that agent took on a scenario. An error means that
	// the trial could not be finished, through no fault of the agent's answers.
	Play(ctx context.Context, label runs.Label, agent focus.Agent) ([]runs.Step, error)
}

// A Plan describes a run.
type Plan struct {
	Suite    Suite
	Variants []Variant
	// Repeats is how often each trial is made; 0 means once.
	Repeats int
	// Seed decides the order of the trials.
	Seed uint64
	// Workers is how many trials run at once; 0 means one per core.
	Workers int
	// MaxCost stops the run before it has spent this many dollars; 0 is no limit.
	MaxCost float64
	// Spent is how much of that has gone on other runs.
	Spent float64
	// Prices says, for the record, where the variants' prices came from.
	Prices string
	// MemorySample is how many scenarios the memory pass measures; 0 skips it.
	MemorySample int
	// Progress, if set, is told of the trials finished so far, from one goroutine at a time.
	Progress func(done, planned int)
}

// Header returns the header of a run of p that starts now.
func (p Plan) Header() runs.Header {
	h := runs.Header{
		Version: runs.Version,
		Started: time.Now().UTC().Truncate(time.Millisecond),
		Machine: fmt.Sprintf("%s/%s (cores: %d, workers: %d)", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), p.workers()),
		Dataset: runs.DatasetOf(p.Suite.Name, p.Suite.Labels),
		Repeats: p.repeats(),
		Seed:    p.Seed,
		Prices:  p.Prices,
	}
	for _, v := range p.Variants {
		h.Variants = append(h.Variants, v.Variant)
	}
	return h
}

func (p Plan) repeats() int { return max(p.Repeats, 1) }

func (p Plan) workers() int {
	if p.Workers > 0 {
		return p.Workers
	}
	return runtime.GOMAXPROCS(0)
}

// ErrStopped is wrapped by the error of a run that began and did not reach its
// end. Its finished trials are in the folder.
var ErrStopped = errors.New("the run stopped early")

// Run carries out p in the folder dir. If that holds part of the same run, Run
// makes only the trials that are missing or ended in an error.
func Run(ctx context.Context, p Plan, dir string) error {
	w, earlier, err := runs.Open(dir, p.Header(), p.Suite.Labels)
	if err != nil {
		return err
	}
	if err := errors.Join(p.fill(ctx, w, earlier), w.Close()); err != nil {
		return fmt.Errorf("%w: %w", ErrStopped, err)
	}
	return nil
}

// fill adds to a run what it lacks.
func (p Plan) fill(ctx context.Context, w *runs.Writer, earlier *runs.Run) error {
	if err := p.Suite.Player.Attach(w); err != nil {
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
	planned, measured := earlier.Planned(), len(earlier.Memory) > 0
	p.report(done, planned)
	err := p.Play(ctx, earlier, func(t runs.Trial) error {
		if err := w.Append(t); err != nil {
			return err
		}
		sample.offer(t)
		done++
		p.report(done, planned)
		return nil
	})
	if err != nil || measured || p.MemorySample == 0 {
		return err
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
	q := p.newQueue(earlier, record)
	var workers sync.WaitGroup
	for range p.workers() {
		workers.Go(func() {
			for j, ok := q.take(ctx); ok; j, ok = q.take(ctx) {
				trial := context.WithValue(meter.Start(ctx, &j.batch.cache), trialKey{}, j.key())
				steps, err := p.Suite.Player.Play(trial, *j.label, j.variant.Agent)
				q.finish(ctx, j, steps, err)
			}
		})
	}
	workers.Wait()
	return q.stopped
}

type trialKey struct{}

// TrialOf returns the trial on whose behalf a model is being called.
func TrialOf(ctx context.Context) runs.Key {
	key, _ := ctx.Value(trialKey{}).(runs.Key)
	return key
}
