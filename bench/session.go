package bench

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/runs"
)

// A session makes passes over a plan's categories, within one limit on cost.
type session struct {
	plan       runner.Plan
	categories []string
	labels     map[string][]runs.Label
	// unused holds the first pass of each time that a part was benchmarked, until the overall row takes it.
	unused map[part][]pass
}

// A part is one variant on one category.
type part struct{ category, variant string }

// A pass is a part's trials, and the bytes that they allocated.
type pass struct {
	trials    []runs.Trial
	allocated uint64
}

func newSession(plan runner.Plan) *session {
	s := &session{plan: plan, labels: map[string][]runs.Label{}, unused: map[part][]pass{}}
	for _, label := range plan.Suite.Labels {
		category := reports.CategoryOf(&label)
		s.labels[category] = append(s.labels[category], label)
	}
	s.categories = reports.InOrder(s.labels)
	return s
}

func (s *session) name(category string, v runner.Variant) string {
	return fmt.Sprintf("suite=%s/category=%s/variant=%s", dimension(s.plan.Suite.Name), dimension(category), dimension(v.Name))
}

func (s *session) measure(b *testing.B, p part) {
	var passes []pass
	for b.Loop() {
		passes = append(passes, s.play(b, p))
	}
	s.unused[p] = append(s.unused[p], passes[0])
	s.report(b, p.variant, s.labels[p.category], passes, len(passes))
}

// measureAll reports one pass over every category. It makes only those that -bench left out.
func (s *session) measureAll(b *testing.B, variant string) {
	var passes []pass
	for _, category := range s.categories {
		p := part{category, variant}
		if len(s.unused[p]) == 0 {
			s.unused[p] = []pass{s.play(b, p)}
		}
		passes = append(passes, s.unused[p][0])
		s.unused[p] = s.unused[p][1:]
	}
	for b.Loop() {
		s.report(b, variant, s.plan.Suite.Labels, passes, 1)
	}
}

// planOf returns the plan of one variant on some labels.
func (s *session) planOf(variant string, labels []runs.Label) runner.Plan {
	plan := s.plan
	v, _ := plan.Variant(variant)
	plan.Variants = []runner.Variant{v}
	plan.Suite.Labels = labels
	return plan
}

func (s *session) play(b *testing.B, p part) pass {
	var made pass
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := s.planOf(p.variant, s.labels[p.category]).Play(b.Context(), nil, func(t runs.Trial) error {
		s.plan.Spent += runner.Cost(&t)
		if t.Outcome == runs.Error {
			return fmt.Errorf("%s: %s", t.Scenario, t.Error)
		}
		made.trials = append(made.trials, t)
		return nil
	})
	if err != nil {
		b.Fatal(err)
	}
	runtime.ReadMemStats(&after)
	made.allocated = after.TotalAlloc - before.TotalAlloc
	return made
}

// report gives the metrics of passes, which cover each of labels so many times.
func (s *session) report(b *testing.B, variant string, labels []runs.Label, passes []pass, times int) {
	run := &runs.Run{Header: s.planOf(variant, labels).Header(), Labels: labels}
	var allocated uint64
	for i, p := range passes {
		allocated += p.allocated
		for _, t := range p.trials {
			t.Repeat += i % times * run.Repeats // a later pass counts as more repeats
			run.Trials = append(run.Trials, t)
		}
	}
	run.Repeats *= times
	results, err := reports.Load(run.Reader())
	if err != nil {
		b.Fatal(err)
	}
	reportFigures(b, results.Arms[0].Figures())
	b.ReportMetric(float64(allocated)/float64(len(run.Trials)), "B/trial")
}
