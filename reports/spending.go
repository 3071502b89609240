package reports

import (
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/tokens"
)

// Spending is what a variant sent and was charged for, in every call it made.
type Spending struct {
	// The token counts are totals of what providers reported. Input includes
	// image and cached tokens, and output includes thinking.
	InputTokens    *int `json:"input_tokens"`
	ImageTokens    *int `json:"image_tokens"`
	CachedTokens   *int `json:"cached_tokens"`
	CacheWrites    *int `json:"cache_write_tokens"`
	OutputTokens   *int `json:"output_tokens"`
	ThinkingTokens *int `json:"thinking_tokens"`
	// USD is nil unless the cost of every answered request is known.
	USD *float64 `json:"usd"`
	// Unreported counts answered requests that came with no usage, and Reused
	// those whose replies, with their usage, were taken from another run.
	Unreported int `json:"calls_without_usage"`
	Reused     int `json:"reused_calls"`
	// Shared counts the calls that took the reply to the same request at another budget, and were not paid again.
	Shared  int `json:"shared_calls"`
	Retries int `json:"retries"`
	// Lost counts the attempts that gave no answer but may be billed, and
	// PossiblyBilled estimates their dollars. USD leaves those out.
	Lost           int      `json:"lost_attempts"`
	PossiblyBilled *float64 `json:"possibly_billed_usd"`
	// InReasoning counts the answers that came as reasoning, beside no content.
	InReasoning int `json:"answers_in_reasoning"`
	// Shortfalls counts the replies that were blocked, empty or cut off.
	Shortfalls map[focus.Finish]int `json:"incomplete_replies"`
	// Versions lists the model versions that answered.
	Versions []string `json:"model_versions"`

	// PerTrial is nil if no trial recorded its calls.
	PerTrial *PerTrial `json:"per_trial"`
}

// PerTrial holds means over the trials that did not end in an error.
type PerTrial struct {
	Calls  float64 `json:"calls"`
	Pixels float64 `json:"pixels"`
	// The reported figures are nil unless every answered request has them.
	InputTokens  *float64 `json:"input_tokens"`
	OutputTokens *float64 `json:"output_tokens"`
	USD          *float64 `json:"usd"`
	// EstimatedTokens is all input and output by the model's own rule, or else by 32-pixel patches.
	EstimatedTokens *float64 `json:"estimated_total_tokens"`
	// Estimates is what the same pictures would cost in image tokens, within the same budget, under each
	// of [tokens.References]. No provider reported these.
	Estimates map[string]float64 `json:"estimated_image_tokens"`
}

func (a Arm) spending() Spending {
	s := Spending{Shortfalls: map[focus.Finish]int{}, Versions: a.Versions(), PerTrial: a.perTrial()}
	total := noCharges()
	unpriced := false
	for _, row := range a.rows {
		total.add(&row.charges)
		unpriced = unpriced || row.calls.unpriced
		s.Retries += row.calls.retries
		s.Lost += row.calls.lost
		s.Unreported += row.count(unreported)
		s.Reused += row.count(reused)
		s.Shared += row.count(sharedReply)
		s.InReasoning += row.count(inReasoning)
		for _, e := range *row.events {
			if e.kind == fellShort {
				s.Shortfalls[focus.Finish(e.name)]++
			}
		}
	}
	s.InputTokens = valueOf[int](total.input)
	s.ImageTokens = valueOf[int](total.image)
	s.CachedTokens = valueOf[int](total.cached)
	s.CacheWrites = valueOf[int](total.cacheWrites)
	s.OutputTokens = valueOf[int](total.output)
	s.ThinkingTokens = valueOf[int](total.thinking)
	if !unpriced {
		s.USD = valueOf[float64](total.usd)
	}
	if total.possiblyBilled > 0 {
		s.PossiblyBilled = &total.possiblyBilled
	}
	return s
}

// Versions lists the model versions that answered.
func (a Arm) Versions() []string {
	versions := []string{}
	for _, row := range a.rows {
		for _, e := range *row.events {
			if e.kind == answeredBy && !slices.Contains(versions, e.name) {
				versions = append(versions, e.name)
			}
		}
	}
	slices.Sort(versions)
	return versions
}

func (a Arm) perTrial() *PerTrial {
	// These sums are unknown if any of their terms is.
	var trials, calls, pixels, input, output, usd, counted optional
	var estimates [len(tokens.References)]float64
	for _, row := range a.finished {
		trials++
		calls += optional(row.calls.made)
		pixels += row.spent(Pixels)
		usd += row.spent(Cost)
		counted += row.spent(Estimated)
		if row.spent(Tokens).known() {
			input += row.charges.input
			output += row.charges.output
		} else {
			input = unknown
			output = unknown
		}
		for i, count := range row.charges.estimates {
			estimates[i] += float64(count)
		}
	}
	if trials == 0 || !pixels.known() {
		return nil
	}
	mean := &PerTrial{
		Calls: float64(calls / trials), Pixels: float64(pixels / trials),
		InputTokens: valueOf[float64](input / trials), OutputTokens: valueOf[float64](output / trials),
		USD: valueOf[float64](usd / trials), EstimatedTokens: valueOf[float64](counted / trials),
		Estimates: map[string]float64{},
	}
	for i, reference := range tokens.References {
		mean.Estimates[reference.Name] = estimates[i] / float64(trials)
	}
	return mean
}
