package runner

import (
	"context"
	"fmt"

	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/runs"
)

// A Suite is what the variants are tried on. It is the [Maker] for this machine.
type Suite struct {
	Name   string
	Labels []runs.Label
	Player Player
	// Picked says how the labels were picked, if one by one.
	Picked runs.Picking
}

// A Player shows a suite's screens to an agent and judges its answers. It must be safe for concurrent use.
type Player interface {
	// Attach is called before the first trial of a run that keeps screenshots.
	// The player puts those of labels in store, and any that it takes later.
	Attach(store ScreenStore, labels []runs.Label) error
	// Play returns the steps that agent took on a scenario. An error means that
	// the trial could not be finished, through no fault of the agent's answers.
	Play(ctx context.Context, label runs.Label, agent focus.Agent) ([]runs.Step, error)
}

// A GoalPlayer is a [Player] that has whole tasks.
type GoalPlayer interface {
	// Pursue is [Player.Play] for such a task. It returns a step for each turn.
	Pursue(ctx context.Context, label runs.Label, pursuer agent.Agent) ([]runs.Step, error)
}

// A ScreenStore keeps screenshots, as a [runs.Writer] does.
type ScreenStore interface {
	KeepScreen(name, source string, data func() ([]byte, error)) error
}

// Attach implements [Maker].
func (s Suite) Attach(store ScreenStore, labels []runs.Label) error {
	return s.Player.Attach(store, labels)
}

// Make implements [Maker].
func (s Suite) Make(ctx context.Context, batch Batch, ended func(runs.Trial, error)) error {
	for _, trial := range batch.Trials {
		ended(s.Try(ctx, batch.Cache, trial))
	}
	return nil
}

// Try makes one trial, sharing work through cache. The error is the one that the trial records.
func (s Suite) Try(ctx context.Context, cache *meter.Cache, trial PlannedTrial) (runs.Trial, error) {
	key := trial.Key()
	ctx = context.WithValue(meter.Start(ctx, cache), trialKey{}, key)
	steps, err := s.play(ctx, *trial.Label, trial.Variant)
	return runs.NewTrial(key, steps, err), err
}

func (s Suite) play(ctx context.Context, label runs.Label, v *Variant) ([]runs.Step, error) {
	if !label.IsWhole() {
		return s.Player.Play(ctx, label, v.Agent)
	}
	player, ok := s.Player.(GoalPlayer)
	if !ok || v.Pursuer.Actor == nil {
		return nil, fmt.Errorf("%w: a whole task needs a GoalPlayer, and a variant with an Actor", focus.ErrFatal)
	}
	return player.Pursue(ctx, label, v.Pursuer)
}

type trialKey struct{}

// TrialOf returns the trial on whose behalf a model is being called.
func TrialOf(ctx context.Context) runs.Key {
	key, _ := ctx.Value(trialKey{}).(runs.Key)
	return key
}
