package reports

import (
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/reports/document"
)

// shownFlips is how many flips a document lists for each comparison.
const shownFlips = 50

// Document words the review: the verdict if it is gated, what changed, what differs, and what flipped.
func (r Review) Document(gated bool) document.Document {
	d := document.Document{Title: "Comparison"}
	opening := document.Section{Table: overview(r.Variants), Notes: r.Notes}
	if gated {
		d.Title = "Gate: " + string(r.Verdict)
		opening.Sentences = r.verdictSentences()
		opening.Notes = slices.DeleteFunc(slices.Clone(r.Notes), func(note string) bool { return slices.Contains(r.faults, note) })
	}
	opening.Sentences = slices.Concat(opening.Sentences, findings(r.Comparisons), warningsAbout(r.Variants))
	d.Sections = append(d.Sections, opening)
	for _, c := range r.Drift {
		if c.Verdict.Fails(false) && len(c.Flips) > 0 {
			d.Sections = append(d.Sections, c.flips())
		}
	}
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

// verdictSentences gives the reasons for the verdict, and then what passed.
func (r Review) verdictSentences() []string {
	sentences := slices.Clone(r.Reasons)
	for _, c := range r.judged() {
		if c.Verdict == Pass {
			sentences = append(sentences, c.verdictSentence())
		}
	}
	return sentences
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
