package chat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/spend"
)

// A Policy says how calls to a provider are timed out and retried.
type Policy struct {
	// Retries is how many times a transient fault is tried again.
	Retries int
	// Timeout limits each attempt.
	Timeout time.Duration
	// Secrets are blanked out of every reply and error.
	Secrets []string
}

const (
	firstPause  = 250 * time.Millisecond
	pauseGrowth = 1.7
	// throttledPause stretches the pauses after a rate limit that names no delay.
	throttledPause = 4
	// longestDelay is the most that a server can ask for before its quota counts as spent.
	longestDelay = 10 * time.Minute
)

// Apply returns p under the policy, with every attempt waiting for limiter. Only
// the time of the attempt that succeeds stays on the trial's clock.
func (policy Policy) Apply(p Provider, limiter *Limiter) Provider {
	return &retrier{provider: p, policy: policy, limiter: limiter}
}

// A retrier is a provider under a policy.
type retrier struct {
	provider Provider
	policy   Policy
	limiter  *Limiter
}

func (p *retrier) Ask(ctx context.Context, r Request) (reply focus.Reply, err error) {
	start := time.Now()
	defer func() { meter.Exclude(ctx, time.Since(start)-reply.Took) }()
	pauses := &backoff.ExponentialBackOff{
		InitialInterval:     firstPause,
		Multiplier:          pauseGrowth,
		RandomizationFactor: 0.3,
		MaxInterval:         time.Minute,
	}
	for ; ; reply.Retries++ {
		err := p.attempt(ctx, r, &reply)
		if err != nil && ctx.Err() != nil {
			return reply, ctx.Err()
		}
		fault, failed := errors.AsType[*Fault](err)
		if !failed || fault.Severity >= Rejected || reply.Retries >= p.policy.Retries {
			return reply, err
		}
		pause := pauses.NextBackOff()
		if fault.Severity == Throttled && fault.Delay == 0 {
			pause *= throttledPause
		}
		select {
		case <-time.After(max(pause, fault.Delay)):
		case <-ctx.Done():
			return reply, ctx.Err()
		}
	}
}

// attempt asks once, and notes the outcome in record. Its error is a [*Fault] if the provider was asked.
func (p *retrier) attempt(ctx context.Context, r Request, record *focus.Reply) error {
	if err := p.limiter.slots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer p.limiter.slots.Release(1)
	hold, err := spend.Reserve(ctx, r.bill.quote)
	if err != nil {
		return err
	}
	if err := p.waitForTurn(ctx, r.pace); err != nil {
		hold.Release()
		return err
	}
	reply, fault := p.askInTime(ctx, r)
	record.LostUSD += r.bill.settle(hold, reply, fault)
	if fault != nil {
		if fault.Lost {
			record.Lost++
		}
		return fault
	}
	reply.Retries = record.Retries
	reply.Lost = record.Lost
	reply.LostUSD = record.LostUSD
	*record = reply
	return nil
}

func (p *retrier) waitForTurn(ctx context.Context, pace Pace) error {
	if err := p.limiter.rate.Wait(ctx); err != nil {
		return err
	}
	return pace.wait(ctx)
}

// askInTime returns a reply that is safe to store. With a fault, the reply has only what the failure used.
func (p *retrier) askInTime(ctx context.Context, r Request) (focus.Reply, *Fault) {
	ctx, cancel := context.WithTimeout(ctx, p.policy.Timeout)
	defer cancel()
	start := time.Now()
	reply, err := p.provider.Ask(ctx, r)
	if !reply.Untimed {
		reply.Took = cmp.Or(reply.Took, time.Since(start))
	}
	reply.Text = p.policy.Redact(reply.Text)
	reply.Version = p.policy.OneLine(reply.Version)
	reply.Usage = plausible(reply.Usage)
	switch {
	case err == nil:
		return reply, nil
	case ctx.Err() != nil:
		message := fmt.Sprintf("no reply within %v; --timeout allows more", p.policy.Timeout)
		return reply, &Fault{Lost: true, Message: message}
	}
	return reply, p.faultOf(err)
}

// faultOf returns err as a fault that is one short line and holds no secret.
func (p *retrier) faultOf(err error) *Fault {
	fault := Fault{Lost: true}
	if known, ok := errors.AsType[*Fault](err); ok {
		fault = *known
	}
	fault.Message = p.policy.OneLine(err.Error())
	if fault.Severity < Rejected && fault.Delay > longestDelay {
		fault.Severity = Fatal
		fault.Message = fmt.Sprintf("the quota is spent for the next %v: %s", fault.Delay, fault.Message)
	}
	return &fault
}

// OneLine makes a server's words fit for a message. It redacts before it cuts, or half a key could be left.
func (policy Policy) OneLine(text string) string {
	return strings.Join(strings.Fields(fmt.Sprintf("%.600s", policy.Redact(text))), " ")
}

// Redact returns text without the policy's secrets.
func (policy Policy) Redact(text string) string {
	for _, secret := range policy.Secrets {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[key]")
		}
	}
	return text
}
