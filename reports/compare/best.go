package compare

import (
	"cmp"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner/runs"
)

// Best names the one of a run's models and prompts that has the most hits.
type Best struct {
	Variant string `json:"variant"`
	// Against sets it against each other model and prompt in the same mode, at their best budgets, the closest first.
	Against []Comparison `json:"against"`
	// Tied names those of them that it is not shown to beat.
	Tied []string `json:"tied"`
}

// Rivals returns the best variant's comparisons with the closest that differs
// from it in the model alone, and the closest that has its model.
func (s Summary) Rivals() []Comparison {
	best, _ := s.Variant(s.Best.Variant)
	sameModel := func(c Comparison) bool {
		v, _ := s.Variant(c.Baseline)
		return v.Model == best.Model
	}
	onlyModelDiffers := func(c Comparison) bool {
		v, _ := s.Variant(c.Baseline)
		return v.Model != best.Model && (v.Prompt == best.Prompt || v.Prompt == "" || best.Prompt == "")
	}
	var rivals []Comparison
	for _, alike := range []func(Comparison) bool{onlyModelDiffers, sameModel} {
		if i := slices.IndexFunc(s.Best.Against, alike); i >= 0 {
			rivals = append(rivals, s.Best.Against[i])
		}
	}
	return rivals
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
	agents := []runs.Setup{top.Setup}
	for _, v := range ranked[1:] {
		sameMode := v.Mode == top.Mode && maps.Equal(unbudgeted(v.Setup).ModeSettings, unbudgeted(top.Setup).ModeSettings)
		if sameMode && !slices.ContainsFunc(agents, v.SameAgent) {
			agents = append(agents, v.Setup)
			family = append(family, analyse(Matchup{armNamed(r, v.Name), armNamed(r, top.Name)}))
		}
	}
	if len(family) == 0 {
		return nil
	}
	best := &Best{Variant: top.Name, Against: s.gate().judge(family), Tied: []string{}}
	for _, c := range best.Against {
		if !c.gained() {
			best.Tied = append(best.Tied, c.Baseline)
		}
	}
	return best
}
