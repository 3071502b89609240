package runner

import (
	"errors"
	"fmt"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// mostErrorsInARow is how many of a model's trials may fail with no success
// between them before it counts as down.
const mostErrorsInARow = 25

// A budget decides whether a run may go on. It is not safe for concurrent use.
type budget struct {
	// limit is in dollars, or 0 for none.
	limit, spent float64
	// dearest is the most that a trial has cost, per variant. Each trial under
	// way is assumed to cost as much as the dearest.
	dearest  map[string]float64
	variants int
	// streaks counts each model's errors since its last success.
	streaks map[string]int
}

// admits reports whether one more trial can start while running are under way.
// Until every variant's cost has been seen, trials go one at a time.
func (b *budget) admits(running int) bool {
	if b.limit == 0 {
		return true
	}
	var most float64
	for _, cost := range b.dearest {
		most = max(most, cost)
	}
	return b.spent+float64(running+1)*most <= b.limit && (running == 0 || len(b.dearest) == b.variants)
}

func (b *budget) exhausted() error {
	return fmt.Errorf("$%.4f is spent, and another trial could pass --max-cost %g; raise it to go on", b.spent, b.limit)
}

// learn notes what a finished trial cost.
func (b *budget) learn(t *runs.Trial) {
	cost, _ := t.Paid()
	b.dearest[t.Variant] = max(b.dearest[t.Variant], cost)
}

// settle accounts for a trial that ended with err, and returns why the run must
// stop, if it must. A trial that had failed before says nothing new about its
// model, and must not keep a resumed run from reaching the rest.
func (b *budget) settle(t *runs.Trial, err error, model string, failedBefore bool) error {
	cost, known := t.Paid()
	b.spent += cost
	if err == nil {
		b.learn(t)
		b.streaks[model] = 0
	} else if !failedBefore {
		b.streaks[model]++
	}
	switch {
	case errors.Is(err, focus.ErrFatal):
		return err
	case err != nil && b.streaks[model] >= mostErrorsInARow:
		return fmt.Errorf("%d trials of %s in a row ended in an error, the last: %w", b.streaks[model], model, err)
	case b.limit > 0 && !known:
		return fmt.Errorf("--max-cost cannot be kept: %s reported no usage, or cached tokens that have no price; drop the limit, or start anew with --prices", model)
	}
	return nil
}
