// Package stats estimates rates and compares variants on clustered data.
//
// Scenarios that share a screenshot tend to succeed and fail together, so the
// independent unit here is the cluster. Results do not depend on the order of
// the observations, which are sorted in place. docs/statistics.md gives the formulas and their sources.
package stats

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"gonum.org/v1/gonum/stat/distuv"
)

// An Observation is one scenario's score, or its difference between two
// variants, with any repeats already averaged.
type Observation struct {
	Cluster string
	Value   float64
}

// An Interval is a 95% confidence interval.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// A Mean is an average and its uncertainty.
type Mean struct {
	Value float64 `json:"value"`
	// Interval is nil when the data cannot give one, as with a single cluster.
	Interval  *Interval `json:"interval"`
	Scenarios int       `json:"scenarios"`
	Clusters  int       `json:"clusters"`
	// SE is the clustered standard error, and DesignEffect its square over the
	// plain one's. Both are 0 with fewer than two clusters.
	SE           float64 `json:"-"`
	DesignEffect float64 `json:"-"`
}

type cluster struct{ sum, size float64 }

// tiny is below any real difference between sums of scores, and above rounding error.
const tiny = 1e-9

func mean(observations []Observation) (Mean, []cluster) {
	slices.SortFunc(observations, func(a, b Observation) int {
		if a.Cluster != b.Cluster {
			return cmp.Compare(a.Cluster, b.Cluster)
		}
		return cmp.Compare(a.Value, b.Value)
	})
	var clusters []cluster
	var total float64
	for i, o := range observations {
		if i == 0 || o.Cluster != observations[i-1].Cluster {
			clusters = append(clusters, cluster{})
		}
		clusters[len(clusters)-1].sum += o.Value
		clusters[len(clusters)-1].size++
		total += o.Value
	}
	n := float64(len(observations))
	g := float64(len(clusters))
	m := Mean{Value: total / max(n, 1), Scenarios: len(observations), Clusters: len(clusters)}
	var between, within float64
	for _, c := range clusters {
		between += (c.sum - c.size*m.Value) * (c.sum - c.size*m.Value)
	}
	for _, o := range observations {
		within += (o.Value - m.Value) * (o.Value - m.Value)
	}
	if g >= 2 && between > tiny {
		m.SE = math.Sqrt(g/(g-1)*between) / n
		m.DesignEffect = m.SE * m.SE / (within / (n - 1) / n)
	}
	return m, clusters
}

// Rate returns the mean of scores between 0 and 1, with a Wilson interval on
// the sample size that is left after clustering.
func Rate(scores []Observation) Mean {
	m, _ := mean(scores)
	if m.Clusters < 2 {
		return m
	}
	size := float64(m.Scenarios) / max(1, m.DesignEffect)
	if !slices.ContainsFunc(scores, func(o Observation) bool { return o.Value != scores[0].Value }) {
		size = float64(m.Clusters)
	}
	m.Interval = new(Wilson(m.Value, size, studentT(m.Clusters-1)))
	return m
}

// Wilson returns the score interval of a share p of n trials, at quantile q.
func Wilson(p, n, q float64) Interval {
	centre := p + q*q/(2*n)
	half := q * math.Sqrt(p*(1-p)/n+q*q/(4*n*n))
	scale := 1 + q*q/n
	// The interval always holds p, which rounding could otherwise leave outside at 0 and 1.
	return Interval{min(p, max(0, (centre-half)/scale)), max(p, min(1, (centre+half)/scale))}
}

// studentPoints holds what studentT has worked out, which takes a search each time.
var studentPoints sync.Map

// studentT returns the two-sided 95% point of Student's t.
func studentT(degrees int) float64 {
	if point, known := studentPoints.Load(degrees); known {
		return point.(float64)
	}
	point := distuv.StudentsT{Sigma: 1, Nu: float64(degrees)}.Quantile(0.975)
	studentPoints.Store(degrees, point)
	return point
}

// Quantile returns the q-th quantile of sorted, by nearest rank.
func Quantile[T any](sorted []T, q float64) T {
	return sorted[max(0, int(math.Ceil(q*float64(len(sorted))-tiny))-1)]
}
