package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/runs"
)

// A Matchup is a baseline and a candidate to compare.
type Matchup struct{ Baseline, Candidate Arm }

// A Review is a family of comparisons, judged together. It marshals as the JSON of compare.
type Review struct {
	Version int     `json:"focusbench_report"`
	Verdict Verdict `json:"verdict"`
	// Reasons says why the verdict is not a pass, the severest first.
	Reasons     []string     `json:"reasons,omitempty"`
	Gate        Gate         `json:"gate"`
	Variants    []Variant    `json:"variants"`
	Comparisons []Comparison `json:"comparisons"`
	// Drift sets a night's baselines against their accepted levels.
	Drift []Comparison `json:"drift,omitempty"`
	// Notes qualify the review as a whole.
	Notes []string `json:"notes,omitempty"`

	// faults make the review invalid, whatever its comparisons say.
	faults []string
}

// Declared returns the comparisons that r sets out to make. A variant goes
// against its pinned baseline if the run has those, else against the full
// screen under the same model and prompt, else against the first variant.
func Declared(r *runs.Run) []Matchup {
	arms := Arms(r)
	pinned := slices.ContainsFunc(arms, func(a Arm) bool { return a.Baseline != "" })
	var matchups []Matchup
	for i, arm := range arms {
		baseline := slices.IndexFunc(arms, func(other Arm) bool { return other.Name == arm.Baseline })
		if !pinned {
			baseline = max(0, slices.IndexFunc(arms, func(other Arm) bool {
				return other.Mode == fullMode && (arm.Mode == fullMode || other.SameAgent(arm.Setup))
			}))
		}
		if baseline >= 0 && baseline != i {
			matchups = append(matchups, Matchup{arms[baseline], arm})
		}
	}
	return matchups
}

const fullMode = "full"

// Review compares each matchup and judges them together. It refuses arms with
// different scenarios, unless overlap is set.
func (g Gate) Review(matchups []Matchup, overlap bool) (Review, error) {
	r := g.emptyReview()
	for _, m := range matchups {
		pairs := pairUp(m.Baseline, m.Candidate)
		if err := checkOverlap(m.Baseline, m.Candidate, pairs, overlap); err != nil {
			return r, err
		}
		if left := len(m.Baseline.Cases) + len(m.Candidate.Cases) - 2*len(pairs); left > 0 {
			r.Notes = append(r.Notes, fmt.Sprintf("%s and %s are compared only on the %s that they share.", m.Baseline.Name, m.Candidate.Name, count(len(pairs), "scenario")))
		}
		m.Baseline.Cases, m.Candidate.Cases = nil, nil
		for _, p := range pairs {
			m.Baseline.Cases, m.Candidate.Cases = append(m.Baseline.Cases, p.before), append(m.Candidate.Cases, p.after)
		}
		for _, arm := range []Arm{m.Baseline, m.Candidate} {
			if !slices.ContainsFunc(r.Variants, func(v Variant) bool { return v.Name == arm.Name }) {
				r.Variants = append(r.Variants, arm.summary())
				r.Notes = appendNew(r.Notes, notesOn(arm.Run)...)
			}
		}
		r.Comparisons = append(r.Comparisons, compare(m.Baseline, m.Candidate, pairs))
	}
	g.judge(r.Comparisons)
	r.tally()
	return r, nil
}

func (g Gate) emptyReview() Review {
	return Review{Version: Version, Verdict: Pass, Gate: g, Variants: []Variant{}, Comparisons: []Comparison{}}
}

// Refusal returns the review of runs that could not be compared, because of err.
func (g Gate) Refusal(err error) Review {
	r := g.emptyReview()
	r.invalidate("No comparison could be made: " + err.Error())
	return r
}

// Require makes the review invalid unless it covers each of baselines. Otherwise
// renaming a variant would get it through the gate.
func (r *Review) Require(baselines []Arm, matchups []Matchup) {
	var dropped []string
	for _, arm := range baselines {
		if !slices.ContainsFunc(matchups, func(m Matchup) bool { return m.Baseline.Run == arm.Run && m.Baseline.ID == arm.ID }) {
			dropped = append(dropped, arm.Name)
		}
	}
	if len(dropped) > 0 {
		fault := "The candidate lacks " + strings.Join(dropped, ", ") + "; to gate on the rest, name them as RUN:VARIANT."
		r.Notes = append(r.Notes, fault)
		r.invalidate(fault)
	}
}

func (r *Review) invalidate(fault string) {
	r.faults = append(r.faults, fault)
	r.tally()
}

// judged returns every comparison that counts towards the verdict.
func (r Review) judged() []Comparison { return slices.Concat(r.Comparisons, r.Drift) }

func (r Review) severestFirst() []Comparison {
	return slices.SortedStableFunc(slices.Values(r.judged()), func(a, b Comparison) int { return cmp.Compare(b.severity, a.severity) })
}

// tally works out the verdict and its reasons.
func (r *Review) tally() {
	worst := passed
	if len(r.faults) > 0 {
		worst = broken
	}
	r.Reasons = slices.Clone(r.faults)
	for _, c := range r.severestFirst() {
		worst = max(worst, c.severity)
		if c.severity > passed {
			r.Reasons = append(r.Reasons, c.verdictSentence())
		}
	}
	r.Verdict = worst.verdict()
}

// Incomplete reports whether any of the compared trials has not been made.
func (r Review) Incomplete() bool {
	return slices.ContainsFunc(r.Comparisons, func(c Comparison) bool { return c.missing > 0 })
}

// Confirm lets each regression stand only if it shows again in a review of fresh trials.
func (r *Review) Confirm(again Review) {
	for _, list := range [][]Comparison{r.Comparisons, r.Drift} {
		for i := range list {
			for _, second := range again.judged() {
				if c := &list[i]; c.Verdict == Regressed && c.Baseline == second.Baseline && c.Candidate == second.Candidate {
					c.confirm(second, r.Gate.Margin)
				}
			}
		}
	}
	r.tally()
}

func (c *Comparison) confirm(second Comparison, margin float64) {
	first := strings.Join(c.Reasons, "; ")
	change := fmt.Sprintf("(accuracy %+.1f points)", 100*second.Difference.Value)
	switch second.Verdict {
	case Regressed:
		c.Reasons = append(c.Reasons, "fresh calls confirmed it "+change)
	case Invalid:
		c.conclude(found(broken, "%s; the run that was to confirm it is invalid: %s", first, second.Reasons[0]))
	default:
		both := c.answered.whole.Difference
		both.Value = (both.Value + second.Difference.Value) / 2
		screens := cmp.Or(second.ScreensToDecide, both.ClustersToDecide(margin, gateLevel))
		c.conclude(found(undecided, "%s; fresh calls did not confirm it %s", first, change).decidedBy(screens))
	}
}
