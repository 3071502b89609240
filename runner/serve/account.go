package serve

import (
	"context"
	"net/http"
	"sync"

	"github.com/focusbench/focusbench/runner/do"
	"github.com/focusbench/focusbench/runner/spend"
)

// An account decides whether a request may start, within a limit in dollars. Its
// ledger decides the same for each attempt inside a request.
type account struct {
	// limit is 0 for none.
	limit  float64
	ledger *spend.Ledger

	// changed guards the rest, and is signalled when a request ends.
	changed           sync.Cond
	running, answered int
	// highest is the most that a request has cost.
	highest float64
	// unknown is set once a call has been billed for an unknown amount.
	unknown bool
}

func newAccount(limit float64) *account {
	return &account{limit: limit, ledger: spend.NewLedger(limit, 0), changed: sync.Cond{L: new(sync.Mutex)}}
}

// begin waits until a request may start, and returns the context whose calls
// count against the limit. Unless it fails, call end afterwards.
func (a *account) begin(ctx context.Context) (context.Context, error) {
	if a.limit == 0 {
		return ctx, nil
	}
	a.changed.L.Lock()
	defer a.changed.L.Unlock()
	for a.running > 0 && !a.hasRoomForAnother() {
		a.changed.Wait()
	}
	if a.unknown {
		return nil, refuse(http.StatusPaymentRequired, "--max-cost cannot be kept: the model reported no usage, "+
			"or cached tokens that have no price; start the server without the limit, or with --prices")
	}
	if spent := a.ledger.Spent(); spent >= a.limit {
		const format = "$%.4f is spent or possibly billed, which reaches --max-cost %g; start the server again to go on"
		return nil, refuse(http.StatusPaymentRequired, format, spent, a.limit)
	}
	a.running++
	ctx, _ = a.ledger.Open(ctx)
	return ctx, nil
}

// hasRoomForAnother allows each request twice the highest cost so far. The first
// may be cheap by chance, so no more go at once than have been answered.
func (a *account) hasRoomForAnother() bool {
	return a.running < a.answered && float64(a.running+1)*2*a.highest <= a.limit-a.ledger.Spent()
}

// end notes what a request cost.
func (a *account) end(result do.Result) {
	if a.limit == 0 {
		return
	}
	a.changed.L.Lock()
	defer a.changed.L.Unlock()
	defer a.changed.Broadcast()
	a.running--
	for _, call := range result.Calls {
		a.unknown = a.unknown || call.Billed() && call.USD == nil
	}
	if summary := result.Summary(); summary.USD != nil && summary.Answer != do.Failed {
		a.answered++
		a.highest = max(a.highest, *summary.USD)
	}
}
