package reports

import (
	"cmp"
	"math"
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

// Categories lists every value of [CategoryOf], in the order of the tables.
var Categories = func() (names []string) {
	for _, c := range scenarios.Categories {
		names = append(names, string(c))
	}
	return append(names, Uncategorised)
}()

// CategoryOf returns the category under which a scenario is reported.
func CategoryOf(l *runs.Label) string { return cmp.Or(string(l.Category), Uncategorised) }

// A Scenario is what reports keep of a label.
type Scenario struct {
	ID, Command, Image, Category, Cluster string
	// Digest is the label's, or empty if the label does not identify its screen or task.
	Digest  string
	Targets []scenarios.Target
	// Unnamed is set if the ID is made up, Absent if there is nothing to click, and Live for a task.
	Unnamed, Absent, Live bool

	steps  int32
	size   geom.Size
	facets *[]facet
}

func (r *reducer) scenario(l *runs.Label, digest string) *Scenario {
	s := &Scenario{
		ID: l.ID, Command: l.Command, Image: r.share(l.Image), Category: r.share(CategoryOf(l)), Cluster: r.share(l.Cluster),
		Targets: l.Targets, Unnamed: l.Unnamed, Absent: l.Absent, Live: l.Task != nil,
		size: l.Screen.Size, facets: r.facets.share(facetsOf(l)),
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
	return &runs.Label{Scenario: scenarios.Scenario{Targets: s.Targets, Absent: s.Absent}}
}

// Dimensions lists the breakdowns that any dataset can have. Its own groups add more.
var Dimensions = []string{"application", "resolution", "target-size", "tag"}

// A facet is one value of a dimension.
type facet struct{ dimension, value string }

func facetsOf(l *runs.Label) []facet {
	list := make([]facet, 0, len(l.Tags)+len(l.Groups)+len(Dimensions))
	for _, tag := range l.Tags {
		list = append(list, facet{"tag", tag})
	}
	for group, value := range l.Groups {
		list = append(list, facet{group, value})
	}
	if l.App != "" {
		list = append(list, facet{"application", l.App})
	}
	if l.Screen.Size.W > 0 {
		list = append(list, facet{"resolution", l.Screen.Size.String()})
	}
	if len(l.Targets) > 0 {
		list = append(list, facet{"target-size", sizeClass(l.Targets[0])})
	}
	slices.SortFunc(list, func(a, b facet) int {
		return cmp.Or(cmp.Compare(a.dimension, b.dimension), cmp.Compare(a.value, b.value))
	})
	return slices.Compact(list)
}

// TargetSizes lists the classes of targets by the side of a square of their area, on the screen.
var TargetSizes = []string{"small (under 32 px)", "medium (32 to 64 px)", "large (64 px or more)"}

func sizeClass(target scenarios.Target) string {
	switch side := math.Sqrt(target.Bounds().Area()); {
	case side < 32:
		return TargetSizes[0]
	case side < 64:
		return TargetSizes[1]
	}
	return TargetSizes[2]
}

// TargetSize returns one of [TargetSizes], or "" if the scenario has no target.
func (s *Scenario) TargetSize() string {
	if len(s.Targets) == 0 {
		return ""
	}
	return sizeClass(s.Targets[0])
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
		if slices.Contains(*s.facets, facet{"tag", kind}) {
			return kind
		}
	}
	return ""
}
