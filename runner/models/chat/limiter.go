package chat

import (
	"cmp"
	"context"
	"math"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// A Limiter limits the attempts of all the callers that share it. It is safe for concurrent use.
type Limiter struct {
	rate  *rate.Limiter
	slots *semaphore.Weighted
}

// NewLimiter returns a limiter that allows perMinute attempts a minute, and atOnce under way. 0 is no limit.
func NewLimiter(perMinute float64, atOnce int) *Limiter {
	return &Limiter{
		rate:  evenly(perMinute),
		slots: semaphore.NewWeighted(int64(cmp.Or(atOnce, math.MaxInt32))),
	}
}

// A Pace limits the attempts of several models together, beside each model's
// own [Limiter]. The zero value is no limit. Its copies share one limit.
type Pace struct{ rate *rate.Limiter }

// NewPace returns a pace of perMinute attempts a minute; 0 is no limit. Even the
// first attempt waits its turn, so paces that follow one another keep the rate too.
func NewPace(perMinute float64) Pace {
	pace := Pace{rate: evenly(perMinute)}
	pace.rate.Allow()
	return pace
}

func (p Pace) wait(ctx context.Context) error {
	if p.rate == nil {
		return nil
	}
	return p.rate.Wait(ctx)
}

// evenly returns a rate limit that allows no burst.
func evenly(perMinute float64) *rate.Limiter {
	if perMinute == 0 {
		return rate.NewLimiter(rate.Inf, 1)
	}
	return rate.NewLimiter(rate.Limit(perMinute/60), 1)
}
