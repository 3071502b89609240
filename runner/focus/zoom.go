package focus

import (
	"context"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// Zoomed is the mode that guesses on the whole screen, and then looks again at
// a square round the guess. If that shows nothing, the guess stands.
type Zoomed struct {
	// Side is the square's, in screen pixels.
	Side float64
}

// Decide implements [Mode].
func (z Zoomed) Decide(ctx context.Context, step *Step) (Result, error) {
	step.Economise = true
	guess, err := step.Locate(ctx, step.Whole())
	if err != nil {
		return guess, err
	}
	if guess.Click == nil {
		guess.Fallback = NoGuess
		return guess, nil
	}
	square := Widen(geom.Between(*guess.Click, *guess.Click).Pad(0.5), z.Side, step.Screen.Size)
	if square == step.Screen.Size.Box() {
		return guess, nil
	}
	closer, err := step.Locate(ctx, geom.ViewOf(square))
	if err != nil {
		return closer, err
	}
	if closer.Click == nil {
		guess.Fallback = EmptyCrop
		return guess, nil
	}
	return closer, nil
}
