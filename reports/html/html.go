// Package html writes a report as a folder that opens from disk, with no network.
package html

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/plots"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// Index is the page to open.
const Index = "index.html"

//go:embed assets
var assets embed.FS

var pageTemplate = template.Must(template.ParseFS(assets, "assets/page.tmpl"))

type page struct {
	document.Document
	Charts []plots.Chart
	// Trials is set if the page has a trials.js to browse.
	Trials bool
	// Plots is the folder of the charts.
	Plots string
}

// HasLesserCharts reports whether any chart is left for the section of plots.
func (p page) HasLesserCharts() bool {
	return slices.ContainsFunc(p.Charts, func(c plots.Chart) bool { return !c.Main })
}

// WriteRun writes the report of one run into dir: its figures, and every trial.
// It replaces any report that is there, and only its owner can read it.
func WriteRun(dir string, run *reports.Results, s compare.Summary) error {
	return replace(dir, func(d draft) error {
		if err := d.addTrials(run, s); err != nil {
			return err
		}
		p := page{Document: render.SummaryDocument(s, s.AllDimensions()...), Charts: plots.Of(s), Trials: true}
		return d.addPage(p, runs.PrivateFile)
	})
}

// WriteHistory writes the report of several runs into dir, in place of any
// that is there. It holds only figures, so others may read it.
func WriteHistory(dir string, h compare.History) error {
	return replace(dir, func(d draft) error {
		return d.addPage(page{Document: render.HistoryDocument(h), Charts: plots.OverTime(h)}, publicFile)
	})
}

func (d draft) addPage(p page, perm fs.FileMode) error {
	p.Plots = d.plots
	if err := plots.SaveAll(filepath.Join(d.dir, d.plots), p.Charts); err != nil {
		return err
	}
	for _, name := range []string{"focusbench.css", "focusbench.js"} {
		content, _ := assets.ReadFile("assets/" + name) // embedded
		if err := d.add(name, content, publicFile); err != nil {
			return err
		}
	}
	var text bytes.Buffer
	if err := pageTemplate.Execute(&text, p); err != nil {
		return err
	}
	return d.add(Index, text.Bytes(), perm)
}

// addScreens adds the named screenshots of run, and returns their paths in the report.
func (d draft) addScreens(run *runs.Reader, names []string) (map[string]string, error) {
	paths := map[string]string{}
	for _, name := range names {
		s, err := run.LoadScreen(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue // the run still has its figures, and the page says what is missing
		}
		if err != nil {
			return nil, err
		}
		// A browser gets the file that a model would, so the marks lie on the same pixels.
		file, err := focus.Whole(s).File(context.Background())
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		paths[name] = path.Join(d.screens, runs.ScreenName(file))
		if err := d.add(paths[name], file.Data, runs.PrivateFile); err != nil {
			return nil, err
		}
	}
	return paths, nil
}
