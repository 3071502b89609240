package reports

import "github.com/focusbench/focusbench/scenarios"

// A Slice is a variant's accuracy on the scenarios that share one value of a dimension.
type Slice struct {
	Tally
	Accuracy Mean `json:"accuracy"`
}

// Breakdowns holds slices by dimension and value.
type Breakdowns map[string]map[string]Slice

func (a Arm) breakdowns() Breakdowns {
	members := map[scenarios.Facet][]int32{}
	for i, c := range a.Cases {
		if len(c.Rows) == 0 {
			continue
		}
		for _, f := range *c.Scenario.facets {
			members[f] = append(members[f], int32(i))
		}
	}
	all := Breakdowns{}
	part := Arm{Cases: make([]Case, 0, len(a.Cases))}
	for f, indexes := range members {
		part.Cases = part.Cases[:0]
		for _, i := range indexes {
			part.Cases = append(part.Cases, a.Cases[i])
		}
		if all[f.Dimension] == nil {
			all[f.Dimension] = map[string]Slice{}
		}
		all[f.Dimension][f.Value] = Slice{part.Outcomes().Tally, part.accuracy()}
	}
	return all
}
