package chat

import (
	"cmp"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/runner/spend"
	"github.com/focusbench/focusbench/scenarios/geom"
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

var usualReply = map[focus.Stage]int{focus.Choose: 8, focus.Detect: 60, focus.Locate: 15, focus.Act: 40}

// Estimate returns the tokens that r should use if the model does not think. known is false if
// the cost of the computer tool is unknown, or the rule for pictures, for which it takes a common one.
func (m *Model) Estimate(r Request) (usage focus.Usage, known bool) {
	var rule tokens.Rule = tokens.OpenAIOriginal
	if m.Family != nil {
		rule = m.Family.At(r.Detail)
	}
	return m.estimateBy(rule, r)
}

// Tokens returns all the tokens of r and its reply, with pictures counted as a budget counts
// them. It is 0 if the cost of the computer tool is unknown.
func (m *Model) Tokens(r Request, reply string) int {
	if r.Computer != "" && m.ComputerTokens == 0 {
		return 0
	}
	usage, _ := m.estimateBy(m.family().At(r.Detail), r)
	return usage.Input + cmp.Or(len(reply)/charactersPerToken, usage.Output)
}

func (m *Model) estimateBy(rule tokens.Rule, r Request) (usage focus.Usage, known bool) {
	image := 0
	for _, size := range r.pictures() {
		image += rule.Count(size)
	}
	usage = focus.Usage{Input: image + r.Characters()/charactersPerToken, Image: &image, Output: usualReply[r.Stage]}
	known = m.Family != nil || image == 0
	if r.Computer != "" {
		usage.Input += m.ComputerTokens
		known = known && m.ComputerTokens > 0
	}
	if m.WritesCache && usage.Input >= leastCached {
		usage.CacheWrites = new(usage.Input)
	}
	return usage, known
}

// pictures returns the size of each picture in r.
func (r Request) pictures() []geom.Size {
	sizes := r.Examples()
	if r.Stage != focus.Choose {
		sizes = append(sizes, r.Size)
	}
	return sizes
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
