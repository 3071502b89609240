package replies_test

import (
	"math"
	"testing"

	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Whatever a user's pattern matches, a place that is read is a finite one.
func FuzzGrammar(f *testing.F) {
	f.Add(`(?P<x>\S+) (?P<y>\S+)`, "NaN Inf")
	f.Add(`(?P<x>\d+),(?P<y>\d+)(,(?P<x2>\d+),(?P<y2>\d+))?`, "1,2")
	f.Add(`(?P<x>\S+) (?P<y>\S+)`, "1e308 1e308")
	f.Fuzz(func(t *testing.T, pattern, text string) {
		grammar, err := replies.NewGrammar(pattern, "")
		if err != nil || pattern == "" {
			return
		}
		size := geom.Size{W: 800, H: 600}
		got, err := replies.Frame{Unit: replies.Pixels, Grammar: grammar, Picture: size, Seen: size}.Location(text)
		if sum := got.Point.X + got.Point.Y; err == nil && (math.IsNaN(sum) || math.IsInf(sum, 0)) {
			t.Errorf("got %v", got.Point)
		}
	})
}
