package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/stats"
	"github.com/focusbench/focusbench/reports/internal/wording"
	"github.com/focusbench/focusbench/runner/runs"
)

// An analysis is a comparison that has yet to be judged, and the workings that the gate needs.
type analysis struct {
	Comparison
	baseline, candidate  outcomes
	answered, withErrors evidence
	// costs has each screen's totals, for each measure that every paired trial has.
	costs map[reports.Measure][]stats.Pair
}

// analyse sets two arms against each other. Their cases must be the same scenarios, in the same order.
func analyse(m Matchup) *analysis {
	a := &analysis{baseline: outcomesOf(m.Baseline), candidate: outcomesOf(m.Candidate), costs: costsOf(m)}
	a.Comparison = Comparison{
		Baseline: m.Baseline.Name, Candidate: m.Candidate.Name, UsesLabels: m.Candidate.UsesLabels,
		BaselineErrors: a.baseline.Errors, CandidateErrors: a.candidate.Errors,
		Missing: a.baseline.missing + a.candidate.missing, Changes: changes(m), Flips: flipsOf(m),
		Ratios: stats.RatiosOfTotals(a.costs), SameRequests: m.sameRequests(),
	}
	scenarios := len(m.Baseline.Cases)
	a.answered = weigh(m.answered, scenarios)
	a.withErrors = a.answered
	if a.HasErrors() {
		a.withErrors = weigh(m.made, scenarios)
	}
	a.addAccuracy(scenarios)
	a.Credit = m.creditDifference()
	return a
}

func (a *analysis) addAccuracy(scenarios int) {
	d := a.answered.whole
	a.Difference = d.Mean
	a.WithErrors = a.withErrors.whole.Mean
	a.Unpaired = scenarios - d.Scenarios
	a.Won = d.Won
	a.Lost = d.Lost
	a.Tied = d.Tied
	a.P = d.P
	a.Differing = d.Differing
	a.LargestScreen = d.LargestCluster
	a.Collapsed = d.pCollapse <= gateLevel
	if d.SE > 0 {
		a.Detectable = new(d.Detectable(0.025))
	}
	for _, p := range a.answered.categories {
		if p.pScenarios <= glaringLevel && !d.collapsed() {
			a.Falls = append(a.Falls, Fall{p.category, p.before, p.after})
		}
	}
}

// made yields the two cases of each scenario on which both sides have a trial.
func (m Matchup) made(yield func(before, after reports.Case) bool) {
	for i, before := range m.Baseline.Cases {
		after := m.Candidate.Cases[i]
		if len(before.Rows) > 0 && len(after.Rows) > 0 && !yield(before, after) {
			return
		}
	}
}

// answered is made, without the trials that ended in an error.
func (m Matchup) answered(yield func(before, after reports.Case) bool) {
	for before, after := range m.made {
		before = before.Answered()
		after = after.Answered()
		if len(before.Rows) > 0 && len(after.Rows) > 0 && !yield(before, after) {
			return
		}
	}
}

// creditDifference returns nil unless both sides have finished a whole task.
func (m Matchup) creditDifference() *reports.Mean {
	var differences []stats.Observation
	for before, after := range m.answered {
		if !before.Scenario.Whole {
			return nil
		}
		differences = append(differences, stats.Observation{Cluster: before.Scenario.Cluster, Value: after.Credit() - before.Credit()})
	}
	if differences == nil {
		return nil
	}
	return new(stats.MeanDifference(differences))
}

func (m Matchup) sameRequests() bool {
	sameFormat := m.Baseline.ModeSettings[runs.ImageFormat] == m.Candidate.ModeSettings[runs.ImageFormat]
	if !sameFormat || !m.Baseline.SameAgent(m.Candidate.Setup) {
		return false
	}
	paired := false
	for before, after := range m.answered {
		if !before.SameRequests(after) {
			return false
		}
		paired = true
	}
	return paired
}

func scoresOf(before, after reports.Case) Scores {
	s := Scores{
		Scenario: before.Scenario.ID, Command: before.Scenario.Command, Category: before.Scenario.Category,
		Baseline: before.Score(), Candidate: after.Score(),
	}
	if s.Baseline == s.Candidate {
		return s
	}
	worse := after
	if s.Baseline < s.Candidate {
		worse = before
	}
	for i := range worse.Rows {
		s.Cause = cmp.Or(s.Cause, worse.Rows[i].Cause)
	}
	return s
}

func flipsOf(m Matchup) []Scores {
	flips := []Scores{}
	for before, after := range m.answered {
		if before.Score() != after.Score() {
			flips = append(flips, scoresOf(before, after))
		}
	}
	slices.SortFunc(flips, func(a, b Scores) int {
		return cmp.Or(cmp.Compare(a.Candidate-a.Baseline, b.Candidate-b.Baseline), cmp.Compare(a.Scenario, b.Scenario))
	})
	return flips
}

func costsOf(m Matchup) map[reports.Measure][]stats.Pair {
	costs := map[reports.Measure][]stats.Pair{}
	countsAllTokens := m.Baseline.Run.CountsAllTokens || m.Candidate.Run.CountsAllTokens
	for _, measure := range reports.Measures {
		if measure == reports.Estimated && !countsAllTokens {
			continue
		}
		if totals, known := totalsByScreen(m, measure); known {
			costs[measure] = totals
		}
	}
	return costs
}

// totalsByScreen sums a measure. It is not known if any paired trial lacks it.
func totalsByScreen(m Matchup, measure reports.Measure) (totals []stats.Pair, known bool) {
	index := map[string]int{}
	for before, after := range m.answered {
		was, wasKnown := before.Spent(measure)
		now, nowKnown := after.Spent(measure)
		if !wasKnown || !nowKnown {
			return nil, false
		}
		screen := before.Scenario.Cluster
		i, seen := index[screen]
		if !seen {
			i = len(totals)
			index[screen] = i
			totals = append(totals, stats.Pair{Cluster: screen})
		}
		totals[i].Baseline += was
		totals[i].Candidate += now
	}
	return totals, true
}

func changes(m Matchup) []string {
	list := append([]string{}, m.Baseline.Differences(m.Candidate.Setup)...)
	note := func(what, was, now string) {
		if was != now {
			list = append(list, fmt.Sprintf("%s: %s → %s", what, cmp.Or(was, wording.Unknown), cmp.Or(now, wording.Unknown)))
		}
	}
	was := m.Baseline.Run
	now := m.Candidate.Run
	note("model version", strings.Join(m.Baseline.Versions(), ", "), strings.Join(m.Candidate.Versions(), ", "))
	note("build", strings.Join(was.Builds, ", "), strings.Join(now.Builds, ", "))
	note("repeats", fmt.Sprint(was.Repeats), fmt.Sprint(now.Repeats))
	note("machine", was.Machine, now.Machine)
	note("prices", was.Prices, now.Prices)
	return list
}
