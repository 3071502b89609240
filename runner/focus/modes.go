package focus

import (
	"context"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// Full returns the baseline mode: the locator sees the whole screen.
func Full() Mode { return full{} }

type full struct{}

func (full) Decide(ctx context.Context, step *Step) (Result, error) {
	return step.Locate(ctx, step.Whole())
}

// Focused returns the focused-context mode as designed: the detector sees the
// whole screen, and the locator sees the window that it found.
func Focused() Mode { return Cropped{Framer: Detected{}} }

// A Framing is the part of the screen to crop to, or the reason not to crop.
type Framing struct {
	Box         geom.ScreenBox
	Application string
	Fallback    Fallback
}

// A Framer chooses the part of the screen that a command is about.
type Framer interface {
	Frame(ctx context.Context, step *Step) (Framing, error)
}

// Cropped is the mode that shows the locator what its Framer chose, or the
// whole screen if that is not a valid crop.
type Cropped struct {
	Framer Framer
	// Keep lets one framing serve several steps; see [Agent.ForTask].
	Keep bool
}

// Decide implements [Mode].
func (c Cropped) Decide(ctx context.Context, step *Step) (Result, error) {
	if framing, ok := step.recall(); ok && c.Keep {
		// If the old crop does not show the target, the task has moved to another window.
		if result, err := c.locate(ctx, step, framing); err != nil || result.Answer != Absent {
			return result, err
		}
	}
	framing, err := c.Framer.Frame(ctx, step)
	if err != nil {
		return Result{Fallback: framing.Fallback}, err
	}
	if framing.Fallback == "" {
		framing.Fallback = Validate(framing.Box, step.Screen.Size)
	}
	step.keep(framing)
	return c.locate(ctx, step, framing)
}

func (c Cropped) locate(ctx context.Context, step *Step, framing Framing) (Result, error) {
	if framing.Fallback != "" {
		result, err := step.Locate(ctx, step.Whole())
		result.Fallback = framing.Fallback
		return result, err
	}
	view := geom.ViewOf(framing.Box)
	result, err := step.Locate(ctx, view)
	result.Crop, result.Application = view.Crop, framing.Application
	return result, err
}

// Detected is the framer that asks the detector about the whole screen.
type Detected struct{}

// Frame implements [Framer].
func (Detected) Frame(ctx context.Context, step *Step) (Framing, error) {
	sighting, err := step.Detect(ctx, step.Whole())
	if sighting.Fallback == "" && sighting.Confidence < MinConfidence {
		sighting.Fallback = LowConfidence
	}
	return sighting.Framing, err
}
