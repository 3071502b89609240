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

// RatiosOfTotals returns each measure's ratio with a paired cluster bootstrap interval, unless its
// baseline's total is 0. All must have the same clusters, so that they can share the draws. Its seed is fixed.
func RatiosOfTotals[M comparable](measures map[M][]Pair) map[M]*Ratio {
	ratios := map[M]*Ratio{}
	var all []*resampled
	for measure, pairs := range measures {
		if r := totalsOf(pairs); r != nil {
			ratios[measure] = &r.Ratio
			all = append(all, r)
		}
	}
	if len(all) == 0 || len(all[0].clusters) < 2 {
		return ratios
	}
	random := rand.New(rand.NewPCG(1, 0))
	picks := make([]int, len(all[0].clusters))
	for range min(mostDraws, max(leastDraws, bootstrapSteps/len(picks))) {
		for i := range picks {
			picks[i] = random.IntN(len(picks))
		}
		for _, r := range all {
			r.draw(picks)
		}
	}
	for _, r := range all {
		r.setInterval()
	}
	return ratios
}

// A resampled is a ratio, each cluster's two totals, and the ratios of the draws so far.
type resampled struct {
	Ratio
	clusters [][2]float64
	draws    []float64
}

// totalsOf returns nil if the baseline's total is 0.
func totalsOf(pairs []Pair) *resampled {
	totals := map[string][2]float64{}
	for _, p := range pairs {
		t := totals[p.Cluster]
		totals[p.Cluster] = [2]float64{t[0] + p.Baseline, t[1] + p.Candidate}
	}
	var r resampled
	var baseline, candidate float64
	for _, name := range slices.Sorted(maps.Keys(totals)) {
		r.clusters = append(r.clusters, totals[name])
		baseline += totals[name][0]
		candidate += totals[name][1]
	}
	if baseline == 0 {
		return nil
	}
	r.Value = candidate / baseline
	return &r
}

func (r *resampled) draw(picks []int) {
	var baseline, candidate float64
	for _, i := range picks {
		baseline += r.clusters[i][0]
		candidate += r.clusters[i][1]
	}
	r.draws = append(r.draws, candidate/baseline)
}

// setInterval also lets go of the workings, which the ratio would otherwise keep in memory.
func (r *resampled) setInterval() {
	slices.Sort(r.draws)
	low := Quantile(r.draws, 0.025)
	high := Quantile(r.draws, 0.975)
	if !math.IsNaN(low) && !math.IsInf(high, 0) {
		r.Interval = &Interval{low, high}
	}
	r.clusters = nil
	r.draws = nil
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
