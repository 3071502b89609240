package focus

import (
	"time"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Reply is the evidence behind an answer. A model fills in what it has.
type Reply struct {
	Prompt string `json:"prompt,omitempty"`
	// Text is the model's raw reply.
	Text string `json:"reply,omitempty"`
	// InReasoning marks a Text that the server gave as reasoning, beside no content.
	InReasoning bool `json:"in_reasoning,omitempty"`
	// Version is the model that answered, as the provider names it.
	Version string `json:"model_version,omitempty"`
	// Finish says why the reply is not whole. It is empty if it is.
	Finish Finish `json:"finish,omitempty"`
	// Usage is nil when the provider reported none, and USD when that or the price is unknown.
	Usage *Usage   `json:"usage,omitempty"`
	USD   *float64 `json:"usd,omitempty"`

	// EstimatedTokens is the call's input and output by the model's rule, text included, or 0 if it has no estimate.
	EstimatedTokens int `json:"estimated_tokens,omitempty"`

	// Sent is the picture's size as sent, if it had to be resized for the provider.
	Sent geom.Size `json:"sent,omitzero"`
	// Detail is the media resolution or level of detail that was asked for.
	Detail string `json:"detail,omitempty"`
	// Request is a digest of all that was sent, by which the reply can be reused.
	Request string `json:"request,omitempty"`
	// Took is the time that the provider took on the attempt that succeeded,
	// and Retries the number of attempts that failed before it.
	Took    time.Duration `json:"provider_ns,omitempty"`
	Retries int           `json:"retries,omitempty"`
	// Untimed marks an answer that came later, so that the latency of its call and its trial is unknown.
	Untimed bool `json:"untimed,omitempty"`
	// Lost counts the attempts that the provider may have carried out and billed,
	// though no answer came of them. LostUSD estimates their cost, if there is a price.
	Lost    int     `json:"lost_attempts,omitempty"`
	LostUSD float64 `json:"possibly_billed_usd,omitempty"`
	// Reused marks a reply that was paid for elsewhere, and has the usage and time that it had there. That is
	// an earlier run or, if Shared is set, a trial that differs only in its budget and made the same request.
	Reused bool `json:"reused,omitempty"`
	Shared bool `json:"shared,omitempty"`
	// Clipped marks a reply whose Prompt or Text was shortened after it was judged.
	// It has no Request, so it is never reused.
	Clipped bool `json:"clipped,omitempty"`
	// Native is the reply in its provider's own terms, for a later turn to send back. It is not stored.
	Native any `json:"-"`
}

// Billed reports whether a provider answered, and so charges. A call that
// failed did not, and nor did one to a model that uses no tokens.
func (r *Reply) Billed() bool { return r.Usage != nil || r.Request != "" || r.Clipped }

// A Finish is a way in which a reply that was paid for can fall short.
type Finish string

// The ways.
const (
	Blocked   Finish = "blocked"
	CutOff    Finish = "cut-off"
	Empty     Finish = "empty"
	Malformed Finish = "malformed" // it broke its schema, or its tools' declarations
	TooLong   Finish = "too-long"  // only its start is kept
)

// Usage counts the tokens that a provider reported for one call. A nil count
// was not reported.
type Usage struct {
	// Input includes image tokens, and those read from or written to a cache.
	Input       int  `json:"input_tokens"`
	Image       *int `json:"image_tokens,omitempty"`
	Cached      *int `json:"cached_tokens,omitempty"`
	CacheWrites *int `json:"cache_write_tokens,omitempty"`
	// Output includes thinking tokens.
	Output   int  `json:"output_tokens"`
	Thinking *int `json:"thinking_tokens,omitempty"`
}
