package compare

import (
	"cmp"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/reports"
)

// Best names the most accurate of a run's models and prompts.
type Best struct {
	Variant string `json:"variant"`
	// Against sets it against each other model and prompt in the same mode, the closest first.
	Against []Comparison `json:"against"`
}

// best returns nil if there is only one model and prompt. Of variants that are as
// accurate it takes the cheapest. A mode that uses labels is never the best.
func (s Summary) best(r *reports.Results) *Best {
	ranked := slices.DeleteFunc(slices.Clone(s.Variants), func(v reports.Variant) bool { return v.UsesLabels || v.Trials == 0 })
	if len(ranked) == 0 {
		return nil
	}
	scale := reports.CostScale(ranked)
	cost := func(v reports.Variant) float64 { return *cmp.Or(scale.Of(v.Figures), new(0.0)) }
	slices.SortStableFunc(ranked, func(a, b reports.Variant) int {
		return cmp.Or(cmp.Compare(b.Accuracy.Value, a.Accuracy.Value), cmp.Compare(cost(a), cost(b)))
	})
	top := ranked[0]
	var family []*analysis
	for _, v := range ranked[1:] {
		if v.Mode == top.Mode && maps.Equal(v.ModeSettings, top.ModeSettings) && !v.SameAgent(top.Setup) {
			family = append(family, analyse(Matchup{armNamed(r, v.Name), armNamed(r, top.Name)}))
		}
	}
	if len(family) == 0 {
		return nil
	}
	return &Best{Variant: top.Name, Against: DefaultGate.judge(family)}
}
