// Package render words figures and comparisons: as sentences and tables, CSV, JSON and JUnit.
//
// [WriteSummary], [WriteHistory] and [WriteReview] write a report in any
// [Format]. The functions that end in Document give its words alone.
package render

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
)

// A Format is a way to write a report.
type Format string

// The formats. JUnit is only for a review.
const (
	Text     Format = "text"
	Markdown Format = "markdown"
	JSON     Format = "json"
	CSV      Format = "csv"
	JUnit    Format = "junit"
)

// WriteSummary writes the report of one run, with a breakdown for each of dimensions.
func WriteSummary(w io.Writer, format Format, s compare.Summary, dimensions ...string) error {
	switch format {
	case JSON:
		return WriteJSON(w, summaryJSON{s, adviceWithWords(s)})
	case CSV:
		return summarySheet(s).WriteCSV(w)
	}
	return writeDocument(w, format, SummaryDocument(s, dimensions...))
}

// WriteHistory writes the report of several runs. Only JSON shows more than [compare.Outline] gives.
func WriteHistory(w io.Writer, format Format, h compare.History) error {
	switch format {
	case JSON:
		return WriteJSON(w, h)
	case CSV:
		return historySheet(h).WriteCSV(w)
	}
	return writeDocument(w, format, HistoryDocument(h))
}

// Gating says how a review's verdict is used.
type Gating struct {
	// On shows the verdict. Strict makes an inconclusive one a failure.
	On, Strict bool
}

// WriteReview writes a comparison, or a gate's verdict.
func WriteReview(w io.Writer, format Format, r compare.Review, gating Gating) error {
	switch format {
	case JSON:
		r.Notes = notesOf(r)
		return WriteJSON(w, r)
	case CSV:
		return reviewSheet(r).WriteCSV(w)
	case JUnit:
		return writeJUnit(w, r, gating.Strict)
	}
	return writeDocument(w, format, ReviewDocument(r, gating.On))
}

func writeDocument(w io.Writer, format Format, d document.Document) error {
	switch format {
	case Text:
		return d.WriteText(w)
	case Markdown:
		return d.WriteMarkdown(w)
	}
	return fmt.Errorf("this report has no format %q", format)
}

// WriteJSON writes v indented, and safe for a terminal.
func WriteJSON(w io.Writer, v any) error {
	text, err := json.MarshalIndent(v, "", "  ")
	if err != nil {
		return err
	}
	var safe strings.Builder
	safe.Grow(len(text) + 1)
	for line := range strings.SplitSeq(string(text), "\n") {
		// What Plain escapes can only be inside a string, where JSON reads it back.
		safe.WriteString(document.Plain(line))
		safe.WriteByte('\n')
	}
	_, err = io.WriteString(w, safe.String())
	return err
}

// summaryJSON is a summary whose advice also has its reason in words.
type summaryJSON struct {
	compare.Summary
	Advice []adviceJSON `json:"advice"`
}

type adviceJSON struct {
	compare.Advice
	Why string `json:"why"`
}

func adviceWithWords(s compare.Summary) []adviceJSON {
	list := []adviceJSON{}
	for _, a := range s.Advice {
		list = append(list, adviceJSON{a, reasonFor(s, a)})
	}
	return list
}
