package reports

import (
	"cmp"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Names for groups of scenarios that are not categories.
const (
	All           = "all"
	Uncategorised = "uncategorised"
)

// Categories lists the built-in values of [CategoryOf], in the order of the tables.
var Categories = func() (names []string) {
	for _, c := range scenarios.Categories {
		names = append(names, string(c))
	}
	return append(names, Uncategorised)
}()

// InOrder returns the keys of a map by category as tables list them: the built-in ones, a dataset's own, and [Uncategorised].
func InOrder[V any](byCategory map[string]V) []string {
	rank := func(category string) int {
		if i := slices.Index(Categories, category); i >= 0 {
			return 2 * i
		}
		return 2*slices.Index(Categories, Uncategorised) - 1
	}
	return slices.SortedFunc(maps.Keys(byCategory), func(a, b string) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a, b)) })
}

// CategoryOf returns the category under which a scenario is reported.
func CategoryOf(l *runs.Label) string { return cmp.Or(string(l.Category), Uncategorised) }

// A Scenario is what reports keep of a label.
type Scenario struct {
	ID, Command, Image, Category, Cluster string
	// Digest is the label's, or empty if the label does not identify its screen or task.
	Digest  string
	Targets []scenarios.Target
	// Unnamed is set if the ID is made up, Absent if there is nothing to click, Live for a task,
	// and Whole for one that an agent pursues by itself.
	Unnamed, Absent, Live, Whole bool

	steps  int32
	size   geom.Size
	facets *[]scenarios.Facet
}

func (r *reducer) scenario(l *runs.Label, digest string) *Scenario {
	s := &Scenario{
		ID: l.ID, Command: l.Command, Image: r.share(l.Image), Category: r.share(CategoryOf(l)), Cluster: r.share(l.Cluster),
		Targets: l.Targets, Unnamed: l.Unnamed, Absent: l.Absent, Live: l.Task != nil, Whole: l.IsWhole(),
		size: l.Screen.Size, facets: r.facets.share(l.Facets(l.Screen.Size)),
	}
	if s.Live {
		s.steps = int32(l.Task.Steps)
	}
	if s.Live || l.Screen.File != "" {
		s.Digest = digest
	}
	return s
}

// label returns enough of a label to judge a click by.
func (s *Scenario) label() *runs.Label {
	return &runs.Label{Scenario: scenarios.Scenario{Targets: s.Targets, Absent: s.Absent, Category: scenarios.Category(s.Category)}}
}

// Facets returns the breakdowns that the scenario falls in. The caller must not change them.
func (s *Scenario) Facets() []scenarios.Facet { return *s.facets }

// TargetSize returns one of [scenarios.TargetSizes], or "" if the scenario has no target.
func (s *Scenario) TargetSize() string {
	if len(s.Targets) == 0 {
		return ""
	}
	return s.Targets[0].SizeClass()
}

// NothingToClick is the kind of a scenario that has no target.
const NothingToClick = "nothing to click"

// TargetKinds lists the kinds of target.
var TargetKinds = []string{scenarios.TagText, scenarios.TagIcon, NothingToClick}

// TargetKind returns one of [TargetKinds], or "" if the scenario's tags do not say.
func (s *Scenario) TargetKind() string {
	if s.Absent {
		return NothingToClick
	}
	for _, kind := range TargetKinds {
		if slices.Contains(*s.facets, scenarios.Facet{Dimension: "tag", Value: kind}) {
			return kind
		}
	}
	return ""
}
