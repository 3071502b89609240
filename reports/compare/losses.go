package compare

import (
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/stats"
	"github.com/focusbench/focusbench/scenarios"
)

// A TargetGroup is the scenarios with one of [scenarios.TargetSizes] or [reports.TargetKinds].
type TargetGroup struct {
	Name      string `json:"name"`
	Scenarios int    `json:"scenarios"`
	// Accuracy has a figure for each point of the curve, which is nil where none of the group was answered.
	Accuracy []*float64 `json:"accuracy"`
}

// FirstLost is the size or the kind of target that is first shown to suffer more than the others as pictures shrink.
type FirstLost struct {
	Group   string `json:"group"`
	Variant string `json:"variant"`
	// Lost is the share of the group's hits at the largest budget that Variant misses.
	// OthersLost is that of the other targets.
	Lost       float64 `json:"lost"`
	OthersLost float64 `json:"others_lost"`
}

// A grouping divides scenarios by something about their targets. It leaves out those that it calls "".
type grouping struct {
	names []string
	of    func(*reports.Scenario) string
}

var groupings = []grouping{
	{scenarios.TargetSizes, (*reports.Scenario).TargetSize},
	{reports.TargetKinds, (*reports.Scenario).TargetKind},
}

func (l line) losses(margin float64) (groups []TargetGroup, first []FirstLost) {
	groups = []TargetGroup{}
	first = []FirstLost{}
	for _, by := range groupings {
		for _, name := range by.names {
			if group := l.group(by, name); group.Scenarios > 0 {
				groups = append(groups, group)
			}
		}
		if lost, shown := l.firstLost(by, margin); shown {
			first = append(first, lost)
		}
	}
	return groups, first
}

func (l line) group(by grouping, name string) TargetGroup {
	group := TargetGroup{Name: name, Accuracy: make([]*float64, len(l.arms))}
	for i, arm := range l.arms {
		var score float64
		var scenarios int
		for _, c := range arm.Cases {
			if c = c.Answered(); len(c.Rows) > 0 && by.of(c.Scenario) == name {
				score += c.Score()
				scenarios++
			}
		}
		if scenarios > 0 {
			group.Accuracy[i] = new(score / float64(scenarios))
		}
		group.Scenarios = max(group.Scenarios, scenarios)
	}
	return group
}

// firstLost goes down the budgets until a group's loss passes the margin, with an interval wholly above the others'.
func (l line) firstLost(by grouping, margin float64) (FirstLost, bool) {
	largest := l.arms[len(l.arms)-1]
	for _, arm := range slices.Backward(l.arms[:len(l.arms)-1]) {
		var worst FirstLost
		for _, name := range by.names {
			own, others := Matchup{largest, arm}.lostShares(by, name)
			apart := own.Interval != nil && others.Interval != nil && own.Interval.Low > others.Interval.High
			if apart && own.Value > max(margin, worst.Lost) {
				worst = FirstLost{Group: name, Variant: arm.Name, Lost: own.Value, OthersLost: others.Value}
			}
		}
		if worst.Group != "" {
			return worst, true
		}
	}
	return FirstLost{}, false
}

// lostShares returns how often the candidate misses what the baseline mostly hits, in a group and in the others.
func (m Matchup) lostShares(by grouping, name string) (own, others reports.Mean) {
	var inside, outside []stats.Observation
	for before, after := range m.answered {
		group := by.of(before.Scenario)
		if group == "" || before.Score() <= 0.5 {
			continue
		}
		miss := stats.Observation{Cluster: before.Scenario.Cluster, Value: 1 - after.Score()}
		if group == name {
			inside = append(inside, miss)
		} else if !before.Scenario.Absent { // a model that sees nothing is right about those
			outside = append(outside, miss)
		}
	}
	return stats.Rate(inside), stats.Rate(outside)
}
