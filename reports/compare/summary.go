package compare

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/wording"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
)

// Version is the format of the JSON reports.
const Version = 1

// A Summary is a run's figures, and what follows from them.
type Summary struct {
	Version int    `json:"focusbench_report"`
	Name    string `json:"run"`
	// Dir is where the run was read from.
	Dir     string       `json:"-"`
	Started time.Time    `json:"started,omitzero"`
	Dataset runs.Dataset `json:"dataset"`
	Machine string       `json:"machine,omitempty"`
	Prices  string       `json:"prices,omitempty"`
	// Builds names the builds of focusbench that made the trials.
	Builds []string `json:"builds"`
	// Notes qualify the run as a whole.
	Notes []string `json:"notes,omitempty"`
	// Shard is set if the figures cover only part of the dataset.
	Shard runs.Shard `json:"shard,omitzero"`
	// Paid is the known dollars that the folder has cost, with trials that failed and
	// were made again, and without reused replies.
	Paid *float64 `json:"paid_usd"`
	// PossiblyBilled estimates what lost answers and interrupted trials add to that.
	PossiblyBilled *float64 `json:"possibly_billed_usd"`
	// Missing counts the trials that were planned and have not been made.
	Missing     int               `json:"missing_trials"`
	Variants    []reports.Variant `json:"variants"`
	Comparisons []Comparison      `json:"comparisons"`
	Advice      []Advice          `json:"advice"`
	// Best is set if the run has several models or prompts.
	Best *Best `json:"best,omitempty"`
	// Margin is the drop in accuracy that the verdicts, the advice and the curves take to matter.
	Margin float64 `json:"margin,omitempty"`
	// Grids has an entry for each model and prompt that ran a mode at several budgets.
	Grids []Grid `json:"grids,omitempty"`
}

// Summarise is [Gate.Summarise] with the [DefaultGate].
func Summarise(r *reports.Results) Summary { return DefaultGate.Summarise(r) }

// Summarise works out the figures of r, and makes the comparisons that it declares. It uses only g's margin.
func (g Gate) Summarise(r *reports.Results) Summary {
	s := summaryOf(r)
	s.Margin = g.Margin
	matchups := Declared(r)
	family := make([]*analysis, len(matchups))
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	start := func(job func()) { work.Go(func() error { job(); return nil }) }
	for i, m := range matchups {
		start(func() { family[i] = analyse(m) })
	}
	for i, arm := range r.Arms {
		start(func() { s.Variants[i] = arm.Summary() })
	}
	_ = work.Wait() // no job fails
	s.Comparisons = s.judge(family)
	s.Advice = s.advise(r)
	s.Best = s.best(r)
	s.Grids = s.grids(r)
	return s
}

func (s Summary) gate() Gate { return Gate{Margin: s.Margin} }

// HasBudgets reports whether any variant's pictures have a budget.
func (s Summary) HasBudgets() bool {
	return slices.ContainsFunc(s.Variants, func(v reports.Variant) bool { return reports.HasBudget(v.Setup) })
}

// judge gives the run's comparisons their verdicts. Budgets multiply the controls and the copies of a baseline,
// which can never be advised. Those are corrected as a family apart, so that they take no power from the rivals.
func (s Summary) judge(all []*analysis) []Comparison {
	if !s.HasBudgets() {
		return s.gate().judge(all)
	}
	isRival := func(a *analysis) bool { return !a.UsesLabels && !a.SameRequests }
	s.gate().judge(where(all, isRival))
	s.gate().judge(where(all, func(a *analysis) bool { return !isRival(a) }))
	judged := make([]Comparison, len(all))
	for i, a := range all {
		judged[i] = a.Comparison
	}
	return judged
}

// Outline is the quick part of [Summarise]: each variant's [reports.Arm.Outline], and no comparison.
func Outline(r *reports.Results) Summary {
	s := summaryOf(r)
	for i, arm := range r.Arms {
		s.Variants[i] = arm.Outline()
	}
	return s
}

func summaryOf(r *reports.Results) Summary {
	s := Summary{
		Version: Version, Name: r.Name(), Dir: r.Dir, Started: r.Started, Dataset: r.Dataset, Shard: r.Shard,
		Machine: r.Machine, Prices: r.Prices, Missing: r.Missing, Builds: r.Builds, Notes: notesOn(r),
		Variants: make([]reports.Variant, len(r.Arms)),
	}
	if r.Paid > 0 {
		s.Paid = new(r.Paid)
	}
	if r.PossiblyBilled > 0 {
		s.PossiblyBilled = new(r.PossiblyBilled)
	}
	return s
}

// notesOn returns what a reader must know about how r was made.
func notesOn(r *reports.Results) []string {
	var notes []string
	if len(r.Builds) > 1 {
		notes = append(notes, fmt.Sprintf("Warning: the figures of %s mix several builds of focusbench (%s). "+
			"For one build's figures without paying again, repeat its command with --reuse %s and a new --out.",
			r.Name(), wording.List(r.Builds), r.Dir))
	}
	if r.Picked != "" {
		notes = append(notes, fmt.Sprintf("Warning: the scenarios of %s were picked %s. A comparison on them flatters the "+
			"candidate: earlier misses can turn into hits by luck, and what it breaks elsewhere is not seen. "+
			"Confirm it on the whole dataset.", r.Name(), pickings[r.Picked]))
	}
	return notes
}

var pickings = map[runs.Picking]string{runs.ByMisses: "from a run's misses", runs.ByID: "by id"}

// Variant returns the variant with the given name.
func (s Summary) Variant(name string) (reports.Variant, bool) {
	if i := slices.IndexFunc(s.Variants, func(v reports.Variant) bool { return v.Name == name }); i >= 0 {
		return s.Variants[i], true
	}
	return reports.Variant{}, false
}

// Trials counts the trials that were made, and those of them in which the model could not be asked.
func (s Summary) Trials() (made, errors int) {
	for _, v := range s.Variants {
		made += v.Trials
		errors += v.Errors
	}
	return made, errors
}

// Groups lists the rows of a table by category: [reports.All], and then each
// category that has trials, if there are several.
func (s Summary) Groups() []string {
	seen := map[string]reports.Figures{}
	for _, v := range s.Variants {
		maps.Copy(seen, v.Categories)
	}
	present := reports.InOrder(seen)
	if len(present) < 2 {
		return []string{reports.All}
	}
	return append([]string{reports.All}, present...)
}

// Stages lists those of [reports.Stages] that any variant timed.
func (s Summary) Stages() []string {
	return slices.DeleteFunc(slices.Clone(reports.Stages[:]), func(stage string) bool {
		return !slices.ContainsFunc(s.Variants, func(v reports.Variant) bool { return v.Latency[stage].P95 > 0 })
	})
}

// AllDimensions lists the dimensions for which the summary has a breakdown.
func (s Summary) AllDimensions() []string {
	seen := reports.Breakdowns{}
	for _, v := range s.Variants {
		maps.Copy(seen, v.Breakdowns)
	}
	return slices.Sorted(maps.Keys(seen))
}

// mostValues is how many values a dimension can have before it is a note on each scenario, and no breakdown.
const mostValues = 100

// ShortDimensions lists those that have few enough values to be shown unasked.
func (s Summary) ShortDimensions() []string {
	return slices.DeleteFunc(s.AllDimensions(), func(dimension string) bool {
		return slices.ContainsFunc(s.Variants, func(v reports.Variant) bool { return len(v.Breakdowns[dimension]) > mostValues })
	})
}

// OwnDimensions lists the short ones that come from a dataset's own groups, of
// which the application is one.
func (s Summary) OwnDimensions() []string {
	all := s.ShortDimensions()
	isCommon := func(d string) bool { return slices.Contains(scenarios.Dimensions, d) }
	if !slices.ContainsFunc(all, func(d string) bool { return !isCommon(d) }) {
		return nil
	}
	return slices.DeleteFunc(all, func(d string) bool { return d != "application" && isCommon(d) })
}
