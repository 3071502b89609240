package document

import (
	"maps"
	"slices"
)

// A Subject is the trials that a figure is about: those that have, for each key, one of its values.
type Subject map[string][]string

// The keys of a subject, beside those of [Breakdown]. A page puts them in its address.
const (
	Variant  = "variant"
	Scenario = "id"
	Outcome  = "outcome"
	Cause    = "cause"
	// Change is "won" or "lost", against the variant's baseline.
	Change = "change"
	// Target says whether there is anything to click.
	Target = "target"
	// Run names one run of a history.
	Run = "run"
)

// Breakdown returns the key of a dimension, or of "category".
func Breakdown(dimension string) string { return "by-" + dimension }

// And returns the trials that are in both subjects.
func (s Subject) And(other Subject) Subject {
	both := Subject{}
	maps.Copy(both, other)
	for key, values := range s {
		if theirs, ok := other[key]; ok {
			values = slices.DeleteFunc(slices.Clone(values), func(v string) bool { return !slices.Contains(theirs, v) })
		}
		both[key] = values
	}
	return both
}

// A Link is text that leads to a subject.
type Link struct {
	Text    string
	Subject Subject
}

// AddAbout appends a row with a subject.
func (t *Table) AddAbout(s Subject, cells ...string) {
	t.RowSubjects = append(t.RowSubjects, make([]Subject, len(t.Rows)-len(t.RowSubjects))...)
	t.RowSubjects = append(t.RowSubjects, s)
	t.Add(cells...)
}

// AddColumn appends a heading with a subject.
func (t *Table) AddColumn(s Subject, heading string) {
	t.ColumnSubjects = append(t.ColumnSubjects, make([]Subject, len(t.Header)-len(t.ColumnSubjects))...)
	t.ColumnSubjects = append(t.ColumnSubjects, s)
	t.Header = append(t.Header, heading)
}

// SubjectAt returns what a cell is about, or nil if that is no more than its row's words are.
func (t Table) SubjectAt(row, column int) Subject {
	var ofRow Subject
	if row < len(t.RowSubjects) {
		ofRow = t.RowSubjects[row]
	}
	if column < len(t.ColumnSubjects) && t.ColumnSubjects[column] != nil {
		return ofRow.And(t.ColumnSubjects[column])
	}
	if column == 0 && t.Grouped {
		ofRow = maps.Clone(ofRow)
		delete(ofRow, Variant)
	}
	if column < t.Words {
		return ofRow
	}
	return nil
}
