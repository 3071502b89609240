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

// tidyPath returns a path from a dataset in its shortest form, with forward slashes.
func tidyPath(name string) string {
	if name == "" || isAddress(name) {
		return name
	}
	return path.Clean(strings.ReplaceAll(name, `\`, "/"))
}
