package reports

import (
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/runs"
)

// A Matchup is a baseline and a candidate to compare.
type Matchup struct{ Baseline, Candidate Arm }

// A Review is a family of comparisons, judged together. It marshals as the JSON of compare.
type Review struct {
	Version     int          `json:"focusbench_report"`
	Verdict     Verdict      `json:"verdict"`
	Gate        Gate         `json:"gate"`
	Variants    []Variant    `json:"variants"`
	Comparisons []Comparison `json:"comparisons"`
	// Notes qualify the review as a whole.
	Notes []string `json:"notes,omitempty"`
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
	r := Review{Version: Version, Verdict: Pass, Gate: g}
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
			}
		}
		r.Comparisons = append(r.Comparisons, compare(m.Baseline, m.Candidate, pairs))
	}
	g.judge(r.Comparisons)
	r.tally()
	return r, nil
}

func (r *Review) tally() {
	r.Verdict = Pass
	for _, c := range r.Comparisons {
		r.Verdict = worse(r.Verdict, c.Verdict)
	}
}

// Incomplete reports whether any of the compared trials has not been made.
func (r Review) Incomplete() bool {
	return slices.ContainsFunc(r.Comparisons, func(c Comparison) bool { return c.missing > 0 })
}

// Confirm lets each regression stand only if it shows again in a review of fresh trials.
func (r *Review) Confirm(again Review) {
	for _, second := range again.Comparisons {
		i := slices.IndexFunc(r.Comparisons, func(c Comparison) bool { return c.Candidate == second.Candidate })
		c := &r.Comparisons[i]
		switch change := fmt.Sprintf("(accuracy %+.1f points)", 100*second.Difference.Value); second.Verdict {
		case Regressed:
			c.Reasons = append(c.Reasons, "fresh calls confirmed it "+change)
		case Invalid:
			c.conclude(Invalid, "the run that was to confirm it is invalid")
		default:
			c.Verdict, c.Reasons = Inconclusive, append(c.Reasons, "fresh calls did not confirm it "+change)
		}
	}
	r.tally()
}
