package stats

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// A Difference compares two variants on the same scenarios: candidate minus
// baseline. Its interval is nil when every cluster differs alike.
type Difference struct {
	Mean
	Won, Lost, Tied int
	// P is the two-sided cluster sign-flip p. PWorse is one-sided, for a drop.
	P, PWorse float64
	// Differing counts the clusters whose total is not zero. P cannot be below 2^(1-Differing).
	Differing int
	// LargestCluster is the share of the scenarios in the largest cluster.
	LargestCluster float64
}

// Paired analyses each scenario's difference in score.
func Paired(differences []Observation) Difference {
	m, clusters := mean(differences)
	d := Difference{Mean: m}
	for _, o := range differences {
		switch {
		case o.Value > tiny:
			d.Won++
		case o.Value < -tiny:
			d.Lost++
		default:
			d.Tied++
		}
	}
	var sums []float64
	for _, c := range clusters {
		d.LargestCluster = max(d.LargestCluster, c.size/float64(m.Scenarios))
		if math.Abs(c.sum) > tiny {
			sums = append(sums, c.sum)
		}
	}
	d.Differing = len(sums)
	d.P, d.PWorse = signFlip(sums)
	d.Interval = differenceInterval(m)
	return d
}

// MeanDifference is [Paired] without its test.
func MeanDifference(differences []Observation) Mean {
	m, _ := mean(differences)
	m.Interval = differenceInterval(m)
	return m
}

func differenceInterval(m Mean) *Interval {
	if m.SE == 0 {
		return nil
	}
	half := studentT(m.Clusters-1) * m.SE
	return &Interval{max(-1, m.Value-half), min(1, m.Value+half)}
}

// Detectable returns the smallest true change that a test at level alpha (one
// side's worth) would find four times in five, or 0 if the data cannot say.
func (d Difference) Detectable(alpha float64) float64 { return detectable(d.SE, alpha) }

// Unseen returns, for when no cluster differed, the largest share of clusters
// that could differ, with 95% confidence.
func (d Difference) Unseen() float64 { return 1 - math.Pow(0.05, 1/float64(max(d.Clusters, 1))) }

// Limits on the sign-flip test's work.
const (
	largestDenominator = 5040
	convolutionSteps   = 2e9
	sampledFlips       = 20_000
)

// signFlip returns the share of all assignments of signs to sums whose total is
// as far from zero as the observed one, and the share whose total is as low.
func signFlip(sums []float64) (twoSided, lower float64) {
	var observed, reach float64
	for _, s := range sums {
		observed += s
		reach += math.Abs(s)
	}
	tally := func(total, weight float64) {
		if math.Abs(total) >= math.Abs(observed)-1e-7 {
			twoSided += weight
		}
		if total <= observed+1e-7 {
			lower += weight
		}
	}
	if unit, ok := denominator(sums); ok && float64(len(sums))*reach*unit <= convolutionSteps {
		for positive, chance := range subsetSums(sums, unit) {
			tally(2*float64(positive)/unit-reach, chance)
		}
		return min(twoSided, 1), min(lower, 1)
	}
	random := rand.New(rand.NewPCG(1, 0))
	tally(observed, 1.0/(sampledFlips+1))
	for range sampledFlips {
		var total float64
		for _, s := range sums {
			total += math.Abs(s) * float64(1-2*random.IntN(2))
		}
		tally(total, 1.0/(sampledFlips+1))
	}
	return min(twoSided, 1), min(lower, 1)
}

// denominator returns the least whole number that makes every sum whole.
func denominator(sums []float64) (float64, bool) {
	for unit := 1.0; unit <= largestDenominator; unit++ {
		if !slices.ContainsFunc(sums, func(s float64) bool { return math.Abs(s*unit-math.Round(s*unit)) > 1e-6 }) {
			return unit, true
		}
	}
	return 0, false
}

// subsetSums returns, for each k, the chance that a random subset of the sums'
// sizes totals k/unit. It keeps chances, since counts would overflow.
func subsetSums(sums []float64, unit float64) []float64 {
	chances := []float64{1}
	for _, s := range sums {
		size := int(math.Round(math.Abs(s) * unit))
		chances = append(chances, make([]float64, size)...)
		for k := len(chances) - 1; k >= 0; k-- {
			c := chances[k]
			if k >= size {
				c += chances[k-size]
			}
			if c < 1e-300 { // arithmetic on subnormal numbers is very slow
				c = 0
			}
			chances[k] = c / 2
		}
	}
	return chances
}

// Holm adjusts a family of p-values for being tested together.
func Holm(ps []float64) []float64 {
	order := make([]int, len(ps))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(ps[a], ps[b]) })
	adjusted := make([]float64, len(ps))
	var floor float64
	for rank, i := range order {
		floor = max(floor, min(1, float64(len(ps)-rank)*ps[i]))
		adjusted[i] = floor
	}
	return adjusted
}
