package search

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
)

// Compare sets each later arm of a confirmation against the first, and returns the comparisons by name.
func (s Search) Compare(confirmation *reports.Results) (map[string]compare.Comparison, error) {
	var matchups []compare.Matchup
	for _, arm := range confirmation.Arms[1:] {
		matchups = append(matchups, compare.Matchup{Baseline: confirmation.Arms[0], Candidate: arm})
	}
	review, err := compare.Gate{Margin: s.Margin}.Review(matchups, false)
	byName := map[string]compare.Comparison{}
	for _, c := range review.Comparisons {
		byName[c.Candidate] = c
	}
	return byName, err
}

// Decide returns the setting to use, or nil for the baseline, and whether it is shown to be within the margin.
// comparisons are those of [Search.Compare], on screens that the search did not use.
//
// The finalists are tested in an order that those screens have no say in, and the first failure ends
// the testing. So the chance of confirming any bad one is that of one test.
func (s Search) Decide(settings []Setting, comparisons map[string]compare.Comparison) (choice *Setting, confirmed bool) {
	finalists := Finalists(settings)
	bestFirst := slices.Clone(finalists)
	slices.SortStableFunc(bestFirst, func(a, b *Setting) int { return cmp.Compare(b.Difference.Value, a.Difference.Value) })
	for _, setting := range bestFirst {
		if choice != nil && setting.Cost >= choice.Cost {
			continue
		}
		if !s.confirms(comparisons[setting.Name]) {
			break
		}
		choice = setting
	}
	if choice != nil {
		return choice, true
	}
	for _, setting := range finalists {
		c := comparisons[setting.Name]
		failed := c.Verdict == compare.Regressed || c.Verdict == compare.Invalid
		if !failed && pooled(setting.Difference, c.Difference) >= -tolerable*s.Margin {
			return setting, false
		}
	}
	return nil, false
}

// confirms adds a condition to the gate's pass, which alone errs about once in twenty if losses strike
// whole screens: the one-sided 95% bound must hold even with one more screen, on which everything is lost.
func (s Search) confirms(c compare.Comparison) bool {
	d := c.Difference
	screens := float64(d.Clusters)
	mean := (screens*d.Value - 1) / (screens + 1)
	se := math.Hypot(screens*d.SE, 1+mean) / (screens + 1)
	return c.Verdict == compare.Pass && mean-distuv.StudentsT{Sigma: 1, Nu: screens}.Quantile(0.95)*se > -s.Margin
}

func pooled(a, b reports.Mean) float64 {
	return (a.Value*float64(a.Scenarios) + b.Value*float64(b.Scenarios)) / float64(a.Scenarios+b.Scenarios)
}
