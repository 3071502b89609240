package runs

import (
	"os"
	"path/filepath"
)

// ShareScreens saves space: where an earlier run has the same screenshot intact,
// both get one read-only file. It does nothing for root, who could still save
// over that file and so ruin both runs, or where hard links cannot be made.
func (r *Reader) ShareScreens(earlier *Reader) {
	if os.Geteuid() != 0 {
		r.shareScreens(earlier)
	}
}

func (r *Reader) shareScreens(earlier *Reader) {
	if earlier.linksToDataset() {
		return
	}
	own, _ := os.ReadDir(filepath.Join(r.Dir, ScreensDir))
	for _, file := range own {
		// After a failure the run still has its own copy.
		_ = share(filepath.Join(r.Dir, ScreensDir, file.Name()), filepath.Join(earlier.Dir, ScreensDir, file.Name()))
	}
}

// linksToDataset reports whether the run's screenshots may be hard links to its
// dataset's files. They are in the runs that record no build.
func (h Header) linksToDataset() bool { return h.Build == "" }

// share replaces the screenshot at path with a hard link to other, unless that would change who can read it.
func share(path, other string) error {
	const writable = 0o222
	mine, err := os.Lstat(path)
	if err != nil {
		return err
	}
	theirs, err := os.Lstat(other)
	readOnly := mine.Mode() &^ writable
	if err != nil || theirs.Mode()&^writable != readOnly {
		return err
	}
	return replaceScreen(path, func(partial string) error {
		if err := os.Link(other, partial); err != nil {
			return err
		}
		return os.Chmod(partial, readOnly)
	})
}
