package render

import (
	"slices"
	"strings"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
)

// summarySheet returns a row for each variant and category. A run with whole tasks or budgets has more columns.
func summarySheet(s compare.Summary) document.Sheet {
	sheet := document.Sheet{{
		"variant", "category", "trials", "hits", "unparsable", "errors", "accuracy", "accuracy_low", "accuracy_high",
		"input_tokens", "output_tokens", "usd", "pixels_per_trial", "latency_p50_ns", "latency_p95_ns",
	}}
	if hasEpisodes(s) {
		sheet[0] = append(sheet[0], episodeHeader...)
	}
	if s.HasBudgets() {
		sheet[0] = slices.Concat(sheet[0], budgetHeader, curveHeader)
	}
	for _, v := range s.Variants {
		for _, group := range s.Groups() {
			f := v.In(group)
			if f.Trials == 0 {
				continue
			}
			var low, high, pixels, p50, p95 any
			if i := f.Accuracy.Interval; i != nil {
				low = i.Low
				high = i.High
			}
			if f.PerTrial != nil {
				pixels = f.PerTrial.Pixels
			}
			if l, ok := f.Latency[reports.Total]; ok {
				p50 = int64(l.P50)
				p95 = int64(l.P95)
			}
			row := []any{v.Name, group, f.Trials, f.Hits, f.Unparsable, f.Errors, f.Accuracy.Value, low, high,
				cell(f.InputTokens), cell(f.OutputTokens), cell(f.USD), pixels, p50, p95}
			if f.Episodes != nil {
				row = append(row, episodeCells(f.Episodes)...)
			}
			if s.HasBudgets() {
				row = append(row, budgetCells(v, f)...)
			}
			if group == reports.All {
				row = append(row, curveCells(s, v.Name)...)
			}
			sheet = append(sheet, append(row, make([]any, len(sheet[0])-len(row))...))
		}
	}
	return sheet
}

var budgetHeader = []any{"mode", "image_tokens", "estimated_total_tokens_per_trial", "picture_holds_target", "shared_calls"}

func budgetCells(v reports.Variant, f reports.Figures) []any {
	var budget any
	if v.Budget() > 0 {
		budget = v.Budget()
	}
	estimated := reports.TotalScale(reports.Estimated).Of(f)
	return []any{v.Mode, budget, cell(estimated), cell(f.Framing.PictureHoldsTarget), f.Shared}
}

var curveHeader = []any{
	"curve", "tokens_measure", "total_tokens_per_trial", "over_shrinking", "over_shrinking_low", "over_shrinking_high",
	"needs_at_least", "needs_at_most", "needs_low", "needs_high",
	"saving_at_least", "saving_at_most", "saving_low", "saving_high",
}

// curveCells returns nil for a variant that is on no curve.
func curveCells(s compare.Summary, variant string) []any {
	for _, g := range s.Grids {
		for _, c := range g.Curves {
			if i := slices.IndexFunc(c.Points, func(p compare.Point) bool { return p.Variant == variant }); i >= 0 {
				p := c.Points[i]
				return slices.Concat([]any{c.Name, string(g.Measure), p.Tokens},
					meanCells(p.OverShrinking), boundedCells(c.Needs), boundedCells(c.Saving))
			}
		}
	}
	return nil
}

func meanCells(m *reports.Mean) []any {
	switch {
	case m == nil:
		return []any{nil, nil, nil}
	case m.Interval == nil:
		return []any{m.Value, nil, nil}
	}
	return []any{m.Value, m.Interval.Low, m.Interval.High}
}

func boundedCells(b *compare.Bounded) []any {
	if b == nil {
		return append(rangeCells(nil), rangeCells(nil)...)
	}
	return append(rangeCells(&b.Range), rangeCells(b.Interval)...)
}

// rangeCells leaves an open end empty.
func rangeCells(r *compare.Range) []any {
	switch {
	case r == nil:
		return []any{nil, nil}
	case r.Low == 0:
		return []any{nil, cell(r.High)}
	}
	return []any{r.Low, cell(r.High)}
}

func cell[T any](v *T) any {
	if v == nil {
		return nil
	}
	return *v
}

// reviewSheet returns a row for each scenario of each comparison. The last columns hold
// the review's own verdict and, in the first row, its reasons.
func reviewSheet(r compare.Review) document.Sheet {
	header := []any{
		"baseline", "candidate", "verdict", "scenario", "command", "category", "baseline_score", "candidate_score",
		"change", "cause",
		"gate_verdict", "gate_reasons",
	}
	sheet := document.Sheet{header}
	for _, c := range r.Judged() {
		for _, s := range c.Scores {
			sheet = append(sheet, []any{c.Baseline, c.Candidate, string(c.Verdict), s.Scenario, s.Command, s.Category,
				s.Baseline, s.Candidate, s.Change(), string(s.Cause), string(r.Verdict), nil})
		}
	}
	if len(sheet) == 1 {
		sheet = append(sheet, append(make([]any, len(header)-2), string(r.Verdict), nil))
	}
	sheet[1][len(header)-1] = strings.Join(r.Reasons, " ")
	return sheet
}
