package datasets

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// A folder opens only files inside itself, wherever a path or a link points.
// What a dataset names is sent to a provider, so it must not name anything else.
type folder struct {
	// The folder is sub, which may not lead out of dir either.
	dir, sub string
}

func (f folder) Open(name string) (fs.File, error) {
	outer, err := os.OpenRoot(f.dir)
	if err != nil {
		return nil, err
	}
	defer outer.Close()
	root, err := outer.OpenRoot(f.sub)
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

func (f folder) path(name string) string {
	return filepath.Join(f.dir, f.sub, filepath.FromSlash(name))
}

// has returns the name under which f has a row's screenshot. MMBench-GUI leaves
// the platform's folder out of its paths.
func (f folder) has(r row) (string, bool) {
	for _, name := range []string{r.Image, path.Join(string(r.public.Platform), r.Image)} {
		if !fs.ValidPath(r.Image) || !fs.ValidPath(name) {
			break
		}
		if _, err := os.Lstat(f.path(name)); err == nil {
			return name, true
		}
	}
	return r.Image, false
}

// imageFolders are where the public benchmarks keep their screenshots.
var imageFolders = []string{".", "images", "screenspot_imgs", "screenspotv2_image", "offline_images"}

// findImages returns the folder, of those usual for a dataset in dir, that has
// the most of the public rows' screenshots, and points the rows at them.
func findImages(dir string, beside bool, rows []row) folder {
	var candidates []folder
	for _, sub := range imageFolders {
		candidates = append(candidates, folder{dir, sub})
	}
	// ScreenSpot-Pro and UI-Vision have images/ next to annotations/.
	absolute, _ := filepath.Abs(dir)
	for _, above := range []string{absolute, filepath.Dir(absolute)} {
		if beside && filepath.Base(above) == "annotations" {
			candidates = append(candidates, folder{filepath.Dir(above), "images"})
		}
	}
	best, most := candidates[0], 0
	for _, f := range candidates {
		found := 0
		for _, r := range rows {
			if r.public != nil {
				if _, ok := f.has(r); ok {
					found++
				}
			}
		}
		if found > most {
			best, most = f, found
		}
	}
	for i, r := range rows {
		if r.public != nil {
			rows[i].Image, _ = best.has(r)
		}
	}
	return best
}

// scenarioFiles returns the files that make up the dataset in a folder: its
// [Index], or else a public benchmark's annotation files.
func scenarioFiles(dir string) ([]string, error) {
	if _, err := os.Stat(filepath.Join(dir, Index)); !errors.Is(err, fs.ErrNotExist) {
		return []string{Index}, nil
	}
	for _, pattern := range []string{"annotations/*.json", "*.json", "*.jsonl"} {
		names, _ := fs.Glob(os.DirFS(dir), pattern)
		names = slices.DeleteFunc(names, func(name string) bool { return path.Base(name)[0] == '.' || isWindowList(folder{dir, "."}, name) })
		if len(names) > 0 {
			return names, nil
		}
	}
	return nil, unknownFormat(dir, "the folder holds no "+Index+" and no annotation files")
}
