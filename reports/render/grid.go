package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/internal/wording"
	"github.com/focusbench/focusbench/scenarios"
)

// CurveTitle returns a curve's name for display, which marks one that uses labels.
func CurveTitle(c compare.Curve) string { return title(c.Name, c.UsesLabels) }

// GridAgent names a grid's model, and its prompt if the run has several.
func GridAgent(s compare.Summary, g compare.Grid) string {
	lead, _ := s.Variant(g.Lead)
	return agentOf(s, lead)
}

// budgetsOf lists the budgets of curves, the smallest first, and 0 last.
func budgetsOf(curves ...compare.Curve) []int {
	var budgets []int
	for _, c := range curves {
		for _, p := range c.Points {
			budgets = append(budgets, p.Budget)
		}
	}
	slices.SortFunc(budgets, func(a, b int) int { return cmp.Compare(cmp.Or(a, math.MaxInt), cmp.Or(b, math.MaxInt)) })
	return slices.Compact(budgets)
}

// BudgetWord names a budget for display. 0 is for pictures at their own size.
func BudgetWord(tokens int) string {
	if tokens == 0 {
		return "native"
	}
	return "@" + strconv.Itoa(tokens)
}

// byBudget makes a table with a row for each curve and a column for each budget.
func byBudget(s compare.Summary, corner string, cell func(compare.Point, reports.Variant) string) document.Table {
	var curves []compare.Curve
	for _, g := range s.Grids {
		curves = append(curves, g.Curves...)
	}
	budgets := budgetsOf(curves...)
	t := document.Table{Header: []string{corner}, Words: 1}
	for _, budget := range budgets {
		var variants []string
		for _, c := range curves {
			if i := slices.IndexFunc(c.Points, func(p compare.Point) bool { return p.Budget == budget }); i >= 0 {
				variants = append(variants, c.Points[i].Variant)
			}
		}
		t.AddColumn(About(variants...), BudgetWord(budget))
	}
	for _, c := range curves {
		row := slices.Repeat([]string{none}, len(t.Header))
		row[0] = CurveTitle(c)
		for _, p := range c.Points {
			v, _ := s.Variant(p.Variant)
			row[1+slices.Index(budgets, p.Budget)] = cell(p, v)
		}
		t.AddAbout(aboutCurve(c), row...)
	}
	return t
}

// gridSection has each mode's accuracy at each budget, and what it needs.
func gridSection(s compare.Summary) document.Section {
	var widest float64
	var trials int
	var measures []string
	t := byBudget(s, "accuracy, %", func(_ compare.Point, v reports.Variant) string {
		if i := v.Accuracy.Interval; i != nil {
			widest = max(widest, i.High-v.Accuracy.Value, v.Accuracy.Value-i.Low)
		}
		trials = max(trials, v.Trials)
		return fmt.Sprintf("%.1f", 100*v.Accuracy.Value)
	})
	t.Header = append(t.Header, "needs")
	row := 0
	for _, g := range s.Grids {
		measures = wording.AppendNew(measures, reports.TotalScale(g.Measure).Name)
		for _, c := range g.Curves {
			t.Rows[row] = append(t.Rows[row], needCell(c))
			row++
		}
	}
	size := "Each figure is of " + wording.Count(trials, "trial")
	if widest > 0 {
		size += fmt.Sprintf(", and its 95%% interval reaches up to %.0f points from it", 100*widest)
	}
	needs := fmt.Sprintf(`"Needs" is the %s per trial to stay within %s of the best.`, wording.List(measures), marginOf(s))
	if len(measures) > 1 {
		needs = fmt.Sprintf(`"Needs" is the total tokens per trial to stay within %s of the model's best. `+
			"Some models' are reported and others' estimated; focusbench report says which.", marginOf(s))
	}
	return document.Section{Table: t, Notes: []string{size + ".", needs}}
}

// offGrid returns the variants that are on no curve.
func offGrid(s compare.Summary) []reports.Variant {
	onGrid := map[string]bool{}
	for _, g := range s.Grids {
		for _, c := range g.Curves {
			for _, p := range c.Points {
				onGrid[p.Variant] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(s.Variants), func(v reports.Variant) bool { return onGrid[v.Name] })
}

// gridSections are the tables of a run that has a mode at several budgets.
func gridSections(s compare.Summary) []document.Section {
	if len(s.Grids) == 0 {
		return nil
	}
	var sections []document.Section
	for _, g := range s.Grids {
		sections = append(sections, needsSection(s, g), lossesSection(s, g))
	}
	return append(sections, overShrinkingSection(s), holdsSection(s),
		document.Section{Heading: "Each variant", Sentences: sharingSentences(s), Table: overview(s.Variants)})
}

func overShrinkingSection(s compare.Summary) document.Section {
	t := document.Table{Header: []string{"variant", "total tokens", "points over full", "95% interval"}, Words: 1}
	for _, g := range s.Grids {
		if !g.Shrinks {
			continue
		}
		for _, c := range g.Curves[1:] {
			for _, p := range c.Points {
				row := []string{title(p.Variant, c.UsesLabels), amount(p.Tokens), "out of range", none}
				if d := p.OverShrinking; d != nil {
					row[2] = signedPoints(d.Value)
					row[3] = OrUnknown(d.Interval, signedInterval)
				}
				t.AddAbout(About(p.Variant), row...)
			}
		}
	}
	return document.Section{
		Heading: "Against the full screen at the same total tokens (exploratory; intervals are not adjusted)",
		Table:   t,
		Notes: []string{"The full screen's accuracy is interpolated between its budgets. " +
			`"Out of range" means that none of those used as few tokens, or as many.`},
	}
}

func holdsSection(s compare.Summary) document.Section {
	return document.Section{
		Heading: "How often the last picture holds the target",
		Table: byBudget(s, "mode", func(_ compare.Point, v reports.Variant) string {
			return OrUnknown(v.Framing.PictureHoldsTarget, wording.Percent)
		}),
		Notes: []string{"Over the scenarios with a target. A fallback to the whole screen holds it."},
	}
}

func lossesSection(s compare.Summary, g compare.Grid) document.Section {
	curve := g.Curves[0]
	t := document.Table{Header: []string{"target", "scenarios"}, Words: 1}
	var sides []string
	for _, p := range curve.Points {
		t.AddColumn(About(p.Variant), BudgetWord(p.Budget))
		v, _ := s.Variant(p.Variant)
		sides = append(sides, OrUnknown(v.Framing.Scale, func(scale float64) string { return whole(32*scale) + " px" }))
	}
	for _, group := range g.Targets {
		row := []string{group.Name, strconv.Itoa(group.Scenarios)}
		for _, accuracy := range group.Accuracy {
			row = append(row, OrUnknown(accuracy, wording.Percent))
		}
		t.AddAbout(aboutCurve(curve).And(aboutTargets(group.Name)), row...)
	}
	// Some providers lower a picture's tokens themselves, and are sent the same pixels.
	if len(t.Rows) > 0 && sides[0] != sides[len(sides)-1] {
		t.Add(append([]string{"32 px, in the picture sent", none}, sides...)...)
	}
	return document.Section{
		Heading:   "Which targets " + curve.Name + " loses first (exploratory)",
		Sentences: firstLostSentences(g),
		Table:     t,
		Notes:     []string{"Accuracy by a target's size on the screen, and by its kind."},
	}
}

func firstLostSentences(g compare.Grid) []string {
	if len(g.Targets) > 0 && len(g.FirstLost) == 0 {
		return []string{"No size or kind of target is shown to go before the others."}
	}
	points := g.Curves[0].Points
	var sentences []string
	for _, f := range g.FirstLost {
		sentences = append(sentences, fmt.Sprintf("%s go first: %s misses %s of those that %s hits, and %s of other targets.",
			groupPhrase(f.Group), f.Variant, wording.Percent(f.Lost), points[len(points)-1].Variant,
			wording.Percent(f.OthersLost)))
	}
	return sentences
}

func aboutTargets(group string) document.Subject {
	switch {
	case group == reports.NothingToClick:
		return document.Subject{document.Target: {group}}
	case slices.Contains(scenarios.TargetSizes, group):
		return document.Subject{document.Breakdown("target-size"): {group}}
	}
	return document.Subject{document.Breakdown("tag"): {group}}
}

func groupPhrase(group string) string {
	switch {
	case group == reports.NothingToClick:
		return "Scenarios with nothing to click"
	case slices.Contains(scenarios.TargetSizes, group):
		return "Targets that are " + group
	}
	return "Targets tagged " + group
}

// sharingSentences say which budgets made no difference to the requests, and what was paid in all.
func sharingSentences(s compare.Summary) []string {
	var sentences []string
	for _, g := range s.Grids {
		for _, c := range g.Curves {
			for _, largest := range c.Points {
				if twins := twinsOf(c, largest); len(twins) > 0 {
					sentences = append(sentences, fmt.Sprintf("%s made the same requests as %s throughout.",
						wording.List(twins), largest.Variant))
				}
			}
		}
	}
	sentences = append(sentences, totalSpending(s)...)
	if sharedCalls(s) > 0 {
		sentences = append(sentences, "Each variant's figures count shared calls as its own.")
	}
	return sentences
}

func twinsOf(c compare.Curve, largest compare.Point) (names []string) {
	for _, p := range c.Points {
		if p.SameAs == largest.Variant {
			names = append(names, p.Variant)
		}
	}
	return names
}

func sharedCalls(s compare.Summary) (n int) {
	for _, v := range s.Variants {
		n += v.Shared
	}
	return n
}

// comparisonsSection words each comparison, or gives each a row if budgets have multiplied them.
func comparisonsSection(s compare.Summary) document.Section {
	if len(s.Grids) == 0 {
		return document.Section{Heading: "Comparisons", Sentences: findings(s.Comparisons), Lead: true, Links: changeLinks(s.Comparisons)}
	}
	header := []string{"variant", "against", "verdict", "points", "95% interval", "Holm's p", "spends"}
	section := document.Section{Heading: "Comparisons", Table: document.Table{Header: header, Words: 3}, Lead: true}
	section.Notes = []string{"Differences leave out errors. Where an interval and its p disagree, p decides. " +
		"A verdict is the gate's, with a margin of " + marginOf(s) + "."}
	for _, c := range s.Comparisons {
		section.Table.AddAbout(aboutChange(c, "lost", "won"),
			title(c.Candidate, c.UsesLabels), c.Baseline, string(c.Verdict), signedPoints(c.Difference.Value),
			OrUnknown(c.Difference.Interval, signedInterval), fmt.Sprintf("%.2g", c.PHolm), priceCell(c))
		section.Notes = wording.AppendNew(section.Notes, cautionsOf(c)...)
	}
	return section
}

// priceCell gives the comparison's most direct ratio.
func priceCell(c compare.Comparison) string {
	for _, measure := range reports.Measures {
		if ratio := c.Ratios[measure]; ratio != nil {
			return fmt.Sprintf("%.2f × %s", ratio.Value, measureWords(measure))
		}
	}
	return wording.Unknown
}
