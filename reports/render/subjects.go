package render

import (
	"fmt"
	"strconv"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
)

// About returns the subject of the named variants' trials.
func About(variants ...string) document.Subject { return document.Subject{document.Variant: variants} }

// AboutCategory returns the subject of a category, or of [reports.All].
func AboutCategory(category string) document.Subject {
	if category == reports.All {
		return document.Subject{}
	}
	return document.Subject{document.Breakdown("category"): {category}}
}

// AboutRun returns the subject of the run at an index of a history.
func AboutRun(index int) document.Subject {
	return document.Subject{document.Run: {strconv.Itoa(index)}}
}

func aboutCurve(c compare.Curve) document.Subject {
	var variants []string
	for _, p := range c.Points {
		variants = append(variants, p.Variant)
	}
	return About(variants...)
}

func aboutChange(c compare.Comparison, changes ...string) document.Subject {
	return document.Subject{document.Variant: {c.Candidate}, document.Change: changes}
}

// changeLinks lead to the scenarios that each candidate lost, and won.
func changeLinks(comparisons []compare.Comparison) []document.Link {
	var links []document.Link
	for _, c := range comparisons {
		if c.Lost > 0 {
			links = append(links, document.Link{Text: fmt.Sprintf("%s lost %d", c.Candidate, c.Lost), Subject: aboutChange(c, "lost")})
		}
		if c.Won > 0 {
			links = append(links, document.Link{Text: fmt.Sprintf("%s won %d", c.Candidate, c.Won), Subject: aboutChange(c, "won")})
		}
	}
	return links
}
