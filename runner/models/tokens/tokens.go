// Package tokens says how each provider resizes a picture and how many tokens
// that picture then costs. The counts are estimates: only a provider's own
// usage report is a measurement.
package tokens

import (
	"math"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Rule is one model family's way of counting image tokens.
type Rule interface {
	// Seen returns the size at which the model sees a picture.
	Seen(picture geom.Size) geom.Size
	// Count returns the picture's tokens.
	Count(picture geom.Size) int
}

// A Reference is a family whose estimates reports show for every run.
type Reference struct {
	Name string
	Family
}

// References holds each provider's current models at their default settings.
var References = [...]Reference{
	{"Gemini", Gemini3},
	{"OpenAI", Family{"": OpenAIOriginal}},
	{"Claude", Family{"": ClaudeHighResolution}},
	{"Qwen", Family{"": Qwen3}},
}

func cells(s geom.Size, side int) int { return ((s.W + side - 1) / side) * ((s.H + side - 1) / side) }

// scaleDown multiplies both sides of s by k, and rounds them down.
func scaleDown(s geom.Size, k float64) geom.Size {
	const slack = 1e-9 // keeps a side that comes out whole
	return geom.Size{W: max(1, int(float64(s.W)*k+slack)), H: max(1, int(float64(s.H)*k+slack))}
}

// fit shrinks s until neither side exceeds limit.
func fit(s geom.Size, limit int) geom.Size {
	if long := max(s.W, s.H); limit > 0 && long > limit {
		return s.Times(float64(limit) / float64(long))
	}
	return s
}

// grid returns the most columns and rows, in the shape of s, that fit in budget cells.
func grid(s geom.Size, budget int) (columns, rows int) {
	side := func(a, b int) int { return max(1, int(math.Sqrt(float64(budget)*float64(a)/float64(b)))) }
	return side(s.W, s.H), side(s.H, s.W)
}
