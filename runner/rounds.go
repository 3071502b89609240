package runner

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// A Desk takes requests whose answers come later, and keeps the answers.
//
// A run with desks goes in rounds. A trial whose model returns focus.ErrLater is set aside, and is
// made again from its start in the next round, when the desk gives back the answers that it has had.
type Desk interface {
	// Begin is called before the first round of the run in the folder dir. limit is the most
	// dollars that the folder may have cost in the end, and is infinite if there is none.
	Begin(dir string, limit float64) error
	// Await is called after each round. It hands on the round's requests, if there are
	// any, and returns once they are answered. An error stops the run, which can be resumed.
	Await(ctx context.Context) error
}

// AnswersLater reports whether any of p's variants needs a desk.
func (p Plan) AnswersLater() bool {
	return slices.ContainsFunc(p.Variants, func(v Variant) bool { return v.Later })
}

// runInRounds makes the queue's trials, in as many rounds as they need.
func (q *queue) runInRounds(ctx context.Context, dir string, earlier *runs.Run) error {
	if q.plan.Batched {
		q.record = payingOnce(earlier, q.record)
	}
	limit := cmp.Or(q.plan.MaxCost, math.Inf(1)) - q.plan.Spent
	for _, desk := range q.plan.Desks {
		if err := desk.Begin(dir, limit); err != nil {
			return err
		}
	}
	for {
		if err := q.run(ctx); err != nil {
			return err
		}
		if len(q.waiting) > 0 && len(q.plan.Desks) == 0 {
			return errors.New("a model answers later, and the plan has no desk")
		}
		var errs []error
		for _, desk := range q.plan.Desks {
			errs = append(errs, desk.Await(ctx))
		}
		if err := errors.Join(errs...); err != nil || len(q.waiting) == 0 {
			return err
		}
	}
}

// payingOnce returns record for a run whose desks keep every answer. A trial that replaces
// a failed one is given that one's answers again, and their dollars are already on record.
func payingOnce(earlier *runs.Run, record func(runs.Trial) error) func(runs.Trial) error {
	failed := map[runs.Key][]*focus.Call{}
	for i := range earlier.Trials {
		if t := &earlier.Trials[i]; t.Outcome == runs.Error {
			failed[t.Key] = slices.Collect(t.Calls())
		}
	}
	return func(t runs.Trial) error {
		before := failed[t.Key]
		for i, call := range slices.Collect(t.Calls()) {
			if i < len(before) && before[i].Billed() && before[i].Request == call.Request {
				call.Reused = true
			}
		}
		return record(t)
	}
}
