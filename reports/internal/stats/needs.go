package stats

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"
)

// Sums are one variant's totals over some scenarios.
type Sums struct{ Scenarios, Score, Tokens float64 }

// A Curve is one mode at several budgets.
type Curve struct {
	// Points has each budget's sums for every cluster, the fewest tokens first. All curves have the same clusters.
	Points [][]Sums
	// Control keeps the curve from counting as the best.
	Control bool
}

// A Range is what is known of a positive figure. Its ends are equal if the figure itself is known.
type Range struct {
	// Low is 0 if only an upper bound is known, and High is nil if only a lower one is.
	Low  float64  `json:"low"`
	High *float64 `json:"high"`
}

// Exact reports whether the range is one number.
func (r Range) Exact() bool { return r.High != nil && *r.High == r.Low }

// A Bounded is an estimate that the budgets tried may only bound, and its 95% interval.
type Bounded struct {
	Range
	// Interval holds for any shape of a curve between two budgets. It is nil with a single cluster.
	Interval *Range `json:"interval"`
	// WideFromGaps is set if the gaps between budgets make most of the interval's
	// width, or are all that keeps a saving's interval from lying above 1.
	WideFromGaps bool `json:"wide_from_gaps"`
}

// Needs say how many tokens each curve needs to come within a margin of the best accuracy.
type Needs struct {
	// Best is the highest accuracy of a point that is no control, less what it owes to having been picked.
	Best float64
	// Tokens has each curve's need, and Savings the first curve's need over that.
	Tokens, Savings []Bounded
}

const needDraws = 2000

// NeedsOf works out the needs of curves, of which one must be no control, with a seeded cluster bootstrap.
func NeedsOf(curves []Curve, margin float64) Needs {
	clusters := len(curves[0].Points[0])
	observed := sampleOf(curves, slices.Repeat([]float64{1}, clusters), nil)
	draws, best := resample(curves, observed)

	// A draw's own highest accuracy is lucky too, so all are lowered until their mean is the best.
	var luck float64
	for _, d := range draws {
		luck += (d.top - best) / float64(len(draws))
	}
	tokens := make([][]reading, len(curves))
	savings := make([][]reading, len(curves))
	for _, d := range draws {
		level := d.top - luck - margin
		first := crossing(d.curves[0], level)
		for c, points := range d.curves {
			need := crossing(points, level)
			savings[c] = append(savings[c], first.over(need))
			// The observed winner may truly be the best, so the upper end takes no luck off it.
			higher := crossing(points, level+observed.top-best)
			need.interpolated.high = higher.interpolated.high
			need.gap.high = higher.gap.high
			tokens[c] = append(tokens[c], need)
		}
	}
	needs := Needs{Best: best}
	first := crossing(observed.curves[0], best-margin)
	for c, points := range observed.curves {
		need := crossing(points, best-margin)
		needs.Tokens = append(needs.Tokens, bounded(need, tokens[c], clusters))
		needs.Savings = append(needs.Savings, boundedSaving(first.over(need), savings[c], clusters))
	}
	return needs
}

type point struct{ tokens, accuracy float64 }

// A sample is the curves on the clusters of the data, or of one draw.
type sample struct {
	curves [][]point
	// top is the highest accuracy but for the controls, and winner the point that has it.
	top    float64
	winner []Sums
}

// sampleOf counts each cluster as often as its weight. A point that this leaves no scenario is as observed.
func sampleOf(curves []Curve, weights []float64, observed [][]point) sample {
	s := sample{curves: make([][]point, len(curves)), top: -1}
	for c, curve := range curves {
		s.curves[c] = make([]point, len(curve.Points))
		for i, clusters := range curve.Points {
			if sum := weighted(clusters, weights); sum.Scenarios > 0 {
				s.curves[c][i] = point{sum.Tokens / sum.Scenarios, sum.Score / sum.Scenarios}
			} else {
				s.curves[c][i] = observed[c][i]
			}
			if accuracy := s.curves[c][i].accuracy; !curve.Control && accuracy > s.top {
				s.top = accuracy
				s.winner = clusters
			}
		}
	}
	return s
}

func weighted(clusters []Sums, weights []float64) (sum Sums) {
	for g, c := range clusters {
		sum.Scenarios += weights[g] * c.Scenarios
		sum.Score += weights[g] * c.Score
		sum.Tokens += weights[g] * c.Tokens
	}
	return sum
}

// resample also returns the best accuracy without the winner's luck. That is the observed
// winner's, less how far each draw's winner falls short of it on the clusters that the draw left out.
func resample(curves []Curve, observed sample) (draws []sample, best float64) {
	weights := make([]float64, len(observed.winner))
	if len(weights) < 2 {
		return nil, observed.top
	}
	random := rand.New(rand.NewPCG(1, 0))
	leftOut := make([]float64, len(weights))
	var shortfall, scenarios float64
	for range min(needDraws, max(leastDraws/2, int(bootstrapSteps/10)/len(weights))) {
		clear(weights)
		for range weights {
			weights[random.IntN(len(weights))]++
		}
		for g, weight := range weights {
			leftOut[g] = max(0, 1-weight)
		}
		draw := sampleOf(curves, weights, observed.curves)
		draws = append(draws, draw)
		picked := weighted(draw.winner, leftOut)
		if top := weighted(observed.winner, leftOut); top.Scenarios > 0 {
			shortfall += picked.Scenarios*top.Score/top.Scenarios - picked.Score
			scenarios += picked.Scenarios
		}
	}
	return draws, observed.top - max(0, shortfall/max(scenarios, 1))
}

// A span is a [Range] whose upper end may be infinite.
type span struct{ low, high float64 }

func (s span) over(o span) span { return span{s.low / o.high, s.high / o.low} }

func (s span) asRange() Range {
	if math.IsInf(s.high, 1) {
		return Range{Low: s.low}
	}
	return Range{Low: s.low, High: &s.high}
}

func (s span) logWidth() float64 { return math.Log(s.high / s.low) }

// A reading is a figure taken from curves in two ways.
type reading struct {
	// interpolated joins the budgets by straight lines in the logarithm of tokens.
	interpolated span
	// gap assumes nothing about a curve between two budgets.
	gap span
}

func (r reading) over(o reading) reading {
	return reading{r.interpolated.over(o.interpolated), r.gap.over(o.gap)}
}

// crossing returns the tokens at which a curve's fit first reaches a level.
func crossing(points []point, level float64) reading {
	fit := risingFit(points)
	i := slices.IndexFunc(fit, func(accuracy float64) bool { return accuracy >= level-tiny })
	switch {
	case i < 0:
		beyond := span{points[len(points)-1].tokens, math.Inf(1)}
		return reading{beyond, beyond}
	case i == 0:
		below := span{0, points[0].tokens}
		return reading{below, below}
	}
	gap := span{points[i-1].tokens, points[i].tokens}
	along := min(1, (level-fit[i-1])/(fit[i]-fit[i-1]))
	tokens := gap.low * math.Pow(gap.high/gap.low, along)
	return reading{span{tokens, tokens}, gap}
}

// risingFit returns the closest accuracies that never fall, by pooling adjacent violators.
// It ends at the curve's peak, since a model may do worse on larger pictures.
func risingFit(points []point) []float64 {
	peak := 0
	for i, p := range points {
		if p.accuracy >= points[peak].accuracy {
			peak = i
		}
	}
	fit := make([]float64, peak+1)
	for i := range fit {
		start := i
		sum := points[i].accuracy
		for start > 0 && fit[start-1] > sum/float64(i+1-start) {
			start--
			sum += fit[start]
		}
		for j := start; j <= i; j++ {
			fit[j] = sum / float64(i+1-start)
		}
	}
	return fit
}

// bounded gives the interpolated estimate, with an interval that covers the gaps.
func bounded(estimate reading, draws []reading, clusters int) Bounded {
	b := Bounded{Range: estimate.interpolated.asRange()}
	if len(draws) == 0 {
		return b
	}
	interval := intervalOfReadings(estimate, draws, clusters)
	b.Interval = new(interval.gap.asRange())
	b.WideFromGaps = interval.gap.logWidth() > 2*interval.interpolated.logWidth()
	return b
}

func boundedSaving(estimate reading, draws []reading, clusters int) Bounded {
	b := bounded(estimate, draws, clusters)
	if b.Interval != nil && b.Interval.Low <= 1 && intervalOfReadings(estimate, draws, clusters).interpolated.low > 1 {
		b.WideFromGaps = true
	}
	return b
}

func intervalOfReadings(estimate reading, draws []reading, clusters int) reading {
	var interpolated, gaps []span
	for _, d := range draws {
		interpolated = append(interpolated, d.interpolated)
		gaps = append(gaps, d.gap)
	}
	return reading{
		interpolated: intervalOfSpans(estimate.interpolated, interpolated, clusters),
		gap:          intervalOfSpans(estimate.gap, gaps, clusters),
	}
}

// intervalOfSpans is the percentile interval of draws, widened for few clusters as Student's t widens the normal one.
func intervalOfSpans(estimate span, draws []span, clusters int) span {
	var lows, highs []float64
	for _, d := range draws {
		lows = append(lows, d.low)
		highs = append(highs, d.high)
	}
	slices.Sort(lows)
	slices.Sort(highs)
	g := float64(clusters)
	tail := distuv.UnitNormal.CDF(-math.Sqrt(g/(g-1)) * studentT(clusters-1))
	return span{min(estimate.low, Quantile(lows, tail)), max(estimate.high, Quantile(highs, 1-tail))}
}
