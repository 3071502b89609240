package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/internal/wording"
)

// SummaryDocument words a run: what was found, and then the tables behind it,
// with a breakdown for each of dimensions.
func SummaryDocument(s compare.Summary, dimensions ...string) document.Document {
	opening := document.Section{Table: overview(s.Variants)}
	if len(s.Grids) > 0 {
		opening = gridSection(s)
	} else if hasEpisodes(s) { // the tables of success and effort say the same, in their own words
		opening.Table = document.Table{}
	}
	opening.Warnings = caveats(s)
	opening.Sentences = recommendations(s)
	sections := slices.Concat([]document.Section{opening, errorsSection(s, mostMessages)}, gridSections(s))
	sections = append(sections, comparisonsSection(s),
		accuracySection(s), stepsSection(s), effortSection(s), endingsSection(s), causesSection(s), framingSection(s),
		reportedSection(s), picturesSection(s), latencySection(s), memorySection(s))
	for _, dimension := range dimensions {
		sections = append(sections, breakdownSection(s, dimension))
	}
	return documentOf(s, sections)
}

// OutlineDocument has the figures that [compare.Outline] works out.
func OutlineDocument(s compare.Summary) document.Document {
	return documentOf(s, []document.Section{
		{Warnings: caveats(s), Table: overview(s.Variants)},
		accuracySection(s), stepsSection(s), effortSection(s), framingSection(s),
		reportedSection(s), picturesSection(s), latencySection(s),
	})
}

// BriefDocument words a run in one screenful, which ends with the conclusion.
func BriefDocument(s compare.Summary) document.Document {
	sections := []document.Section{briefTotals(s), briefCategories(s)}
	if hasEpisodes(s) {
		sections = []document.Section{successSection(s, []string{reports.All}), effortSection(s)}
	}
	remarks := slices.Concat(caveats(s), briefCautions(s))
	if len(s.Grids) > 0 {
		sections = []document.Section{gridSection(s), {Table: overview(offGrid(s))}}
		remarks = firstFew(remarks)
	}
	ending := document.Section{Sentences: slices.Concat(remarks, totalSpending(s), conclusion(s))}
	return documentOf(s, append(sections, errorsSection(s, mostBriefMessages), ending))
}

// firstFew keeps a grid's warnings, which come once for each budget, from filling the screen.
func firstFew(remarks []string) []string {
	const most = 3
	if len(remarks) <= most+1 {
		return remarks
	}
	return append(remarks[:most], fmt.Sprintf("And %d more warnings, which focusbench report gives.", len(remarks)-most))
}

func documentOf(s compare.Summary, sections []document.Section) document.Document {
	var models []string
	for _, v := range s.Variants {
		models = wording.AppendNew(models, v.Model)
	}
	unit := "scenario"
	if hasEpisodes(s) {
		unit = "whole task"
	}
	return document.Document{
		Title: fmt.Sprintf("%s: %s, %s", s.Dataset.Name, wording.Count(s.Dataset.Scenarios, unit),
			strings.Join(models, ", ")),
		Sections: slices.DeleteFunc(sections, func(s document.Section) bool {
			return len(s.Warnings)+len(s.Sentences) == 0 && len(s.Table.Rows) == 0
		}),
	}
}

// caveats say why the run's figures may not be what they seem.
func caveats(s compare.Summary) []string {
	var sentences []string
	if s.Shard.Count > 0 {
		sentences = append(sentences, fmt.Sprintf("This is shard %v alone. "+
			"For the run's figures, give all its shards to focusbench report.", s.Shard))
	}
	if s.Missing > 0 {
		sentences = append(sentences, fmt.Sprintf("INCOMPLETE: %s not made. The figures cover only the finished ones.",
			wording.Count(s.Missing, "trial")))
	}
	return slices.Concat(sentences, s.Notes, warningsAbout(s.Variants))
}

// overview is a row of headline figures for each variant.
func overview(variants []reports.Variant) document.Table {
	cost := reports.CostScale(variants)
	t := document.Table{Header: append(accuracyHeader(), cost.Name, "mean ms"), Words: 1}
	for _, v := range variants {
		t.AddAbout(About(v.Name), append(accuracyCells(v), onScale(cost, v), onScale(reports.LatencyScale, v))...)
	}
	return t
}

func accuracyHeader() []string {
	return []string{"variant", "hits", "accuracy", "95% interval", "errors"}
}

func accuracyCells(v reports.Variant) []string {
	accuracy := wording.Unknown
	if v.Trials > 0 {
		accuracy = wording.Percent(v.Accuracy.Value)
	}
	interval := OrUnknown(v.Accuracy.Interval, rateInterval)
	return []string{Title(v.Variant), Tally(v.Tally), accuracy, interval, strconv.Itoa(v.Errors)}
}

func onScale(scale reports.Scale, v reports.Variant) string {
	return OrUnknown(scale.Of(v.Figures), amount)
}

// briefTotals is [overview] with tokens, dollars and memory, under headers that are short enough to fit them all.
func briefTotals(s compare.Summary) document.Section {
	tokens := reports.TokenScale(s.Variants)
	priced := slices.ContainsFunc(s.Variants, func(v reports.Variant) bool { return reports.DollarScale.Of(v.Figures) != nil })
	measured := slices.ContainsFunc(s.Variants, func(v reports.Variant) bool { return v.Memory != nil })
	t := document.Table{Header: append(accuracyHeader(), "tokens", "mean ms"), Words: 1}
	note := "Tokens are " + tokens.Name + " per trial."
	if priced {
		t.Header = append(t.Header, "$/1,000")
	}
	if measured {
		t.Header = append(t.Header, "memory MB")
		note += " Memory is the peak resident size."
	}
	for _, v := range s.Variants {
		row := append(accuracyCells(v), onScale(tokens, v), onScale(reports.LatencyScale, v))
		if priced {
			row = append(row, onScale(reports.DollarScale, v))
		}
		if measured {
			row = append(row, OrUnknown(cmp.Or(v.Memory, new(reports.Memory)).Peak, megabytes))
		}
		t.Add(row...)
	}
	return document.Section{Table: t, Notes: []string{note}}
}

// briefCategories has a column for each category, or no rows if there is only one, or more than fit a screen.
func briefCategories(s compare.Summary) document.Section {
	const most = 8
	categories := s.Groups()[1:]
	if len(categories) == 0 || len(categories) > most {
		return document.Section{}
	}
	t := document.Table{Header: append([]string{"accuracy"}, categories...), Words: 1}
	for _, v := range s.Variants {
		row := []string{Title(v.Variant)}
		for _, category := range categories {
			f := v.In(category)
			cell := none
			if f.Trials > 0 {
				cell = fmt.Sprintf("%.0f%% of %d", 100*f.Accuracy.Value, f.Trials)
			}
			row = append(row, cell)
		}
		t.Add(row...)
	}
	return document.Section{Table: t}
}

// briefCautions are what the short tables would otherwise hide. Of a grid's comparisons they cover those behind advice.
func briefCautions(s compare.Summary) []string {
	var remarks []string
	var unparsable int
	for _, v := range s.Variants {
		unparsable += v.Unparsable
	}
	if unparsable > 0 {
		remarks = append(remarks, fmt.Sprintf("Warning: the reply was unparsable in %s.", wording.Count(unparsable, "trial")))
	}
	for _, c := range s.Comparisons {
		advised := slices.ContainsFunc(s.Advice, func(a compare.Advice) bool { return a.Rival == c.Candidate })
		if advised || len(s.Grids) == 0 || len(s.Advice) == 0 {
			remarks = wording.AppendNew(remarks, cautionsOf(c)...)
		}
	}
	return remarks
}

// totalSpending says what was paid, and what was not.
func totalSpending(s compare.Summary) []string {
	var spent []string
	var reused int
	for _, v := range s.Variants {
		reused += v.Reused
	}
	if s.Paid != nil {
		spent = append(spent, Dollars(*s.Paid)+" paid")
	}
	if s.PossiblyBilled != nil {
		spent = append(spent, "about "+Dollars(*s.PossiblyBilled)+" possibly billed for lost answers")
	}
	if reused > 0 {
		spent = append(spent, wording.Count(reused, "call")+" reused")
	}
	if shared := sharedCalls(s); shared > 0 {
		spent = append(spent, wording.Count(shared, "call")+" shared between budgets and not paid again")
	}
	if len(spent) == 0 {
		return nil
	}
	return []string{"In all: " + wording.List(spent) + "."}
}
