package reports

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/internal/stats"
	"github.com/focusbench/focusbench/runner/runs"
)

// Dimensions lists the breakdowns that any dataset can have. Its own groups add more.
var Dimensions = []string{"application", "resolution", "target-size", "tag"}

// A Slice is a variant's accuracy on the scenarios that share one value of a dimension.
type Slice struct {
	Tally
	Accuracy stats.Mean `json:"accuracy"`
}

// Breakdowns holds slices by dimension and value.
type Breakdowns map[string]map[string]Slice

// facets returns each dimension and value that a scenario has.
func facets(l *runs.Label) [][2]string {
	var list [][2]string
	for _, tag := range l.Tags {
		list = append(list, [2]string{"tag", tag})
	}
	for group, value := range l.Groups {
		list = append(list, [2]string{group, value})
	}
	if l.App != "" {
		list = append(list, [2]string{"application", l.App})
	}
	if l.Screen.Size.W > 0 {
		list = append(list, [2]string{"resolution", l.Screen.Size.String()})
	}
	if len(l.Targets) > 0 {
		list = append(list, [2]string{"target-size", sizeClass(math.Sqrt(l.Targets[0].Bounds().Area()))})
	}
	slices.SortFunc(list, func(a, b [2]string) int { return slices.Compare(a[:], b[:]) })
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

func (a Arm) breakdowns() Breakdowns {
	parts := map[[2]string][]Case{}
	for _, c := range a.Cases {
		if len(c.Trials) > 0 {
			for _, facet := range facets(c.Label) {
				parts[facet] = append(parts[facet], c)
			}
		}
	}
	all := Breakdowns{}
	for facet, cases := range parts {
		if all[facet[0]] == nil {
			all[facet[0]] = map[string]Slice{}
		}
		all[facet[0]][facet[1]] = sliceOf(cases)
	}
	return all
}

func sliceOf(cases []Case) Slice {
	var s Slice
	var scores []stats.Observation
	for _, c := range cases {
		if len(c.Trials) > 0 {
			scores = append(scores, stats.Observation{Cluster: c.Label.Cluster, Value: score(c.Trials)})
		}
		for _, t := range c.Trials {
			s.add(t.Outcome)
		}
	}
	s.Accuracy = stats.Rate(scores)
	return s
}

// AllDimensions lists the dimensions for which the summary has a breakdown.
func (s Summary) AllDimensions() []string {
	seen := Breakdowns{}
	for _, v := range s.Variants {
		maps.Copy(seen, v.Breakdowns)
	}
	return slices.Sorted(maps.Keys(seen))
}

// OwnDimensions lists those that come from a public benchmark's own groups, of
// which the application is one.
func (s Summary) OwnDimensions() []string {
	all := s.AllDimensions()
	if !slices.ContainsFunc(all, func(d string) bool { return !slices.Contains(Dimensions, d) }) {
		return nil
	}
	return slices.DeleteFunc(all, func(d string) bool { return d != "application" && slices.Contains(Dimensions, d) })
}

func (s Summary) breakdown(dimension string) document.Section {
	values := map[string]Slice{}
	table := document.Table{Header: []string{dimension}, Words: 1}
	for _, v := range s.Variants {
		maps.Copy(values, v.Breakdowns[dimension])
		table.Header = append(table.Header, v.Title())
	}
	for _, value := range slices.Sorted(maps.Keys(values)) {
		row := []string{value}
		for _, v := range s.Variants {
			cell := none
			if slice, ok := v.Breakdowns[dimension][value]; ok {
				cell = fmt.Sprintf("%v  %s (%s)", slice.Tally, percent(slice.Accuracy.Value), OrUnknown(slice.Accuracy.Interval, rateInterval))
			}
			row = append(row, cell)
		}
		table.Add(row...)
	}
	return document.Section{Heading: "Accuracy by " + dimension + " (exploratory; intervals are not adjusted)", Table: table}
}
