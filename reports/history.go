package reports

import (
	"slices"
	"strings"
	"time"

	"github.com/focusbench/focusbench/reports/document"
)

// A History is several runs, oldest first. It marshals as their JSON report.
type History struct {
	Version int    `json:"focusbench_report"`
	Runs    []Past `json:"runs"`
	// Variants and Comparisons are those of every run, named RUN:VARIANT.
	Variants    []Variant    `json:"variants"`
	Comparisons []Comparison `json:"comparisons"`
	// Notes name the runs that are left out, and qualify the others.
	Notes []string `json:"notes,omitempty"`
}

// A Past run is one entry of a history.
type Past struct {
	Name    string    `json:"name"`
	Started time.Time `json:"started,omitzero"`
	Missing int       `json:"missing_trials"`
	Builds  []string  `json:"builds"`
	// Changes names what is not as it was in the finished run before: prompt, dataset, build, model version and so on.
	Changes []string `json:"changes"`
	Summary Summary  `json:"-"`
}

// Abandoned reports whether the run lacks trials, or lost most of them to errors. Its figures then show no trend.
func (p Past) Abandoned() bool {
	var trials int
	for _, v := range p.Summary.Variants {
		trials += v.Trials
	}
	return p.Missing > 0 || 2*p.Summary.Errors() > trials
}

// HistoryOf puts summaries in the order in which their runs started.
func HistoryOf(summaries []Summary) History {
	slices.SortStableFunc(summaries, func(a, b Summary) int { return a.Started.Compare(b.Started) })
	h := History{Version: Version, Comparisons: []Comparison{}}
	var previous *Summary
	for i, s := range summaries {
		past := Past{Name: s.Name, Started: s.Started, Missing: s.Missing, Builds: s.Builds, Changes: []string{}, Summary: s}
		if !past.Abandoned() {
			if previous != nil {
				past.Changes = s.changesSince(*previous)
			}
			previous = &summaries[i]
		}
		h.Runs = append(h.Runs, past)
		h.Notes = append(h.Notes, s.Notes...)
		for _, v := range s.Variants {
			for _, warning := range v.FileWarnings {
				h.Notes = appendNew(h.Notes, "Warning: "+warning)
			}
			v.Name = Qualified(s.Name, v.Name)
			h.Variants = append(h.Variants, v)
		}
		for _, c := range s.Comparisons {
			c.Baseline, c.Candidate = Qualified(s.Name, c.Baseline), Qualified(s.Name, c.Candidate)
			h.Comparisons = append(h.Comparisons, c)
		}
	}
	return h
}

// Qualified names a variant among those of several runs.
func Qualified(run, variant string) string {
	if run == variant {
		return run
	}
	return run + ":" + variant
}

func (s Summary) changesSince(previous Summary) []string {
	changes := []string{}
	note := func(changed bool, what string) {
		if changed && !slices.Contains(changes, what) {
			changes = append(changes, what)
		}
	}
	note(s.Dataset.Digest != previous.Dataset.Digest, "dataset")
	note(!slices.Equal(s.Builds, previous.Builds), "build")
	for _, now := range s.Variants {
		if was, ok := previous.Variant(now.Name); ok {
			for _, difference := range was.Differences(now.Setup) {
				what, _, _ := strings.Cut(difference, ":")
				note(true, what)
			}
			note(!slices.Equal(was.Versions, now.Versions), "model version")
		}
	}
	return changes
}

// Document lists every run's variants, and what changed between runs.
func (h History) Document() document.Document {
	var variants []Variant
	var leads [][]string
	for _, past := range h.Runs {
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
			variants, leads, lead = append(variants, v), append(leads, lead), make([]string, len(lead))
		}
	}
	table := overview(variants)
	table.Header, table.Words = append([]string{"run", "started (UTC)", "changed"}, table.Header...), table.Words+3
	for i, row := range table.Rows {
		table.Rows[i] = append(leads[i], row...)
	}
	return document.Document{Title: count(len(h.Runs), "run"), Sections: []document.Section{{
		Sentences: h.Notes, Table: table, Notes: []string{"To tell a change from noise, use focusbench compare on two of them."},
	}}}
}

// Sheet returns a row for each run, variant and category.
func (h History) Sheet() document.Sheet {
	var sheet document.Sheet
	for _, past := range h.Runs {
		rows := past.Summary.Sheet()
		if sheet == nil {
			sheet = append(sheet, append([]any{"run", "missing_trials"}, rows[0]...))
		}
		for _, row := range rows[1:] {
			sheet = append(sheet, append([]any{past.Name, past.Missing}, row...))
		}
	}
	return sheet
}
