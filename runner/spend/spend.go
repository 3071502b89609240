// Package spend keeps a run's calls within a limit in dollars.
//
// A run has one [Ledger], and opens a [Tab] on it for each trial. Before each
// attempt at a call, [Reserve] sets aside the most that it is likely to cost.
// The [Hold] is then ended in one of three ways: paid, lost or released.
package spend

import (
	"context"
	"errors"
	"sync"
)

// ErrLimit is returned for an attempt that the limit has no room for.
var ErrLimit = errors.New("--max-cost is reached")

// ErrSpent ends a trial of many turns that has used up the limit.
var ErrSpent = errors.New("--max-cost was reached before the episode ended")

// A Quote says what one request may cost, in dollars. The zero value is a request with no price.
type Quote struct {
	// Model tells apart models whose costs say nothing about one another.
	Model    string
	Expected float64
	// Ceiling allows for a long reply.
	Ceiling float64
}

// A Ledger counts what a run has spent, or may have. It is safe for concurrent use.
type Ledger struct {
	limit float64

	// changed guards the rest, and is signalled when a hold ends.
	changed  sync.Cond
	spent    float64
	reserved float64
	holds    int
	// highest is the most that each model has charged for one call.
	highest map[string]float64
	// unpriced holds the attempts that a model lost before it had charged for any.
	unpriced map[string][]Quote
}

// NewLedger returns a ledger that starts at spent. A limit of 0 is no limit.
func NewLedger(limit, spent float64) *Ledger {
	return &Ledger{
		limit: limit, spent: spent, changed: sync.Cond{L: new(sync.Mutex)},
		highest: map[string]float64{}, unpriced: map[string][]Quote{},
	}
}

// Spent returns the dollars that count against the limit: paid, or possibly billed.
func (l *Ledger) Spent() float64 {
	l.changed.L.Lock()
	defer l.changed.L.Unlock()
	return l.total()
}

// total counts the attempts that nothing has put a price on at their ceiling,
// but lets one of them be tried again whatever the limit.
func (l *Ledger) total() float64 {
	total := l.spent
	for _, quotes := range l.unpriced {
		for _, q := range quotes {
			total += max(0, min(q.Ceiling, l.limit/2)-q.Expected)
		}
	}
	return total
}

// A Tab is one trial's part of a ledger.
type Tab struct {
	ledger     *Ledger
	paid, lost float64
}

type tabKey struct{}

// Open returns a new tab, and a context whose attempts go on it.
func (l *Ledger) Open(ctx context.Context) (context.Context, *Tab) {
	tab := &Tab{ledger: l}
	return context.WithValue(ctx, tabKey{}, tab), tab
}

// Settle replaces what the tab's attempts came to by usd, the total in a trial's
// record. That covers models that reserve nothing, and trials made elsewhere.
func (t *Tab) Settle(usd float64) {
	l := t.ledger
	l.changed.L.Lock()
	defer l.changed.L.Unlock()
	l.spent += usd - t.paid - t.lost
	t.paid = 0
	t.lost = 0
}

// A Hold is the money set aside for one attempt. Call exactly one of its methods.
type Hold struct {
	tab   *Tab
	quote Quote
	usd   float64
}

// Reserve waits until the limit has room for q beside the attempts under way,
// or until there are none. A trial may finish what it has paid to begin, so a
// run passes its limit by one trial at most. On a context with no tab there is no limit.
func Reserve(ctx context.Context, q Quote) (*Hold, error) {
	tab, ok := ctx.Value(tabKey{}).(*Tab)
	if !ok || q == (Quote{}) {
		tab = &Tab{ledger: NewLedger(0, 0)}
	}
	l := tab.ledger
	l.changed.L.Lock()
	defer l.changed.L.Unlock()
	hold := &Hold{tab: tab, quote: q, usd: max(q.Ceiling, l.highest[q.Model])}
	// The attempts under way end with ctx, so the wait does too.
	for l.limit > 0 && l.holds > 0 && l.total()+l.reserved+hold.usd > l.limit {
		l.changed.Wait()
	}
	if l.limit > 0 && l.total()-tab.paid >= l.limit*(1-rounding) {
		return nil, ErrLimit
	}
	l.holds++
	l.reserved += hold.usd
	return hold, nil
}

// Check returns [ErrSpent] if nothing is left of the limit. [Reserve] lets a trial finish
// what it has begun, so one that can make any number of calls asks this between them.
func Check(ctx context.Context) error {
	if tab, ok := ctx.Value(tabKey{}).(*Tab); ok && tab.ledger.limit > 0 && tab.ledger.Spent() >= tab.ledger.limit*(1-rounding) {
		return ErrSpent
	}
	return nil
}

// rounding keeps a total of exactly the limit from slipping under it.
const rounding = 1e-9

// Release ends the hold of an attempt that cost nothing.
func (h *Hold) Release() { h.end(func(*Ledger) {}) }

// Pay ends the hold of an attempt that was answered for usd.
func (h *Hold) Pay(usd float64) {
	h.end(func(l *Ledger) {
		model := h.quote.Model
		h.tab.paid += usd
		l.spent += usd
		l.highest[model] = max(l.highest[model], usd)
		for _, q := range l.unpriced[model] {
			l.spent += max(0, usd-q.Expected)
		}
		delete(l.unpriced, model)
	})
}

// Lose ends the hold of an attempt whose answer was lost, and returns what it may
// have been billed: stated if that is not nil, or else as much as the model's
// most expensive call, or else what was expected.
func (h *Hold) Lose(stated *float64) (usd float64) {
	h.end(func(l *Ledger) {
		highest, charged := l.highest[h.quote.Model]
		switch {
		case stated != nil:
			usd = *stated
		case charged:
			usd = highest
		default:
			usd = h.quote.Expected
			l.unpriced[h.quote.Model] = append(l.unpriced[h.quote.Model], h.quote)
		}
		h.tab.lost += usd
		l.spent += usd
	})
	return usd
}

func (h *Hold) end(account func(*Ledger)) {
	l := h.tab.ledger
	l.changed.L.Lock()
	defer l.changed.L.Unlock()
	account(l)
	l.holds--
	l.reserved -= h.usd
	l.changed.Broadcast()
}
