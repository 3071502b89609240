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

// Focused returns the focused-context mode: the detector sees the
// whole screen, and the locator sees the window that it found.
func Focused() Mode { return Cropped{Framer: Detected{}} }

// Window returns the mode that picks a window from the desktop's list by the
// command's words, and so sends only the crop.
func Window() Mode { return Cropped{Framer: Pick(ByWords), Economise: true} }

// AskedWindow is [Window] with the choice made by the agent's [Chooser].
func AskedWindow() Mode { return Cropped{Framer: Pick(ByAsking), Economise: true} }

// Active returns the mode that always crops to the focused window.
func Active() Mode { return Cropped{Framer: Pick(ByFocus), Economise: true} }

// Thumbnail returns the mode that detects on a picture a quarter the area of
// 1080p, and crops from the screen itself.
func Thumbnail() Mode {
	return Cropped{Framer: Glanced{Side: 960}, Economise: true}
}

// Zoom returns the mode that looks again round a first guess, at the size that published work uses.
func Zoom() Mode { return Zoomed{Side: 1024} }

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
	// Economise sets [Step.Economise].
	Economise bool
	// Retry tries the whole screen once if the locator finds nothing in the crop.
	Retry bool
	// Keep lets one framing serve several steps; see [Agent.ForTask]. A [Pick]
	// needs no picture, so it is made at every step even so.
	Keep bool
}

// Decide implements [Mode].
func (c Cropped) Decide(ctx context.Context, step *Step) (Result, error) {
	step.Economise = c.Economise
	if framing, ok := step.recall(); ok && c.keeps() {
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
	result, err := c.locate(ctx, step, framing)
	if err != nil {
		return result, err
	}
	cropped := framing.Fallback == "" && result.Crop != step.Screen.Size.Box()
	if c.Retry && cropped && result.Answer == Absent {
		return c.locate(ctx, step, Framing{Fallback: EmptyCrop})
	}
	return result, nil
}

func (c Cropped) keeps() bool {
	_, picks := c.Framer.(Pick)
	return c.Keep && !picks
}

func (c Cropped) locate(ctx context.Context, step *Step, framing Framing) (Result, error) {
	if framing.Fallback != "" {
		result, err := step.Locate(ctx, step.Whole())
		result.Fallback = framing.Fallback
		return result, err
	}
	view := geom.ViewOf(framing.Box)
	result, err := step.Locate(ctx, view)
	result.Crop = view.Crop
	result.Application = framing.Application
	return result, err
}
