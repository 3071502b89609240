package compare

import (
	"slices"
	"time"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/wording"
)

// A History is several runs, oldest first.
type History struct {
	Version int    `json:"focusbench_report"`
	Runs    []Past `json:"runs"`
	// Variants and Comparisons are those of every run, named RUN:VARIANT.
	Variants    []reports.Variant `json:"variants"`
	Comparisons []Comparison      `json:"comparisons"`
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
	made, errors := p.Summary.Trials()
	return p.Missing > 0 || 2*errors > made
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
				h.Notes = wording.AppendNew(h.Notes, "Warning: "+warning)
			}
			v.Name = qualified(s.Name, v.Name)
			h.Variants = append(h.Variants, v)
		}
		for _, c := range s.Comparisons {
			c.Baseline = qualified(s.Name, c.Baseline)
			c.Candidate = qualified(s.Name, c.Candidate)
			h.Comparisons = append(h.Comparisons, c)
		}
	}
	return h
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
			for _, change := range was.Changes(now.Setup) {
				note(true, change.Field)
			}
			note(!slices.Equal(was.Versions, now.Versions), "model version")
		}
	}
	return changes
}
