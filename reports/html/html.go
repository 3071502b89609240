// Package html writes a report as a folder that opens from disk, with no network.
package html

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"os"
	"path/filepath"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/plots"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/atomicfile"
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
}

// WriteRun writes the report of one run into dir: its figures, and every trial.
func WriteRun(dir string, run *runs.Run, s reports.Summary) error {
	if err := write(dir, page{s.Document(s.AllDimensions()...), plots.Of(s), true}); err != nil {
		return err
	}
	b := browse(run, s)
	for _, file := range b.screens {
		// A run that has lost a screenshot still has its figures; the page says what is missing.
		if err := run.CopyScreen(file, dir); err != nil && !os.IsNotExist(err) {
			return err
		}
	}
	data, err := json.Marshal(b)
	if err != nil {
		return err
	}
	// A script, since a page on disk may not fetch a file.
	return atomicfile.Write(filepath.Join(dir, "trials.js"), fmt.Appendf(nil, "const run = %s;\n", data), 0o644)
}

// WriteHistory writes the report of several runs into dir.
func WriteHistory(dir string, h reports.History) error {
	return write(dir, page{Document: h.Document(), Charts: plots.OverTime(h)})
}

const signature = `<meta name="generator" content="focusbench">`

func write(dir string, p page) error {
	if old, err := os.ReadFile(filepath.Join(dir, Index)); err == nil && !bytes.Contains(old, []byte(signature)) {
		return fmt.Errorf("%s holds another %s; choose another --out", dir, Index)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	if err := plots.SaveAll(filepath.Join(dir, "plots"), p.Charts); err != nil {
		return err
	}
	for _, name := range []string{"focusbench.css", "focusbench.js"} {
		content, _ := assets.ReadFile("assets/" + name) // embedded
		if err := atomicfile.Write(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	var text bytes.Buffer
	if err := pageTemplate.Execute(&text, p); err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(dir, Index), text.Bytes(), 0o644)
}
