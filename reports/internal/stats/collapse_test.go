package stats_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/focusbench/focusbench/reports/internal/stats"
)

func TestPCollapse(t *testing.T) {
	clusters := func(n int, from, to float64) []stats.Pair {
		pairs := make([]stats.Pair, n)
		for i := range pairs {
			pairs[i] = stats.Pair{Cluster: fmt.Sprint(i, from, to), Baseline: from, Candidate: to}
		}
		return pairs
	}
	for name, c := range map[string]struct {
		part, rest []stats.Pair
		want       float64
	}{
		"five wiped out":          {clusters(5, 1, 0), nil, 1.0 / 1024},
		"five halved":             {clusters(5, 1, 0.5), nil, 1.0 / 243},
		"five of six wiped out":   {append(clusters(5, 1, 0), clusters(1, 1, 1)...), nil, 13.0 / 4096},
		"as many rose":            {append(clusters(3, 1, 0), clusters(3, 0, 1)...), nil, 1},
		"small falls":             {clusters(9, 1, 0.9), nil, 1},
		"one among 99 that held":  {clusters(1, 1, 0), clusters(99, 1, 1), 0.005 * math.Pow(0.99, 99)},
		"one among 99 that swung": {clusters(1, 1, 0), clusters(99, 0, 1), 0.25},
	} {
		// The greatest chance is sought on a grid.
		if got := stats.PCollapse(c.part, c.rest); math.Abs(got/c.want-1) > 0.005 {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}
