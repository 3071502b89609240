package experiment

import (
	"errors"
	"path/filepath"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/datasets/hard"
	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/live"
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
	return d.Select(e.Selection)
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
		suite, err := e.liveSuite(options)
		return suite, nil, err
	}
	d, err := e.OpenDataset()
	if err != nil {
		return runner.Suite{}, nil, err
	}
	suite, err := runner.Replay(d)
	return suite, d, err
}

func (e Experiment) liveSuite(options Options) (runner.Suite, error) {
	name, list, err := e.loadScenes()
	if err != nil {
		return runner.Suite{}, err
	}
	return live.NewSuite(name, list, live.Options{
		Selection: e.Selection,
		Display:   options.Display,
		Elsewhere: options.Elsewhere,
	})
}

// loadScenes returns e's scenes, or the built-in ones if it names none.
func (e Experiment) loadScenes() (name string, list []*scenes.Scene, err error) {
	if e.Dataset == "" || e.Dataset == scenes.CoreName {
		list, err = scenes.CoreTasks()
		return scenes.CoreName, list, err
	}
	list, err = scenes.Load(e.Dataset)
	return filepath.Base(e.Dataset), list, err
}
