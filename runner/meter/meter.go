// Package meter times work fairly when that work is shared or delayed.
//
// Trials on one screen share its decoding, its crops and its OCR readings. If
// only the first trial paid for them, the order of trials would decide which
// mode looks fast. So [Share] does such work once and charges its time to every
// trial that uses it, and [Exclude] takes queueing and retries off the clock.
//
// Call [Start] once per trial and read the clock with [Watch]. On a context
// with no meter, Share simply does the work.
package meter

import (
	"context"
	"sync"
	"time"
)

// A Cache holds shared work. The zero value is ready, and is safe for
// concurrent use. It holds everything until it is dropped.
type Cache struct{ entries sync.Map }

type entry struct {
	turn  chan struct{} // a lock that can be waited for with a context
	done  bool
	value any
	took  time.Duration // without the work in uses
	uses  []*entry
}

type meter struct {
	cache *Cache
	start time.Time

	mu       sync.Mutex
	adjusted time.Duration // added to wall time
	excluded time.Duration
	paid     map[*entry]bool
}

type contextKey struct{}

// Start returns a context with a new clock that shares work through cache.
func Start(ctx context.Context, cache *Cache) context.Context {
	return context.WithValue(ctx, contextKey{}, &meter{cache: cache, start: time.Now(), paid: map[*entry]bool{}})
}

// Ensure returns ctx if it has a clock, and otherwise starts one that shares with nobody.
func Ensure(ctx context.Context) context.Context {
	if of(ctx) != nil {
		return ctx
	}
	return Start(ctx, new(Cache))
}

func of(ctx context.Context) *meter {
	m, _ := ctx.Value(contextKey{}).(*meter)
	return m
}

// Watch returns a function that gives the time charged since this call, and
// the time excluded. The context must have a clock.
func Watch(ctx context.Context) func() (charged, excluded time.Duration) {
	m := of(ctx)
	charged0, excluded0 := m.read()
	return func() (time.Duration, time.Duration) {
		charged, excluded := m.read()
		return charged - charged0, excluded - excluded0
	}
}

func (m *meter) read() (charged, excluded time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return time.Since(m.start) + m.adjusted - m.excluded, m.excluded
}

// Exclude takes d, spent queueing or on attempts that failed, off the clock.
func Exclude(ctx context.Context, d time.Duration) {
	if m := of(ctx); m != nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.excluded += d
	}
}

// Charge puts d on the clock for work that was done earlier.
func Charge(ctx context.Context, d time.Duration) {
	if m := of(ctx); m != nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.adjusted += d
	}
}

// Share returns the result of work, which it runs at most once per key and
// cache unless it fails. Each clock pays once for the time that work first
// took. The key must be comparable and, like a context key, of the caller's own
// type. The caller must not change the result.
func Share[T any](ctx context.Context, key any, work func(context.Context) (T, error)) (T, error) {
	m := of(ctx)
	if m == nil {
		return work(ctx)
	}
	asked := time.Now()
	stored, _ := m.cache.entries.LoadOrStore(key, &entry{turn: make(chan struct{}, 1)})
	e := stored.(*entry)
	if err := e.fill(Start(ctx, m.cache), func(ctx context.Context) (any, error) { return work(ctx) }); err != nil {
		var none T
		return none, err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.adjusted -= time.Since(asked)
	m.pay(e)
	return e.value.(T), nil
}

// fill runs work on the fresh clock in ctx, unless it has been done.
func (e *entry) fill(ctx context.Context, work func(context.Context) (any, error)) error {
	select {
	case e.turn <- struct{}{}:
		defer func() { <-e.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if e.done {
		return nil
	}
	watch := Watch(ctx)
	value, err := work(ctx)
	if err != nil {
		return err
	}
	e.done, e.value = true, value
	e.took, _ = watch()
	for used := range of(ctx).paid {
		e.uses = append(e.uses, used)
		e.took -= used.took
	}
	return nil
}

func (m *meter) pay(e *entry) {
	if m.paid[e] {
		return
	}
	m.paid[e] = true
	m.adjusted += e.took
	for _, used := range e.uses {
		m.pay(used)
	}
}
