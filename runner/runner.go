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
	"slices"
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
	// Program marks an agent that runs a program of the user's own, which can change unseen.
	Program bool
	// Expected is the dollars that a trial should cost, or nil if that is unknown.
	Expected *float64
	// CallCeiling is the most dollars that one call is likely to cost, or 0 if that is unknown.
	CallCeiling float64
}

// A Suite is what the variants are tried on.
type Suite struct {
	Name   string
	Labels []runs.Label
	Player Player
}

// A Player carries out a suite's trials. It must be safe for concurrent use.
type Player interface {
	// Attach is called before the first trial of a run that keeps screenshots.
	// The player puts those of labels in album, and any that it takes later.
	Attach(album Album, labels []runs.Label) error
	// Play returns the steps that agent took on a scenario. An error means that
	// the trial could not be finished, through no fault of the agent's answers.
	Play(ctx context.Context, label runs.Label, agent focus.Agent) ([]runs.Step, error)
}

// An Album keeps screenshots, as a [runs.Writer] does.
type Album interface {
	KeepScreen(name, source string, data func() ([]byte, error)) error
}

// Try makes one trial, sharing work through cache. The error is the one that the trial records.
func (s Suite) Try(ctx context.Context, cache *meter.Cache, label runs.Label, v Variant, repeat int) (runs.Trial, error) {
	key := runs.Key{Scenario: label.ID, Variant: v.Name, Repeat: repeat}
	steps, err := s.Player.Play(context.WithValue(meter.Start(ctx, cache), trialKey{}, key), label, v.Agent)
	return runs.NewTrial(key, steps, err), err
}

// A Remote makes trials on other machines.
type Remote struct {
	// Batch is the most trials to hand over at once. They are all on one screen.
	Batch int
	// Play calls ended for each of keys in turn, with what [Suite.Try] returned.
	// An error stops the run.
	Play func(ctx context.Context, keys []runs.Key, ended func(runs.Trial, error)) error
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
	// Remote, if set, makes the trials in place of the variants' agents.
	Remote *Remote
	// Workers is how many trials run at once; 0 means one per core.
	Workers int
	// MaxCost stops the run within one trial of this many dollars; 0 is no limit.
	MaxCost float64
	// Spent is how much of that has gone on other runs.
	Spent float64
	// Prices says, for the record, where the variants' prices came from.
	Prices string
	// MemorySample is how many scenarios the memory pass measures; 0 skips it.
	MemorySample int
	// Notify, if set, is told before the first call what the run should cost, and of anything that it keeps unchecked.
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
		Machine: fmt.Sprintf("%s/%s (cores: %d, workers: %d)", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), p.Parallel()),
		Dataset: runs.DatasetOf(p.Suite.Name, p.Suite.Labels),
		Repeats: p.repeats(),
		Seed:    p.Seed,
		Shard:   p.Shard,
		Prices:  p.Prices,
	}
	if p.Remote != nil {
		h.Machine = "a fleet"
	}
	for _, v := range p.Variants {
		h.Variants = append(h.Variants, v.Variant)
	}
	return h
}

// Variant returns the variant with the given name.
func (p Plan) Variant(name string) (Variant, bool) {
	if i := slices.IndexFunc(p.Variants, func(v Variant) bool { return v.Name == name }); i >= 0 {
		return p.Variants[i], true
	}
	return Variant{}, false
}

func (p Plan) repeats() int { return max(p.Repeats, 1) }

// Parallel returns how many trials run at once.
func (p Plan) Parallel() int {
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
	if err := p.Suite.Player.Attach(w, earlier.Labels); err != nil {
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
	if err := q.run(ctx); err != nil || measured || p.MemorySample == 0 {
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
	return p.newQueue(earlier, record).run(ctx)
}

func (p Plan) carryOut(ctx context.Context, jobs []job, ended func(runs.Trial, error)) error {
	if p.Remote == nil {
		j := jobs[0]
		ended(p.Suite.Try(ctx, &j.batch.cache, *j.label, *j.variant, j.repeat))
		return nil
	}
	keys := make([]runs.Key, len(jobs))
	for i, j := range jobs {
		keys[i] = j.key()
	}
	return p.Remote.Play(ctx, keys, ended)
}

type trialKey struct{}

// TrialOf returns the trial on whose behalf a model is being called.
func TrialOf(ctx context.Context) runs.Key {
	key, _ := ctx.Value(trialKey{}).(runs.Key)
	return key
}
