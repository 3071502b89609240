package html

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"net/url"
	"path/filepath"
	"slices"

	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/plots"
	"github.com/focusbench/focusbench/scenarios/viewer"
)

var (
	//go:embed assets
	assets embed.FS
	//go:embed page.tmpl
	pageText string
)

var pageTemplate = template.Must(template.New("").Funcs(template.FuncMap{"address": address, "pair": pair}).Parse(pageText))

type page struct {
	document.Document
	Charts []plots.Chart
	// Trials is set if the page has a trials.js to browse.
	Trials bool
	// Root leads from the page to the report's folder, and Plots from there to the charts.
	Root, Plots string
	Elsewhere   []anchor
}

type anchor struct{ Text, Address string }

// Leading returns the sections, after the first, that come before the trials or else after them.
func (p page) Leading(lead bool) []document.Section {
	return slices.DeleteFunc(slices.Clone(p.Sections[1:]), func(s document.Section) bool { return s.Lead != lead })
}

// Main returns the main charts, or else the others.
func (p page) Main(main bool) []plots.Chart {
	return slices.DeleteFunc(slices.Clone(p.Charts), func(c plots.Chart) bool { return c.Main != main })
}

// A part is a piece of a page, with the page.
type part struct {
	Page page
	It   any
}

func pair(p page, it any) part { return part{p, it} }

// address returns where a subject's trials are shown, or "" if p has nowhere.
func address(p page, s document.Subject) template.URL {
	if run := s[document.Run]; run != nil {
		return template.URL(runPage(run[0]))
	}
	if !p.Trials || s == nil {
		return ""
	}
	for _, values := range s {
		if len(values) == 0 {
			return ""
		}
	}
	return template.URL("#trials?" + url.Values(s).Encode())
}

// addIndex adds the report's first page, with its plots, styles and scripts.
func (d draft) addIndex(p page, perm fs.FileMode) error {
	p.Plots = d.plots
	if err := plots.SaveAll(filepath.Join(d.dir, d.plots), p.Charts); err != nil {
		return err
	}
	// Each kind is joined into one file, so that a report takes few names in a folder that it may share.
	for name, parts := range map[string][]string{
		"focusbench.css": {"viewer.css", "report.css"},
		"focusbench.js":  {"viewer.js", "tables.js", "episode.js", "trial.js", "browser.js"},
	} {
		joined, _ := viewer.Files.ReadFile(parts[0]) // all are embedded
		for _, own := range parts[1:] {
			content, _ := assets.ReadFile("assets/" + own)
			joined = append(joined, content...)
		}
		if err := d.add(name, joined, publicFile); err != nil {
			return err
		}
	}
	return d.addPage(Index, p, perm)
}

func (d draft) addPage(name string, p page, perm fs.FileMode) error {
	var text bytes.Buffer
	if err := pageTemplate.Execute(&text, p); err != nil {
		return err
	}
	return d.add(name, text.Bytes(), perm)
}
