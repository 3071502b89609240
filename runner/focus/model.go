package focus

import (
	"context"
	"errors"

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
	// Tokens, if not 0, is the most that the picture may cost. It has been scaled to suit; see [Sizer].
	Tokens int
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

// ErrLater is wrapped by a model that has taken a request and will answer it
// later. Ask the same again then; the attempt says nothing about the model.
var ErrLater = errors.New("the answer comes later")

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
	// Unmarked says that Point was read from prose, where nothing marked it as the answer.
	Unmarked bool
	Reply    Reply
}
