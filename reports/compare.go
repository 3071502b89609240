package reports

import (
	"slices"

	"github.com/focusbench/focusbench/reports/stats"
	"github.com/focusbench/focusbench/runner/runs"
)

// A Comparison sets a candidate against a baseline, scenario by scenario.
type Comparison struct {
	Baseline  string `json:"baseline"`
	Candidate string `json:"candidate"`
	// Difference is the candidate's accuracy minus the baseline's.
	Difference stats.Mean `json:"difference"`
	Won        int        `json:"won"`
	Lost       int        `json:"lost"`
	Tied       int        `json:"tied"`
	// Unpaired counts the scenarios left out because a side has only errors or no trial.
	Unpaired int `json:"unpaired"`
	// P is the two-sided cluster sign-flip p. PHolm allows for the report's other comparisons.
	P       float64 `json:"p"`
	PHolm   float64 `json:"p_holm"`
	Verdict Verdict `json:"verdict"`

	paired stats.Difference
}

// Significant reports whether the difference in accuracy is more than noise.
func (c Comparison) Significant() bool { return c.PHolm <= 0.05 }

func compare(baseline, candidate Arm) Comparison {
	c := Comparison{Baseline: baseline.Name, Candidate: candidate.Name}
	var differences []stats.Observation
	for i, before := range baseline.Cases {
		a, b := before.answered(), candidate.Cases[i].answered()
		if len(a) == 0 || len(b) == 0 {
			c.Unpaired++
			continue
		}
		differences = append(differences, stats.Observation{Cluster: before.Label.Cluster, Value: score(b) - score(a)})
	}
	d := stats.Paired(differences)
	c.paired, c.Difference, c.Won, c.Lost, c.Tied, c.P = d, d.Mean, d.Won, d.Lost, d.Tied, d.P
	return c
}

// answered returns the case's trials that did not end in an error.
func (c Case) answered() []*runs.Trial {
	return slices.DeleteFunc(slices.Clone(c.Trials), func(t *runs.Trial) bool { return t.Outcome == runs.Error })
}
