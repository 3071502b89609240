package datasets

import (
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios"
)

// A Flaw makes a scenario's score doubtful, and does not stop it from being scored.
type Flaw struct {
	// Index is the scenario's place in its list.
	Index   int
	Message string
}

// Flaws finds repeated commands, and targets with no area. Its messages
// call a scenario by name(index).
func Flaws(list []scenarios.Scenario, name func(index int) string) []Flaw {
	type question struct{ image, windows, command string }
	var flaws []Flaw
	asked := map[question][]int{}
	for i, s := range list {
		report := func(format string, args ...any) {
			about := fmt.Sprintf("%s (%.80q on %q) ", name(i), s.Command, s.Image)
			flaws = append(flaws, Flaw{i, about + fmt.Sprintf(format, args...)})
		}
		for _, t := range s.Targets {
			if box := t.Bounds(); box.Empty() {
				report("has an empty box, %v, which hardly any click can hit; it is scored as it is", box)
			}
		}
		if s.Image == "" || s.Command == "" {
			continue
		}
		q := question{s.Image, s.Windows, strings.Join(strings.Fields(strings.ToLower(s.Command)), " ")}
		earlier := asked[q]
		other := slices.IndexFunc(earlier, func(j int) bool { return !agree(s, list[j]) })
		switch {
		case other >= 0:
			report("repeats %s and contradicts it, with %s against %s; no answer can hit both",
				name(earlier[other]), answer(s), answer(list[earlier[other]]))
		case len(earlier) > 0:
			report("repeats %s; both are scored", name(earlier[0]))
		}
		if len(earlier) == 0 || other >= 0 && len(earlier) == 1 {
			asked[q] = append(earlier, i) // two that disagree are enough to compare with
		}
	}
	return flaws
}

// agree reports whether one answer could be right for both scenarios.
func agree(a, b scenarios.Scenario) bool {
	for _, s := range a.Targets {
		for _, t := range b.Targets {
			const touch = 1e-6 // edges count as inside
			if !s.Bounds().Pad(touch).Intersect(t.Bounds().Pad(touch)).Empty() {
				return true
			}
		}
	}
	return a.Absent && b.Absent
}

func answer(s scenarios.Scenario) string {
	if len(s.Targets) == 0 {
		return "nothing to click"
	}
	return fmt.Sprint("the box ", s.Targets[0].Bounds())
}
