// Package datasets reads, checks and writes sets of scenarios.
//
// A dataset is a JSON Lines file of [scenarios.Scenario], with screenshots and
// window lists in or below its folder. [Open] checks all of it and loads no
// pixels; [Dataset.Select] narrows it; [Dataset.Screen] loads one screen.
package datasets

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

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
}

// Open reads the dataset at path: a scenario file, or a folder that holds an
// [Index]. If anything in it is wrong, the error is of type [Problems].
func Open(path string, options Options) (*Dataset, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the dataset: %w", err)
	}
	name, file := nameOf(path), path
	if info.IsDir() {
		file = filepath.Join(path, Index)
	}
	text, err := textfile.Read(file)
	if err != nil {
		return nil, err
	}
	images := options.Images
	if images == "" {
		images = filepath.Dir(file)
	}
	return build(name, folder(images), parseLines(file, text))
}

// OpenFS reads the dataset whose [Index] is at the root of files.
func OpenFS(name string, files fs.FS) (*Dataset, error) {
	text, err := textfile.ReadFS(files, Index)
	if err != nil {
		return nil, err
	}
	return build(name, files, parseLines(Index, text))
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
	path, err := filepath.EvalSymlinks(filepath.Join(string(dir), filepath.FromSlash(s.Image)))
	return path, err == nil
}

// A folder opens only files inside itself, wherever a path or a link points.
// What a dataset names is sent to a provider, so it must not name anything else.
type folder string

func (f folder) Open(name string) (fs.File, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	// Opening a pipe would wait for ever.
	if info, err := root.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", name)
	}
	return root.Open(name)
}
