package desktop

import (
	"context"
	"fmt"
	"time"
)

// Patience is how long to wait for anything that should happen at once.
const Patience = 45 * time.Second

// Await calls done until it reports true or an error, for at most [Patience].
// what completes the phrase "waiting for".
func Await(ctx context.Context, what string, done func() (bool, error)) error {
	return Poll(ctx, 20*time.Millisecond, what, done)
}

// Poll is [Await] with the given time between calls.
func Poll(ctx context.Context, interval time.Duration, what string, done func() (bool, error)) error {
	for start := time.Now(); time.Since(start) < Patience; {
		if ok, err := done(); ok || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(interval):
		}
	}
	return fmt.Errorf("gave up after %v of waiting for %s", Patience, what)
}
