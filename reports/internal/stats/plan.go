package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// ClustersToDecide returns about how many clusters like d's would settle it, if
// the observed difference is the true one: to show at level alpha a drop that
// has reached the margin, or else to rule one out. It is 0 if no number would.
func (d Difference) ClustersToDecide(margin, alpha float64) int {
	clusters := float64(d.Clusters)
	if room := d.Value + margin; room > tiny {
		forUnseen := math.Log(0.05) / math.Log(max(0, 1-room))
		return moreThan(d.Clusters, forUnseen, clusters*math.Pow(d.Detectable(0.025)/room, 2))
	}
	if d.Value > -tiny {
		return 0
	}
	forSigns := leastDiffering(alpha) * clusters / float64(d.Differing)
	return moreThan(d.Clusters, forSigns, clusters*math.Pow(d.Detectable(alpha)/d.Value, 2))
}

// ClustersToDecide is like [Difference.ClustersToDecide], for a ratio from so many clusters that may rise to limit.
func (r Ratio) ClustersToDecide(clusters int, limit, alpha float64) int {
	if r.Interval == nil {
		return moreThan(clusters, leastDiffering(alpha))
	}
	se := (r.Interval.High - r.Interval.Low) / 2 / distuv.UnitNormal.Quantile(0.975)
	if room := limit - r.Value; room > tiny {
		return moreThan(clusters, float64(clusters)*math.Pow(detectable(se, 0.025)/room, 2))
	}
	if r.Value < 1+tiny {
		return 0
	}
	return moreThan(clusters, leastDiffering(alpha), float64(clusters)*math.Pow(detectable(se, alpha)/(r.Value-1), 2))
}

// detectable returns the change that a test at level alpha finds four times in five.
func detectable(se, alpha float64) float64 {
	return (distuv.UnitNormal.Quantile(1-alpha) + distuv.UnitNormal.Quantile(0.8)) * se
}

// leastDiffering returns how many clusters must differ for the sign-flip test to reach alpha.
func leastDiffering(alpha float64) float64 { return math.Ceil(-math.Log2(alpha)) }

// moreThan returns the least number above have that meets every need.
func moreThan(have int, needs ...float64) int {
	for _, need := range needs {
		have = max(have, int(min(need-tiny, math.MaxInt32-1)))
	}
	return have + 1
}
