package compare

import (
	"iter"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/stats"
)

// Evidence is what paired scores say about a drop in accuracy.
type evidence struct {
	whole part
	// categories is empty unless there are several.
	categories []part
}

// A part is the evidence from all scenarios, or from those of one category.
type part struct {
	stats.Difference
	category      string
	before, after float64
	// pScenarios is the p of a collapse if scenarios were independent, and
	// pCollapse allows for the luck that a screen shares. Both are 1 without a collapse.
	pScenarios, pCollapse float64
}

// The shares of its hits that a part loses when it collapses, and when it is wiped out.
const (
	collapsedShare = 1.0 / 3
	wipedOutShare  = 0.85
)

// weigh takes at most so many pairs.
func weigh(pairs iter.Seq2[reports.Case, reports.Case], most int) evidence {
	all := make([]stats.Pair, 0, most)
	members := map[string][]int32{}
	for before, after := range pairs {
		all = append(all, stats.Pair{Cluster: before.Scenario.Cluster, Baseline: before.Score(), Candidate: after.Score()})
		members[before.Scenario.Category] = append(members[before.Scenario.Category], int32(len(all)-1))
	}
	e := evidence{whole: partOf(reports.All, all, all)}
	var own []stats.Pair
	for _, category := range reports.InOrder(members) {
		own = own[:0]
		for _, i := range members[category] {
			own = append(own, all[i])
		}
		if len(own) < len(all) {
			e.categories = append(e.categories, partOf(category, own, all))
		}
	}
	return e
}

func partOf(category string, own, all []stats.Pair) part {
	differences := make([]stats.Observation, len(own))
	for i, p := range own {
		differences[i] = stats.Observation{Cluster: p.Cluster, Value: p.Candidate - p.Baseline}
	}
	mean := stats.MeanOf(own)
	p := part{
		Difference: stats.Paired(differences), category: category,
		before: mean.Baseline, after: mean.Candidate, pScenarios: 1, pCollapse: 1,
	}
	if p.collapsed() {
		p.pScenarios = stats.PCollapseAlone(own)
		p.pCollapse = max(p.pScenarios, stats.PCollapse(own, onOtherScreens(all, own)))
	}
	return p
}

func (p part) collapsed() bool { return p.before > 0 && p.fellBy(collapsedShare*p.before) }

func (p part) wipedOut() bool { return p.fellBy(wipedOutShare * p.before) }

func (p part) fellBy(drop float64) bool { return p.Value <= -drop+rounding }

func onOtherScreens(all, own []stats.Pair) []stats.Pair {
	taken := map[string]bool{}
	for _, p := range own {
		taken[p.Cluster] = true
	}
	return slices.DeleteFunc(slices.Clone(all), func(p stats.Pair) bool { return taken[p.Cluster] })
}
