package meter

import (
	"context"
	"sync"
	"time"
	"weak"
)

// A Cache holds shared work until it is dropped. The zero value is ready, and is safe for concurrent use.
type Cache struct{ entries sync.Map }

// An entry is one piece of shared work.
type entry struct {
	// lock guards the rest, and can be waited for with a context.
	lock chan struct{}
	// result is nil until the work has been done.
	result held

	// took is the time of the work itself, and uses the shared work within it. Both are set once.
	took time.Duration
	uses []*entry
}

// A held result returns false once it has been collected.
type held func() (any, bool)

// Share returns the result of work, which it runs at most once per key and
// cache unless it fails. Each clock pays once for the time that work first
// took. The key must be comparable and, like a context key, of the caller's own
// type. The caller must not change the result.
func Share[T any](ctx context.Context, key any, work func(context.Context) (T, error)) (T, error) {
	return share(ctx, key, work, func(value T) held {
		return func() (any, bool) { return value, true }
	})
}

// ShareWeakly is [Share] for a result that is too large to keep while nobody points to it.
// If it has been collected, work runs again, and no clock pays for that.
func ShareWeakly[T any](ctx context.Context, key any, work func(context.Context) (*T, error)) (*T, error) {
	return share(ctx, key, work, func(value *T) held {
		pointer := weak.Make(value)
		return func() (any, bool) {
			value := pointer.Value()
			return value, value != nil
		}
	})
}

// share has keep say how the entry holds a result.
func share[T any](ctx context.Context, key any, work func(context.Context) (T, error), keep func(T) held) (T, error) {
	c := clockOf(ctx)
	if c == nil {
		return work(ctx)
	}
	asked := time.Now()
	stored, _ := c.cache.entries.LoadOrStore(key, &entry{lock: make(chan struct{}, 1)})
	e := stored.(*entry)
	value, err := fetch(Start(ctx, c.cache), e, work, keep)
	if err != nil {
		return value, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.adjusted -= time.Since(asked)
	c.pay(e)
	return value, nil
}

// fetch returns e's result. If there is none, it runs work on the fresh clock in ctx.
func fetch[T any](ctx context.Context, e *entry, work func(context.Context) (T, error), keep func(T) held) (T, error) {
	var none T
	select {
	case e.lock <- struct{}{}:
		defer func() { <-e.lock }()
	case <-ctx.Done():
		return none, ctx.Err()
	}
	first := e.result == nil
	if !first {
		if value, ok := e.result(); ok {
			return value.(T), nil
		}
	}
	watch := Watch(ctx)
	value, err := work(ctx)
	if err != nil {
		return none, err
	}
	e.result = keep(value)
	if first {
		e.took, _ = watch()
		for used := range clockOf(ctx).paid {
			e.uses = append(e.uses, used)
			e.took -= used.took
		}
	}
	return value, nil
}

// pay charges the clock for e and the work within it, unless it has paid for them.
func (c *clock) pay(e *entry) {
	if c.paid[e] {
		return
	}
	c.paid[e] = true
	c.adjusted += e.took
	for _, used := range e.uses {
		c.pay(used)
	}
}
