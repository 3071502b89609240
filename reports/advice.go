package reports

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/reports/internal/stats"
)

// Advice says which mode to use with one model and prompt.
type Advice struct {
	// Use names a variant. It is empty if the data cannot tell.
	Use string `json:"use"`
	Why string `json:"why"`
	// Frontier lists the variants that no other beats in accuracy, cost and latency at once.
	Frontier []string `json:"frontier"`
}

// advise returns advice for each agent that was run on the full screen and in
// another mode. A mode that uses labels is never advised.
func (s Summary) advise() []Advice {
	advice := []Advice{}
	for _, full := range s.Variants {
		rivals := []Variant{full}
		var against []Comparison
		for _, c := range s.Comparisons {
			if v, _ := s.Variant(c.Candidate); full.Mode == fullMode && c.Baseline == full.Name && v.Mode != fullMode && v.SameAgent(full.Setup) && !v.UsesLabels {
				rivals, against = append(rivals, v), append(against, c)
			}
		}
		invalid := slices.IndexFunc(against, func(c Comparison) bool { return c.Verdict == Invalid })
		switch {
		case len(against) == 0:
		case slices.ContainsFunc(against, func(c Comparison) bool { return c.severity == broken }):
			advice = append(advice, Advice{Why: "trials are missing, or too many failed"})
		case !slices.ContainsFunc(rivals, func(v Variant) bool { return v.Clicks.Hits > 0 }):
			advice = append(advice, Advice{Why: "none of them hit a target"})
		case invalid >= 0:
			advice = append(advice, Advice{Why: "with " + against[invalid].Candidate + ", " + against[invalid].Reasons[0]})
		default:
			a := choose(full.Name, against)
			a.Frontier = frontier(rivals)
			advice = append(advice, a)
		}
	}
	return advice
}

// choose puts a real gain in accuracy first, and then a real saving that is shown to cost little accuracy.
func choose(full string, against []Comparison) Advice {
	where := func(keep func(Comparison) bool) []Comparison {
		return slices.DeleteFunc(slices.Clone(against), func(c Comparison) bool { return !keep(c) })
	}
	if better := where(Comparison.gained); len(better) > 0 {
		c := slices.MaxFunc(better, func(a, b Comparison) int {
			return cmp.Or(cmp.Compare(a.WithErrors.Value, b.WithErrors.Value), cmp.Compare(b.price().Value, a.price().Value))
		})
		why := fmt.Sprintf("it is the most accurate, %.1f points above %s, at %s", 100*c.WithErrors.Value, full, c.spending())
		if c.Verdict == Regressed {
			why += "; but " + c.Reasons[0]
		}
		return Advice{Use: c.Candidate, Why: why}
	}
	saving := where(func(c Comparison) bool {
		return c.unsettled() && (below(c.price()) || below(c.Ratios[Time]) && c.price().Value <= 1)
	})
	if safe := slices.DeleteFunc(slices.Clone(saving), func(c Comparison) bool { return c.Verdict != Pass }); len(safe) > 0 {
		c := slices.MinFunc(safe, func(a, b Comparison) int { return cmp.Compare(a.price().Value, b.price().Value) })
		return Advice{Use: c.Candidate, Why: fmt.Sprintf("it is the cheapest mode shown to be within %.0f points of %s's accuracy, at %s",
			100*DefaultGate.Margin, full, c.spending())}
	}
	if len(saving) > 0 {
		return Advice{Why: fmt.Sprintf("%s saves, but these scenarios cannot show whether it loses accuracy; add screens", saving[0].Candidate)}
	}
	if open := where(func(c Comparison) bool { return c.Difference.Clusters < fewClusters && c.unsettled() }); len(open) > 0 {
		return Advice{Why: fmt.Sprintf("%s cannot show whether %s is more accurate than %s; add screens", count(open[0].Difference.Clusters, "screen"), open[0].Candidate, full)}
	}
	return Advice{Use: full, Why: "no other mode is shown to be more accurate, or to save without losing accuracy"}
}

// gained reports whether the candidate is shown to be more accurate, with its errors and without.
func (c Comparison) gained() bool {
	return c.Significant() && c.Difference.Value > 0 && c.WithErrors.Value > 0
}

// unsettled reports whether the candidate is shown to be neither better nor worse.
func (c Comparison) unsettled() bool { return !c.Significant() && c.Verdict != Regressed }

// price returns the most direct ratio of cost that the comparison has.
func (c Comparison) price() *stats.Ratio {
	return cmp.Or(c.Ratios[Cost], c.Ratios[Tokens], c.Ratios[Pixels], &stats.Ratio{Value: 1})
}

func below(r *stats.Ratio) bool { return r != nil && r.Interval != nil && r.Interval.High < 1 }

func frontier(variants []Variant) []string {
	cost := CostScale(variants)
	merits := func(v Variant) [3]float64 {
		return [3]float64{v.Accuracy.Value, -*cmp.Or(cost.Of(v.Figures), new(0.0)), -*cmp.Or(LatencyScale.Of(v.Figures), new(0.0))}
	}
	var names []string
	for _, v := range variants {
		own := merits(v)
		beaten := slices.ContainsFunc(variants, func(other Variant) bool {
			m := merits(other)
			return m != own && m[0] >= own[0] && m[1] >= own[1] && m[2] >= own[2]
		})
		if !beaten {
			names = append(names, v.Name)
		}
	}
	return names
}

func (a Advice) sentences() []string {
	verdict := fmt.Sprintf("Use %s: %s.", a.Use, a.Why)
	if a.Use == "" {
		verdict = fmt.Sprintf("The data cannot tell which mode to use: %s.", a.Why)
	}
	if len(a.Frontier) == 0 {
		return []string{verdict}
	}
	return []string{verdict, "On the frontier of accuracy, cost and latency: " + list(a.Frontier) + "."}
}
