package runner

import (
	"context"
	"errors"
	"math"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Control is a mode that is told the labelled window, which is empty if there
// is none. It measures what is possible; a real agent has no labels to give it.
type Control func(window geom.ScreenBox) focus.Mode

// Decide implements [focus.Mode] by refusing: only [Decide] has the labels.
func (Control) Decide(context.Context, *focus.Step) (focus.Result, error) {
	return focus.Result{}, errors.New("this mode needs a labelled scenario")
}

// For returns the mode to use on s: mode itself or, if it is a [Control], what it makes of the labelled window.
func For(mode focus.Mode, s scenarios.Scenario) focus.Mode {
	control, ok := mode.(Control)
	switch {
	case !ok:
		return mode
	case len(s.Targets) == 0:
		return control(geom.ScreenBox{})
	}
	return control(s.Targets[0].Window)
}

// noLabelledWindow is the fallback of a [Control] on a scenario that has no window.
const noLabelledWindow focus.Fallback = "no-labelled-window"

// Oracle crops to the labelled window: the ceiling of any detector.
func Oracle(window geom.ScreenBox) focus.Mode {
	frame := func(_ context.Context, step *focus.Step) (focus.Framing, error) {
		if window.Empty() {
			return focus.Framing{Fallback: noLabelledWindow}, nil
		}
		return focus.Framing{Box: focus.Widen(window, focus.MinSide, step.Screen.Size)}, nil
	}
	return focus.Cropped{Framer: focus.FramerFunc(frame), Economise: true}
}

// Shrunk sends the whole screen in as many pixels as [Oracle]'s crop has. What
// the oracle gains over it comes from cropping, and not from having fewer pixels.
func Shrunk(window geom.ScreenBox) focus.Mode { return shrunk{window} }

type shrunk struct{ window geom.ScreenBox }

func (s shrunk) Decide(ctx context.Context, step *focus.Step) (focus.Result, error) {
	step.Economise = true
	size := step.Screen.Size
	share := focus.Widen(s.window, focus.MinSide, size).Area() / size.Box().Area()
	if share > 0 {
		return step.Locate(ctx, step.Whole().Scaled(size.Times(math.Sqrt(share))))
	}
	result, err := step.Locate(ctx, step.Whole())
	result.Fallback = noLabelledWindow
	return result, err
}
