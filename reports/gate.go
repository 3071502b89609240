package reports

import (
	"fmt"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/reports/stats"
)

// A Verdict says whether a candidate is safe to adopt.
type Verdict string

// The verdicts.
const (
	Pass         Verdict = "pass"         // it is within every limit
	Inconclusive Verdict = "inconclusive" // the data cannot tell
	Regressed    Verdict = "regressed"    // it is past a limit, and worse by more than noise
	Invalid      Verdict = "invalid"      // too many trials are missing or failed
)

// worse returns the graver of two verdicts.
func worse(a, b Verdict) Verdict {
	order := []Verdict{Pass, Inconclusive, Regressed, Invalid}
	return order[max(slices.Index(order, a), slices.Index(order, b))]
}

const (
	// gateLevel is one-sided. At 0.05, a nightly test would raise a false alarm in most months.
	gateLevel = 0.01
	// mostUnpaired is the share of scenarios that a valid comparison may lose to errors.
	mostUnpaired = 0.02
	// rounding keeps a change of exactly the limit from slipping under it.
	rounding = 1e-9
)

// A Gate holds the limits that a candidate must keep, as fractions.
type Gate struct {
	// Margin is the drop in accuracy that matters.
	Margin float64 `json:"margin"`
	// Rises has the rise that matters for each measure that is guarded.
	Rises map[Measure]float64 `json:"rises,omitempty"`
}

// DefaultGate has a margin that the core dataset is large enough to decide.
var DefaultGate = Gate{Margin: 0.05}

// judge gives verdicts to a family of comparisons that were declared together.
func (g Gate) judge(family []Comparison) {
	guarded := slices.Sorted(maps.Keys(g.Rises))
	var twoSided, oneSided []float64
	for _, c := range family {
		twoSided, oneSided = append(twoSided, c.P), append(oneSided, c.paired.PWorse)
		for _, measure := range guarded {
			oneSided = append(oneSided, stats.PRise(c.costs[measure]))
		}
	}
	twoSided, oneSided = stats.Holm(twoSided), stats.Holm(oneSided)
	for i := range family {
		c, ps := &family[i], oneSided[i*(1+len(guarded)):]
		c.PHolm, c.Verdict = twoSided[i], Pass
		c.conclude(c.validity())
		if c.Verdict == Invalid {
			continue
		}
		c.conclude(g.accuracy(c.paired, ps[0]))
		for j, measure := range guarded {
			c.conclude(guard(measure, c.Ratios[measure], g.Rises[measure], ps[1+j]))
		}
	}
}

// conclude adds one check's verdict to the comparison's.
func (c *Comparison) conclude(v Verdict, reason string) {
	c.Verdict = worse(c.Verdict, v)
	if v != Pass {
		c.Reasons = append(c.Reasons, reason)
	}
}

func (c Comparison) validity() (Verdict, string) {
	all := c.paired.Scenarios + c.Unpaired
	switch {
	case c.missing > 0:
		return Invalid, count(c.missing, "trial") + " not made"
	case float64(c.Unpaired) > mostUnpaired*float64(all):
		return Invalid, fmt.Sprintf("%d of %d scenarios were lost to errors, and at most %s may be", c.Unpaired, all, percent(mostUnpaired))
	}
	return Pass, ""
}

func (g Gate) accuracy(d stats.Difference, pWorse float64) (Verdict, string) {
	// With few differences the interval is too narrow: it says nothing of the screens that happened not to differ.
	lowest := d.Value - d.Unseen()
	if d.Interval != nil {
		lowest = min(lowest, d.Interval.Low)
	}
	switch {
	case pWorse <= gateLevel && d.Value <= -g.Margin+rounding:
		return Regressed, fmt.Sprintf("accuracy fell by %.1f points, and the margin is %.1f", -100*d.Value, 100*g.Margin)
	case lowest > -g.Margin:
		return Pass, ""
	case d.SE == 0:
		return Inconclusive, fmt.Sprintf("%s cannot rule out a drop of %.1f points", count(d.Clusters, "screen"), 100*g.Margin)
	}
	return Inconclusive, fmt.Sprintf("a drop of %.1f points is neither shown nor ruled out; the gate can detect drops of about %.1f",
		100*g.Margin, 100*d.Detectable(gateLevel))
}

func guard(measure Measure, ratio *stats.Ratio, rise, pRise float64) (Verdict, string) {
	switch {
	case ratio == nil:
		return Invalid, fmt.Sprintf("%s is guarded, but is not known for both sides", measure)
	case pRise <= gateLevel && ratio.Value >= 1+rise-rounding:
		return Regressed, fmt.Sprintf("%s rose by %s, and the limit is %s", measure, percent(ratio.Value-1), percent(rise))
	case ratio.Interval != nil && ratio.Interval.High <= 1+rise:
		return Pass, ""
	}
	return Inconclusive, fmt.Sprintf("a rise of %s in %s is neither shown nor ruled out", percent(rise), measure)
}
