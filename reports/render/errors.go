package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/internal/wording"
)

// The most messages that the whole report and the brief one list.
const (
	mostMessages      = 10
	mostBriefMessages = 3
)

// errorsSection lists the commonest messages of the trials that ended in an error.
// They are sentences, since one long message would stretch a table past any screen.
func errorsSection(s compare.Summary, most int) document.Section {
	counts := map[string]int{}
	for _, v := range s.Variants {
		for message, n := range v.ErrorMessages {
			counts[message] += n
		}
	}
	messages := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	})
	section := document.Section{Heading: "Errors", Lead: true, Links: []document.Link{
		{Text: "The trials that ended in an error", Subject: document.Subject{document.Outcome: {"error"}}},
	}}
	for _, message := range messages[:min(most, len(messages))] {
		section.Sentences = append(section.Sentences, fmt.Sprintf("%s of %s: %s",
			wording.Count(counts[message], "trial"), wording.List(failedWith(s.Variants, message)), message))
	}
	if others := len(messages) - most; others > 0 {
		section.Notes = []string{fmt.Sprintf("And %s, which focusbench report --format json lists.",
			wording.Count(others, "other message"))}
	}
	return section
}

// failedWith names the variants that had the error, or counts them if there are many.
func failedWith(variants []reports.Variant, message string) []string {
	const mostNamed = 3
	var names []string
	for _, v := range variants {
		if v.ErrorMessages[message] > 0 {
			names = append(names, v.Name)
		}
	}
	if len(names) > mostNamed {
		return []string{wording.Count(len(names), "variant")}
	}
	return names
}
