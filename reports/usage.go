package reports

import (
	"math"

	"github.com/focusbench/focusbench/runner/runs"
)

// A usage is what trials spent. An amount that is not known is NaN, which
// spreads to any sum that it is in.
type usage struct{ calls, pixels, input, output, usd, seconds float64 }

func known(amount float64) bool { return !math.IsNaN(amount) }

// ifKnown returns amount for a report, where unknown is nil.
func ifKnown(amount float64) *float64 {
	if !known(amount) {
		return nil
	}
	return new(amount)
}

// usageOf returns what t spent. Calls to a model that uses no tokens add
// nothing, but a trial made only of those has no count.
func usageOf(t *runs.Trial) usage {
	u := usage{seconds: t.Latency().Seconds()}
	billed := false
	for call := range t.Calls() {
		u.calls, u.pixels = u.calls+1, u.pixels+float64(call.SentSize().Pixels())
		if !call.Billed() {
			continue
		}
		billed = true
		input, output, usd := math.NaN(), math.NaN(), math.NaN()
		if call.Usage != nil {
			input, output = float64(call.Usage.Input), float64(call.Usage.Output)
		}
		if call.USD != nil {
			usd = *call.USD
		}
		u.input, u.output, u.usd = u.input+input, u.output+output, u.usd+usd
	}
	if !billed {
		u.input, u.output, u.usd = math.NaN(), math.NaN(), math.NaN()
	}
	if u.pixels == 0 {
		u.pixels = math.NaN()
	}
	if u.seconds == 0 {
		u.seconds = math.NaN()
	}
	return u
}

// meanUsage returns what one of trials spent on average.
func meanUsage(trials []*runs.Trial) usage {
	var sum usage
	for _, t := range trials {
		u := usageOf(t)
		sum = usage{sum.calls + u.calls, sum.pixels + u.pixels, sum.input + u.input, sum.output + u.output, sum.usd + u.usd, sum.seconds + u.seconds}
	}
	n := float64(len(trials))
	return usage{sum.calls / n, sum.pixels / n, sum.input / n, sum.output / n, sum.usd / n, sum.seconds / n}
}
