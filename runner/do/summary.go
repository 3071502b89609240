package do

import (
	"cmp"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// The answers that a [Summary] has beside those of [focus.Answer].
const (
	Unparsable focus.Answer = "unparsable" // the reply holds no point that is marked as its answer
	Failed     focus.Answer = "error"      // a model could not be asked
)

// A Summary is a result as other programs are given it. What is absent or unknown is null in JSON.
type Summary struct {
	Answer focus.Answer `json:"answer"`
	// Point is set exactly when Answer is [focus.Point].
	Point *geom.ScreenPoint `json:"point"`
	// Crop is the part of the screen that the answer came from, or nil for all of it.
	Crop *geom.ScreenBox `json:"crop"`
	// Fallback is why a mode that crops used the whole screen.
	Fallback *focus.Fallback `json:"fallback"`
	// Reply is the text of the last call's reply.
	Reply string `json:"reply"`
	// Error is set exactly when Answer is [Failed].
	Error string `json:"error,omitempty"`

	Calls int `json:"calls"`
	// InputTokens and OutputTokens are nil unless every call that was billed reported them.
	InputTokens  *int `json:"input_tokens"`
	OutputTokens *int `json:"output_tokens"`
	// EstimatedTokens is input and output together by the model's own rule, or nil if a billed call has no estimate.
	EstimatedTokens *int `json:"estimated_tokens"`
	// USD is the cost of all calls, with what attempts whose answer was lost may have been billed.
	// It is nil if any part of that is unknown.
	USD *float64 `json:"usd"`
	// Latency is the decision's time as a run measures it, and Waited the queueing and retries that it leaves out.
	Latency time.Duration `json:"latency_ns"`
	Waited  time.Duration `json:"waited_ns"`
}

// Summary returns what was decided and what it cost.
func (r Result) Summary() Summary {
	s := Summary{
		Answer:   cmp.Or(r.Answer, Unparsable),
		Point:    r.Click,
		Crop:     nilIfZero(r.Crop),
		Fallback: nilIfZero(r.Fallback),
		Reply:    r.lastReply(),
		Calls:    len(r.Calls),
		USD:      dollars(r.Calls),
		Latency:  r.Latency,
		Waited:   r.Waited,
	}
	if usage, known := reportedTokens(r.Calls); known {
		s.InputTokens = &usage.Input
		s.OutputTokens = &usage.Output
	}
	s.EstimatedTokens = nilIfZero(estimatedTokens(r.Calls))
	if r.outage != nil {
		s.Answer = Failed
		s.Error = r.outage.Error()
	}
	return s
}

func nilIfZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func reportedTokens(calls []focus.Call) (sum focus.Usage, known bool) {
	for _, call := range calls {
		if !call.Billed() {
			continue
		}
		if call.Usage == nil {
			return focus.Usage{}, false
		}
		sum.Input += call.Usage.Input
		sum.Output += call.Usage.Output
		known = true
	}
	return sum, known
}

// estimatedTokens returns 0 for unknown.
func estimatedTokens(calls []focus.Call) int {
	var sum int
	for _, call := range calls {
		if call.Billed() && call.EstimatedTokens == 0 {
			return 0
		}
		sum += call.EstimatedTokens
	}
	return sum
}

func dollars(calls []focus.Call) *float64 {
	var usd float64
	for _, call := range calls {
		lostWithoutPrice := call.Lost > 0 && call.LostUSD == 0
		if lostWithoutPrice || call.Billed() && call.USD == nil {
			return nil
		}
		usd += call.LostUSD
		if call.USD != nil {
			usd += *call.USD
		}
	}
	return &usd
}
