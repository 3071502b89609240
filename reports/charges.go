package reports

import (
	"math"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// charges are what one trial's calls sent, and were charged.
type charges struct {
	input, image, cached, cacheWrites, output, thinking optional
	usd                                                 optional
	// counted is every token, in and out, by rule.
	counted                optional
	possiblyBilled, pixels float64
	estimates              imageTokens
}

// callCounts count one trial's calls, and their attempts that failed.
type callCounts struct {
	made, retries, lost int
	// unpriced is set if an answered request has no price.
	unpriced bool
	// prompted is set if a model recorded an estimate of its tokens.
	prompted bool
}

func countCalls(t *runs.Trial) (c callCounts) {
	for call := range t.Calls() {
		c.made++
		c.retries += call.Retries
		c.lost += call.Lost
		c.unpriced = c.unpriced || call.Billed() && call.USD == nil
		c.prompted = c.prompted || call.EstimatedTokens > 0
	}
	return c
}

// imageTokens has a count for each of [tokens.References].
type imageTokens [len(tokens.References)]int32

func (t *imageTokens) add(more imageTokens) {
	for i, count := range more {
		t[i] += count
	}
}

// An optional is a sum that is unknown, which NaN stands for, until something is added.
type optional float64

var unknown = optional(math.NaN())

func (o optional) known() bool { return !math.IsNaN(float64(o)) }

func (o *optional) add(value optional) {
	switch {
	case !o.known():
		*o = value
	case value.known():
		*o += value
	}
}

func optionalOf[T int | float64](value *T) optional {
	if value == nil {
		return unknown
	}
	return optional(*value)
}

// valueOf returns o for a report, where unknown is nil.
func valueOf[T int | float64](o optional) *T {
	if !o.known() {
		return nil
	}
	return new(T(o))
}

func noCharges() charges {
	return charges{
		input: unknown, image: unknown, cached: unknown, cacheWrites: unknown,
		output: unknown, thinking: unknown, usd: unknown,
	}
}

// add sums all but the estimates, whose totals need more room than a trial's.
func (c *charges) add(o *charges) {
	c.input.add(o.input)
	c.image.add(o.image)
	c.cached.add(o.cached)
	c.cacheWrites.add(o.cacheWrites)
	c.output.add(o.output)
	c.thinking.add(o.thinking)
	c.usd.add(o.usd)
	c.possiblyBilled += o.possiblyBilled
	c.pixels += o.pixels
}

func (r *reducer) chargesOf(t *runs.Trial) charges {
	total := noCharges()
	for call := range t.Calls() {
		total.add(new(chargesOfCall(call)))
		total.counted += countedTokens(call)
		if call.View.Size.Box().Empty() { // a choice of window, or an imported answer
			continue
		}
		total.estimates.add(r.estimate(sizing{call.View.Size, call.Within, call.Tokens}))
		for _, size := range call.Resent {
			total.estimates.add(r.estimate(sizing{size, call.Within, call.Tokens}))
		}
	}
	return total
}

// countedTokens returns a call's tokens by its model's rule. For a model that recorded no
// estimate it counts patches, and a token for every four characters of the prompt and of its reply.
func countedTokens(call *focus.Call) optional {
	if call.EstimatedTokens > 0 {
		return optional(call.EstimatedTokens)
	}
	count := tokens.Plain.Count(call.SentSize())
	for _, size := range call.Resent {
		count += tokens.Plain.Count(size)
	}
	if call.Prompt != "" {
		count += (len(call.Prompt) + len(call.Text)) / 4
	}
	return optional(count)
}

func chargesOfCall(call *focus.Call) charges {
	c := noCharges()
	c.possiblyBilled = call.LostUSD
	c.pixels = float64(call.SentSize().Pixels())
	for _, size := range call.Resent {
		c.pixels += float64(size.Pixels())
	}
	if call.Billed() {
		c.usd = optionalOf(call.USD)
	}
	if u := call.Usage; u != nil {
		c.input = optional(u.Input)
		c.image = optionalOf(u.Image)
		c.cached = optionalOf(u.Cached)
		c.cacheWrites = optionalOf(u.CacheWrites)
		c.output = optional(u.Output)
		c.thinking = optionalOf(u.Thinking)
	}
	return c
}

// A sizing is a picture's size, the screen whose cost it must keep within, and its budget.
type sizing struct {
	picture, within geom.Size
	budget          int
}

func (s sizing) tokensUnder(family tokens.Family) int {
	count := family.Estimate(s.picture, s.within)
	if s.budget == 0 || count <= s.budget {
		return count
	}
	size, detail := family.Cap(s.picture, s.budget, "")
	return min(count, family.At(detail).Count(size))
}

func (r *reducer) estimate(s sizing) imageTokens {
	counts, ok := r.estimates[s]
	if !ok {
		for i, reference := range tokens.References {
			counts[i] = int32(s.tokensUnder(reference.Family))
		}
		r.estimates[s] = counts
	}
	return counts
}

// A Measure is something that a variant spends.
type Measure string

// The measures.
const (
	Cost      Measure = "cost"
	Tokens    Measure = "tokens"           // reported, in and out
	Estimated Measure = "estimated-tokens" // in and out, by rule
	Pixels    Measure = "pixels"
	Time      Measure = "latency"
	Turns     Measure = "turns" // of a whole task
)

// Measures lists every measure, the most direct one of cost first.
var Measures = []Measure{Cost, Tokens, Estimated, Pixels, Time, Turns}

// spent returns how much of a measure the trial used. It is unknown unless every answered request has it.
func (r *Row) spent(m Measure) optional {
	c := &r.charges
	switch {
	case m == Cost && !r.calls.unpriced:
		return c.usd
	case m == Tokens && r.count(unreported) == 0:
		return c.input + c.output
	case m == Estimated && c.counted > 0:
		return c.counted
	case m == Pixels && c.pixels > 0:
		return optional(c.pixels)
	case m == Time && r.times[0] > 0:
		return optional(r.times[0].Seconds())
	case m == Turns && r.episode.ending != "":
		return optional(r.crops.steps)
	}
	return unknown
}

// Spent returns how much of a measure one of the case's trials used on average, and whether that is known.
func (c Case) Spent(m Measure) (mean float64, known bool) {
	var sum optional
	for i := range c.Rows {
		sum += c.Rows[i].spent(m)
	}
	sum /= optional(len(c.Rows))
	return float64(sum), sum.known()
}
