package runner

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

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
		q.record = q.plan.payingOnce(earlier, q.record)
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

// payingOnce returns record for a run whose desks keep every answer. They give one again to a trial
// that replaces a failed one, and to the same trial at another budget, and its dollars are then on record.
func (p Plan) payingOnce(earlier *runs.Run, record func(runs.Trial) error) func(runs.Trial) error {
	type answer struct {
		line, scenario, request string
		repeat                  int
	}
	payers := map[answer]string{}
	note := func(t *runs.Trial) {
		v, _ := p.Variant(t.Variant)
		for call := range t.Calls() {
			key := answer{line: cmp.Or(v.Line, v.Name), scenario: t.Scenario, request: call.Request, repeat: t.Repeat}
			payer, paid := payers[key]
			switch {
			case call.Request == "" || call.Shared:
			case paid:
				call.Reused = true
				call.Shared = payer != t.Variant
			default:
				payers[key] = t.Variant
			}
		}
	}
	for i := range earlier.Trials {
		note(&earlier.Trials[i])
	}
	return func(t runs.Trial) error {
		note(&t)
		return record(t)
	}
}
