// Package datasets reads, checks and writes sets of scenarios.
//
// A dataset is a JSON Lines file of [scenarios.Scenario], with screenshots and
// window lists in or below its folder; or a table, Label Studio's export, or a
// public benchmark's annotations. [Open] checks all of it and loads no pixels,
// [Dataset.Select] narrows it, [Dataset.Screen] loads one screen, and [Add]
// stores one. [Edit] changes scenarios one at a time.
package datasets

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/focusbench/focusbench/datasets/internal/formats"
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

	images *images
	files  *fileCache
}

// Options say how to read a dataset. The zero value suits most.
type Options struct {
	// Images is the folder that holds the screenshots, if not the dataset's own.
	Images string `yaml:"images"`
	// Boxes says how to read a public benchmark's boxes, where they do not say it themselves.
	// [Fractions] also allows fractions in any other format.
	Boxes Convention `yaml:"boxes"`
	// Scale is how many pixels there are to each unit of a label: 2 for a Retina screen's points.
	// At 0 they are pixels, unless they look like points.
	Scale float64 `yaml:"label-scale"`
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
	if !(options.Scale >= 0 && options.Scale <= 100) {
		return nil, fmt.Errorf("the label scale is %v; it must be above 0, and at most 100", options.Scale)
	}
	shared := newPool()
	sources, err := readSources(path, shared)
	if err != nil {
		return nil, err
	}
	d, err := check(path, sources, shared, options)
	if d != nil && sources[0].Path == filepath.Join(path, Index) {
		d.Warnings = append(d.Warnings, newerTables(path)...)
	}
	return d, err
}

// check returns the dataset of the sources that were read from path.
func check(path string, sources []source, shared *pool, options Options) (*Dataset, error) {
	candidates := imageFoldersNear(folderOf(path))
	if options.Images != "" {
		if _, err := os.Stat(options.Images); err != nil {
			return nil, fmt.Errorf("cannot read the images: %w", err)
		}
		candidates = imageFoldersIn(options.Images)
	}
	found := findImages(candidates, sources)
	found.unpacked = &shared.pictures
	return newChecker(found, shared, options).build(nameOf(path), sources)
}

// OpenFS reads the dataset whose [Index] is at the root of files.
func OpenFS(name string, files fs.FS) (*Dataset, error) {
	shared := newPool()
	index, err := readSource(formats.File{Path: Index, Open: func() (fs.File, error) { return files.Open(Index) }}, shared)
	if err != nil {
		return nil, err
	}
	return newChecker(&images{embedded: files}, shared, Options{}).build(name, []source{index})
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
	windows, err := readWindows(d.images, s.Windows)
	if err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(d.images, s.Image)
	if err != nil {
		return nil, err
	}
	loaded, err := screen.FromFile(data, windows)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Image, err)
	}
	return loaded, nil
}

// Path returns where the screenshot of s is on disk, or false if it is inside another file.
func (d *Dataset) Path(s scenarios.Scenario) (string, bool) {
	if d.images.embedded != nil || d.images.isUnpacked(s.Image) {
		return "", false
	}
	path, err := filepath.EvalSymlinks(d.images.path(s.Image))
	return path, err == nil
}
