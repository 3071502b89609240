package stats_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/reports/internal/stats"
)

// The expected values here were worked out apart from this package, in exact arithmetic.

func near(t *testing.T, what string, got []float64, want ...float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) <= 1e-6 }) {
		t.Errorf("%s = %.6f, want %.6f", what, got, want)
	}
}

// scores reads hits and misses as digits, with a space between clusters.
func scores(digits string) []stats.Observation {
	var list []stats.Observation
	for g, cluster := range strings.Fields(digits) {
		for _, digit := range cluster {
			list = append(list, stats.Observation{Cluster: fmt.Sprint(g), Value: float64(digit - '0')})
		}
	}
	return list
}

func minus(candidate, baseline []stats.Observation) []stats.Observation {
	differences := slices.Clone(candidate)
	for i := range differences {
		differences[i].Value -= baseline[i].Value
	}
	return differences
}

var (
	baseline  = scores("1100 000 11111 10 0001 111 0100 100")
	candidate = scores("1111 111 11110 10 1111 111 0100 110")
)

func figures(m stats.Mean) []float64 {
	return []float64{m.Value, m.SE, m.DesignEffect, m.Interval.Low, m.Interval.High}
}

func TestWilson(t *testing.T) {
	for _, c := range [][4]float64{
		{80, 100, 0.711171, 0.866633}, {81, 263, 0.255289, 0.366210}, {1, 29, 0.006113, 0.171755}, {0, 20, 0, 0.161125}, {20, 20, 0.838875, 1},
	} {
		i := stats.Wilson(c[0]/c[1], c[1], 1.959964)
		near(t, fmt.Sprint(c[:2]), []float64{i.Low, i.High}, c[2], c[3])
	}
}

func TestClusteredExample(t *testing.T) {
	near(t, "baseline", figures(stats.Rate(baseline)), 0.5, 0.137661, 2.046647, 0.230682, 0.769318)
	near(t, "candidate", figures(stats.Rate(candidate)), 0.785714, 0.103488, 1.717466, 0.492926, 0.932571)
	d := stats.Paired(minus(candidate, baseline))
	near(t, "difference", figures(d.Mean), 0.285714, 0.157704, 2.437318, -0.087197, 0.658625)
	near(t, "won, lost and p", []float64{float64(d.Won), float64(d.Lost), d.P}, 9, 1, 0.1875)
	near(t, "detectable change", []float64{d.Detectable(0.025) / d.SE, d.Detectable(0.01) / d.SE}, 2.801585, 3.167969)
}

func TestSignFlipIsMcNemarWithoutClusters(t *testing.T) {
	for _, c := range [][3]float64{{0, 0, 1}, {5, 5, 1}, {0, 5, 0.0625}, {0, 6, 0.03125}, {2, 12, 0.012939}, {10, 25, 0.016674}, {950, 1050, 0.026824}} {
		lost, won := strings.Repeat("0 ", int(c[0])), strings.Repeat("2 ", int(c[1]))
		after := scores(lost + won)
		d := stats.Paired(minus(after, scores(strings.Repeat("1 ", len(after)))))
		near(t, fmt.Sprint(c[:2]), []float64{d.P}, c[2])
	}
}

func TestOrderSidesAndCopiesChangeNothing(t *testing.T) {
	differences := minus(candidate, baseline)
	want := stats.Paired(differences)
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(differences), func(i, j int) { differences[i], differences[j] = differences[j], differences[i] })
	swapped := stats.Paired(minus(baseline, candidate))
	swapped.Value *= -1
	for name, d := range map[string]stats.Difference{
		"shuffled": stats.Paired(differences), "doubled": stats.Paired(slices.Concat(differences, differences)), "swapped": swapped,
	} {
		near(t, name, []float64{d.Value, d.SE, d.P}, want.Value, want.SE, want.P)
	}
}

func TestAwkwardFractionsGiveTheSameP(t *testing.T) {
	for scale, tolerance := range map[float64]float64{1.0 / 3: 1e-9, 1 / math.Pi: 0.01} { // exact, then sampled
		differences := minus(candidate, baseline)
		for i := range differences {
			differences[i].Value *= scale
		}
		if p := stats.Paired(differences).P; math.Abs(p-0.1875) > tolerance {
			t.Errorf("scaled by %v, p = %v", scale, p)
		}
	}
}

func TestNoIntervalIsMadeUp(t *testing.T) {
	if i := stats.Rate(scores("1101")).Interval; i != nil {
		t.Errorf("one cluster gave %v", i)
	}
	same := stats.Paired(scores(strings.Repeat("00 ", 50)))
	if same.Interval != nil || math.Abs(same.Unseen()-0.058) > 0.001 {
		t.Errorf("no differences gave %v, and %v unseen", same.Interval, same.Unseen())
	}
}

func TestHolm(t *testing.T) {
	near(t, "Holm", stats.Holm([]float64{0.01, 0.04, 0.03, 0.005}), 0.03, 0.06, 0.06, 0.02)
	near(t, "Holm", stats.Holm([]float64{0.02, 0.6, 0.7}), 0.06, 1, 1)
}

// Against a baseline that costs 1 a scenario, the ratio is 1 plus the mean
// difference, whose exact bootstrap interval is 0 to 0.583333.
func TestBootstrap(t *testing.T) {
	var pairs []stats.Pair
	for _, d := range minus(candidate, baseline) {
		pairs = append(pairs, stats.Pair{Cluster: d.Cluster, Baseline: 1, Candidate: 1 + d.Value})
	}
	measures := map[string][]stats.Pair{"cost": pairs}
	r := stats.RatiosOfTotals(measures)["cost"]
	near(t, "ratio", []float64{r.Value, stats.PRise(pairs)}, 1.285714, 0.1875/2)
	if math.Abs(r.Interval.Low-1) > 0.035 || math.Abs(r.Interval.High-1.583333) > 0.035 {
		t.Errorf("interval %v", r.Interval)
	}
	if slices.Reverse(pairs); *stats.RatiosOfTotals(measures)["cost"].Interval != *r.Interval {
		t.Error("the order of the scenarios changed the interval")
	}
}
