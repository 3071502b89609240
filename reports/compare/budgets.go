package compare

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner/runs"
)

// limit returns the number in one of [reports.BudgetSettings], which is above any other if it is not set.
func limit(s runs.Setup, setting string) int {
	n, _ := strconv.Atoi(strings.TrimPrefix(s.ModeSettings[setting], "jpeg:"))
	return cmp.Or(n, math.MaxInt)
}

// byFidelity orders set-ups by the size of their pictures, and then by their quality.
func byFidelity(a, b runs.Setup) int {
	for _, setting := range reports.BudgetSettings {
		if order := cmp.Compare(limit(a, setting), limit(b, setting)); order != 0 {
			return order
		}
	}
	return 0
}

func unbudgeted(s runs.Setup) runs.Variant { return s.Without(reports.BudgetSettings...) }

// A line is the arms that differ only in their pictures' size, the smallest first.
type line struct {
	name string
	arms []reports.Arm
}

// lineName returns an arm's name without its size.
func lineName(a reports.Arm) string {
	return strings.Replace(a.Name, a.Mode+"@"+strconv.Itoa(a.Budget()), a.Mode, 1)
}

// linesOf groups arms. An arm too small for a first look of its own joins the lines that have one.
func linesOf(arms []reports.Arm) []line {
	var lines []line
	index := map[string]int{}
	joined := map[string]bool{}
	for _, arm := range arms {
		name := lineName(arm)
		if _, seen := index[name]; !seen {
			index[name] = len(lines)
			small := where(arms, func(o reports.Arm) bool { return belowFirstLook(o.Setup, arm.Setup) })
			for _, o := range small {
				joined[o.Name] = true
			}
			lines = append(lines, line{name, small})
		}
		lines[index[name]].arms = append(lines[index[name]].arms, arm)
	}
	for _, l := range lines {
		slices.SortStableFunc(l.arms, func(a, b reports.Arm) int { return byFidelity(a.Setup, b.Setup) })
	}
	return where(lines, func(l line) bool {
		return slices.ContainsFunc(l.arms, func(a reports.Arm) bool { return !joined[a.Name] })
	})
}

// belowFirstLook reports whether small is what other would be at a size no larger than its first look.
func belowFirstLook(small, other runs.Setup) bool {
	if other.ModeSettings[runs.FirstLookTokens] == "" || limit(small, runs.ImageTokens) > limit(other, runs.FirstLookTokens) {
		return false
	}
	return small.Without(runs.ImageTokens).ID == other.Without(runs.ImageTokens, runs.FirstLookTokens).ID
}
