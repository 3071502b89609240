package batch

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

const (
	firstPause   = 50 * time.Millisecond
	longestPause = time.Minute
	// longestOutage is how long the calls about a batch that is under way may keep failing.
	longestOutage = 30 * time.Minute
	// slowestLine, in bytes a second, sets the time that a transfer has beyond the model's timeout.
	slowestLine = 50_000
)

// A call is one use of a model's service.
type call func(context.Context) error

func (m *Model) timeFor(bytes int64) time.Duration {
	return m.Policy.Timeout + time.Duration(bytes/slowestLine)*time.Second
}

// attempt makes a call that moves about so many bytes. Unless ctx has ended, its error wraps a [*chat.Fault].
func (m *Model) attempt(ctx context.Context, bytes int64, c call) error {
	timed, cancel := context.WithTimeout(ctx, m.timeFor(bytes))
	defer cancel()
	timed, transfer := web.BeginTransfer(timed, m.Header)
	err := transfer.Outcome(c(timed))
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// faultIn returns the fault of an attempt's error. One that was interrupted may have been carried out.
func faultIn(err error) *chat.Fault {
	if fault, ok := errors.AsType[*chat.Fault](err); ok {
		return fault
	}
	return &chat.Fault{Severity: chat.Fatal, Lost: true}
}

func isTransient(f *chat.Fault) bool { return f.Severity < chat.Rejected }

// A persistence says which faults are tried again, and for how long. Zero tries are any number.
type persistence struct {
	retries func(*chat.Fault) bool
	tries   int
}

// patiently is for the calls about a batch that is being paid for.
var patiently = persistence{retries: isTransient}

// briefly is for the calls that come before that, or after.
func (m *Model) briefly() persistence {
	return persistence{retries: isTransient, tries: m.Policy.Retries + 1}
}

// retry makes attempts at a call until one succeeds or p gives up.
func (d *Desk) retry(ctx context.Context, m *Model, p persistence, bytes int64, c call) error {
	pauses := newPauses()
	pauses.InitialInterval = 5 * firstPause
	pauses.Multiplier = 2
	start := time.Now()
	for tries := 1; ; tries++ {
		err := m.attempt(ctx, bytes, c)
		if err == nil {
			return nil
		}
		fault := faultIn(err)
		if !p.retries(fault) || tries == p.tries || time.Since(start)+fault.Delay > longestOutage {
			return err
		}
		d.say(m, "trying again after: %v", err)
		if pause(ctx, max(pauses.NextBackOff(), fault.Delay)) != nil {
			return context.Cause(ctx)
		}
	}
}

func newPauses() *backoff.ExponentialBackOff {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval = firstPause
	pauses.MaxInterval = longestPause
	return pauses
}

func pause(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// stop returns the error that ends a run because of err, without the secrets that a server may have repeated.
func (m *Model) stop(ctx context.Context, what string, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return fmt.Errorf("%s: %s", m.Label, m.Policy.OneLine(fmt.Sprintf("%s: %v", what, err)))
}
