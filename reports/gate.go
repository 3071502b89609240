package reports

import "github.com/focusbench/focusbench/reports/stats"

// A Verdict says whether a candidate is safe to adopt.
type Verdict string

// The verdicts.
const (
	Pass         Verdict = "pass"         // it is not worse by as much as the margin
	Regressed    Verdict = "regressed"    // it is worse by the margin, and by more than noise
	Inconclusive Verdict = "inconclusive" // the data cannot tell
	Invalid      Verdict = "invalid"      // too many trials are missing or failed
)

const (
	// gateLevel is one-sided. At 0.05, a nightly test would raise a false alarm in most months.
	gateLevel = 0.01
	// mostUnpaired is the share of scenarios that a valid comparison may lose to errors.
	mostUnpaired = 0.02
)

// A Gate holds the limits that a candidate must keep.
type Gate struct {
	// Margin is the drop in accuracy that matters, as a fraction.
	Margin float64
}

// DefaultGate has a margin that the core dataset is large enough to decide.
var DefaultGate = Gate{Margin: 0.05}

// judge gives verdicts to a family of comparisons that were declared together.
func (g Gate) judge(family []Comparison) {
	var twoSided, worse []float64
	for _, c := range family {
		twoSided, worse = append(twoSided, c.P), append(worse, c.paired.PWorse)
	}
	twoSided, worse = stats.Holm(twoSided), stats.Holm(worse)
	for i := range family {
		c := &family[i]
		c.PHolm, c.Verdict = twoSided[i], g.accuracyVerdict(*c, worse[i])
	}
}

func (g Gate) accuracyVerdict(c Comparison, pWorse float64) Verdict {
	d := c.paired
	switch {
	case d.Scenarios == 0 || float64(c.Unpaired) > mostUnpaired*float64(d.Scenarios+c.Unpaired):
		return Invalid
	case pWorse <= gateLevel && d.Value <= -g.Margin+1e-9:
		return Regressed
	case d.Interval != nil && d.Interval.Low > -g.Margin, d.Interval == nil && d.Value-d.Unseen() > -g.Margin:
		return Pass
	}
	return Inconclusive
}
