// Package datasets reads, checks and writes sets of scenarios.
//
// A dataset is a JSON Lines file of [scenarios.Scenario], with screenshots and
// window lists in or below its folder, or a public benchmark's annotations.
// [Open] checks all of it and loads no
// pixels; [Dataset.Select] narrows it; [Dataset.Screen] loads one screen.
package datasets

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/screen"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// Index is the name of the scenario file in a dataset's folder.
const Index = "scenarios.jsonl"

// A Dataset is a checked list of scenarios. Each has an ID of its own.
type Dataset struct {
	Name      string
	Scenarios []scenarios.Scenario
	// Warnings are flaws that do not stop a scenario from being scored.
	Warnings Problems

	files fs.FS
}

// Options say how to read a dataset. The zero value suits most.
type Options struct {
	// Images is the folder that holds the screenshots, if not the dataset's own.
	Images string `yaml:"images"`
	// Boxes says how to read a public benchmark's boxes, where they do not say it themselves.
	Boxes Convention `yaml:"boxes"`
	// Thorough decodes every screenshot, where otherwise only its header is read.
	Thorough bool `yaml:"-"`
}

// Open reads the dataset at path: a file of scenarios or annotations, or a
// folder of them. If rows are wrong, the error is of type [Problems], and the
// dataset holds the scenarios that are sound.
func Open(path string, options Options) (*Dataset, error) {
	if options.Boxes != "" && !slices.Contains(Conventions, options.Boxes) {
		return nil, fmt.Errorf("unknown box convention %q; use one of %v", options.Boxes, Conventions)
	}
	sources, err := readSources(path)
	if err != nil {
		return nil, err
	}
	rows := rowsOf(sources)
	dir := folderOf(path)
	if _, err := os.Stat(cmp.Or(options.Images, dir)); err != nil {
		return nil, fmt.Errorf("cannot read the images: %w", err)
	}
	d, err := build(nameOf(path), findImages(cmp.Or(options.Images, dir), options.Images == "", rows), rows, options)
	return d, d.explainTags(rows, err)
}

// OpenFS reads the dataset whose [Index] is at the root of files.
func OpenFS(name string, files fs.FS) (*Dataset, error) {
	text, err := textfile.ReadFS(files, Index)
	if err != nil {
		return nil, err
	}
	rows, err := parseRows(Index, text)
	if err != nil {
		return nil, err
	}
	d, err := build(name, files, rows, Options{})
	return d, d.explainTags(rows, err)
}

// nameOf names a dataset after its file, or after its folder if the file's
// name says nothing.
func nameOf(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if filepath.Base(path) == Index {
		path = filepath.Dir(path)
	}
	return stem(filepath.Base(path))
}

func stem(name string) string { return name[:len(name)-len(filepath.Ext(name))] }

// Screen loads the screenshot and the window list of s.
func (d *Dataset) Screen(s scenarios.Scenario) (*screen.Screen, error) {
	windows, err := readWindows(d.files, s.Windows)
	if err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(d.files, s.Image)
	if err != nil {
		return nil, err
	}
	loaded, err := screen.FromFile(data, windows)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Image, err)
	}
	return loaded, nil
}

// Path returns where the screenshot of s is on disk, or false if it is embedded.
func (d *Dataset) Path(s scenarios.Scenario) (string, bool) {
	dir, ok := d.files.(folder)
	if !ok {
		return "", false
	}
	path, err := filepath.EvalSymlinks(dir.path(s.Image))
	return path, err == nil
}
