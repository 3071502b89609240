package render

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/internal/wording"
	"github.com/focusbench/focusbench/runner/models/tokens"
)

func reportedSection(s compare.Summary) document.Section {
	number := func(n *int) string { return OrUnknown(n, strconv.Itoa) }
	header := []string{"input", "image", "cached", "output", "thinking", "dollars", "per 1,000 trials"}
	section := document.Section{
		Heading: "Reported tokens and cost, in total",
		Table: byCategory(s, header, func(f reports.Figures) []string {
			if f.InputTokens == nil && f.Unreported+f.Lost == 0 {
				return nil
			}
			perThousand := wording.Unknown
			if f.PerTrial != nil && f.PerTrial.USD != nil {
				perThousand = Dollars(1000 * *f.PerTrial.USD)
			}
			return []string{number(f.InputTokens), number(f.ImageTokens), number(f.CachedTokens),
				number(f.OutputTokens), number(f.ThinkingTokens), OrUnknown(f.USD, Dollars), perThousand}
		}),
		Notes: []string{"Input includes image and cached tokens; output includes thinking. " +
			"Dollars are from " + s.Prices + "."},
	}
	if !hasEpisodes(s) {
		section.Notes[0] += " To price a run anew, run it with --reuse and --prices."
	}
	if s.Paid != nil {
		section.Notes = append(section.Notes, "Priced calls in this folder came to "+Dollars(*s.Paid)+", "+
			"with any trials that failed and were made again.")
	}
	if s.PossiblyBilled != nil {
		section.Notes = append(section.Notes, "Lost answers and interrupted trials were possibly billed too, "+
			"at an estimated "+Dollars(*s.PossiblyBilled)+".")
	}
	for _, v := range s.Variants {
		if remarks := remarksOf(v.Spending); len(remarks) > 0 {
			section.Notes = append(section.Notes, v.Name+": "+strings.Join(remarks, "; ")+".")
		}
	}
	return section
}

func remarksOf(s reports.Spending) []string {
	var remarks []string
	if len(s.Versions) > 0 {
		remarks = append(remarks, "answered by "+strings.Join(s.Versions, ", "))
	}
	note := func(n int, what string) {
		if n > 0 {
			remarks = append(remarks, wording.Count(n, "call")+" "+what)
		}
	}
	note(s.Unreported, "reported no usage")
	note(s.Reused, "reused, counted here but not paid again")
	note(s.Shared, "shared with another budget, counted here but not paid again")
	note(s.Retries, "failed and retried")
	if s.PossiblyBilled != nil {
		note(s.Lost, "lost and possibly billed, at an estimated "+Dollars(*s.PossiblyBilled)+" that the table leaves out")
	} else {
		note(s.Lost, "lost and possibly billed")
	}
	note(s.InReasoning, "had no content, so reasoning_content was read")
	if s.CacheWrites != nil {
		remarks = append(remarks, wording.Count(*s.CacheWrites, "token")+" written to a cache")
	}
	for _, finish := range slices.Sorted(maps.Keys(s.Shortfalls)) {
		note(s.Shortfalls[finish], "came back "+string(finish))
	}
	return remarks
}

func picturesSection(s compare.Summary) document.Section {
	header := []string{"calls", "megapixels"}
	for _, reference := range tokens.References {
		header = append(header, reference.Name+" (est.)")
	}
	note := "Estimates apply each provider's rule to the same pictures. No provider reported them."
	if s.HasBudgets() {
		note += " Each keeps to the variant's budget as far as its rule allows."
	}
	return document.Section{
		Heading: "Pictures sent and estimated image tokens, per trial",
		Table: byCategory(s, header, func(f reports.Figures) []string {
			if f.PerTrial == nil {
				return nil
			}
			row := []string{twoPlaces(f.PerTrial.Calls), twoPlaces(f.PerTrial.Pixels / 1e6)}
			for _, reference := range tokens.References {
				row = append(row, whole(f.PerTrial.Estimates[reference.Name]))
			}
			return row
		}),
		Notes: []string{note},
	}
}
