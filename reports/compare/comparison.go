// Package compare sets variants against each other, scenario by scenario, and
// judges the differences. Its results are data, which package render words.
//
// [Summarise] gives a run's figures, comparisons and advice, and [HistoryOf] puts
// summaries in order. A [Gate] gives a [Review] of two sides, or judges a [Night].
package compare

import (
	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/stats"
)

// A Comparison sets a candidate against a baseline, scenario by scenario.
type Comparison struct {
	Baseline  string `json:"baseline"`
	Candidate string `json:"candidate"`
	// UsesLabels is the candidate's.
	UsesLabels bool `json:"uses_labels,omitempty"`
	// Difference is the candidate's accuracy minus the baseline's, over the trials that did not end in an error.
	Difference reports.Mean `json:"difference"`
	// WithErrors is the difference with errors as misses, as each variant's own accuracy counts them.
	WithErrors      reports.Mean `json:"difference_with_errors"`
	BaselineErrors  int          `json:"baseline_errors"`
	CandidateErrors int          `json:"candidate_errors"`
	// Credit is Difference for the partial credit of whole tasks.
	Credit *reports.Mean `json:"credit_difference,omitempty"`
	Won    int           `json:"won"`
	Lost   int           `json:"lost"`
	Tied   int           `json:"tied"`
	// Unpaired counts the scenarios left out because a side has only errors or no trial.
	Unpaired int `json:"unpaired"`
	// Missing counts the trials of both sides that have not been made.
	Missing int `json:"missing_trials"`

	// P is the two-sided cluster sign-flip p. PHolm allows for the report's other comparisons.
	P     float64 `json:"p"`
	PHolm float64 `json:"p_holm"`
	// Detectable is the smallest change in accuracy that the data could have shown.
	Detectable *float64 `json:"detectable"`
	// Differing counts the screens whose score changed.
	Differing int `json:"differing_screens"`
	// LargestScreen is the share of the scenarios that the fullest screen holds.
	LargestScreen float64 `json:"largest_screen"`
	// Collapsed is set if accuracy fell on so many screens that this alone is more than noise.
	Collapsed bool `json:"collapsed,omitempty"`
	// Falls lists the categories that fell steeply while the whole did not.
	Falls []Fall `json:"category_falls,omitempty"`

	// SameRequests is set if both sides sent one agent the same requests. Any
	// difference in their time or cost is then noise, whatever its interval says.
	SameRequests bool `json:"same_requests,omitempty"`
	// Ratios has the candidate's total over the baseline's, for each measure that both have.
	Ratios  map[reports.Measure]*reports.Ratio `json:"ratios"`
	Verdict Verdict                            `json:"verdict"`
	// Severity tells apart the ways of being [Invalid].
	Severity Severity `json:"severity"`
	// Reasons says why the verdict is not a pass.
	Reasons []string `json:"reasons,omitempty"`
	// ScreensToDecide is about how many screens would decide an inconclusive verdict.
	ScreensToDecide int `json:"screens_to_decide,omitempty"`
	// Changes lists what differs between the two set-ups.
	Changes []string `json:"changes"`
	// Flips lists the scenarios whose score changed, losses first.
	Flips []Scores `json:"flips"`
	// Scores lists every paired scenario. Only a [Review] has it.
	Scores []Scores `json:"-"`
}

// A Fall is one category's accuracy under both variants.
type Fall struct {
	Category  string  `json:"category"`
	Baseline  float64 `json:"baseline"`
	Candidate float64 `json:"candidate"`
}

// Scores are one scenario's share of hits under both variants.
type Scores struct {
	Scenario  string  `json:"scenario"`
	Command   string  `json:"command"`
	Category  string  `json:"category"`
	Baseline  float64 `json:"baseline"`
	Candidate float64 `json:"candidate"`
	// Cause is why the side that did worse missed.
	Cause reports.Cause `json:"cause,omitempty"`
}

// Change returns "won", "lost" or "tied", for the candidate.
func (s Scores) Change() string {
	switch {
	case s.Candidate < s.Baseline:
		return "lost"
	case s.Candidate > s.Baseline:
		return "won"
	}
	return "tied"
}

// FewScreens is the number of screens below which intervals are rough.
const FewScreens = 30

// Significant reports whether the difference in accuracy is more than noise.
func (c Comparison) Significant() bool { return c.PHolm <= 0.05 }

// HasErrors reports whether any trial of either side ended in an error.
func (c Comparison) HasErrors() bool { return c.BaselineErrors+c.CandidateErrors > 0 }

// Unseen returns, for when no screen differed, the largest share of screens that could, with 95% confidence.
func (c Comparison) Unseen() float64 { return c.paired().Unseen() }

func (c Comparison) paired() stats.Difference {
	return stats.Difference{Mean: c.Difference, Differing: c.Differing}
}
