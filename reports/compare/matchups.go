package compare

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/reports"
)

const fullMode = "full"

// A Matchup is a baseline and a candidate to compare.
type Matchup struct{ Baseline, Candidate reports.Arm }

// Declared returns the comparisons that r sets out to make. If the run has pinned
// baselines, each variant goes against its own. Otherwise like goes against like:
// a mode or a budget against the largest full screen under the same model and prompt, a
// prompt against the same model's first, and a model against the first with that prompt.
func Declared(r *reports.Results) []Matchup {
	pinned := slices.ContainsFunc(r.Arms, func(a reports.Arm) bool { return a.Baseline != "" })
	var matchups []Matchup
	for i, arm := range r.Arms {
		baseline := slices.IndexFunc(r.Arms, func(other reports.Arm) bool { return other.Name == arm.Baseline })
		if !pinned {
			baseline = likeliestBaseline(r.Arms, i)
		}
		if baseline >= 0 && baseline != i {
			matchups = append(matchups, Matchup{r.Arms[baseline], arm})
		}
	}
	return matchups
}

// likeliestBaseline returns the arm that differs least from the ith.
func likeliestBaseline(arms []reports.Arm, i int) int {
	arm := arms[i]
	if lead := leadOf(arms, arm); lead != i {
		return lead
	}
	for _, alike := range []func(reports.Arm) bool{
		func(o reports.Arm) bool { return o.Model == arm.Model && maps.Equal(o.Settings, arm.Settings) },
		func(o reports.Arm) bool { return o.Prompt == arm.Prompt },
	} {
		if other := slices.IndexFunc(arms, alike); !arms[other].SameAgent(arm.Setup) {
			return leadOf(arms, arms[other])
		}
	}
	return leadOf(arms, arms[0])
}

// leadOf returns the arm that stands for a model and prompt: the full screen, or else
// their first mode, with its largest and most faithful pictures.
func leadOf(arms []reports.Arm, arm reports.Arm) int {
	sameAgent := func(o reports.Arm) bool { return o.SameAgent(arm.Setup) }
	lead := slices.IndexFunc(arms, func(o reports.Arm) bool { return sameAgent(o) && o.Mode == fullMode })
	if lead < 0 {
		lead = slices.IndexFunc(arms, sameAgent)
	}
	for i, o := range arms {
		if sameAgent(o) && o.Mode == arms[lead].Mode && byFidelity(o.Setup, arms[lead].Setup) > 0 {
			lead = i
		}
	}
	return lead
}

// A Side is a run to compare, or one of its variants.
type Side struct {
	Run *reports.Results
	// Chosen is nil for the whole run.
	Chosen *reports.Arm
}

// Arms returns the side's variants.
func (s Side) Arms() []reports.Arm {
	if s.Chosen != nil {
		return []reports.Arm{*s.Chosen}
	}
	return s.Run.Arms
}

// Names lists the side's variants, for a message.
func (s Side) Names() string {
	var names []string
	for _, arm := range s.Arms() {
		names = append(names, arm.Name)
	}
	return strings.Join(names, ", ")
}

// ReviewRun reviews a side's own [Declared] comparisons.
func (g Gate) ReviewRun(s Side) (Review, error) {
	if len(s.Arms()) < 2 {
		return Review{}, errors.New("that is one variant; name another to compare it with")
	}
	return g.Review(Declared(s.Run), false)
}

// ReviewSides reviews the only variant of each side, or else those with the same
// name. Unless the candidate is one chosen variant, it must have all of the
// baseline's, or renaming a variant would get it through the gate.
func (g Gate) ReviewSides(baseline, candidate Side, overlap bool) (Review, error) {
	matchups, unmatched := byName(baseline, candidate)
	if len(matchups) == 0 {
		return Review{}, fmt.Errorf("the baseline has %s and the candidate has %s; choose one of each with RUN:VARIANT",
			baseline.Names(), candidate.Names())
	}
	r, err := g.Review(matchups, overlap)
	if err != nil || candidate.Chosen != nil || len(unmatched) == 0 {
		return r, err
	}
	fault := "The candidate lacks " + strings.Join(unmatched, ", ") + "; to gate on the rest, name them as RUN:VARIANT."
	r.Notes = append(r.Notes, fault)
	r.invalidate(fault)
	return r, nil
}

// byName also returns the names of the baseline's variants that have no match.
func byName(baseline, candidate Side) (matchups []Matchup, unmatched []string) {
	baselineRun := baseline.Run.Name()
	candidateRun := candidate.Run.Name()
	if baselineRun == candidateRun {
		baselineRun = baseline.Run.Dir
		candidateRun = candidate.Run.Dir
	}
	candidates := candidate.Arms()
	oneEach := len(baseline.Arms())+len(candidates) == 2
	for _, b := range baseline.Arms() {
		i := slices.IndexFunc(candidates, func(c reports.Arm) bool { return oneEach || c.Name == b.Name })
		if i < 0 {
			unmatched = append(unmatched, b.Name)
			continue
		}
		m := Matchup{b, candidates[i]}
		if baselineRun != candidateRun {
			m.Baseline.Name = qualified(baselineRun, b.Name)
			m.Candidate.Name = qualified(candidateRun, m.Candidate.Name)
		}
		matchups = append(matchups, m)
	}
	return matchups, unmatched
}

// qualified names a variant among those of several runs.
func qualified(run, variant string) string {
	if run == variant {
		return run
	}
	return run + ":" + variant
}
