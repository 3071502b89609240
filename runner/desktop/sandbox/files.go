package sandbox

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"syscall"
	"time"
)

// fileTime is the date of every file in a new home, so that file managers
// show the same from one recording to the next.
var fileTime = time.Date(2025, time.March, 14, 9, 30, 0, 0, time.UTC)

// writeFiles fills the desktop's folder: the given home first, then the settings.
func (d *Desktop) writeFiles() (err error) {
	if d.folder, err = os.OpenRoot(d.place.reach(d.place.folder())); err != nil {
		return err
	}
	if err := errors.Join(d.mkdir("tmp"), d.mkdir("home")); err != nil {
		return err
	}
	if d.options.Home != nil {
		if err := fs.WalkDir(d.options.Home, ".", d.copyToHome); err != nil {
			return fmt.Errorf("copying the home folder: %w", err)
		}
	}
	for name, text := range d.settings() {
		if err := d.write(name, []byte(text), 0o644); err != nil {
			return err
		}
	}
	return fs.WalkDir(d.folder.FS(), ".", func(name string, _ fs.DirEntry, err error) error {
		return errors.Join(err, d.folder.Chtimes(name, fileTime, fileTime))
	})
}

func (d *Desktop) copyToHome(name string, entry fs.DirEntry, err error) error {
	if err != nil {
		return err
	}
	if entry.IsDir() {
		return d.mkdir(path.Join("home", name))
	}
	info, err := fs.Stat(d.options.Home, name)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file", name)
	}
	data, err := fs.ReadFile(d.options.Home, name)
	if err != nil {
		return err
	}
	return d.write(path.Join("home", name), data, 0o644|info.Mode()&0o111)
}

func (d *Desktop) mkdir(name string) error {
	return asUser(func() error { return d.folder.MkdirAll(name, 0o700) })
}

func (d *Desktop) write(name string, data []byte, mode fs.FileMode) error {
	if err := d.mkdir(path.Dir(name)); err != nil {
		return err
	}
	return asUser(func() error { return d.folder.WriteFile(name, data, mode) })
}

// mostBytes is the size of the largest file that is read back from a desktop.
const mostBytes = 64 << 20

// ErrFolder is returned for reading a folder.
var ErrFolder = errors.New("it is a folder")

// ReadHome returns a file of the home folder as it is now. It refuses a link that
// leads out of the desktop's own files, a pipe, and a file of over 64 MB.
func (d *Desktop) ReadHome(name string) ([]byte, error) {
	return readPlain(d.folder, path.Join("home", name))
}

func readPlain(root *os.Root, name string) ([]byte, error) {
	file, err := root.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0) // opening a pipe would wait for a writer
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, ErrFolder
	case !info.Mode().IsRegular() || info.Size() > mostBytes:
		return nil, fmt.Errorf("it is not a plain file of at most %d MB", mostBytes>>20)
	}
	return io.ReadAll(io.LimitReader(file, mostBytes))
}
