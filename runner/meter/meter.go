// Package meter times work fairly when that work is shared or delayed.
//
// Trials on one screen share its decoding, its crops and its OCR readings. If
// only the first trial paid for them, the order of trials would decide which
// mode looks fast. So [Share] does such work once and charges its time to every
// trial that uses it, and [Exclude] takes queueing and retries off the clock.
//
// Call [Start] once per trial and read the clock with [Watch]. On a context
// with no clock, Share simply does the work.
package meter

import (
	"context"
	"sync"
	"time"
)

type clock struct {
	cache *Cache
	start time.Time

	mu       sync.Mutex
	adjusted time.Duration // added to wall time
	excluded time.Duration
	paid     map[*entry]bool
}

type clockKey struct{}

// Start returns a context with a new clock that shares work through cache.
func Start(ctx context.Context, cache *Cache) context.Context {
	return context.WithValue(ctx, clockKey{}, &clock{cache: cache, start: time.Now(), paid: map[*entry]bool{}})
}

// Ensure returns ctx if it has a clock, and otherwise starts one that shares with nobody.
func Ensure(ctx context.Context) context.Context {
	if clockOf(ctx) != nil {
		return ctx
	}
	return Start(ctx, new(Cache))
}

func clockOf(ctx context.Context) *clock {
	c, _ := ctx.Value(clockKey{}).(*clock)
	return c
}

// Watch returns a function that gives the time charged since this call, and
// the time excluded. On a context with no clock, that is the wall time and none.
func Watch(ctx context.Context) func() (charged, excluded time.Duration) {
	c := clockOf(Ensure(ctx))
	chargedBefore, excludedBefore := c.read()
	return func() (time.Duration, time.Duration) {
		charged, excluded := c.read()
		return charged - chargedBefore, excluded - excludedBefore
	}
}

func (c *clock) read() (charged, excluded time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return time.Since(c.start) + c.adjusted - c.excluded, c.excluded
}

// Exclude takes d, spent queueing or on attempts that failed, off the clock.
func Exclude(ctx context.Context, d time.Duration) {
	if c := clockOf(ctx); c != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.excluded += d
	}
}

// Charge puts d on the clock for work that was done earlier.
func Charge(ctx context.Context, d time.Duration) {
	if c := clockOf(ctx); c != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.adjusted += d
	}
}
