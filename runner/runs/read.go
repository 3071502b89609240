package runs

import "slices"

// Read loads the whole run in dir, prompts and replies included. Its errors are those of [Collect].
func Read(dir string) (*Run, error) {
	r, err := NewReader(dir)
	if err != nil {
		return nil, err
	}
	return r.load(true)
}

func (r *Reader) load(withText bool) (*Run, error) {
	type row struct {
		Line
		trial *Trial
	}
	keepLabel := func(l *Label, _ string) *Label { return new(*l) }
	keepTrial := func(_ *Label, t *Trial, line Line) row {
		for call := range t.Calls() {
			if !withText {
				call.Prompt = ""
				call.Text = ""
			}
		}
		return row{line, new(*t)}
	}
	table, err := Collect(r, keepLabel, keepTrial)
	if err != nil {
		return nil, err
	}
	run := &Run{Header: r.Header, Dir: r.Dir, Memory: table.Memory, Paid: table.Paid, PossiblyBilled: table.PossiblyBilled}
	for i, label := range table.Scenarios {
		run.Labels = append(run.Labels, *label)
		for _, cells := range table.Rows {
			for _, row := range cells[i] {
				run.Trials = append(run.Trials, *row.trial)
			}
		}
	}
	slices.SortFunc(run.Trials, func(a, b Trial) int { return a.Compare(b.Key) })
	return run, nil
}
