package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/reports/document"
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

// shownFlips is how many flips a document lists for each comparison.
const shownFlips = 50

// Document words the review: what changed, what differs, and what flipped.
func (r Review) Document(gated bool) document.Document {
	d := document.Document{Title: "Comparison"}
	if gated {
		d.Title = "Gate: " + string(r.Verdict)
	}
	opening := document.Section{Sentences: findings(r.Comparisons), Table: overview(r.Variants), Notes: r.Notes}
	for _, v := range r.Variants {
		opening.Sentences = append(opening.Sentences, v.warnings()...)
	}
	for _, c := range r.Comparisons {
		if gated {
			opening.Sentences = append(opening.Sentences, c.verdictSentence())
		}
	}
	d.Sections = append(d.Sections, opening)
	for _, c := range r.Comparisons {
		differs := document.Section{Heading: fmt.Sprintf("What differs, from %s to %s", c.Baseline, c.Candidate), Sentences: c.Changes}
		if len(c.Changes) == 0 {
			differs.Sentences = []string{"Nothing that the runs record."}
		}
		if d.Sections = append(d.Sections, differs); len(c.Flips) > 0 {
			d.Sections = append(d.Sections, c.flips())
		}
	}
	return d
}

func (c Comparison) flips() document.Section {
	s := document.Section{
		Heading: fmt.Sprintf("Scenarios that flipped, from %s to %s", c.Baseline, c.Candidate),
		Table:   document.Table{Header: []string{"change", "scenario", "command", "cause of the miss"}, Words: 4},
	}
	for _, flip := range c.Flips[:min(shownFlips, len(c.Flips))] {
		s.Table.Add(flip.Change(), flip.Scenario, fmt.Sprintf("%.80s", flip.Command), string(flip.Cause))
	}
	if more := len(c.Flips) - shownFlips; more > 0 {
		s.Notes = []string{fmt.Sprintf("And %d more; --format csv lists them all.", more)}
	}
	return s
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

// Drift words how a baseline has changed since an earlier run of the same
// variant. It returns nil if earlier has no such variant on the same scenarios.
func Drift(earlier *runs.Run, now Arm) []string {
	for _, was := range Arms(earlier) {
		if was.ID != now.ID {
			continue
		}
		was.Name, now.Name = Qualified(earlier.Name(), was.Name), "tonight's "+now.Name
		review, err := DefaultGate.Review([]Matchup{{was, now}}, false)
		if err != nil {
			return nil
		}
		c := review.Comparisons[0]
		return append([]string{"Provider drift, which is not gated: " + strings.Join(strings.Fields(strings.Join(c.sentences(), " ")), " ")}, c.Changes...)
	}
	return nil
}
