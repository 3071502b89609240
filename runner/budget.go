package runner

import (
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/runner/spend"
)

// mostErrorsInARow is how many of a model's trials may fail with no success
// between them before it counts as down.
const mostErrorsInARow = 25

// A budget decides whether a run may start another trial. Its ledger decides
// the same for each attempt inside a trial. It is not safe for concurrent use.
type budget struct {
	// limit is in dollars, or 0 for none.
	limit  float64
	ledger *spend.Ledger
	// callCeiling is the most that any variant's next call is likely to cost.
	callCeiling float64
	// highestTrial is the most that a trial has cost.
	highestTrial float64
	// paid holds the trials that have cost money, for each variant that has finished one.
	paid map[string]paidTrials
	// variants names those that have trials to make.
	variants []string
	// fresh counts the finished trials that reused no reply.
	fresh int
	// streaks counts each model's errors since its last success.
	streaks map[string]int
}

type paidTrials struct {
	count int
	usd   float64
}

func (p paidTrials) mean() float64 { return p.usd / float64(max(p.count, 1)) }

// newBudget returns the budget of p, given what its folder holds. earlier may be nil.
func (p Plan) newBudget(earlier *runs.Run) *budget {
	b := &budget{
		limit:   p.MaxCost,
		paid:    map[string]paidTrials{},
		streaks: map[string]int{},
	}
	if p.Batched {
		b.limit = 0
	}
	for _, v := range p.Variants {
		b.callCeiling = max(b.callCeiling, v.CallCeiling)
		if slices.ContainsFunc(p.Suite.Labels, func(l runs.Label) bool { return p.wants(&l, v.Name) }) {
			b.variants = append(b.variants, v.Name)
		}
	}
	spent := p.Spent
	if earlier != nil {
		spent += earlier.Spent()
		for i := range earlier.Trials {
			b.learn(&earlier.Trials[i])
		}
	}
	b.ledger = spend.NewLedger(b.limit, spent)
	return b
}

// admits reports whether one more trial can start while running are under way.
func (b *budget) admits(running int) bool {
	const rounding = 1e-9
	if b.limit == 0 {
		return true
	}
	left := b.limit - b.ledger.Spent()
	if running == 0 {
		return left > b.limit*rounding && left >= b.usualTrial()*(1-rounding)
	}
	// The first trials may be cheap by chance, so no more go at once than have been seen.
	if slices.ContainsFunc(b.variants, b.isUntried) || running >= b.fresh {
		return false
	}
	// A trial makes one call at a time, so one long reply is allowed for.
	return float64(running+1)*(2*b.highestTrial+b.callCeiling) <= left
}

func (b *budget) isUntried(variant string) bool {
	_, tried := b.paid[variant]
	return !tried
}

// usualTrial returns the mean cost of a trial of the most expensive variant.
func (b *budget) usualTrial() (usd float64) {
	for _, trials := range b.paid {
		usd = max(usd, trials.mean())
	}
	return usd
}

// expected returns what a trial of v should cost.
func (b *budget) expected(v *Variant) float64 {
	if trials := b.paid[v.Name]; trials.count > 0 || v.Expected == nil {
		return trials.mean()
	}
	return *v.Expected
}

func (b *budget) exhausted() error {
	relation := "and another trial could pass"
	if b.ledger.Spent() > b.limit {
		relation = "which is past"
	}
	return fmt.Errorf("$%.4f is spent or possibly billed, %s --max-cost %g; raise it to go on", b.ledger.Spent(), relation, b.limit)
}

// Cost returns the dollars of t that count against [Plan.MaxCost]: those paid, and those possibly billed.
func Cost(t *runs.Trial) float64 {
	paid, _ := t.Paid()
	return paid + t.PossiblyBilled()
}

// learn notes what a trial cost.
func (b *budget) learn(t *runs.Trial) {
	b.highestTrial = max(b.highestTrial, Cost(t))
	if t.Outcome == runs.Error {
		return
	}
	trials := b.paid[t.Variant]
	if paid, _ := t.Paid(); paid > 0 {
		trials.count++
		trials.usd += paid
	}
	b.paid[t.Variant] = trials
	for call := range t.Calls() {
		if call.Reused {
			return
		}
	}
	b.fresh++
}

// settle accounts for a trial that ended with err, and returns why the run must
// stop, if it must. A trial that had failed before says nothing new about its
// model, and must not keep a resumed run from reaching the rest.
func (b *budget) settle(tab *spend.Tab, t *runs.Trial, err error, model string, failedBefore bool) error {
	tab.Settle(Cost(t))
	b.learn(t)
	if err == nil {
		b.streaks[model] = 0
	} else if !failedBefore {
		b.streaks[model]++
	}
	_, known := t.Paid()
	switch {
	case errors.Is(err, focus.ErrFatal):
		return err
	case errors.Is(err, spend.ErrSpent):
		return b.exhausted()
	case errors.Is(err, spend.ErrLimit):
		return fmt.Errorf("answers of %s were lost, and may be billed; see whether --timeout is too short: %w",
			model, b.exhausted())
	case err != nil && b.streaks[model] >= mostErrorsInARow:
		return fmt.Errorf("%d trials of %s in a row ended in an error, the last: %w", b.streaks[model], model, err)
	case b.limit > 0 && !known:
		return fmt.Errorf("--max-cost cannot be kept: %s reported no usage, or cached tokens that have no price; "+
			"drop the limit, or start anew with --prices", model)
	}
	return nil
}
