package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/internal/wording"
)

// shownFlips is how many flips a document lists for each comparison.
const shownFlips = 50

// ReviewDocument words the review: the verdict if it is gated, what changed, what differs, and what flipped.
func ReviewDocument(r compare.Review, gated bool) document.Document {
	d := document.Document{Title: "Comparison"}
	remarks := document.Section{Warnings: slices.Concat(r.Notes, warningsAbout(r.Variants)), Lead: true}
	opening := document.Section{Table: overview(r.Variants), Notes: driftNotes(r), Links: changeLinks(r.Comparisons)}
	if gated {
		d.Title = "Gate: " + string(r.Verdict)
		opening.Sentences = verdictSentences(r)
		remarks.Warnings = slices.DeleteFunc(remarks.Warnings, func(note string) bool { return slices.Contains(r.Faults, note) })
	} else {
		opening.Warnings, remarks.Warnings = remarks.Warnings, nil // only a verdict comes before them
	}
	opening.Sentences = append(opening.Sentences, findings(r.Comparisons)...)
	d.Sections = append(d.Sections, opening)
	if len(remarks.Warnings) > 0 {
		d.Sections = append(d.Sections, remarks)
	}
	for _, c := range r.Drift {
		if c.Verdict.Fails(false) && len(c.Flips) > 0 {
			d.Sections = append(d.Sections, flipsSection(c))
		}
	}
	for _, c := range r.Comparisons {
		differs := document.Section{Heading: fmt.Sprintf("What differs, from %s to %s", c.Baseline, c.Candidate),
			Sentences: c.Changes, Lead: true}
		if len(c.Changes) == 0 {
			differs.Sentences = []string{"Nothing that the runs record."}
		}
		d.Sections = append(d.Sections, differs)
		if len(c.Flips) > 0 {
			d.Sections = append(d.Sections, flipsSection(c))
		}
	}
	return d
}

// verdictSentences gives the reasons for the verdict, and then what passed.
func verdictSentences(r compare.Review) []string {
	sentences := slices.Clone(r.Reasons)
	for _, c := range r.Judged() {
		if c.Verdict == compare.Pass {
			sentences = append(sentences, c.Finding())
		}
	}
	return sentences
}

func flipsSection(c compare.Comparison) document.Section {
	s := document.Section{
		Heading: fmt.Sprintf("Scenarios that flipped, from %s to %s", c.Baseline, c.Candidate),
		Table:   document.Table{Header: []string{"change", "scenario", "command", "cause of the miss"}, Words: 4},
	}
	for _, flip := range c.Flips[:min(shownFlips, len(c.Flips))] {
		s.Table.AddAbout(About(c.Candidate).And(document.Subject{document.Scenario: {flip.Scenario}}),
			flip.Change(), flip.Scenario, fmt.Sprintf("%.80s", flip.Command), string(flip.Cause))
	}
	if more := len(c.Flips) - shownFlips; more > 0 {
		s.Notes = []string{fmt.Sprintf("And %d more; --format csv lists them all.", more)}
	}
	return s
}

var driftHeadings = map[compare.Since]string{
	compare.Nothing:  "Provider drift",
	compare.NewBuild: "Drift across builds of focusbench",
	compare.NewSetup: "Drift across a change of set-up",
}

// driftNotes say how each of a night's baselines has drifted.
func driftNotes(r compare.Review) []string {
	var notes []string
	for _, level := range r.Levels {
		notes = append(notes, driftHeadings[level.Since]+": "+strings.Join(sentencesOf(level.Comparison), " "))
		notes = wording.AppendNew(notes, level.Changes...)
	}
	return notes
}

// notesOf returns those, and then the review's own notes.
func notesOf(r compare.Review) []string { return append(driftNotes(r), r.Notes...) }
