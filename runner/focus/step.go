package focus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Stage is the purpose of a call.
type Stage string

// The stages.
const (
	Choose Stage = "choose"
	Detect Stage = "detect"
	Locate Stage = "locate"
	// Act takes the place of Locate where a model pursues a goal; see package agent.
	Act Stage = "act"
)

// A Call records one question to a model.
type Call struct {
	Stage Stage `json:"stage"`
	// View is the picture that the model was given.
	View geom.View `json:"picture,omitzero"`
	// Within and Tokens are the query's; see [Query].
	Within geom.Size `json:"within,omitzero"`
	Tokens int       `json:"image_tokens,omitempty"`
	// Resent has the size of each picture from an earlier turn that went with it.
	Resent []geom.Size `json:"resent,omitempty"`
	Reply
	// Point is a locator's answer in the picture, even one outside it.
	Point *geom.PicturePoint `json:"point,omitempty"`
	// Window is a detector's or chooser's answer on the screen, even one that was not used.
	Window     geom.ScreenBox `json:"window,omitzero"`
	Confidence float64        `json:"confidence,omitempty"`
	// Error is why the model could not be asked. Unparsable marks a reply without an answer.
	Error      string `json:"error,omitempty"`
	Unparsable bool   `json:"unparsable,omitempty"`
	// Latency includes making the picture.
	Latency time.Duration `json:"latency_ns"`
}

// SentSize returns the size of the picture as it went to the model.
func (c *Call) SentSize() geom.Size { return cmp.Or(c.Sent, c.View.Size) }

// A Step is one command on one screen, as a mode sees it. It records every
// call made through it. It is for one goroutine.
type Step struct {
	Command string
	Screen  *screen.Screen
	// Economise has later pictures sized for the provider, so that none costs more than the screen.
	Economise bool

	agent Agent
	calls []Call
}

// Whole returns the view of the whole screen, unscaled.
func (s *Step) Whole() geom.View { return geom.ViewOf(s.Screen.Size.Box()) }

// Locate shows view to the locator and translates its answer to the screen. An
// unparsable reply is a result with no answer, not an error.
func (s *Step) Locate(ctx context.Context, view geom.View) (Result, error) {
	return s.locate(ctx, view, s.agent.Budget.Tokens)
}

// Glance is [Step.Locate] for a first look, whose answer only decides where to look next.
func (s *Step) Glance(ctx context.Context, view geom.View) (Result, error) {
	return s.locate(ctx, view, s.agent.Budget.firstLook())
}

// Budget returns the agent's budget, which the step keeps by itself. A mode may suit its crops to it.
func (s *Step) Budget() Budget { return s.agent.Budget }

// Shown returns the picture that the latest call was given.
func (s *Step) Shown() geom.View {
	if len(s.calls) == 0 {
		return geom.View{}
	}
	return s.calls[len(s.calls)-1].View
}

func (s *Step) locate(ctx context.Context, view geom.View, tokens int) (Result, error) {
	var result Result
	if view.Crop != s.Screen.Size.Box() {
		result.Crop = view.Crop
	}
	err := s.ask(ctx, Call{Stage: Locate, View: view, Tokens: tokens}, s.agent.Locator, func(q Query, call *Call) error {
		location, err := s.agent.Locator.Locate(ctx, q)
		call.Reply = location.Reply
		switch {
		case err != nil:
			return err
		case location.Absent:
			result.Answer = Absent
			return nil
		case !finite(location.Point.X, location.Point.Y), location.Unmarked && s.agent.MarkedOnly:
			return ErrUnparsable
		}
		call.Point = &location.Point
		result.Answer = Outside
		if click, ok := call.View.Translate(location.Point); ok {
			result.Answer = Point
			result.Click = &click
		}
		return nil
	})
	if errors.Is(err, ErrUnparsable) {
		err = nil
	}
	return result, err
}

// A Sighting is a detector's answer, translated to the screen and not yet validated.
type Sighting struct {
	Framing
	Confidence float64
}

// Trusted returns the framing, with a fallback if its confidence is below [MinConfidence].
func (s Sighting) Trusted() Framing {
	if s.Fallback == "" && s.Confidence < MinConfidence {
		s.Fallback = LowConfidence
	}
	return s.Framing
}

// Detect shows view to the detector, as a first look. If that yields no window, the sighting
// has the reason to fall back.
func (s *Step) Detect(ctx context.Context, view geom.View) (Sighting, error) {
	if s.agent.Detector == nil {
		return Sighting{}, errors.New("this mode needs a Detector")
	}
	sighting := Sighting{Framing: Framing{Fallback: NotFound}}
	asked := Call{Stage: Detect, View: view, Tokens: s.agent.Budget.firstLook()}
	err := s.ask(ctx, asked, s.agent.Detector, func(q Query, call *Call) error {
		d, err := s.agent.Detector.Detect(ctx, q)
		call.Reply = d.Reply
		if err != nil || !d.Found {
			return err
		}
		box := call.View.TranslateBox(d.Box)
		if !finite(box.X, box.Y, box.W, box.H, d.Confidence) {
			return ErrUnparsable
		}
		call.Window = box
		call.Confidence = d.Confidence
		sighting = Sighting{Framing: Framing{Box: box, Application: d.Application}, Confidence: d.Confidence}
		return nil
	})
	if err != nil {
		sighting.Fallback, err = s.fallbackFor(ctx, err)
	}
	return sighting, err
}

// Choose puts the screen's window list to the chooser. If that yields no
// window, it returns the reason to fall back.
func (s *Step) Choose(ctx context.Context) (w screen.Window, fallback Fallback, err error) {
	if s.agent.Chooser == nil {
		return w, "", errors.New("this mode needs a Chooser")
	}
	err = s.record(ctx, Call{Stage: Choose}, func(call *Call) error {
		choice, err := s.agent.Chooser.Choose(ctx, s.Command, s.Screen.Windows)
		w, fallback, _ = picked(s.Screen.Windows.ByID(choice.Window))
		call.Reply = choice.Reply
		call.Window = w.Frame
		return err
	})
	if err != nil {
		fallback, err = s.fallbackFor(ctx, err)
	}
	return w, fallback, err
}

// fallbackFor maps a detector's or chooser's error to a Fallback. It also returns
// the error if FailFast is set or ctx is done, unless the reply was merely unparsable.
func (s *Step) fallbackFor(ctx context.Context, err error) (Fallback, error) {
	switch {
	case errors.Is(err, ErrUnparsable):
		return DetectionUnparsable, nil
	case s.agent.FailFast || ctx.Err() != nil:
		return DetectionFailed, err
	}
	return DetectionFailed, nil
}

// ask shows model the call's picture, within the call's tokens.
func (s *Step) ask(ctx context.Context, call Call, model any, answer func(Query, *Call) error) error {
	view := call.View
	if view.Crop.Rect().Empty() || !s.Screen.Size.Box().Covers(view.Crop) || view.Size.Box().Empty() {
		return fmt.Errorf("the mode asked for a %v picture of %v, on a %v screen", view.Size, view.Crop, s.Screen.Size)
	}
	if s.Economise && view != s.Whole() {
		call.Within = s.Screen.Size
	}
	call.View = capped(view, model, call.Tokens)
	picture := NewPicture(s.Screen, call.View).AsJPEG(s.agent.Budget.JPEG)
	q := Query{Command: s.Command, Picture: picture, Within: call.Within, Tokens: call.Tokens}
	return s.record(ctx, call, func(call *Call) error { return answer(q, call) })
}

// record times a call to a model, and keeps it.
func (s *Step) record(ctx context.Context, call Call, model func(*Call) error) error {
	watch := meter.Watch(meter.Ensure(ctx)) // a mode may pass a context of its own
	err := model(&call)
	call.Latency, _ = watch()
	call.Unparsable = errors.Is(err, ErrUnparsable)
	if err != nil && !call.Unparsable {
		call.Error = err.Error()
	}
	s.calls = append(s.calls, call)
	return err
}

func finite(values ...float64) bool {
	for _, v := range values {
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return false
		}
	}
	return true
}
