package scenes

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/focusbench/focusbench/scenarios/textfile"
	"github.com/focusbench/focusbench/scenarios/yamlfile"
)

// Load reads the scenes in the given files and folders. A folder named home
// beside a scene's file becomes its Home. The error lists every fault found.
func Load(paths ...string) ([]*Scene, error) {
	files, err := sceneFiles(paths)
	if err != nil {
		return nil, err
	}
	var list []*Scene
	var faults []error
	fileOf := map[string]string{}
	for _, file := range files {
		scene, err := loadFile(file)
		switch {
		case err != nil:
			faults = append(faults, err)
		case fileOf[scene.Name] == "":
			fileOf[scene.Name] = file
			list = append(list, scene)
		case fileOf[scene.Name] != file:
			faults = append(faults, fmt.Errorf("%s: %s is also named %q; rename one of them",
				file, fileOf[scene.Name], scene.Name))
		}
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	return list, nil
}

// sceneFiles replaces each folder with the YAML files directly inside it.
func sceneFiles(paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			files = append(files, filepath.Clean(path))
			continue
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		before := len(files)
		for _, entry := range entries {
			if isSceneFile(entry.Name()) {
				files = append(files, filepath.Join(path, entry.Name()))
			}
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s: the folder holds no .yaml files", path)
		}
	}
	return files, nil
}

func isSceneFile(name string) bool {
	ext := filepath.Ext(name)
	return (ext == ".yaml" || ext == ".yml") && !strings.HasPrefix(name, ".")
}

func loadFile(file string) (*Scene, error) {
	text, err := textfile.Read(file)
	if err != nil {
		return nil, err
	}
	scene, err := Parse(file, text)
	if err != nil {
		return nil, err
	}
	scene.Dir = filepath.Dir(file)
	home := filepath.Join(scene.Dir, "home")
	if info, err := os.Stat(home); err == nil && info.IsDir() {
		scene.Home = os.DirFS(home)
	}
	return scene, nil
}

// Parse returns the scene in text, named after file and with no Home. The
// error lists every fault found, each with its file and line.
func Parse(file string, text []byte) (*Scene, error) {
	parsed, err := yamlfile.Parse(file, text)
	if err != nil {
		return nil, err
	}
	var scene Scene
	if err := parsed.Decode(&scene); err != nil {
		return nil, err
	}
	scene.Name = textfile.Stem(file)
	scene.file = parsed
	scene.fillDefaults()
	if err := scene.validate(); err != nil {
		return nil, err
	}
	return &scene, nil
}
