package scenes

import (
	"embed"
	"io/fs"
)

//go:embed all:core
var core embed.FS

// CoreName is what a run calls the built-in tasks.
const CoreName = "core-live"

// CoreTasks returns the built-in scenes that have tasks.
func CoreTasks() ([]*Scene, error) {
	home, err := fs.Sub(core, "core/home")
	if err != nil {
		return nil, err
	}
	files, err := fs.Glob(core, "core/live-*.yaml")
	if err != nil {
		return nil, err
	}
	list := make([]*Scene, len(files))
	for i, file := range files {
		text, err := core.ReadFile(file)
		if err != nil {
			return nil, err
		}
		if list[i], err = Parse(file, text); err != nil {
			return nil, err
		}
		list[i].Home = home
	}
	return list, nil
}
