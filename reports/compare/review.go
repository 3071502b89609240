package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/wording"
)

// A Review is a family of comparisons, judged together.
type Review struct {
	Version int     `json:"focusbench_report"`
	Verdict Verdict `json:"verdict"`
	// Reasons says why the verdict is not a pass, the severest first.
	Reasons     []string          `json:"reasons,omitempty"`
	Gate        Gate              `json:"gate"`
	Variants    []reports.Variant `json:"variants"`
	Comparisons []Comparison      `json:"comparisons"`
	// Drift holds the comparisons of Levels that are gated.
	Drift []Comparison `json:"drift,omitempty"`
	// Notes qualify the review as a whole.
	Notes []string `json:"notes,omitempty"`

	// Faults make the review invalid, whatever its comparisons say. They are among its Reasons.
	Faults []string `json:"-"`
	// Levels sets a night's baselines against their accepted levels, gated or not.
	Levels []Level `json:"-"`
	// Arms has an arm for each of Variants, with only the scenarios that were compared.
	Arms []reports.Arm `json:"-"`
}

// Review compares each matchup and judges them together. It refuses arms with
// different scenarios, unless overlap is set or the candidate's were picked one by one.
func (g Gate) Review(matchups []Matchup, overlap bool) (Review, error) {
	r := g.emptyReview()
	var family []*analysis
	for _, whole := range matchups {
		m := whole.paired()
		shared := len(m.Baseline.Cases)
		if err := whole.checkOverlap(shared, overlap || whole.Candidate.Run.Picked != ""); err != nil {
			return r, err
		}
		if shared < max(len(whole.Baseline.Cases), len(whole.Candidate.Cases)) {
			r.Notes = append(r.Notes, fmt.Sprintf("%s and %s are compared only on the %s that they share.",
				m.Baseline.Name, m.Candidate.Name, wording.Count(shared, "scenario")))
		}
		r.addVariant(m.Baseline)
		r.addVariant(m.Candidate)
		a := analyse(m)
		for before, after := range m.answered {
			a.Scores = append(a.Scores, scoresOf(before, after))
		}
		family = append(family, a)
	}
	r.Comparisons = g.judge(family)
	r.tally()
	return r, nil
}

func (r *Review) addVariant(arm reports.Arm) {
	if !slices.ContainsFunc(r.Variants, func(v reports.Variant) bool { return v.Name == arm.Name }) {
		r.Variants = append(r.Variants, arm.Summary())
		r.Arms = append(r.Arms, arm)
		r.Notes = wording.AppendNew(r.Notes, notesOn(arm.Run)...)
	}
}

func (g Gate) emptyReview() Review {
	return Review{Version: Version, Verdict: Pass, Gate: g, Variants: []reports.Variant{}, Comparisons: []Comparison{}}
}

// Refusal returns the review of runs that could not be compared, because of err.
func (g Gate) Refusal(err error) Review {
	r := g.emptyReview()
	r.invalidate("No comparison could be made: " + err.Error())
	return r
}

func (r *Review) invalidate(fault string) {
	r.Faults = append(r.Faults, fault)
	r.tally()
}

// Judged returns every comparison that counts towards the verdict.
func (r Review) Judged() []Comparison { return slices.Concat(r.Comparisons, r.Drift) }

// SeverestFirst returns [Review.Judged] in order of severity.
func (r Review) SeverestFirst() []Comparison {
	return slices.SortedStableFunc(slices.Values(r.Judged()),
		func(a, b Comparison) int { return cmp.Compare(b.Severity, a.Severity) })
}

// tally works out the verdict and its reasons.
func (r *Review) tally() {
	worst := Passed
	if len(r.Faults) > 0 {
		worst = Broken
	}
	r.Reasons = slices.Clone(r.Faults)
	for _, c := range r.SeverestFirst() {
		worst = max(worst, c.Severity)
		if c.Severity > Passed {
			r.Reasons = append(r.Reasons, c.Finding())
		}
	}
	r.Verdict = worst.verdict()
}

// Incomplete reports whether any of the compared trials has not been made.
func (r Review) Incomplete() bool {
	return slices.ContainsFunc(r.Comparisons, func(c Comparison) bool { return c.Missing > 0 })
}

// Confirm lets each regression stand only if it shows again in a review of fresh trials.
func (r *Review) Confirm(again Review) {
	for _, list := range [][]Comparison{r.Comparisons, r.Drift} {
		for i := range list {
			for _, second := range again.Judged() {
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
		c.conclude(found(Broken, "%s; the run that was to confirm it is invalid: %s", first, second.Reasons[0]))
	default:
		both := c.paired()
		both.Value = (both.Value + second.Difference.Value) / 2
		screens := cmp.Or(second.ScreensToDecide, both.ClustersToDecide(margin, gateLevel))
		c.conclude(found(Undecided, "%s; fresh calls did not confirm it %s", first, change).decidedBy(screens))
	}
}
