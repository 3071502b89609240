package focus

import (
	"context"
	"errors"
	"time"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Query is all that a model is given.
type Query struct {
	Command string
	Picture Picture
	// Within, if not zero, is the screen's size, and asks the model to send the
	// picture in the cheapest way that suits its share of that screen.
	Within geom.Size
}

// A Detector finds the window that a command is about. It must be safe for
// concurrent use.
type Detector interface {
	Detect(ctx context.Context, q Query) (Detection, error)
}

// A Locator finds where to click. It must be safe for concurrent use.
type Locator interface {
	Locate(ctx context.Context, q Query) (Location, error)
}

// A Chooser picks the window that a command is about from a list, with no
// picture. It must be safe for concurrent use.
type Chooser interface {
	Choose(ctx context.Context, command string, windows screen.Windows) (Choice, error)
}

// A Choice is a chooser's answer.
type Choice struct {
	// Window is a window's ID, or 0 if the list does not tell.
	Window uint32
	Reply  Reply
}

// LocatorFunc makes a function a [Locator].
type LocatorFunc func(ctx context.Context, q Query) (Location, error)

// Locate calls f.
func (f LocatorFunc) Locate(ctx context.Context, q Query) (Location, error) { return f(ctx, q) }

// DetectorFunc makes a function a [Detector].
type DetectorFunc func(ctx context.Context, q Query) (Detection, error)

// Detect calls f.
func (f DetectorFunc) Detect(ctx context.Context, q Query) (Detection, error) { return f(ctx, q) }

// ErrUnparsable is wrapped by a model whose reply holds no answer. The model
// returns its [Reply] all the same, since the call was paid for. Any other
// error means that the model could not be asked.
var ErrUnparsable = errors.New("unparsable reply")

// ErrFatal is wrapped by a model that will refuse every call until somebody
// mends the cause: a bad key, an unknown model or a spent quota.
var ErrFatal = errors.New("the model refuses all calls")

// A Detection is a detector's answer.
type Detection struct {
	Found       bool
	Application string
	Box         geom.PictureBox
	// Confidence is the chance, from 0 to 1, that Box is the right window.
	Confidence float64
	Reply      Reply
}

// A Location is a locator's answer.
type Location struct {
	// Absent says that the picture does not show what the command asks for.
	Absent bool
	Point  geom.PicturePoint
	Reply  Reply
}

// A Reply is the evidence behind an answer. A model fills in what it has.
type Reply struct {
	Prompt string `json:"prompt,omitempty"`
	// Text is the model's raw reply.
	Text string `json:"reply,omitempty"`
	// Version is the model that answered, as the provider names it.
	Version string `json:"model_version,omitempty"`
	// Finish says why the reply is not whole. It is empty if it is.
	Finish Finish `json:"finish,omitempty"`
	// Usage is nil when the provider reported none, and USD when that or the price is unknown.
	Usage *Usage   `json:"usage,omitempty"`
	USD   *float64 `json:"usd,omitempty"`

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
	// Reused marks a reply taken from an earlier run, with that run's usage and time.
	Reused bool `json:"reused,omitempty"`
}

// Billed reports whether a provider answered, and so may charge. A failed call
// is not billed, and nor is one to a model that uses no tokens.
func (r *Reply) Billed() bool { return r.Usage != nil || r.Request != "" }

// A Finish is a way in which a reply that was paid for can fall short.
type Finish string

// The ways.
const (
	Blocked Finish = "blocked"
	CutOff  Finish = "cut-off"
	Empty   Finish = "empty"
)

// Usage counts the tokens that a provider reported for one call. A nil count
// was not reported.
type Usage struct {
	// Input includes image and cached tokens.
	Input  int  `json:"input_tokens"`
	Image  *int `json:"image_tokens,omitempty"`
	Cached *int `json:"cached_tokens,omitempty"`
	// Output includes thinking tokens.
	Output   int  `json:"output_tokens"`
	Thinking *int `json:"thinking_tokens,omitempty"`
}
