package focus

import (
	"context"
	"math"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// Zoomed is the mode that guesses on the whole screen, and then looks again at
// a square round the guess. If that shows nothing, the guess stands.
type Zoomed struct {
	// Side is the square's, in screen pixels. Under a budget it may be less.
	Side float64
}

// Decide implements [Mode].
func (z Zoomed) Decide(ctx context.Context, step *Step) (Result, error) {
	step.Economise = true
	guess, err := step.Glance(ctx, step.Whole())
	if err != nil {
		return guess, err
	}
	if guess.Click == nil {
		guess.Fallback = NoGuess
		return guess, nil
	}
	square := Widen(geom.Between(*guess.Click, *guess.Click).Pad(0.5), z.side(step), step.Screen.Size)
	if square == step.Screen.Size.Box() && step.Budget().FirstLook == 0 {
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

// side returns the square's side. Under a budget that is the geometric mean of the screen's side and the side
// that the budget shows unscaled, so the square is magnified by as much as it still falls short.
func (z Zoomed) side(step *Step) float64 {
	const tokenSide = 32
	tokens := step.Budget().Tokens
	if tokens == 0 {
		return z.Side
	}
	whole := math.Sqrt(float64(step.Screen.Size.Pixels()))
	unscaled := tokenSide * math.Sqrt(float64(tokens))
	return min(z.Side, max(math.Sqrt(whole*unscaled), unscaled))
}
