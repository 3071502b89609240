package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/reports/internal/stats"
	"github.com/focusbench/focusbench/runner/runs"
)

// A Comparison sets a candidate against a baseline, scenario by scenario.
type Comparison struct {
	Baseline  string `json:"baseline"`
	Candidate string `json:"candidate"`
	// Difference is the candidate's accuracy minus the baseline's, over the trials that did not end in an error.
	Difference stats.Mean `json:"difference"`
	// WithErrors is the difference with errors as misses, as each variant's own accuracy counts them.
	WithErrors stats.Mean `json:"difference_with_errors"`
	Won        int        `json:"won"`
	Lost       int        `json:"lost"`
	Tied       int        `json:"tied"`
	// Unpaired counts the scenarios left out because a side has only errors or no trial.
	Unpaired int `json:"unpaired"`
	// P is the two-sided cluster sign-flip p. PHolm allows for the report's other comparisons.
	P     float64 `json:"p"`
	PHolm float64 `json:"p_holm"`
	// Detectable is the smallest change in accuracy that the data could have shown.
	Detectable *float64 `json:"detectable"`
	// Ratios has the candidate's total over the baseline's, for each measure that both have.
	Ratios  map[Measure]*stats.Ratio `json:"ratios"`
	Verdict Verdict                  `json:"verdict"`
	// Reasons says why the verdict is not a pass.
	Reasons []string `json:"reasons,omitempty"`
	// ScreensToDecide is about how many screens would decide an inconclusive verdict.
	ScreensToDecide int `json:"screens_to_decide,omitempty"`
	// Changes lists what differs between the two set-ups.
	Changes []string `json:"changes"`
	// Flips lists the scenarios whose score changed, losses first.
	Flips []Scores `json:"flips"`

	title    string
	scores   []Scores
	costs    map[Measure][]stats.Pair
	missing  int
	severity severity

	baseline, candidate  outcomes
	answered, withErrors evidence
}

// Scores are one scenario's share of hits under both variants.
type Scores struct {
	Scenario  string  `json:"scenario"`
	Command   string  `json:"command"`
	Category  string  `json:"category"`
	Baseline  float64 `json:"baseline"`
	Candidate float64 `json:"candidate"`
	// Cause is why the side that did worse missed.
	Cause Cause `json:"cause,omitempty"`

	cluster string
}

// A Measure is something that a variant spends.
type Measure string

// The measures.
const (
	Cost   Measure = "cost"
	Tokens Measure = "tokens" // reported, in and out
	Pixels Measure = "pixels"
	Time   Measure = "latency"
)

// Significant reports whether the difference in accuracy is more than noise.
func (c Comparison) Significant() bool { return c.PHolm <= 0.05 }

// compare sets the arms against each other on the scenarios of pairs.
func compare(baseline, candidate Arm, pairs []pair) Comparison {
	c := Comparison{
		Baseline: baseline.Name, Candidate: candidate.Name, title: candidate.Title(), Changes: changes(baseline, candidate), Flips: []Scores{},
		Ratios: map[Measure]*stats.Ratio{}, costs: map[Measure][]stats.Pair{},
		baseline: outcomesOf(baseline), candidate: outcomesOf(candidate),
	}
	var withErrors []Scores
	for _, p := range pairs {
		label := p.before.Label
		c.missing += p.before.Missing + p.after.Missing
		if len(p.before.Trials) > 0 && len(p.after.Trials) > 0 {
			withErrors = append(withErrors, scoresOf(label, p.before.Trials, p.after.Trials))
		}
		before, after := p.before.answered(), p.after.answered()
		if len(before) == 0 || len(after) == 0 {
			c.Unpaired++
			continue
		}
		c.addScores(label, before, after)
		c.addCosts(label.Cluster, meanUsage(before), meanUsage(after))
	}
	slices.SortFunc(c.Flips, func(a, b Scores) int {
		return cmp.Or(cmp.Compare(a.Candidate-a.Baseline, b.Candidate-b.Baseline), cmp.Compare(a.Scenario, b.Scenario))
	})
	c.answered = weigh(c.scores)
	c.withErrors = c.answered
	if c.hasErrors() {
		c.withErrors = weigh(withErrors)
	}
	c.addFigures()
	return c
}

func (c Comparison) hasErrors() bool { return c.baseline.Errors+c.candidate.Errors > 0 }

func (c *Comparison) addFigures() {
	d := c.answered.whole
	c.Difference = d.Mean
	c.WithErrors = c.withErrors.whole.Mean
	c.Won = d.Won
	c.Lost = d.Lost
	c.Tied = d.Tied
	c.P = d.P
	if d.SE > 0 {
		c.Detectable = new(d.Detectable(0.025))
	}
	for measure, costs := range c.costs {
		// A measure that some trial lacks has no total.
		if len(costs) == d.Scenarios {
			if ratio := stats.RatioOfTotals(costs); ratio != nil {
				c.Ratios[measure] = ratio
			}
		}
	}
}

func scoresOf(label *runs.Label, before, after []*runs.Trial) Scores {
	return Scores{
		Scenario: label.ID, Command: label.Command, Category: CategoryOf(label), cluster: label.Cluster,
		Baseline: score(before), Candidate: score(after),
	}
}

func (c *Comparison) addScores(label *runs.Label, before, after []*runs.Trial) {
	s := scoresOf(label, before, after)
	if s.Baseline != s.Candidate {
		worse := after
		if s.Baseline < s.Candidate {
			worse = before
		}
		for _, t := range worse {
			s.Cause = cmp.Or(s.Cause, CauseOf(label, t))
		}
		c.Flips = append(c.Flips, s)
	}
	c.scores = append(c.scores, s)
}

func (c *Comparison) addCosts(cluster string, before, after usage) {
	add := func(measure Measure, a, b float64) {
		if known(a) && known(b) {
			c.costs[measure] = append(c.costs[measure], stats.Pair{Cluster: cluster, Baseline: a, Candidate: b})
		}
	}
	add(Cost, before.usd, after.usd)
	add(Tokens, before.input+before.output, after.input+after.output)
	add(Pixels, before.pixels, after.pixels)
	add(Time, before.seconds, after.seconds)
}

// answered returns the case's trials that did not end in an error.
func (c Case) answered() []*runs.Trial {
	return slices.DeleteFunc(slices.Clone(c.Trials), func(t *runs.Trial) bool { return t.Outcome == runs.Error })
}

func changes(baseline, candidate Arm) []string {
	list := append([]string{}, baseline.Differences(candidate.Setup)...)
	note := func(what, was, now string) {
		if was != now {
			list = append(list, fmt.Sprintf("%s: %s → %s", what, cmp.Or(was, unknown), cmp.Or(now, unknown)))
		}
	}
	note("model version", strings.Join(baseline.versions(), ", "), strings.Join(candidate.versions(), ", "))
	note("build", strings.Join(baseline.Run.Builds(), ", "), strings.Join(candidate.Run.Builds(), ", "))
	note("repeats", fmt.Sprint(baseline.Run.Repeats), fmt.Sprint(candidate.Run.Repeats))
	note("machine", baseline.Run.Machine, candidate.Run.Machine)
	note("prices", baseline.Run.Prices, candidate.Run.Prices)
	return list
}
