package html

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/plots"
	"github.com/focusbench/focusbench/runner/runs"
)

// trialsScript sets the variable run to all that the page needs to filter trials. What they
// hold is in parts, which it loads one at a time. All are scripts, since a page on disk may not fetch a file.
//
//	variants   each one's name and colour
//	scenarios  for each: its id, its command, the numbers of its facets, and for each variant those of its repeats' verdicts
//	facets     by number, a key of a [document.Subject] and a value
//	verdicts   by number, a [verdict]
//	perPart    how many scenarios each of parts holds
//	pictures   the path of each screenshot in the report, by its name in the run
const trialsScript = "trials.js"

// The lines of the script that name files start with one of these. An
// earlier release wrote all of it on the first.
const (
	trialsPrefix   = "const run = "
	picturesPrefix = `"pictures":`
)

// trialsPerPart keeps a part quick to load, and their number small.
const trialsPerPart = 400

type variant struct {
	Name   string `json:"name"`
	Colour string `json:"colour"`
}

// A verdict is what a trial can be filtered by. Its JSON names are keys of a [document.Subject].
type verdict struct {
	Outcome runs.Outcome  `json:"outcome"`
	Cause   reports.Cause `json:"cause,omitempty"`
	// Change is of the scenario's score over all repeats, as the comparison has it.
	Change string `json:"change,omitempty"`
}

// A numbering gives each value that it meets the next number.
type numbering[T comparable] struct {
	numbers map[T]int
	values  []T
}

func (n *numbering[T]) of(value T) int {
	if n.numbers == nil {
		n.numbers = map[T]int{}
	}
	if _, seen := n.numbers[value]; !seen {
		n.numbers[value] = len(n.values)
		n.values = append(n.values, value)
	}
	return n.numbers[value]
}

// An indexWriter writes the script a scenario at a time, so that it never holds the trials' text.
type indexWriter struct {
	// arms have the same scenarios, in one order.
	arms    []reports.Arm
	changes map[runs.Key]string
	// out keeps the first error in writing, and gives it when flushed.
	out      *bufio.Writer
	parts    *partWriter
	facets   numbering[[2]string]
	verdicts numbering[verdict]
}

func (d draft) addTrials(arms []reports.Arm, comparisons []compare.Comparison) error {
	file, err := d.create(trialsScript, runs.PrivateFile)
	if err != nil {
		return err
	}
	defer file.Close()
	w := indexWriter{arms: arms, changes: changesOf(comparisons), out: bufio.NewWriterSize(file, 64<<10)}
	w.parts = newPartWriter(d, max(1, trialsPerPart/(len(arms)*arms[0].Run.Repeats)))
	var variants []variant
	for i, arm := range arms {
		c := plots.ColourOf(i)
		variants = append(variants, variant{arm.Name, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)})
	}
	w.value(trialsPrefix+`{"variants":`, variants)
	w.out.WriteString(",\n" + `"scenarios":[`)
	if err := w.scenarios(); err != nil {
		return err
	}
	pictures, err := w.parts.finish()
	if err != nil {
		return err
	}
	w.value("],\n"+`"facets":`, w.facets.values)
	w.value(`,"verdicts":`, w.verdicts.values)
	w.value(`,"perPart":`, w.parts.size)
	w.value(",\n"+picturesPrefix, pictures)
	w.value(`,"parts":`, w.parts.names)
	w.out.WriteString("};\n")
	return errors.Join(w.out.Flush(), file.Close())
}

func (w *indexWriter) value(before string, v any) {
	data, _ := json.Marshal(v) // it holds only strings and integers
	w.out.WriteString(before)
	w.out.Write(data)
}

// scenarios takes the labels from a run that has its screenshots, if any does.
func (w *indexWriter) scenarios() error {
	lead := w.arms[max(0, slices.IndexFunc(w.arms, func(a reports.Arm) bool { return !a.Run.Imported }))]
	places := make(map[string]int, len(lead.Cases))
	for at, c := range lead.Cases {
		places[c.Scenario.ID] = at
	}
	separator := "\n"
	return lead.Run.Labels(func(l *runs.Label) error {
		at, shown := places[l.ID] // the others are another shard's, or were not compared
		if !shown {
			return nil
		}
		delete(places, l.ID)
		w.value(separator, []any{l.ID, l.Command, w.facetsOf(lead.Cases[at].Scenario, at), w.verdictsAt(at)})
		separator = ",\n"
		return w.parts.add(l, lead.Run, w.arms, at)
	})
}

func (w *indexWriter) facetsOf(s *reports.Scenario, at int) []int {
	numbers := []int{
		w.facets.of([2]string{document.Breakdown("category"), s.Category}), w.facets.of([2]string{document.Target, targetOf(s)}),
	}
	for _, f := range s.Facets() {
		numbers = append(numbers, w.facets.of([2]string{document.Breakdown(f.Dimension), f.Value}))
	}
	for _, arm := range w.arms {
		if other := arm.Cases[at].Scenario.ID; other != s.ID { // two runs may have been matched by their commands
			numbers = append(numbers, w.facets.of([2]string{document.Scenario, other}))
		}
	}
	return numbers
}

func targetOf(s *reports.Scenario) string {
	switch {
	case s.Whole && s.Absent:
		return "cannot be done"
	case s.Whole:
		return "can be done"
	case s.Absent:
		return reports.NothingToClick
	}
	return "something to click"
}

func (w *indexWriter) verdictsAt(at int) [][]int {
	all := make([][]int, len(w.arms))
	for i, arm := range w.arms {
		c := arm.Cases[at]
		change := w.changes[runs.Key{Scenario: c.Scenario.ID, Variant: arm.Name}]
		if change == "" {
			change = w.changes[runs.Key{Scenario: w.arms[0].Cases[at].Scenario.ID, Variant: arm.Name}]
		}
		all[i] = []int{}
		for _, row := range c.Rows {
			all[i] = append(all[i], w.verdicts.of(verdict{row.Outcome, row.Cause, change}))
		}
	}
	return all
}

// changesOf returns the change in each candidate's score on each scenario where there was one.
func changesOf(comparisons []compare.Comparison) map[runs.Key]string {
	changes := map[runs.Key]string{}
	for _, c := range comparisons {
		for _, flip := range c.Flips {
			changes[runs.Key{Scenario: flip.Scenario, Variant: c.Candidate}] = flip.Change()
		}
	}
	return changes
}
