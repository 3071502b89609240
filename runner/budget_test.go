package runner_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/runs"
)

const dollarsPerToken = 1e-5

// A paidModel is a provider that bills every request that reaches it, answered in time or not.
type paidModel struct {
	// tokens and late describe the nth request, counting from 1.
	tokens func(n int64) int
	late   func(n int64) bool

	requests, billed, atOnce, mostAtOnce atomic.Int64
}

func (p *paidModel) Ask(ctx context.Context, _ chat.Request) (focus.Reply, error) {
	n := p.requests.Add(1)
	p.billed.Add(int64(p.tokens(n)))
	if now := p.atOnce.Add(1); now > p.mostAtOnce.Load() {
		p.mostAtOnce.Store(now)
	}
	defer p.atOnce.Add(-1)
	time.Sleep(time.Second)
	if p.late != nil && p.late(n) || ctx.Err() != nil {
		<-ctx.Done()
		return focus.Reply{}, ctx.Err()
	}
	return focus.Reply{Text: `{"x": 5, "y": 5}`, Usage: &focus.Usage{Output: p.tokens(n)}}, nil
}

func (p *paidModel) usd() float64 { return float64(p.billed.Load()) * dollarsPerToken }

func each(tokens int) func(int64) int { return func(int64) int { return tokens } }

// plan has 400 trials for 64 workers. If reused is set, it says which calls an earlier run answers.
func (p *paidModel) plan(t *testing.T, limit float64, reused func(n int64) bool) runner.Plan {
	spec := models.Spec{Model: "openai:m"}
	m := spec.Describe(models.Options{})
	m.Provider = spec.Policy().Apply(p, chat.NewLimiter(0, 0))
	m.Price = func(r focus.Reply) *float64 {
		if r.Usage == nil {
			return nil
		}
		return new(float64(r.Usage.Output) * dollarsPerToken)
	}
	var calls atomic.Int64
	m.Recall = func(context.Context, string) (focus.Reply, bool) {
		return focus.Reply{Text: "(5, 5)", Usage: &focus.Usage{Output: 1}}, reused != nil && reused(calls.Add(1))
	}
	v := runner.Variant{
		Variant: runs.Setup{Model: "m"}.Named("full"), Agent: focus.Agent{Mode: focus.Full(), Locator: m},
		CallCeiling: m.Quote(chat.Request{}).Ceiling, Expected: new(0.01),
	}
	return runner.Plan{Suite: suite(t, "a", "b"), Variants: []runner.Variant{v}, Repeats: 100, Workers: 64,
		MaxCost: limit}
}

func TestARunEndsWithinOneTrialOfItsLimit(t *testing.T) {
	cheapUntil := func(last int64, then int) func(int64) int {
		return func(n int64) int {
			if n <= last {
				return 1
			}
			return then
		}
	}
	for name, c := range map[string]struct {
		model        *paidModel
		reused       func(int64) bool
		limit, trial float64
	}{
		"even costs":                {&paidModel{tokens: each(1000)}, nil, 1, 0.01},
		"a cheap first trial":       {&paidModel{tokens: cheapUntil(1, 30_000)}, nil, 1, 0.3},
		"a hundred cheap trials":    {&paidModel{tokens: cheapUntil(100, 8000)}, nil, 1, 0.08},
		"costs that grow":           {&paidModel{tokens: func(n int64) int { return 100 * int(n) }}, nil, 5, 0.1},
		"after reused replies":      {&paidModel{tokens: each(500)}, func(n int64) bool { return n < 200 }, 0.02, 0.005},
		"every answer is late":      {&paidModel{tokens: each(5000), late: func(int64) bool { return true }}, nil, 0.1, 0.05},
		"the first answer is late":  {&paidModel{tokens: each(1000), late: func(n int64) bool { return n == 1 }}, nil, 0.1, 0.01},
		"two in three are late":     {&paidModel{tokens: each(1000), late: func(n int64) bool { return n%3 != 1 }}, nil, 1, 0.01},
		"all but the first is late": {&paidModel{tokens: each(1000), late: func(n int64) bool { return n > 1 }}, nil, 0.1, 0.01},
	} {
		synctest.Test(t, func(t *testing.T) {
			dir := t.TempDir()
			err := runner.Run(t.Context(), c.model.plan(t, c.limit, c.reused), dir)
			if !errors.Is(err, runner.ErrStopped) || !strings.Contains(err.Error(), "--max-cost") ||
				math.Abs(c.model.usd()-c.limit) > c.trial+1e-9 {
				t.Errorf("%s: billed $%.4f on a limit of $%g; %v", name, c.model.usd(), c.limit, err)
			}
		})
	}
}

func TestALimitThatIsFarOffLeavesEveryWorkerBusy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &paidModel{tokens: each(1000)}
		if r := run(t, p.plan(t, 20, nil), t.TempDir()); len(r.Trials) != 400 || p.mostAtOnce.Load() < 60 {
			t.Errorf("%d trials, %d at once", len(r.Trials), p.mostAtOnce.Load())
		}
	})
}

func TestLostAnswersAndInterruptedTrialsAreKeptApartAndCountOnResuming(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		p := &paidModel{tokens: each(1000), late: func(n int64) bool { return n == 2 }}
		plan := p.plan(t, 0, nil)
		plan.Workers = 1
		ctx, cancel := context.WithTimeout(t.Context(), models.DefaultTimeout+4800*time.Millisecond)
		defer cancel()
		if err := runner.Run(ctx, plan, dir); !errors.Is(err, runner.ErrStopped) {
			t.Fatal(err)
		}
		r, err := runs.Read(dir)
		check(t, err)
		if got := fmt.Sprintf("%.3f %.3f %.3f", r.Paid, r.PossiblyBilled, p.usd()); got != "0.040 0.020 0.060" {
			t.Errorf("paid, possibly billed and billed are %s", got)
		}
		plan.MaxCost = 0.1
		if err := runner.Run(t.Context(), plan, dir); !errors.Is(err, runner.ErrStopped) || p.requests.Load() != 10 {
			t.Errorf("%d requests in all; %v", p.requests.Load(), err)
		}
	})
}
