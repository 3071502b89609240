package stats

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var needRuns = flag.Int("need-runs", 20, "simulated runs for each row of the coverage table")

var gridTokens = []float64{125, 250, 500, 1000, 2000, 4000}

// steady returns a curve with the same accuracies on each of ten screens.
func steady(accuracies ...float64) Curve {
	var c Curve
	for i, accuracy := range accuracies {
		c.Points = append(c.Points, slices.Repeat([]Sums{{Scenarios: 1, Score: accuracy, Tokens: gridTokens[i]}}, 10))
	}
	return c
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func TestNeedsAreInterpolatedOrBounded(t *testing.T) {
	control := steady(1, 1, 1)
	control.Control = true
	n := NeedsOf([]Curve{steady(0.5, 0.8, 0.9), steady(0.8, 0.9, 0.9), control, steady(0.1, 0.2, 0.3)}, 0.05)
	if !near(n.Best, 0.9) {
		t.Errorf("the best is %v", n.Best)
	}
	if need := n.Tokens[0]; !need.Exact() || !near(need.Low, 250*math.Sqrt2) {
		t.Errorf("halfway from 250 to 500 is %+v", need)
	}
	if saving := n.Savings[1]; !near(saving.Low, 2) || !near(saving.Interval.Low, 1) || !near(*saving.Interval.High, 4) {
		t.Errorf("a curve one budget to the left saves %+v", saving)
	}
	if need, saving := n.Tokens[2], n.Savings[2]; need.Low != 0 || *need.High != 125 || !near(saving.Low, 2*math.Sqrt2) || saving.High != nil {
		t.Errorf("a curve that is good enough throughout needs %+v and saves %+v", need, saving)
	}
	if need := n.Tokens[3]; need.Low != 500 || need.High != nil {
		t.Errorf("a curve that is never good enough needs %+v", need)
	}
}

func TestAnIntervalCoversTheGapBetweenBudgets(t *testing.T) {
	n := NeedsOf([]Curve{steady(0, 0, 0, 1), steady(0, 1, 1, 1), steady(0, 0, 1, 1), steady(1, 1, 1, 1)}, 0.05)
	for name, c := range map[string]struct {
		got       Bounded
		low, high float64
		wide      bool
	}{
		"a step's need":               {n.Tokens[0], 500, 1000, true},
		"a need below the budgets":    {n.Tokens[3], 0, 125, false},
		"a saving of two budgets":     {n.Savings[1], 2, 8, true},
		"a saving of a single budget": {n.Savings[2], 1, 4, true},
	} {
		if i := c.got.Interval; !near(i.Low, c.low) || !near(*i.High, c.high) || c.got.WideFromGaps != c.wide {
			t.Errorf("%s: got %v to %v, and wide from gaps is %v", name, i.Low, *i.High, c.got.WideFromGaps)
		}
	}
}

func TestTheFitPoolsDipsAndEndsAtThePeak(t *testing.T) {
	var points []point
	for _, accuracy := range []float64{0.1, 0.6, 0.5, 0.1, 0.9, 0.3} {
		points = append(points, point{accuracy: accuracy})
	}
	if got := risingFit(points); !slices.EqualFunc(got, []float64{0.1, 0.4, 0.4, 0.4, 0.9}, near) {
		t.Errorf("got %v", got)
	}
}

// simulated draws curves on screens of six scenarios. Every variant on a screen shares
// half of its scenarios' luck, and a screen's scenarios share some of theirs.
func simulated(random *rand.Rand, truth [][]float64, screens int) []Curve {
	curves := make([]Curve, len(truth))
	for c := range curves {
		for range gridTokens {
			curves[c].Points = append(curves[c].Points, make([]Sums, screens))
		}
	}
	for g := range screens {
		screen := random.NormFloat64()
		for range 6 {
			shared := 0.5*screen + 0.5*random.NormFloat64()
			for c, accuracies := range truth {
				for i, accuracy := range accuracies {
					sums := &curves[c].Points[i][g]
					sums.Scenarios++
					sums.Tokens += gridTokens[i]
					if shared+math.Sqrt(0.5)*random.NormFloat64() < math.Sqrt2*math.Erfinv(2*accuracy-1) {
						sums.Score++
					}
				}
			}
		}
	}
	return curves
}

func covers(interval *Range, truth float64) float64 {
	if interval.Low <= truth && (interval.High == nil || truth <= *interval.High) {
		return 1
	}
	return 0
}

func TestCoverageOfNeeds(t *testing.T) {
	knee := []float64{0.3, 0.55, 0.8, 0.9, 0.9, 0.9}
	early := []float64{0.6, 0.82, 0.9, 0.9, 0.9, 0.9}
	for _, shape := range []struct {
		name  string
		truth [][]float64
		// steps has the tokens at which the curves jump. Without it they are straight between budgets.
		steps []float64
	}{
		{"knee", [][]float64{knee, early}, nil},
		{"five modes", [][]float64{knee, early, early, early, early}, nil},
		{"slope", [][]float64{{0.3, 0.4, 0.5, 0.6, 0.7, 0.8}, {0.45, 0.55, 0.65, 0.73, 0.78, 0.8}}, nil},
		{"hump", [][]float64{{0.3, 0.5, 0.7, 0.8, 0.75, 0.65}, {0.55, 0.72, 0.8, 0.8, 0.78, 0.75}}, nil},
		{"tall steps", [][]float64{{0, 0, 0, 0.9, 0.9, 0.9}, {0, 0.9, 0.9, 0.9, 0.9, 0.9}}, []float64{510, 245}},
		{"low steps", [][]float64{{0.8, 0.8, 0.8, 0.9, 0.9, 0.9}, {0.8, 0.9, 0.9, 0.9, 0.9, 0.9}}, []float64{980, 130}},
	} {
		truth := NeedsOf([]Curve{steady(shape.truth[0]...), steady(shape.truth[1]...)}, 0.05)
		needs := shape.steps
		if needs == nil {
			needs = []float64{truth.Tokens[0].Low, truth.Tokens[1].Low}
		}
		for _, screens := range []int{10, 30, 114} {
			random := rand.New(rand.NewPCG(7, uint64(screens)))
			var need, saving, bias float64
			runs := float64(*needRuns)
			for range *needRuns {
				n := NeedsOf(simulated(random, shape.truth, screens), 0.05)
				need += (covers(n.Tokens[0].Interval, needs[0]) + covers(n.Tokens[1].Interval, needs[1])) / 2 / runs
				saving += covers(n.Savings[1].Interval, needs[0]/needs[1]) / runs
				bias += (n.Best - truth.Best) / runs
			}
			t.Logf("%s, %d screens: needs %.1f%%, saving %.1f%%, best off by %+.1f points", shape.name, screens, 100*need, 100*saving, 100*bias)
			if need < 0.8 || saving < 0.8 {
				t.Errorf("%s, %d screens: the intervals cover too seldom", shape.name, screens)
			}
		}
	}
}
