package chat

import (
	"cmp"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/runner/spend"
)

const (
	charactersPerToken = 4
	// longReply is the output, thinking included, that a quote allows for when nothing limits it.
	longReply = 8192
	// leastCached is the shortest prompt that OpenAI writes to its cache.
	leastCached = 1024
	// mostTokens is more than any call can use.
	mostTokens = 1 << 30
)

var usualReply = map[focus.Stage]int{focus.Choose: 8, focus.Detect: 60, focus.Locate: 15}

// Estimate returns the tokens that r should use if the model does not think.
// Where the model's rule for pictures is unknown, it takes a common one and known is false.
func (m *Model) Estimate(r Request) (usage focus.Usage, known bool) {
	image := 0
	switch {
	case r.Stage == focus.Choose:
	case m.Family == nil:
		image = tokens.OpenAIOriginal.Count(r.Size)
	default:
		image = m.Family.At(r.Detail).Count(r.Size)
	}
	usage = focus.Usage{Input: image + len(r.Transcript())/charactersPerToken, Image: &image, Output: usualReply[r.Stage]}
	if m.WritesCache && usage.Input >= leastCached {
		usage.CacheWrites = new(usage.Input)
	}
	return usage, m.Family != nil || r.Stage == focus.Choose
}

// Quote returns what r may cost, or the zero quote if the model has no price.
func (m *Model) Quote(r Request) spend.Quote {
	usual, _ := m.Estimate(r)
	long := usual
	long.Output = cmp.Or(r.MaxOutput, longReply)
	expected := m.price(focus.Reply{Usage: &usual})
	ceiling := m.price(focus.Reply{Usage: &long})
	if expected == nil || ceiling == nil {
		return spend.Quote{}
	}
	return spend.Quote{Model: m.Name, Expected: *expected, Ceiling: *ceiling}
}

func (m *Model) price(reply focus.Reply) *float64 {
	if m.Price == nil {
		return nil
	}
	return m.Price(reply)
}

// A bill says how the attempts at a request are paid for. The zero value has no price.
type bill struct {
	quote spend.Quote
	price func(focus.Reply) *float64
}

// settle ends an attempt's hold, and returns what an attempt that was lost may have cost.
func (b bill) settle(hold *spend.Hold, reply focus.Reply, fault *Fault) float64 {
	var stated *float64
	if b.price != nil {
		stated = b.price(reply)
	}
	switch {
	case fault != nil && fault.Lost:
		return hold.Lose(stated)
	case fault == nil && stated != nil:
		hold.Pay(*stated)
	default:
		hold.Release()
	}
	return 0
}

// plausible returns u, or nil if no call can have used those tokens.
func plausible(u *focus.Usage) *focus.Usage {
	if u == nil {
		return nil
	}
	count := func(n *int) int { return *cmp.Or(n, new(0)) }
	counts := []int{u.Input, u.Output, count(u.Image), count(u.Cached), count(u.CacheWrites), count(u.Thinking)}
	for _, n := range counts {
		if n < 0 || n > mostTokens {
			return nil
		}
	}
	if count(u.Cached) > u.Input || count(u.CacheWrites) > u.Input || count(u.Thinking) > u.Output {
		return nil
	}
	return u
}
