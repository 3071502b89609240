package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"time"
)

// fileTime is the date of every file in a new home, so that file managers
// show the same from one recording to the next.
var fileTime = time.Date(2025, time.March, 14, 9, 30, 0, 0, time.UTC)

// writeFiles fills the desktop's folder: the given home first, then the settings.
func (d *Desktop) writeFiles() (err error) {
	if d.folder, err = os.OpenRoot(d.cleaner.folder); err != nil {
		return err
	}
	if err := d.folder.Mkdir("tmp", 0o700); err != nil {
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
		return errors.Join(err, d.giveToUser(name))
	})
}

func (d *Desktop) copyToHome(name string, entry fs.DirEntry, err error) error {
	if err != nil {
		return err
	}
	if entry.IsDir() {
		return d.folder.MkdirAll(path.Join("home", name), 0o700)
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

func (d *Desktop) write(name string, data []byte, mode fs.FileMode) error {
	if err := d.folder.MkdirAll(path.Dir(name), 0o700); err != nil {
		return err
	}
	if err := d.folder.WriteFile(name, data, mode); err != nil {
		return err
	}
	return d.giveToUser(name)
}

// giveToUser dates a file and gives it to the desktop's user.
func (d *Desktop) giveToUser(name string) error {
	if err := d.folder.Chtimes(name, fileTime, fileTime); err != nil || os.Geteuid() != 0 {
		return err
	}
	return d.folder.Lchown(name, nobody, nobody)
}
