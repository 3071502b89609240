package scenes

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
)

//go:embed all:core all:goals all:windows
var builtIn embed.FS

// What a run calls the built-in tasks: those with scripted steps, those for Windows, and those that an agent pursues by itself.
const (
	CoreName    = "core-live"
	WindowsName = "windows-live"
	GoalsName   = "core-goals"
)

var patterns = map[string]string{CoreName: "core/live-*.yaml", WindowsName: "windows/*.yaml", GoalsName: "goals/*.yaml"}

// BuiltInNames lists those names.
var BuiltInNames = slices.Sorted(maps.Keys(patterns))

// CoreTasks returns the built-in scenes that have scripted tasks for Linux.
func CoreTasks() ([]*Scene, error) { return BuiltIn(CoreName) }

// BuiltIn returns the scenes that have one of [BuiltInNames].
func BuiltIn(name string) ([]*Scene, error) {
	pattern, known := patterns[name]
	if !known {
		return nil, fmt.Errorf("no built-in tasks are called %q; there are %v", name, BuiltInNames)
	}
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
