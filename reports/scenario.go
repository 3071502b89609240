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
		list = append(list, facet{"target-size", sizeClass(math.Sqrt(l.Targets[0].Bounds().Area()))})
	}
	slices.SortFunc(list, func(a, b facet) int {
		return cmp.Or(cmp.Compare(a.dimension, b.dimension), cmp.Compare(a.value, b.value))
	})
	return slices.Compact(list)
}

// sizeClass names a target by the side of a square of its area.
func sizeClass(side float64) string {
	switch {
	case side < 32:
		return "small (under 32 px)"
	case side < 64:
		return "medium (32 to 64 px)"
	}
	return "large (64 px or more)"
}
