package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// A fall is one way in which a cluster's mean score can collapse.
//
// Two draws from one distribution land in the same one of m classes with a
// chance of at least 1/m. So a fall that has to cross from one class to another
// has a chance of at most (1 - 1/m) / 2, however much luck a cluster shares.
type fall struct {
	happened   func(from, to float64) bool
	mostChance float64
}

var falls = []fall{
	{func(from, to float64) bool { return from-to > 1.0/3+tiny }, 1.0 / 3},
	{func(from, to float64) bool { return from-to > 0.5+tiny }, 1.0 / 4},
	{func(from, to float64) bool { return from-to > 0.8+tiny }, 1.0 / 4},
	{func(from, to float64) bool { return from > tiny && to < tiny }, 1.0 / 4},
}

// PCollapse returns the chance that equal variants have as many of part's
// clusters collapse while as few of rest's swing either way. Rest may be empty.
//
// The sign-flip test takes the size of each difference as given, and so cannot
// decide on a handful of clusters. This test is unconditional, like Barnard's:
// it takes the greatest chance over every rate at which clusters might swing. It
// is the least such chance over several kinds of fall, so its level is set by simulation.
func PCollapse(part, rest []Pair) float64 { return pCollapse(clusterMeans(part), clusterMeans(rest)) }

// PCollapseAlone is [PCollapse] with no rest, as if each pair were a cluster.
func PCollapseAlone(pairs []Pair) float64 { return pCollapse(pairs, nil) }

func pCollapse(own, others []Pair) float64 {
	p := 1.0
	for _, f := range falls {
		down, up := f.count(own)
		if down <= up {
			continue
		}
		othersDown, othersUp := f.count(others)
		p = min(p, f.chance(down-up, len(own), othersDown+othersUp, len(others)))
	}
	return p
}

func (f fall) count(clusters []Pair) (down, up int) {
	for _, c := range clusters {
		if f.happened(c.Baseline, c.Candidate) {
			down++
		}
		if f.happened(c.Candidate, c.Baseline) {
			up++
		}
	}
	return down, up
}

// chance returns the greatest chance of a net number of falls among some
// clusters, together with no more than so many swings among others.
func (f fall) chance(net, clusters, swings, others int) float64 {
	const step = 0.85
	// tails[n] is the chance that n swings hold that many more falls than rises.
	tails := map[int]float64{}
	tail := func(n int) float64 {
		if _, known := tails[n]; !known {
			tails[n] = distuv.Binomial{N: float64(n), P: 0.5}.CDF(math.Floor(float64(n-net) / 2))
		}
		return tails[n]
	}
	var greatest float64
	for rate := 2 * f.mostChance; rate*float64(clusters+others) > 0.1; rate *= step {
		count := distuv.Binomial{N: float64(clusters), P: rate}
		reach := 10*count.StdDev() + 30 // counts beyond it have a chance below 1e-20 in all
		var p float64
		for n := max(net, int(count.Mean()-reach)); n <= min(clusters, int(count.Mean()+reach)); n++ {
			p += count.Prob(float64(n)) * tail(n)
		}
		greatest = max(greatest, p*distuv.Binomial{N: float64(others), P: rate}.CDF(float64(swings)))
	}
	return greatest
}

// clusterMeans returns a pair for each cluster, in no order.
func clusterMeans(pairs []Pair) []Pair {
	members := map[string][]Pair{}
	for _, p := range pairs {
		members[p.Cluster] = append(members[p.Cluster], p)
	}
	var means []Pair
	for _, list := range members {
		means = append(means, MeanOf(list))
	}
	return means
}

// MeanOf returns the mean of each side of pairs, which is 0 if there are none.
func MeanOf(pairs []Pair) Pair {
	var m Pair
	for _, p := range pairs {
		m.Baseline += p.Baseline
		m.Candidate += p.Candidate
	}
	m.Baseline /= float64(max(len(pairs), 1))
	m.Candidate /= float64(max(len(pairs), 1))
	return m
}
