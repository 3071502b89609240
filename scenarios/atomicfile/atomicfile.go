// Package atomicfile replaces files in one step.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with data. A reader, or a crash, finds the
// old file or the new one, whole; so do several writers at once. A new file
// gets perm less the umask, and one that exists keeps its mode. A link at path
// is replaced, and what it led to is left alone.
func Write(path string, data []byte, perm fs.FileMode) error {
	temporary := filepath.Join(filepath.Dir(path), "."+rand.Text()+".partial")
	if err := writeVia(temporary, path, data, perm); err != nil {
		_ = os.Remove(temporary) // it may not have been made
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return nil
}

func writeVia(temporary, path string, data []byte, perm fs.FileMode) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists {
		perm = old.Mode().Perm()
	}
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	if exists {
		// Gives back what the umask took. A file system without modes refuses, and loses nothing.
		_ = file.Chmod(perm)
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}
