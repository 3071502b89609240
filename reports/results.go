// Package reports turns a run's trials into figures, which are plain data. It calls no model.
//
// [Load] reduces each trial to a small [Row] as it reads, so its memory does not
// depend on the length of prompts and replies. [Arm.Summary] then gives a
// variant's figures. A figure that is not known is nil, never zero.
//
// Package compare sets variants against each other, and package render words the results.
package reports

import (
	"slices"

	"github.com/focusbench/focusbench/runner/runs"
)

// Results are what reports need of a run.
type Results struct {
	*runs.Reader
	// Arms has an arm for each variant.
	Arms []Arm
	// Missing counts the trials that were planned and have not been made.
	Missing int
	// Builds names the builds of focusbench that made the trials.
	Builds []string
	// Paid and PossiblyBilled are as in [runs.Run].
	Paid, PossiblyBilled float64
	// CountsAllTokens is set if the run has budgets, or a model that estimates its prompts.
	// [Estimated] is then a better measure of cost than [Pixels].
	CountsAllTokens bool
}

// An Arm is one variant's results in a run. A copy may be given another name, or fewer cases.
type Arm struct {
	runs.Variant
	Run *Results
	// Cases holds every scenario of the run, even those with no trial yet.
	Cases []Case
}

// A Case is one scenario, and what one variant did on it.
type Case struct {
	Scenario *Scenario
	// Rows holds a row for each repeat that has been made.
	Rows   []Row
	Memory *runs.Footprint
}

// Read loads the run in dir.
func Read(dir string) (*Results, error) {
	reader, err := runs.NewReader(dir)
	if err != nil {
		return nil, err
	}
	return Load(reader)
}

// Load reads a run, finished or not. Its errors are those of [runs.Collect].
func Load(reader *runs.Reader) (*Results, error) {
	reduce := newReducer(reader.Variants)
	table, err := runs.Collect(reader, reduce.scenario, reduce.row)
	if err != nil {
		return nil, err
	}
	r := &Results{
		Reader: reader, Missing: table.Missing, Builds: table.Builds,
		Paid: table.Paid, PossiblyBilled: table.PossiblyBilled,
	}
	r.CountsAllTokens = r.HasBudgets() || reduce.sawPrompts()
	memory := map[runs.Key]*runs.Footprint{}
	for i, f := range table.Memory {
		memory[runs.Key{Scenario: f.Scenario, Variant: f.Variant}] = &table.Memory[i]
	}
	for v, variant := range reader.Variants {
		cases := make([]Case, len(table.Scenarios))
		for i, s := range table.Scenarios {
			cases[i] = Case{s, table.Rows[v][i], memory[runs.Key{Scenario: s.ID, Variant: variant.Name}]}
		}
		table.Rows[v] = nil
		r.Arms = append(r.Arms, Arm{variant, r, cases})
	}
	return r, nil
}

// CheckComplete returns an error if any planned trial has not been made.
func (r *Results) CheckComplete() error {
	return runs.Incomplete(r.Dir, r.Missing, len(r.Arms)*len(r.Arms[0].Cases)*r.Repeats)
}

// FirstError returns the message of a trial that ended in an error, or "" if none did.
func (r *Results) FirstError() string {
	for _, arm := range r.Arms {
		for _, row := range arm.rows {
			if row.Outcome != runs.Error {
				continue
			}
			t, err := r.Trial(row.Line)
			if err != nil {
				return err.Error()
			}
			return t.Error
		}
	}
	return ""
}

// rows yields every row, with its scenario.
func (a Arm) rows(yield func(*Scenario, *Row) bool) {
	for _, c := range a.Cases {
		for i := range c.Rows {
			if !yield(c.Scenario, &c.Rows[i]) {
				return
			}
		}
	}
}

// finished yields the rows of the trials that did not end in an error.
func (a Arm) finished(yield func(*Scenario, *Row) bool) {
	for s, row := range a.rows {
		if row.Outcome != runs.Error && !yield(s, row) {
			return
		}
	}
}

// Answered returns the case without the trials that ended in an error.
func (c Case) Answered() Case {
	failed := func(r Row) bool { return r.Outcome == runs.Error }
	if slices.ContainsFunc(c.Rows, failed) {
		c.Rows = slices.DeleteFunc(slices.Clone(c.Rows), failed)
	}
	return c
}

// Score returns the share of the case's trials that hit. It must have one.
func (c Case) Score() float64 {
	var hits float64
	for i := range c.Rows {
		if c.Rows[i].Outcome == runs.Hit {
			hits++
		}
	}
	return hits / float64(len(c.Rows))
}
