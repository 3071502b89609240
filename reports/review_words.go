package reports

import (
	"fmt"
	"strings"

	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/runner/runs"
)

// shownFlips is how many flips a document lists for each comparison.
const shownFlips = 50

// Document words the review: what changed, what differs, and what flipped.
func (r Review) Document(gated bool) document.Document {
	d := document.Document{Title: "Comparison"}
	if gated {
		d.Title = "Gate: " + string(r.Verdict)
	}
	opening := document.Section{Sentences: findings(r.Comparisons), Table: overview(r.Variants), Notes: r.Notes}
	opening.Sentences = append(opening.Sentences, warningsAbout(r.Variants)...)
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
		d.Sections = append(d.Sections, differs)
		if len(c.Flips) > 0 {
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
		return append([]string{"Provider drift, which is not gated: " + strings.Join(c.sentences(), " ")}, c.Changes...)
	}
	return nil
}
