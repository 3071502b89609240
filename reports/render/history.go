package render

import (
	"strings"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/internal/wording"
)

// HistoryDocument lists every run's variants, and what changed between runs.
func HistoryDocument(h compare.History) document.Document {
	var variants []reports.Variant
	var leads [][]string
	var subjects []document.Subject
	for i, past := range h.Runs {
		lead := []string{past.Name, "", strings.Join(past.Changes, ", ")}
		if !past.Started.IsZero() {
			lead[1] = past.Started.Format("2006-01-02 15:04")
		}
		if past.Missing > 0 {
			lead[2] = "INCOMPLETE"
		} else if past.Abandoned() {
			lead[2] = "MOSTLY ERRORS"
		}
		for _, v := range past.Summary.Variants {
			variants = append(variants, v)
			leads = append(leads, lead)
			subjects = append(subjects, AboutRun(i))
			lead = make([]string, len(lead))
		}
	}
	table := overview(variants)
	table.Header = append([]string{"run", "started (UTC)", "changed"}, table.Header...)
	table.Words += 3
	table.RowSubjects = subjects
	for i, row := range table.Rows {
		table.Rows[i] = append(leads[i], row...)
	}
	return document.Document{Title: wording.Count(len(h.Runs), "run"), Sections: []document.Section{{
		Warnings: h.Notes, Table: table,
		Notes: []string{"To tell a change from noise, use focusbench compare on two of them."},
	}}}
}

// historySheet returns a row for each run, variant and category.
func historySheet(h compare.History) document.Sheet {
	var sheet document.Sheet
	for _, past := range h.Runs {
		rows := summarySheet(past.Summary)
		if sheet == nil {
			sheet = append(sheet, append([]any{"run", "missing_trials"}, rows[0]...))
		}
		for _, row := range rows[1:] {
			sheet = append(sheet, append([]any{past.Name, past.Missing}, row...))
		}
	}
	return sheet
}
