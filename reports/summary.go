// Package reports turns a run's trials into figures, comparisons and verdicts.
// It reads runs, and never calls a model.
//
// [Summarise] gives a run's figures, which marshal as the JSON report;
// [Summary.Document] words them. A figure that is not known is nil, never zero.
package reports

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
)

// Version is the format of the JSON report.
const Version = 1

// Names for groups of scenarios that are not categories.
const (
	All           = "all"
	Uncategorised = "uncategorised"
)

// Categories lists every value of [CategoryOf], in the order of the tables.
var Categories = func() (names []string) {
	for _, c := range scenarios.Categories {
		names = append(names, string(c))
	}
	return append(names, Uncategorised)
}()

// A Summary is a run's figures.
type Summary struct {
	Version int          `json:"focusbench_report"`
	Name    string       `json:"run"`
	Started time.Time    `json:"started,omitzero"`
	Dataset runs.Dataset `json:"dataset"`
	Machine string       `json:"machine,omitempty"`
	Prices  string       `json:"prices,omitempty"`
	// Builds names the builds of focusbench that made the trials.
	Builds []string `json:"builds"`
	// Shard is set if the figures cover only part of the dataset.
	Shard runs.Shard `json:"shard,omitzero"`
	// Paid is the known dollars that the folder has cost, with trials that failed and were made again, and without reused replies.
	Paid *float64 `json:"paid_usd"`
	// PossiblyBilled estimates what lost answers and interrupted trials add to that.
	PossiblyBilled *float64 `json:"possibly_billed_usd"`
	// Missing counts the trials that were planned and have not been made.
	Missing     int          `json:"missing_trials"`
	Variants    []Variant    `json:"variants"`
	Comparisons []Comparison `json:"comparisons"`
	Advice      []Advice     `json:"advice"`
	// Notes qualify the run as a whole.
	Notes []string `json:"notes,omitempty"`
}

// A Variant is one variant's figures, over all scenarios and by category.
type Variant struct {
	runs.Variant
	Figures
	Categories map[string]Figures `json:"categories"`
	Breakdowns Breakdowns         `json:"breakdowns"`
	Causes     map[Cause]int      `json:"causes"`
	// BetterUnit is set if the replies seem to be in another unit than they were read in.
	BetterUnit *BetterUnit `json:"better_unit,omitempty"`
	// FileWarnings are the flaws of the results file, or the shards, that the variant was read from.
	FileWarnings []string `json:"file_warnings,omitempty"`
	// Builds names the builds of focusbench that made the trials of its run.
	Builds []string `json:"builds"`
}

// Summarise works out the figures of r, and makes the comparisons that it declares.
func Summarise(r *runs.Run) Summary {
	s := Summary{
		Version: Version, Name: r.Name(), Started: r.Started, Dataset: r.Dataset, Shard: r.Shard, Machine: r.Machine, Prices: r.Prices,
		Missing: r.Planned() - len(r.Trials), Builds: r.Builds(), Notes: notesOn(r),
	}
	if r.Paid > 0 {
		s.Paid = &r.Paid
	}
	if r.PossiblyBilled > 0 {
		s.PossiblyBilled = &r.PossiblyBilled
	}
	arms, matchups := Arms(r), Declared(r)
	s.Variants, s.Comparisons = make([]Variant, len(arms)), make([]Comparison, len(matchups))
	var work sync.WaitGroup
	for i, arm := range arms {
		work.Go(func() { s.Variants[i] = arm.summary() })
	}
	for i, m := range matchups {
		work.Go(func() { s.Comparisons[i] = compare(m.Baseline, m.Candidate, pairUp(m.Baseline, m.Candidate)) })
	}
	work.Wait()
	DefaultGate.judge(s.Comparisons)
	s.Advice = s.advise()
	return s
}

func (a Arm) summary() Variant {
	return Variant{
		Variant: a.Variant, Figures: a.Figures(), Categories: a.categories(), Breakdowns: a.breakdowns(), Causes: a.causes(),
		BetterUnit: a.betterUnit(), FileWarnings: a.Run.Warnings, Builds: a.Run.Builds(),
	}
}

// CategoryOf returns the category under which a scenario is reported.
func CategoryOf(l *runs.Label) string { return cmp.Or(string(l.Category), Uncategorised) }

// Groups lists the rows of a table by category: [All], and then each category
// that has trials, if there are several.
func (s Summary) Groups() []string {
	present := slices.DeleteFunc(slices.Clone(Categories), func(category string) bool {
		return !slices.ContainsFunc(s.Variants, func(v Variant) bool { return v.Categories[category].Trials > 0 })
	})
	if len(present) < 2 {
		return []string{All}
	}
	return append([]string{All}, present...)
}

// In returns the variant's figures for a category, or for [All].
func (v Variant) In(category string) Figures {
	if category == All {
		return v.Figures
	}
	return v.Categories[category]
}

// Errors counts the trials in which the model could not be asked.
func (s Summary) Errors() int {
	var errors int
	for _, v := range s.Variants {
		errors += v.Errors
	}
	return errors
}

// Variant returns the variant with the given name.
func (s Summary) Variant(name string) (Variant, bool) {
	if i := slices.IndexFunc(s.Variants, func(v Variant) bool { return v.Name == name }); i >= 0 {
		return s.Variants[i], true
	}
	return Variant{}, false
}
