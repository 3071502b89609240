package spend_test

import (
	"context"
	"errors"
	"math"
	"testing"
	"testing/synctest"

	"github.com/focusbench/focusbench/runner/spend"
)

var quote = spend.Quote{Model: "m", Expected: 1, Ceiling: 4}

func reserve(ctx context.Context, t *testing.T, q spend.Quote) *spend.Hold {
	t.Helper()
	hold, err := spend.Reserve(ctx, q)
	if err != nil {
		t.Fatal(err)
	}
	return hold
}

func wantSpent(t *testing.T, ledger *spend.Ledger, want float64) {
	t.Helper()
	if got := ledger.Spent(); math.Abs(got-want) > 1e-9 {
		t.Errorf("spent $%g, want $%g", got, want)
	}
}

func TestOnlyWhatIsPaidCounts(t *testing.T) {
	ledger := spend.NewLedger(100, 10)
	ctx, _ := ledger.Open(t.Context())
	hold := reserve(ctx, t, quote)
	wantSpent(t, ledger, 10)
	hold.Pay(2.5)
	reserve(ctx, t, quote).Release()
	wantSpent(t, ledger, 12.5)
}

func TestTheCostOfALostAttempt(t *testing.T) {
	for name, c := range map[string]struct {
		paidBefore []float64
		stated     *float64
		lost       float64
		spent      float64
	}{
		"what the provider stated":         {paidBefore: []float64{3}, stated: new(0.5), lost: 0.5, spent: 3.5},
		"the most expensive call so far":   {paidBefore: []float64{3, 2}, lost: 3, spent: 8},
		"the ceiling, before any is known": {lost: 1, spent: 4},
	} {
		t.Run(name, func(t *testing.T) {
			ledger := spend.NewLedger(100, 0)
			ctx, _ := ledger.Open(t.Context())
			for _, usd := range c.paidBefore {
				reserve(ctx, t, quote).Pay(usd)
			}
			if got := reserve(ctx, t, quote).Lose(c.stated); got != c.lost {
				t.Errorf("lost $%g, want $%g", got, c.lost)
			}
			wantSpent(t, ledger, c.spent)
		})
	}
}

func TestOnlyTheSameModelsAnswerPricesALostAttempt(t *testing.T) {
	ledger := spend.NewLedger(100, 0)
	ctx, _ := ledger.Open(t.Context())
	reserve(ctx, t, quote).Lose(nil)
	reserve(ctx, t, spend.Quote{Model: "other", Expected: 1, Ceiling: 1}).Pay(10)
	wantSpent(t, ledger, 4+10)
	reserve(ctx, t, quote).Pay(2)
	wantSpent(t, ledger, 2+10+2)
}

func TestOneLostAttemptCanBeRetriedUnderAnyLimit(t *testing.T) {
	ledger := spend.NewLedger(3, 0)
	ctx, _ := ledger.Open(t.Context())
	reserve(ctx, t, quote).Lose(nil)
	wantSpent(t, ledger, 1.5)
	reserve(ctx, t, quote).Lose(nil)
	if _, err := spend.Reserve(ctx, quote); !errors.Is(err, spend.ErrLimit) {
		t.Errorf("a third attempt got %v", err)
	}
}

func TestATrialFinishesWhatItHasPaidToBegin(t *testing.T) {
	ledger := spend.NewLedger(5, 0)
	begun, _ := ledger.Open(t.Context())
	reserve(begun, t, quote).Pay(5)
	reserve(begun, t, quote).Release()
	next, _ := ledger.Open(t.Context())
	if _, err := spend.Reserve(next, quote); !errors.Is(err, spend.ErrLimit) {
		t.Errorf("a new trial at the limit got %v", err)
	}
	reserve(next, t, spend.Quote{}).Release() // a request with no price is never refused
}

func TestAnAttemptWaitsUntilTheLimitHasRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, _ := spend.NewLedger(10, 0).Open(t.Context())
		first := reserve(ctx, t, quote)
		reserve(ctx, t, quote)
		third := make(chan error, 1)
		go func() {
			_, err := spend.Reserve(ctx, quote)
			third <- err
		}()
		synctest.Wait()
		if len(third) > 0 {
			t.Fatal("three holds of $4 fitted in $10")
		}
		first.Pay(1)
		if err := <-third; err != nil {
			t.Error(err)
		}
	})
}

func TestSettleReplacesATrialsAttemptsByItsRecord(t *testing.T) {
	ledger := spend.NewLedger(0, 10)
	ctx, tab := ledger.Open(t.Context())
	reserve(ctx, t, quote).Pay(2)
	reserve(ctx, t, quote).Lose(nil)
	tab.Settle(7)
	wantSpent(t, ledger, 17)
	tab.Settle(1) // the next trial of a batch that was made elsewhere
	wantSpent(t, ledger, 18)
}
