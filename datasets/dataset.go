// Package datasets reads, checks and writes sets of scenarios.
//
// A dataset is a JSON Lines file of [scenarios.Scenario], with screenshots and
// window lists in or below its folder, or a public benchmark's annotations.
// [Open] checks all of it and loads no pixels, [Dataset.Select] narrows it,
// [Dataset.Screen] loads one screen, and [Add] stores one.
package datasets

import (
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
	Name string
	// Scenarios share their Tags and Groups, and Warnings refer to them. Copy one to change it.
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
	shared := newPool()
	sources, err := readSources(path, shared)
	if err != nil {
		return nil, err
	}
	candidates := imageFoldersNear(folderOf(path))
	if options.Images != "" {
		if _, err := os.Stat(options.Images); err != nil {
			return nil, fmt.Errorf("cannot read the images: %w", err)
		}
		candidates = imageFoldersIn(options.Images)
	}
	images := findImages(candidates, sources)
	c := newChecker(images, images.imageOf, shared, options.Thorough)
	return c.build(nameOf(path), sources, options.Boxes)
}

// OpenFS reads the dataset whose [Index] is at the root of files.
func OpenFS(name string, files fs.FS) (*Dataset, error) {
	shared := newPool()
	index := textFile{path: Index, open: func() (fs.File, error) { return files.Open(Index) }}
	rows, err := readRows(index, shared)
	if err != nil {
		return nil, err
	}
	c := newChecker(files, (*Annotation).Image, shared, false)
	return c.build(name, []source{{index, rows}}, "")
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
	return textfile.Stem(path)
}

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
