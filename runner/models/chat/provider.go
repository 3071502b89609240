package chat

import (
	"context"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
)

// A Provider sends one request and does not retry. It fills in the reply's
// Text, Version, Finish and Usage, may set Took or Untimed, and must be safe for concurrent use. An
// error that is not a [*Fault] is taken to be transient, and its answer lost.
type Provider interface {
	Ask(ctx context.Context, r Request) (focus.Reply, error)
}

// MaxResponse is the most bytes that a provider reads in answer to one request.
const MaxResponse = 64 << 20

// A Severity says what a fault means for further calls.
type Severity int

// The severities.
const (
	Transient Severity = iota // the same request may work soon
	Throttled                 // it may work once the rate has dropped
	Rejected                  // this request will never work, but others may
	Fatal                     // no request will work
	Later                     // the request has been taken, and its answer comes later
)

// A Fault is a provider's refusal or failure.
type Fault struct {
	Severity Severity
	// Delay is how long the server asked us to wait, if it did.
	Delay time.Duration
	// Lost says that the provider may have done the work, and may bill it.
	Lost    bool
	Message string
}

func (f *Fault) Error() string { return f.Message }

// Is makes a fault match [focus.ErrFatal] or [focus.ErrLater], by its severity.
func (f *Fault) Is(target error) bool {
	return f.Severity == Fatal && target == focus.ErrFatal || f.Severity == Later && target == focus.ErrLater
}

// ErrLater is the fault of a provider that has taken a request, and will answer it later.
var ErrLater = &Fault{Severity: Later, Message: focus.ErrLater.Error()}
