package render

import (
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/internal/wording"
	"github.com/focusbench/focusbench/runner/agent"
)

func hasEpisodes(s compare.Summary) bool {
	return slices.ContainsFunc(s.Variants, func(v reports.Variant) bool { return v.Episodes != nil })
}

// successSection takes the place of the accuracy of clicks in a run of whole tasks.
func successSection(s compare.Summary, groups []string) document.Section {
	repeated := slices.ContainsFunc(s.Variants, func(v reports.Variant) bool { return v.Episodes != nil && v.Episodes.EveryTime != nil })
	header := []string{"passed", "success", "95% interval", "credit", "errors"}
	notes := []string{"Credit is the share of a task's checkpoints that were reached, and 0 after damage. Each scene counts as one screen."}
	if repeated {
		header = append(header, "every time")
		notes = append(notes, `"Every time" counts the tasks that passed in all their repeats.`)
	}
	notes = append(notes, mishaps(s.Variants)...)
	cells := func(f reports.Figures) []string {
		row := []string{Tally(f.Tally), wording.Percent(f.Accuracy.Value), OrUnknown(f.Accuracy.Interval, rateInterval),
			wording.Percent(f.Episodes.Credit.Value), fmt.Sprint(f.Errors)}
		if repeated {
			row = append(row, OrUnknown(f.Episodes.EveryTime, Tally))
		}
		return row
	}
	return document.Section{Heading: "Success", Table: byGroup(s, groups, header, cells), Notes: notes}
}

// mishaps says which variants did damage or sent bad actions, either of which may explain a low score.
func mishaps(variants []reports.Variant) (notes []string) {
	for _, v := range variants {
		if e := v.Episodes; e != nil && e.Damaged+e.BadActions > 0 {
			notes = append(notes, fmt.Sprintf("%s: %s with damage, and %s.",
				v.Name, wording.Count(e.Damaged, "episode"), wording.Count(e.BadActions, "bad action")))
		}
	}
	return notes
}

// endingsSection has no rows unless the run is of whole tasks, and nor has effortSection.
func endingsSection(s compare.Summary) document.Section {
	var header []string
	for _, ending := range agent.Endings {
		header = append(header, string(ending))
	}
	header = append(header, "did damage", "bad actions", "turns")
	return document.Section{
		Heading: "How episodes ended",
		Table: byCategory(s, header, func(f reports.Figures) (row []string) {
			e := f.Episodes
			if e == nil {
				return nil
			}
			for _, ending := range agent.Endings {
				row = append(row, fmt.Sprint(e.Endings[ending]))
			}
			return append(row, fmt.Sprint(e.Damaged), fmt.Sprint(e.BadActions), fmt.Sprint(e.Turns))
		}),
	}
}

func effortSection(s compare.Summary) document.Section {
	tokens := "estimated tokens"
	tokensOf := func(e reports.Effort) *float64 { return e.EstimatedTokens }
	if reports.TotalMeasure(s.Variants) == reports.Tokens {
		tokens = "reported tokens"
		tokensOf = func(e reports.Effort) *float64 { return e.Tokens }
	}
	onePlace := func(v float64) string { return fmt.Sprintf("%.1f", v) }
	t := document.Table{Header: []string{"variant", "for each", "turns", tokens, "dollars", "seconds"}, Words: 2}
	add := func(v reports.Variant, each string, e *reports.Effort) {
		if e != nil {
			t.AddAbout(About(v.Name), Title(v.Variant), each, OrUnknown(e.Turns, onePlace), OrUnknown(tokensOf(*e), amount),
				OrUnknown(e.USD, Dollars), OrUnknown(e.Seconds, onePlace))
		}
	}
	for _, v := range s.Variants {
		if v.Episodes != nil {
			add(v, "task", v.Episodes.PerTask)
			add(v, "success", v.Episodes.PerSuccess)
		}
	}
	return document.Section{Heading: "Effort", Table: t, Notes: []string{"A success is charged for the failures too. Errors are left out."}}
}

// creditSentence words the paired difference in partial credit, if the comparison has one.
func creditSentence(c compare.Comparison) []string {
	if c.Credit == nil {
		return nil
	}
	return []string{fmt.Sprintf("Its partial credit differs by %s points%s.", signedPoints(c.Credit.Value), intervalOf(*c.Credit))}
}

var episodeHeader = []any{
	"credit", "tasks_passed_every_time", "damaged", "bad_actions",
	"turns_per_task", "tokens_per_task", "estimated_tokens_per_task", "usd_per_task", "seconds_per_task",
	"turns_per_success", "tokens_per_success", "estimated_tokens_per_success", "usd_per_success", "seconds_per_success",
}

// episodeCells returns the cells under episodeHeader.
func episodeCells(e *reports.Episodes) []any {
	var everyTime any
	if e.EveryTime != nil {
		everyTime = e.EveryTime.Hits
	}
	cells := []any{e.Credit.Value, everyTime, e.Damaged, e.BadActions}
	for _, effort := range []*reports.Effort{e.PerTask, e.PerSuccess} {
		if effort == nil {
			effort = new(reports.Effort)
		}
		cells = append(cells, cell(effort.Turns), cell(effort.Tokens), cell(effort.EstimatedTokens), cell(effort.USD), cell(effort.Seconds))
	}
	return cells
}
