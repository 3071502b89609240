package reports

import (
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// An Arm is one variant's results in a run.
type Arm struct {
	runs.Variant
	Run *runs.Run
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
		arms[i] = Arm{v, r, make([]Case, len(r.Labels))}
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

func (a Arm) categories() map[string]Figures {
	parts := map[string][]Case{}
	for _, c := range a.Cases {
		if category := CategoryOf(c.Label); len(c.Trials) > 0 {
			parts[category] = append(parts[category], c)
		}
	}
	figures := make(map[string]Figures, len(parts))
	for category, cases := range parts {
		a.Cases = cases
		figures[category] = a.Figures()
	}
	return figures
}

// calls yields every call that the arm made, in trials that ended in an error too.
func (a Arm) calls(yield func(*focus.Call) bool) {
	for _, c := range a.Cases {
		for _, t := range c.Trials {
			for call := range t.Calls() {
				if !yield(call) {
					return
				}
			}
		}
	}
}

// versions lists the model versions that answered.
func (a Arm) versions() []string {
	versions := []string{}
	for call := range a.calls {
		if call.Version != "" && !slices.Contains(versions, call.Version) {
			versions = append(versions, call.Version)
		}
	}
	slices.Sort(versions)
	return versions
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
