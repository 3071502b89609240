package cli

import (
	"errors"
	"path/filepath"
	"runtime"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/live"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// goLive gives plan the live tasks that e selects, on private desktops or on display.
func goLive(plan *runner.Plan, e experiment.Experiment, display string) (err error) {
	switch {
	case !e.Live:
		return errors.New("--display is for live runs; add --live")
	case display != "" && e.Workers > 1:
		return errors.New("a display has one pointer, so --display takes one trial at a time; drop --workers")
	case display != "":
		plan.Workers = 1
	case e.Workers == 0:
		plan.Workers = runtime.GOMAXPROCS(0) // desktops need cores even when the model is remote
	}
	plan.Suite, err = liveSuite(e, live.Options{Display: display})
	return err
}

func liveSuite(e experiment.Experiment, options live.Options) (runner.Suite, error) {
	name, list, err := loadScenes(e.Dataset)
	if err != nil {
		return runner.Suite{}, err
	}
	options.Selection = e.Selection
	return live.NewSuite(name, list, options)
}

// loadScenes returns the scenes at path, or the built-in ones for "".
func loadScenes(path string) (name string, list []*scenes.Scene, err error) {
	if path == "" || path == scenes.CoreName {
		list, err = scenes.CoreTasks()
		return scenes.CoreName, list, err
	}
	list, err = scenes.Load(path)
	return filepath.Base(path), list, err
}
