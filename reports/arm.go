package reports

import (
	"github.com/focusbench/focusbench/runner/runs"
)

// An Arm is one variant's results in a run.
type Arm struct {
	runs.Variant
	// Cases holds every scenario of the run, even those with no trial yet.
	Cases []Case
}

// A Case is one scenario, and what one variant did on it.
type Case struct {
	Label *runs.Label
	// Trials holds a trial for each repeat.
	Trials []*runs.Trial
	// Missing counts the repeats that have not been made.
	Missing int
	Memory  *runs.Footprint
}

// Arms returns an arm for each variant of r. They point into r.
func Arms(r *runs.Run) []Arm {
	scenario := make(map[string]int, len(r.Labels))
	for i := range r.Labels {
		scenario[r.Labels[i].ID] = i
	}
	arms := make([]Arm, len(r.Variants))
	cases := map[string][]Case{}
	for i, v := range r.Variants {
		arms[i] = Arm{v, make([]Case, len(r.Labels))}
		for j := range r.Labels {
			arms[i].Cases[j] = Case{Label: &r.Labels[j], Missing: r.Repeats}
		}
		cases[v.Name] = arms[i].Cases
	}
	for i := range r.Trials {
		t := &r.Trials[i]
		c := &cases[t.Variant][scenario[t.Scenario]]
		c.Trials, c.Missing = append(c.Trials, t), c.Missing-1
	}
	for i, f := range r.Memory {
		cases[f.Variant][scenario[f.Scenario]].Memory = &r.Memory[i]
	}
	return arms
}

// figuresBy returns the figures of each group that groups puts a scenario in.
func (a Arm) figuresBy(groups func(*runs.Label) []string) map[string]Figures {
	parts := map[string][]Case{}
	for _, c := range a.Cases {
		if len(c.Trials) > 0 {
			for _, group := range groups(c.Label) {
				parts[group] = append(parts[group], c)
			}
		}
	}
	figures := make(map[string]Figures, len(parts))
	for group, cases := range parts {
		figures[group] = Arm{a.Variant, cases}.Figures()
	}
	return figures
}

// score returns the share of trials that hit.
func score(trials []*runs.Trial) float64 {
	var hits float64
	for _, t := range trials {
		if t.Outcome == runs.Hit {
			hits++
		}
	}
	return hits / float64(len(trials))
}
