package chat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/spend"
)

// A Policy says how calls to a provider are paced and retried.
type Policy struct {
	// Retries is how many times a passing fault is tried again.
	Retries int
	// Timeout limits each attempt.
	Timeout time.Duration
	// PerMinute limits attempts, and AtOnce those under way. 0 is no limit.
	PerMinute float64
	AtOnce    int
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

// Apply returns p under the policy. Only the time of the attempt that succeeds
// stays on the trial's clock.
func (policy Policy) Apply(p Provider) Provider {
	g := &governed{Provider: p, policy: policy, limiter: rate.NewLimiter(rate.Inf, 1)}
	if policy.PerMinute > 0 {
		g.limiter = rate.NewLimiter(rate.Limit(policy.PerMinute/60), 1)
	}
	g.slots = semaphore.NewWeighted(int64(cmp.Or(policy.AtOnce, math.MaxInt32)))
	return g
}

// Share returns a provider that retries and times out by this policy, but keeps
// the pace of other, which must come from [Policy.Apply].
func (policy Policy) Share(other Provider) (Provider, error) {
	g := *other.(*governed)
	if g.policy.PerMinute != policy.PerMinute {
		return nil, errors.New("its entries share one rate limit, so give them the same rpm")
	}
	g.policy = policy
	return &g, nil
}

type paceKey struct{}

// WithPace returns a context whose calls, to any model, keep to perMinute; 0 is
// no limit. Even the first waits its turn, so contexts that follow one another keep to it too.
func WithPace(ctx context.Context, perMinute float64) context.Context {
	if perMinute == 0 {
		return ctx
	}
	pace := rate.NewLimiter(rate.Limit(perMinute/60), 1)
	pace.Allow()
	return context.WithValue(ctx, paceKey{}, pace)
}

type governed struct {
	Provider
	policy  Policy
	limiter *rate.Limiter
	slots   *semaphore.Weighted
}

func (g *governed) Ask(ctx context.Context, r Request) (reply focus.Reply, err error) {
	start := time.Now()
	defer func() { meter.Exclude(ctx, time.Since(start)-reply.Took) }()
	pauses := &backoff.ExponentialBackOff{InitialInterval: firstPause, Multiplier: pauseGrowth, RandomizationFactor: 0.3, MaxInterval: time.Minute}
	for ; ; reply.Retries++ {
		err := g.attempt(ctx, r, &reply)
		if err != nil && ctx.Err() != nil {
			return reply, ctx.Err()
		}
		fault, failed := errors.AsType[*Fault](err)
		if !failed || fault.Severity >= Rejected || reply.Retries >= g.policy.Retries {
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
func (g *governed) attempt(ctx context.Context, r Request, record *focus.Reply) error {
	if err := g.slots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer g.slots.Release(1)
	hold, err := spend.Reserve(ctx, r.bill.quote)
	if err != nil {
		return err
	}
	if err := g.waitForTurn(ctx); err != nil {
		hold.Release()
		return err
	}
	reply, fault := g.askInTime(ctx, r)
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

func (g *governed) waitForTurn(ctx context.Context) error {
	if err := g.limiter.Wait(ctx); err != nil {
		return err
	}
	if pace, ok := ctx.Value(paceKey{}).(*rate.Limiter); ok {
		return pace.Wait(ctx)
	}
	return nil
}

// askInTime returns a reply that is safe to store. With a fault, the reply has only what the failure used.
func (g *governed) askInTime(ctx context.Context, r Request) (focus.Reply, *Fault) {
	ctx, cancel := context.WithTimeout(ctx, g.policy.Timeout)
	defer cancel()
	start := time.Now()
	reply, err := g.Provider.Ask(ctx, r)
	reply.Took = time.Since(start)
	reply.Text = g.policy.Redact(reply.Text)
	reply.Version = g.policy.oneLine(reply.Version)
	reply.Usage = plausible(reply.Usage)
	switch {
	case err == nil:
		return reply, nil
	case ctx.Err() != nil:
		return reply, &Fault{Lost: true, Message: fmt.Sprintf("no reply within %v; --timeout allows more", g.policy.Timeout)}
	}
	return reply, g.faultOf(err)
}

// faultOf returns err as a fault that is one short line and holds no secret.
func (g *governed) faultOf(err error) *Fault {
	fault := Fault{Lost: true}
	if known, ok := errors.AsType[*Fault](err); ok {
		fault = *known
	}
	fault.Message = g.policy.oneLine(err.Error())
	if fault.Severity < Rejected && fault.Delay > longestDelay {
		fault.Severity = Fatal
		fault.Message = fmt.Sprintf("the quota is spent for the next %v: %s", fault.Delay, fault.Message)
	}
	return &fault
}

// oneLine makes a server's words fit for a message. It redacts before it cuts, or half a key could be left.
func (policy Policy) oneLine(text string) string {
	return strings.Join(strings.Fields(fmt.Sprintf("%.600s", policy.Redact(text))), " ")
}

// Redact returns text without the policy's secrets.
func (policy Policy) Redact(text string) string {
	const shortest = 8 // anything shorter is a placeholder, and blanking it would mangle replies
	for _, secret := range policy.Secrets {
		if len(secret) >= shortest {
			text = strings.ReplaceAll(text, secret, "[key]")
		}
	}
	return text
}
