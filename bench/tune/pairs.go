package tune

import (
	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/search"
)

// A pair is one scenario under the baseline and under a setting.
type pair struct{ before, after reports.Case }

// pairsOf returns the scenarios of some screens that both arms answered, and counts the others.
func pairsOf(baseline, arm reports.Arm, wants func(screen string) bool) (pairs []pair, unanswered int) {
	for i, before := range baseline.Cases {
		p := pair{before.Answered(), arm.Cases[i].Answered()}
		switch {
		case !wants(before.Scenario.Cluster):
		case len(p.before.Rows) == 0 || len(p.after.Rows) == 0:
			unanswered++
		default:
			pairs = append(pairs, p)
		}
	}
	return pairs, unanswered
}

func sampleOf(pairs []pair) search.Sample {
	var sample search.Sample
	for _, p := range pairs {
		difference := search.Difference{Cluster: p.before.Scenario.Cluster, Value: p.after.Score() - p.before.Score()}
		sample.Differences = append(sample.Differences, difference)
	}
	sample.Cost, _ = costOf(pairs)
	return sample
}

// costOf returns the setting's cost as a share of the baseline's, in the most direct measure that is known, if any is.
func costOf(pairs []pair) (float64, reports.Measure) {
	for _, measure := range []reports.Measure{reports.Cost, reports.Tokens, reports.Estimated} {
		if share, known := costShareOf(pairs, measure); known {
			return share, measure
		}
	}
	return 0, ""
}

func costShareOf(pairs []pair, measure reports.Measure) (share float64, known bool) {
	var before, after float64
	for _, p := range pairs {
		was, wasKnown := p.before.Spent(measure)
		now, nowKnown := p.after.Spent(measure)
		if !wasKnown || !nowKnown {
			return 0, false
		}
		before += was
		after += now
	}
	return after / before, before > 0
}
