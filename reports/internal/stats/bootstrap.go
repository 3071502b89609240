package stats

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

// A Pair is one scenario's cost or score under two variants.
type Pair struct {
	Cluster             string
	Baseline, Candidate float64
}

// A Ratio is the candidate's total over the baseline's.
type Ratio struct {
	Value float64 `json:"value"`
	// Interval is nil with a single cluster. It is too narrow with few.
	Interval *Interval `json:"interval"`
}

// The bootstrap's draws. With very many clusters it makes fewer, to bound its work.
const (
	mostDraws      = 10_000
	leastDraws     = 1_000
	bootstrapSteps = 2e7
)

// RatioOfTotals returns the ratio with a paired cluster bootstrap interval, or
// nil if the baseline's total is 0. Its seed is fixed.
func RatioOfTotals(pairs []Pair) *Ratio {
	totals := map[string][2]float64{}
	for _, p := range pairs {
		t := totals[p.Cluster]
		totals[p.Cluster] = [2]float64{t[0] + p.Baseline, t[1] + p.Candidate}
	}
	var clusters [][2]float64
	var baseline, candidate float64
	for _, name := range slices.Sorted(maps.Keys(totals)) {
		clusters = append(clusters, totals[name])
		baseline += totals[name][0]
		candidate += totals[name][1]
	}
	if baseline == 0 {
		return nil
	}
	ratio := &Ratio{Value: candidate / baseline}
	if len(clusters) < 2 {
		return ratio
	}
	random := rand.New(rand.NewPCG(1, 0))
	draws := make([]float64, min(mostDraws, max(leastDraws, bootstrapSteps/len(clusters))))
	for i := range draws {
		baseline = 0
		candidate = 0
		for range clusters {
			c := &clusters[random.IntN(len(clusters))]
			baseline += c[0]
			candidate += c[1]
		}
		draws[i] = candidate / baseline
	}
	slices.Sort(draws)
	low := Quantile(draws, 0.025)
	high := Quantile(draws, 0.975)
	if !math.IsNaN(low) && !math.IsInf(high, 0) {
		ratio.Interval = &Interval{low, high}
	}
	return ratio
}

// PRise returns the one-sided cluster sign-flip p for the candidate costing more.
func PRise(pairs []Pair) float64 {
	var scale float64
	for _, p := range pairs {
		scale = max(scale, p.Baseline, p.Candidate, math.SmallestNonzeroFloat64)
	}
	savings := make([]Observation, len(pairs))
	for i, p := range pairs {
		savings[i] = Observation{p.Cluster, (p.Baseline - p.Candidate) / scale}
	}
	return Paired(savings).PWorse
}
