package compare

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/stats"
)

// The estimates that a curve holds.
type (
	// A Range is a figure, or the bound that the budgets put on it.
	Range = stats.Range
	// A Bounded is a Range and its 95% interval.
	Bounded = stats.Bounded
)

// A Grid is one model and prompt's modes, each at its budgets. Its figures leave out trials that ended in an error.
type Grid struct {
	// Lead names the variant that the others go against: the largest full screen, if there is one.
	Lead string `json:"lead"`
	// Measure says whether all the grid's tokens are reported or estimated. They are totals per trial.
	Measure reports.Measure `json:"tokens_measure"`
	// Best is the highest accuracy without labels, less the luck of having been picked from many.
	// It is nil if only controls were run, or if it is itself within the margin of nothing.
	Best *float64 `json:"best_accuracy"`
	// Curves starts with the lead's. Shrinks is set if that is the full screen.
	Curves  []Curve `json:"curves"`
	Shrinks bool    `json:"first_curve_is_full"`
	// Targets and FirstLost are about the first curve.
	Targets   []TargetGroup `json:"targets"`
	FirstLost []FirstLost   `json:"first_lost"`
}

// A Curve is one mode, format and first look.
type Curve struct {
	Name       string `json:"name"`
	UsesLabels bool   `json:"uses_labels,omitempty"`
	// Points has the smallest budget first.
	Points []Point `json:"points"`
	// Needs is the tokens at which the curve comes within the margin of the grid's Best, if that is known.
	Needs *Bounded `json:"needs_tokens"`
	// Saving is what plain shrinking needs over what this curve needs.
	Saving *Bounded `json:"saving_over_shrinking"`
}

// Never reports whether the curve stays outside the margin even with pictures at their own size.
func (c Curve) Never() bool {
	return c.Needs != nil && c.Needs.High == nil && c.Points[len(c.Points)-1].Budget == 0
}

// A Point is one variant on a curve.
type Point struct {
	Variant string `json:"variant"`
	// Budget is 0 for pictures at their own size.
	Budget int     `json:"image_tokens,omitempty"`
	Tokens float64 `json:"total_tokens"`
	// SameAs names the curve's largest budget that made the same requests throughout, if another did.
	SameAs string `json:"same_requests_as,omitempty"`
	// OverShrinking is its accuracy minus the full screen's at the same tokens.
	// It is nil on the full screen's own curve, and where that curve does not reach.
	OverShrinking *reports.Mean `json:"over_shrinking"`
}

func (s Summary) grids(r *reports.Results) []Grid {
	var grids []Grid
	for i, lead := range r.Arms {
		if leadOf(r.Arms, lead) != i {
			continue
		}
		arms := where(r.Arms, func(a reports.Arm) bool {
			v, _ := s.Variant(a.Name)
			return a.SameAgent(lead.Setup) && v.PerTrial != nil
		})
		lines := linesOf(arms)
		if slices.ContainsFunc(lines, func(l line) bool { return len(l.arms) > 1 }) {
			grids = append(grids, s.gridOf(lead, lines))
		}
	}
	return grids
}

func (s Summary) gridOf(lead reports.Arm, lines []line) Grid {
	isLead := func(l line) bool { return l.name == lineName(lead) }
	lines = slices.Concat(where(lines, isLead), where(lines, func(l line) bool { return !isLead(l) }))
	own := where(s.Variants, func(v reports.Variant) bool { return v.SameAgent(lead.Setup) })
	g := Grid{Lead: lead.Name, Measure: reports.TotalMeasure(own), Shrinks: lines[0].arms[0].Mode == fullMode}
	clusters := clusterIndex(lead)
	var sums []stats.Curve
	for _, l := range lines {
		curve, points := l.curve(g.Measure, clusters)
		g.Curves = append(g.Curves, curve)
		sums = append(sums, points)
	}
	g.addNeeds(sums, s.Margin)
	g.addOverShrinking(lines)
	g.Targets, g.FirstLost = lines[0].losses(s.Margin)
	return g
}

// clusterIndex numbers the clusters that have a trial, in the order of their names.
func clusterIndex(lead reports.Arm) map[string]int {
	index := map[string]int{}
	for _, arm := range lead.Run.Arms {
		for _, c := range arm.Cases {
			if len(c.Rows) > 0 {
				index[c.Scenario.Cluster] = 0
			}
		}
	}
	for i, name := range slices.Sorted(maps.Keys(index)) {
		index[name] = i
	}
	return index
}

func (l line) curve(measure reports.Measure, clusters map[string]int) (Curve, stats.Curve) {
	curve := Curve{Name: l.name, UsesLabels: l.arms[0].UsesLabels}
	var sums [][]stats.Sums
	for i, arm := range l.arms {
		byCluster, tokens := sumsOf(arm, measure, clusters)
		sums = append(sums, byCluster)
		p := Point{Variant: arm.Name, Budget: arm.Budget(), Tokens: tokens}
		for _, larger := range l.arms[i+1:] {
			if (Matchup{larger, arm}).sameRequests() {
				p.SameAs = larger.Name
			}
		}
		curve.Points = append(curve.Points, p)
	}
	fit := stats.Curve{Control: curve.UsesLabels}
	for _, i := range curve.ByTokens() {
		fit.Points = append(fit.Points, sums[i])
	}
	return curve, fit
}

// ByTokens returns the indexes of the curve's points, the fewest tokens first.
func (c Curve) ByTokens() []int {
	order := make([]int, len(c.Points))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(c.Points[a].Tokens, c.Points[b].Tokens) })
	return order
}

// sumsOf also returns the arm's mean tokens. The arm must have the measure in every trial that was answered.
func sumsOf(arm reports.Arm, measure reports.Measure, clusters map[string]int) (sums []stats.Sums, mean float64) {
	sums = make([]stats.Sums, len(clusters))
	var scenarios, total float64
	for _, c := range arm.Cases {
		if c = c.Answered(); len(c.Rows) == 0 {
			continue
		}
		tokens, _ := c.Spent(measure)
		tokens = max(1, tokens) // a server may report 0, which has no logarithm
		sum := &sums[clusters[c.Scenario.Cluster]]
		sum.Scenarios++
		sum.Score += c.Score()
		sum.Tokens += tokens
		scenarios++
		total += tokens
	}
	return sums, total / scenarios
}

func (g *Grid) addNeeds(curves []stats.Curve, margin float64) {
	if !slices.ContainsFunc(curves, func(c stats.Curve) bool { return !c.Control }) {
		return
	}
	needs := stats.NeedsOf(curves, margin)
	if needs.Best <= margin {
		return
	}
	g.Best = &needs.Best
	for i := range g.Curves {
		g.Curves[i].Needs = &needs.Tokens[i]
		if g.Shrinks && i > 0 {
			g.Curves[i].Saving = &needs.Savings[i]
		}
	}
}

func (g *Grid) addOverShrinking(lines []line) {
	if !g.Shrinks {
		return
	}
	for c := 1; c < len(lines); c++ {
		for i, arm := range lines[c].arms {
			p := &g.Curves[c].Points[i]
			if lower, upper, along, ok := g.Curves[0].bracket(p.Tokens); ok {
				p.OverShrinking = differenceFromBlend(arm, lines[0].arms[lower], lines[0].arms[upper], along)
			}
		}
	}
}

// bracket returns the points to either side of some tokens, and how far along from the lower those are in logarithms.
func (c Curve) bracket(tokens float64) (lower, upper int, along float64, ok bool) {
	// One budget gives pictures of different shapes slightly different tokens, so the ends reach this much further.
	const reach = 1.05
	order := c.ByTokens()
	first := order[0]
	last := order[len(order)-1]
	next := slices.IndexFunc(order, func(i int) bool { return c.Points[i].Tokens >= tokens })
	switch {
	case next == 0:
		return first, first, 0, tokens*reach >= c.Points[first].Tokens
	case next < 0:
		return last, last, 0, tokens <= reach*c.Points[last].Tokens
	}
	lower = order[next-1]
	upper = order[next]
	from := c.Points[lower].Tokens
	return lower, upper, math.Log(tokens/from) / math.Log(c.Points[upper].Tokens/from), true
}

// differenceFromBlend pairs arm with a blend of two others. It returns nil if the three share no answered scenario.
func differenceFromBlend(arm, lower, upper reports.Arm, along float64) *reports.Mean {
	var differences []stats.Observation
	for i, c := range arm.Cases {
		own := c.Answered()
		low := lower.Cases[i].Answered()
		high := upper.Cases[i].Answered()
		if len(own.Rows) > 0 && len(low.Rows) > 0 && len(high.Rows) > 0 {
			blend := low.Score() + along*(high.Score()-low.Score())
			differences = append(differences, stats.Observation{Cluster: c.Scenario.Cluster, Value: own.Score() - blend})
		}
	}
	if len(differences) == 0 {
		return nil
	}
	return new(stats.MeanDifference(differences))
}
