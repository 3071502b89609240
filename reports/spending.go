package reports

import (
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/geom"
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
	Retries    int `json:"retries"`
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

	unpriced int
}

// PerTrial holds means over the trials that did not end in an error.
type PerTrial struct {
	Calls  float64 `json:"calls"`
	Pixels float64 `json:"pixels"`
	// The reported figures are nil unless every answered request has them.
	InputTokens  *float64 `json:"input_tokens"`
	OutputTokens *float64 `json:"output_tokens"`
	USD          *float64 `json:"usd"`
	// Estimates is what the same pictures would cost in image tokens under each
	// of [tokens.References]. No provider reported these.
	Estimates map[string]float64 `json:"estimated_image_tokens"`
}

func (a Arm) spending() Spending {
	s := Spending{Shortfalls: map[focus.Finish]int{}, Versions: a.versions(), PerTrial: a.perTrial()}
	for call := range a.calls {
		s.addCall(call)
	}
	if s.unpriced > 0 {
		s.USD = nil
	}
	return s
}

func (s *Spending) addCall(call *focus.Call) {
	s.Retries += call.Retries
	s.Lost += call.Lost
	if call.LostUSD > 0 {
		accumulate(&s.PossiblyBilled, &call.LostUSD)
	}
	if call.InReasoning {
		s.InReasoning++
	}
	if call.Finish != "" {
		s.Shortfalls[call.Finish]++
	}
	if call.Reused {
		s.Reused++
	}
	u := call.Usage
	if !call.Billed() {
		return
	}
	accumulate(&s.USD, call.USD)
	if call.USD == nil {
		s.unpriced++
	}
	if u == nil {
		s.Unreported++
		return
	}
	accumulate(&s.InputTokens, &u.Input)
	accumulate(&s.ImageTokens, u.Image)
	accumulate(&s.CachedTokens, u.Cached)
	accumulate(&s.CacheWrites, u.CacheWrites)
	accumulate(&s.OutputTokens, &u.Output)
	accumulate(&s.ThinkingTokens, u.Thinking)
}

func (a Arm) perTrial() *PerTrial {
	var trials []*runs.Trial
	pictures := map[[2]geom.Size]int{} // by size, and the screen to fit within
	for _, t := range a.finished {
		trials = append(trials, t)
		for call := range t.Calls() {
			if call.Stage != focus.Choose {
				pictures[[2]geom.Size{call.View.Size, call.Within}]++
			}
		}
	}
	u := meanUsage(trials)
	if !known(u.pixels) {
		return nil
	}
	mean := &PerTrial{u.calls, u.pixels, ifKnown(u.input), ifKnown(u.output), ifKnown(u.usd), map[string]float64{}}
	for _, reference := range tokens.References {
		sum := 0
		for size, count := range pictures {
			sum += count * reference.Estimate(size[0], size[1])
		}
		mean.Estimates[reference.Name] = float64(sum) / float64(len(trials))
	}
	return mean
}

// accumulate adds a value, if it is known, to a total that is unknown until then.
func accumulate[T int | float64](total **T, value *T) {
	if value == nil {
		return
	}
	if *total == nil {
		*total = new(T)
	}
	**total += *value
}
