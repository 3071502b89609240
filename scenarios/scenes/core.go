package scenes

import (
	"embed"
	"io/fs"
	"path"
)

//go:embed all:core all:goals
var builtIn embed.FS

// What a run calls the built-in tasks: those with scripted steps, and those that an agent pursues by itself.
const (
	CoreName  = "core-live"
	GoalsName = "core-goals"
)

// CoreTasks returns the built-in scenes that have scripted tasks.
func CoreTasks() ([]*Scene, error) { return embedded("core/live-*.yaml") }

// CoreGoals returns the built-in scenes that have whole tasks.
func CoreGoals() ([]*Scene, error) { return embedded("goals/*.yaml") }

func embedded(pattern string) ([]*Scene, error) {
	home, err := fs.Sub(builtIn, path.Join(path.Dir(pattern), "home"))
	if err != nil {
		return nil, err
	}
	files, err := fs.Glob(builtIn, pattern)
	if err != nil {
		return nil, err
	}
	list := make([]*Scene, len(files))
	for i, file := range files {
		text, err := builtIn.ReadFile(file)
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
