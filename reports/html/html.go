// Package html writes a report as a folder that opens from disk, with no network.
//
// Each function replaces any report that is in its folder. Only its owner can read a report that has trials.
package html

import (
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/plots"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/runner/runs"
)

// Index is the page to open.
const Index = "index.html"

// WriteRun writes the report of one run into dir: its figures, and every trial.
func WriteRun(dir string, run *reports.Results, s compare.Summary) error {
	return replace(dir, func(d draft) error {
		if err := d.addTrials(run.Arms, s.Comparisons); err != nil {
			return err
		}
		p := page{Document: render.SummaryDocument(s, s.ShortDimensions()...), Charts: plots.Of(s), Trials: true}
		return d.addIndex(p, runs.PrivateFile)
	})
}

// WriteReview writes a comparison into dir, with both sides' trials on the same screenshots.
func WriteReview(dir string, r compare.Review, gated bool) error {
	return replace(dir, func(d draft) error {
		p := page{Document: render.ReviewDocument(r, gated), Trials: len(r.Arms) > 0}
		if p.Trials {
			if err := d.addTrials(r.Arms, r.Comparisons); err != nil {
				return err
			}
		}
		return d.addIndex(p, runs.PrivateFile)
	})
}

// WriteHistory writes the report of several runs into dir, with a page for each.
// It holds only figures, so others may read it.
func WriteHistory(dir string, h compare.History) error {
	return replace(dir, func(d draft) error {
		for i, past := range h.Runs {
			if err := d.addPage(runPage(fmt.Sprint(i)), pageOfPast(past, dir), publicFile); err != nil {
				return err
			}
		}
		return d.addIndex(page{Document: render.HistoryDocument(h), Charts: plots.OverTime(h)}, publicFile)
	})
}

func runPage(index string) string { return path.Join(partsDir, "run-"+index+".html") }

// pageOfPast leads to the run's own report if it has one, and else says how to make it.
func pageOfPast(past compare.Past, dir string) page {
	p := page{Document: render.OutlineDocument(past.Summary), Root: "../"}
	p.Title = past.Name + ", " + p.Title
	p.Elsewhere = []anchor{{"All runs", p.Root + Index}}
	own, _ := filepath.Abs(filepath.Join(past.Summary.Dir, "report", Index)) // on failure it does not exist
	from, _ := filepath.Abs(filepath.Join(dir, partsDir))
	relative, unrelated := filepath.Rel(from, own)
	if _, err := os.Stat(own); err == nil && unrelated == nil && filepath.Dir(own) != filepath.Dir(from) {
		p.Elsewhere = append(p.Elsewhere, anchor{"Its trials", (&url.URL{Path: filepath.ToSlash(relative)}).String()})
		return p
	}
	p.Sections = append(p.Sections, document.Section{Lead: true, Notes: []string{
		"For its comparisons and trials, give its folder to focusbench report --format html.",
	}})
	return p
}
