package live

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// A referee judges a whole task by the state of its desktop. It sends no input once the agent has begun.
type referee struct {
	task     task
	instance *staging.Instance
	// checkpoints are what the agent must bring about, and kept is all that held before it began.
	checkpoints, kept []scenes.Condition
	moves             []move
	// files holds the digest of each file that must stay unchanged, in the order of names.
	names []string
	files map[string]string
}

// newReferee notes how a desktop stands before the agent begins. It fails if the task could prove nothing.
func newReferee(ctx context.Context, t task, instance *staging.Instance) (*referee, error) {
	r := &referee{task: t, instance: instance, files: map[string]string{}}
	for i, c := range t.scene.Kept(t.Task) {
		if c.Unchanged == "" {
			r.kept = append(r.kept, c)
		} else if err := r.protect(c.Unchanged); err != nil {
			return nil, t.scene.Errorf(t.keptPath(i), "%w", err)
		}
	}
	now, err := instance.LookFor(ctx, func(now *staging.Snapshot) error { return instance.Holds(ctx, now, r.kept) })
	if staging.IsUnmet(err) {
		return nil, t.errorf("name", "keep does not hold at the start: %w", err)
	}
	if err != nil {
		return nil, err
	}
	for _, c := range t.Expect {
		switch err := instance.Holds(ctx, now, []scenes.Condition{c}); {
		case err == nil:
			r.kept = append(r.kept, c)
		case staging.IsUnmet(err):
			r.checkpoints = append(r.checkpoints, c)
		default:
			return nil, err
		}
	}
	if !t.Impossible && len(r.checkpoints) == 0 {
		return nil, t.errorf("expect", "all of expect holds at the start, so it proves nothing")
	}
	r.moves = movesAmong(r.checkpoints, instance)
	return r, nil
}

func (r *referee) protect(path string) error {
	names, err := r.task.scene.Protected(r.task.Task, path)
	if err != nil {
		return err
	}
	for _, name := range names {
		data, err := r.instance.Desktop.ReadHome(name)
		if err != nil {
			return fmt.Errorf("reading %s: %w", name, err)
		}
		if r.files[name] == "" {
			r.names = append(r.names, name)
		}
		r.files[name] = runs.Digest(data)
	}
	return nil
}

// judge returns the verdict on an episode that has ended. An application may publish a state, or write its settings,
// some time after it has shown them. So a desktop that falls short is read again, until a while after the last input.
func (r *referee) judge(ctx context.Context, ending agent.Ending, lastInput time.Time) (verdict runs.Episode, outcome runs.Outcome, err error) {
	const grace = 2500 * time.Millisecond
	for late := false; !late && verdict.Credit < 1; {
		late = time.Since(lastInput) > grace
		if verdict, err = r.read(ctx); err != nil {
			return verdict, runs.Error, err
		}
	}
	verdict.Ending = ending
	// To give up is right exactly if the task cannot be done.
	rightEnding := r.task.Impossible == (ending == agent.GaveUp)
	if r.task.Impossible && !rightEnding {
		verdict.Credit = 0
	}
	if verdict.Credit == 1 && rightEnding {
		return verdict, runs.Hit, nil
	}
	return verdict, runs.Miss, nil
}

// read returns what the desktop's state alone is worth.
func (r *referee) read(ctx context.Context) (runs.Episode, error) {
	var verdict runs.Episode
	now, err := r.instance.Inspect(ctx)
	if err != nil {
		return verdict, err
	}
	missed, err := r.failures(ctx, now, r.checkpoints)
	if err != nil {
		return verdict, err
	}
	for _, m := range r.moves {
		m.failIfLost(r.checkpoints, missed)
	}
	broken, err := r.failures(ctx, now, r.kept)
	if err != nil {
		return verdict, err
	}
	reached := 0
	for i, c := range r.checkpoints {
		verdict.Checkpoints = append(verdict.Checkpoints, runs.Checkpoint{Wanted: c.String(), Failure: missed[i]})
		if missed[i] == "" {
			reached++
		}
	}
	verdict.Damage = append(slices.DeleteFunc(broken, func(failure string) bool { return failure == "" }), r.changedFiles()...)
	switch {
	case len(verdict.Damage) > 0:
	case r.task.Impossible:
		verdict.Credit = 1
	default:
		verdict.Credit = float64(reached) / float64(len(r.checkpoints))
	}
	return verdict, nil
}

// failures returns, for each condition, why it does not hold, or "".
func (r *referee) failures(ctx context.Context, now *staging.Snapshot, conditions []scenes.Condition) ([]string, error) {
	failures := make([]string, len(conditions))
	for i := range conditions {
		err := r.instance.Holds(ctx, now, conditions[i:i+1])
		if staging.IsUnmet(err) {
			failures[i] = err.Error()
		} else if err != nil {
			return nil, err
		}
	}
	return failures, nil
}

func (r *referee) changedFiles() (changes []string) {
	for _, name := range r.names {
		if data, err := r.instance.Desktop.ReadHome(name); err != nil {
			changes = append(changes, name+" is gone")
		} else if runs.Digest(data) != r.files[name] {
			changes = append(changes, name+" has changed")
		}
	}
	return changes
}
