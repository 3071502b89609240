package datasets

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/scenarios"
)

// A Flaw makes a scenario's score doubtful, and does not stop it from being scored.
type Flaw struct {
	// Index is the scenario's place in its list.
	Index int

	kind flawKind
	// other is the index of the empty target, or of the scenario that is repeated.
	other int
}

type flawKind int

const (
	emptyTarget flawKind = iota
	repetition
	contradiction
)

// Flaws finds repeated commands, and targets with no area.
func Flaws(list []scenarios.Scenario) []Flaw {
	type question struct{ image, windows, command string }
	var flaws []Flaw
	// asked holds the first scenario with each question, and the first that contradicts it.
	asked := map[question][]int{}
	for i, s := range list {
		for j, t := range s.Targets {
			if t.Bounds().Empty() {
				flaws = append(flaws, Flaw{Index: i, kind: emptyTarget, other: j})
			}
		}
		if s.Image == "" || s.Command == "" {
			continue
		}
		command := strings.Join(strings.Fields(strings.ToLower(s.Command)), " ")
		q := question{image: s.Image, windows: s.Windows, command: command}
		earlier := asked[q]
		if len(earlier) == 0 {
			asked[q] = []int{i}
			continue
		}
		rival := slices.IndexFunc(earlier, func(j int) bool { return !agree(s, list[j]) })
		if rival < 0 {
			flaws = append(flaws, Flaw{Index: i, kind: repetition, other: earlier[0]})
			continue
		}
		flaws = append(flaws, Flaw{Index: i, kind: contradiction, other: earlier[rival]})
		if len(earlier) == 1 {
			asked[q] = append(earlier, i)
		}
	}
	return flaws
}

// Describe words a flaw of list, calling each scenario by name(index).
func (f Flaw) Describe(list []scenarios.Scenario, name func(index int) string) string {
	s := list[f.Index]
	subject := fmt.Sprintf("%s (%.80q on %q)", name(f.Index), s.Command, s.Image)
	switch f.kind {
	case emptyTarget:
		return fmt.Sprintf("%s has an empty box, %v, which hardly any click can hit; it is scored as it is",
			subject, s.Targets[f.other].Bounds())
	case contradiction:
		return fmt.Sprintf("%s repeats %s and contradicts it, with %s against %s; no answer can hit both",
			subject, name(f.other), answer(s), answer(list[f.other]))
	}
	return fmt.Sprintf("%s repeats %s; both are scored", subject, name(f.other))
}

// A flawWarning is worded only when it is shown: a dataset can have thousands, and few are printed.
type flawWarning struct {
	flaw Flaw
	list []scenarios.Scenario
}

func (w flawWarning) Error() string {
	return w.flaw.Describe(w.list, func(i int) string { return strconv.Quote(w.list[i].ID) })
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
