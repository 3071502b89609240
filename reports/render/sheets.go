package render

import (
	"strings"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
)

// summarySheet returns a row for each variant and category.
func summarySheet(s compare.Summary) document.Sheet {
	sheet := document.Sheet{{
		"variant", "category", "trials", "hits", "unparsable", "errors", "accuracy", "accuracy_low", "accuracy_high",
		"input_tokens", "output_tokens", "usd", "pixels_per_trial", "latency_p50_ns", "latency_p95_ns",
	}}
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
			sheet = append(sheet, []any{v.Name, group, f.Trials, f.Hits, f.Unparsable, f.Errors, f.Accuracy.Value, low, high,
				cell(f.InputTokens), cell(f.OutputTokens), cell(f.USD), pixels, p50, p95})
		}
	}
	return sheet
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
