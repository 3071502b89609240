package desktop

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Patience is how long to wait for anything that should happen at once.
const Patience = 45 * time.Second

// ErrGaveUp is wrapped when a wait has run out of patience.
var ErrGaveUp = errors.New("gave up")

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
	return fmt.Errorf("%w after %v of waiting for %s", ErrGaveUp, Patience, what)
}
