package compare

import (
	"errors"
	"fmt"
	"math"
	"path"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/scenarios"
)

// ErrOtherScenarios is wrapped by the error for two runs that were not asked the same.
var ErrOtherScenarios = errors.New("the runs have different scenarios")

// paired returns m with only the scenarios that both sides have, in one order. They
// are matched by id where both have ids of their own, and otherwise by image name
// and command, twins in their order. A scenario whose content differs is no match.
func (m Matchup) paired() Matchup {
	if m.Baseline.Run == m.Candidate.Run {
		return m
	}
	baseline := m.Baseline.Cases
	candidate := newPartners(m.Candidate.Cases)
	m.Baseline.Cases = nil
	m.Candidate.Cases = nil
	for _, before := range baseline {
		if after, ok := candidate.take(before.Scenario); ok {
			m.Baseline.Cases = append(m.Baseline.Cases, before)
			m.Candidate.Cases = append(m.Candidate.Cases, after)
		}
	}
	return m
}

// partners are cases that wait to be matched, each once.
type partners struct {
	cases      []reports.Case
	taken      []bool
	byID       map[string]int
	byQuestion map[question][]int
}

type question struct{ image, command string }

func questionOf(s *reports.Scenario) question { return question{path.Base(s.Image), s.Command} }

func newPartners(cases []reports.Case) partners {
	p := partners{cases: cases, taken: make([]bool, len(cases)), byID: map[string]int{}, byQuestion: map[question][]int{}}
	for i, c := range cases {
		if !c.Scenario.Unnamed {
			p.byID[c.Scenario.ID] = i
		}
		q := questionOf(c.Scenario)
		p.byQuestion[q] = append(p.byQuestion[q], i)
	}
	return p
}

func (p partners) take(s *reports.Scenario) (reports.Case, bool) {
	match, found := p.byID[s.ID]
	if !found || s.Unnamed {
		twins := p.byQuestion[questionOf(s)]
		first := slices.IndexFunc(twins, func(i int) bool { return !p.taken[i] && (s.Unnamed || p.cases[i].Scenario.Unnamed) })
		if first < 0 {
			return reports.Case{}, false
		}
		match = twins[first]
	}
	free := !p.taken[match]
	p.taken[match] = true
	return p.cases[match], free && sameContent(s, p.cases[match].Scenario)
}

// sameContent goes by digests where it can. Another harness's results have
// none, and may have rounded their boxes.
func sameContent(a, b *reports.Scenario) bool {
	if a.Digest != "" && b.Digest != "" || a.Live || b.Live {
		return a.Digest == b.Digest
	}
	return slices.EqualFunc(a.Targets, b.Targets, func(s, t scenarios.Target) bool {
		p := s.Bounds()
		q := t.Bounds()
		return max(math.Abs(p.X-q.X), math.Abs(p.Y-q.Y), math.Abs(p.Max().X-q.Max().X), math.Abs(p.Max().Y-q.Max().Y)) <= 1
	})
}

// checkOverlap returns an error unless shared scenarios cover both sides, or some of them if partly is set.
func (m Matchup) checkOverlap(shared int, partly bool) error {
	if shared == len(m.Baseline.Cases) && shared == len(m.Candidate.Cases) || partly && shared > 0 {
		return nil
	}
	advice := ""
	if shared > 0 {
		advice = "; --overlap compares those"
	}
	return fmt.Errorf("%w: %s has %d, %s has %d, and %d are the same in both%s", ErrOtherScenarios,
		m.Baseline.Run.Dir, len(m.Baseline.Cases), m.Candidate.Run.Dir, len(m.Candidate.Cases), shared, advice)
}
