package datasets

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// A folder opens only files inside itself, wherever a path or a link points.
// What a dataset names is sent to a provider, so it must not name anything else.
type folder struct {
	// The folder is sub, within dir. A link in sub may not lead out of dir.
	dir, sub string
}

func folderAt(dir string) folder { return folder{dir: dir, sub: "."} }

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

// find returns the name under which f has a row's screenshot, or false and the row's own name for it.
func (f folder) find(a *Annotation) (string, bool) {
	for _, name := range a.imageNames() {
		if !fs.ValidPath(name) {
			break
		}
		if _, err := os.Lstat(f.path(name)); err == nil {
			return name, true
		}
	}
	return a.Image(), false
}

// imageOf is [folder.find] for a caller that reports a missing screenshot when it opens it.
func (f folder) imageOf(a *Annotation) string {
	name, _ := f.find(a)
	return name
}

// countImages returns how many public rows have their screenshots in f.
func (f folder) countImages(sources []source) int {
	count := 0
	for _, s := range sources {
		for _, r := range s.rows {
			if r.public == nil {
				continue
			}
			if _, ok := f.find(r.public); ok {
				count++
			}
		}
	}
	return count
}

// findImages returns the first of candidates that has the most of the public rows' screenshots.
func findImages(candidates []folder, sources []source) folder {
	best := candidates[0]
	most := 0
	for _, f := range candidates {
		if count := f.countImages(sources); count > most {
			best = f
			most = count
		}
	}
	return best
}

// tidyPath returns a path from a dataset in its shortest form, with forward slashes.
func tidyPath(name string) string {
	if name == "" {
		return ""
	}
	return path.Clean(strings.ReplaceAll(name, `\`, "/"))
}
