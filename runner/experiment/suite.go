package experiment

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/datasets/hard"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/live"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// OpenDataset returns the scenarios that e selects. Its errors are those of [datasets.Open].
func (e Experiment) OpenDataset() (*datasets.Dataset, error) {
	if e.Live {
		return nil, errors.New("a live experiment has tasks and no dataset; run it with focusbench run")
	}
	d, err := e.wholeDataset()
	if err != nil {
		return d, err
	}
	by, err := e.selection()
	if err != nil {
		return nil, err
	}
	selected, err := d.Select(by)
	if err != nil && e.Failed != "" {
		err = fmt.Errorf("%w; --failed needs the dataset that %s was run on", err, e.Failed)
	}
	return selected, err
}

// selection returns e's, narrowed to the misses of the run that it names.
func (e Experiment) selection() (datasets.Selection, error) {
	by := e.Selection
	if e.Failed == "" {
		return by, nil
	}
	misses, err := runs.ReadMisses(e.Failed)
	if err != nil {
		return by, err
	}
	if len(misses.Some) == 0 {
		return by, fmt.Errorf("%s missed nothing", e.Failed)
	}
	by.IDs = misses.Some
	return by, nil
}

func (e Experiment) picking() runs.Picking {
	switch {
	case e.Failed != "":
		return runs.ByMisses
	case e.NamesIDs():
		return runs.ByID
	}
	return ""
}

func (e Experiment) wholeDataset() (*datasets.Dataset, error) {
	switch {
	case e.Dataset == "" || e.Dataset == core.Name:
		return core.Open()
	case e.namesHard("."):
		return hard.Open()
	}
	return datasets.Open(e.Dataset, e.Options)
}

func datasetWarnings(d *datasets.Dataset) []string {
	if len(d.Warnings) == 0 {
		return nil
	}
	return []string{d.Warnings.Error()}
}

// openSuite returns e's live tasks, or else its replay and the dataset behind it.
func (e Experiment) openSuite(options Options) (runner.Suite, *datasets.Dataset, error) {
	if e.Live {
		suite, err := e.LiveSuite(options)
		suite.Picked = e.picking()
		return suite, nil, err
	}
	d, err := e.OpenDataset()
	if err != nil {
		return runner.Suite{}, nil, err
	}
	suite, err := runner.Replay(d)
	suite.Picked = e.picking()
	return suite, d, err
}

// LiveSuite returns the tasks that e selects, if this machine can stage them.
func (e Experiment) LiveSuite(options Options) (runner.Suite, error) {
	name, list, err := e.loadScenes()
	if err != nil {
		return runner.Suite{}, err
	}
	by, err := e.selection()
	if err != nil {
		return runner.Suite{}, err
	}
	return live.NewSuite(name, list, live.Options{
		Selection: by,
		Display:   options.Display,
		Elsewhere: options.Elsewhere,
		Goals:     e.Goals,
	})
}

// loadScenes returns e's scenes, or the built-in ones if it names none.
func (e Experiment) loadScenes() (name string, list []*scenes.Scene, err error) {
	if e.Dataset == "" {
		return live.BuiltIn(e.Goals)
	}
	if slices.Contains(scenes.BuiltInNames, e.Dataset) {
		list, err = scenes.BuiltIn(e.Dataset)
		return e.Dataset, list, err
	}
	list, err = scenes.Load(e.Dataset)
	return filepath.Base(e.Dataset), list, err
}
