package chat

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Provider sends one request and does not retry. It fills in the reply's
// Text, Version, Finish and Usage, and must be safe for concurrent use. An
// error that is not a [*Fault] is taken to be transient, and its answer lost.
type Provider interface {
	Ask(ctx context.Context, r Request) (focus.Reply, error)
}

// A Request is a prompt and, unless its stage is [focus.Choose], a picture.
type Request struct {
	Stage           focus.Stage
	Command, Prompt string
	Image           screen.File
	Size            geom.Size
	Settings

	bill bill
	pace Pace
}

// MaxResponse is the most bytes that a provider reads in answer to one request.
const MaxResponse = 64 << 20

// Settings are a model's knobs. A zero value leaves the provider's default.
type Settings struct {
	// Detail is Gemini's media resolution, or OpenAI's level of detail.
	Detail string `yaml:"detail"`
	// Thinking is Gemini's thinking level, or OpenAI's or Claude's effort.
	Thinking string `yaml:"thinking"`
	// MaxOutput limits a reply's tokens, thinking included.
	MaxOutput   int      `yaml:"max-output"`
	Temperature *float64 `yaml:"temperature"`
}

// digest is the same for requests that model cannot tell apart.
func (r Request) digest(model string) string {
	h := sha256.New()
	fmt.Fprintf(h, "%q %q %q %q %q %d\n", model, r.Stage, r.Prompt, r.Detail, r.Thinking, r.MaxOutput)
	if r.Temperature != nil {
		fmt.Fprintln(h, *r.Temperature)
	}
	h.Write(r.Image.Data)
	return hex.EncodeToString(h.Sum(nil)[:12])
}

// A Severity says what a fault means for further calls.
type Severity int

// The severities.
const (
	Transient Severity = iota // the same request may work soon
	Throttled                 // it may work once the rate has dropped
	Rejected                  // this request will never work, but others may
	Fatal                     // no request will work
)

// A Fault is a provider's refusal or failure.
type Fault struct {
	Severity Severity
	// Delay is how long the server asked us to wait, if it did.
	Delay time.Duration
	// Lost says that the provider may have done the work, and may bill it.
	Lost    bool
	Message string
}

func (f *Fault) Error() string { return f.Message }

// Is makes a fatal fault match [focus.ErrFatal].
func (f *Fault) Is(target error) bool { return f.Severity == Fatal && target == focus.ErrFatal }
