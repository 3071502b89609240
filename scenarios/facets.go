package scenarios

import (
	"cmp"
	"math"
	"slices"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// Dimensions lists the breakdowns that any dataset can have. Its own groups add more.
var Dimensions = []string{"application", "resolution", "target-size", "tag"}

// A Facet is one value of a dimension.
type Facet struct{ Dimension, Value string }

// Facets returns the breakdowns that s falls in, in order. size is its screen's, or zero if that is not known.
func (s Scenario) Facets(size geom.Size) []Facet {
	list := make([]Facet, 0, len(s.Tags)+len(s.Groups)+len(Dimensions))
	for _, tag := range s.Tags {
		list = append(list, Facet{"tag", tag})
	}
	for group, value := range s.Groups {
		list = append(list, Facet{group, value})
	}
	if s.App != "" {
		list = append(list, Facet{"application", s.App})
	}
	if size.W > 0 {
		list = append(list, Facet{"resolution", size.String()})
	}
	if len(s.Targets) > 0 {
		list = append(list, Facet{"target-size", s.Targets[0].SizeClass()})
	}
	slices.SortFunc(list, func(a, b Facet) int {
		return cmp.Or(cmp.Compare(a.Dimension, b.Dimension), cmp.Compare(a.Value, b.Value))
	})
	return slices.Compact(list)
}

// TargetSizes lists the classes of targets by the side of a square of their area, on the screen.
var TargetSizes = []string{"small (under 32 px)", "medium (32 to 64 px)", "large (64 px or more)"}

// SizeClass returns one of [TargetSizes].
func (t Target) SizeClass() string {
	switch side := math.Sqrt(t.Bounds().Area()); {
	case side < 32:
		return TargetSizes[0]
	case side < 64:
		return TargetSizes[1]
	}
	return TargetSizes[2]
}
