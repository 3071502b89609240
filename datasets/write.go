package datasets

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/atomicfile"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// Add stores a screen under name in the dataset at path, a folder or a file,
// with the scenarios in list, whose Image and Windows it sets. They replace any
// that the screen had; every other row stays as it was written, and each file
// keeps its form. Add makes a folder if need be, changes nothing in a dataset
// that it refuses, and is safe across goroutines and processes.
func Add(path, name string, file screen.File, windows screen.Windows, list []scenarios.Scenario) error {
	if !filepath.IsLocal(name) || name != filepath.Base(name) {
		return fmt.Errorf("%q cannot name a screen; leave out slashes", name)
	}
	dir := folderOf(path)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	unlock, err := lock(dir)
	if err != nil {
		return err
	}
	defer unlock()

	e, err := openAdder(path)
	if err != nil {
		return err
	}
	image := "screens/" + name + "." + file.Format
	changes := []change{{e.images.path(image), file.Data}}
	windowFile := ""
	if windows != nil {
		windowFile = "screens/" + name + ".json"
		changes = append(changes, change{e.images.path(windowFile), encodeWindows(windows)})
	}
	var added []scenarios.Scenario
	for _, s := range list {
		s.Image = image
		s.Windows = windowFile
		added = append(added, s)
	}
	edits, err := e.replace(image, added)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(e.images.path("screens"), 0o755); err != nil {
		return err
	}
	// The rows go last, so that none ever names a missing file.
	for _, c := range append(changes, edits...) {
		if err := atomicfile.Write(c.path, c.data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// lock waits until no other process is changing the dataset in dir.
func lock(dir string) (unlock func(), err error) {
	held := flock.New(filepath.Join(dir, ".lock"))
	if err := held.Lock(); err != nil {
		return nil, fmt.Errorf("locking %s: %w", dir, err)
	}
	return func() { _ = held.Close() }, nil // the lock goes with the file
}

// PrepareAdd makes the dataset's folder if need be, with the mode perm, and
// returns the error that [Add] would give for any screen.
func PrepareAdd(path string, perm os.FileMode) error {
	if err := os.MkdirAll(folderOf(path), perm); err != nil {
		return err
	}
	e, err := openAdder(path)
	if err != nil {
		return err
	}
	_, err = e.replace("screens/", nil)
	return err
}
