package runs

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/focusbench/focusbench/scenarios/screen"
)

// Only its owner can read what a run holds of screens, commands and replies.
const (
	PrivateFile = 0o600
	PrivateDir  = 0o700
)

// turnedMark is in the name of a screenshot that is shown as its orientation tag
// says. Some stored runs ignored the tag, and the mark keeps their scenarios apart.
const turnedMark = "-turned"

// ScreenNames finds the names of screenshots in a text.
var ScreenNames = regexp.MustCompile(`[0-9a-f]{24}(` + turnedMark + `)?\.(png|jpeg|webp|gif|bmp|tiff)`)

// ScreenName returns the name under which a run keeps a screenshot that is stored upright.
func ScreenName(file screen.File) string { return Digest(file.Data) + "." + file.Format }

// ScreenOf identifies a screen that came from a file.
func ScreenOf(s *screen.Screen) Screen {
	file, _ := s.Stored()
	name := ScreenName(file)
	if s.Turned() {
		name = strings.Replace(name, ".", turnedMark+".", 1)
	}
	return Screen{File: name, Size: s.Size, Windows: WindowsDigest(s.Windows)}
}

// LoadScreen returns one of the run's screenshots as the run saw it, without its windows.
// It refuses a file that is not what its name says, so a run from elsewhere
// cannot have other files published in a report.
func (r *Reader) LoadScreen(name string) (*screen.Screen, error) {
	path, err := r.findScreen(name)
	if err != nil {
		return nil, err
	}
	data, err := readScreen(path, name)
	if err != nil {
		return nil, damagedScreen(path, err)
	}
	s, err := screen.FromFile(data, nil)
	if err != nil {
		return nil, damaged(path, 0, "%v", err)
	}
	if !strings.Contains(name, turnedMark) {
		return s.Unturned(), nil
	}
	return s, nil
}

func (r *Reader) findScreen(name string) (path string, err error) {
	if name == "" || ScreenNames.FindString(name) != name {
		return "", damaged(r.Dir, 0, "%q is not the name of a screenshot", name)
	}
	for _, p := range r.parts {
		path = filepath.Join(p.file(ScreensDir), name)
		if _, err = os.Lstat(path); err == nil {
			break
		}
	}
	return path, err
}

// KeepScreen stores a screenshot under its [Screen.File] name, unless the run has
// it intact. It copies the file at source if that is the screenshot, and otherwise
// writes data. A file system that can do so shares the blocks of a copy until one changes.
func (w *Writer) KeepScreen(name, source string, data func() ([]byte, error)) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	path := filepath.Join(w.dir, ScreensDir, name)
	if _, err := readScreen(path, name); err == nil {
		if !w.linked {
			return nil
		}
		source = path
	}
	if source != "" && copyScreen(path, source) == nil {
		return nil
	}
	content, err := data()
	if err != nil {
		return err
	}
	return writeScreen(path, bytes.NewReader(content))
}

var errChanged = errors.New("the screenshot has been changed")

// damagedScreen blames the run's file at path, if err says that it has changed.
func damagedScreen(path string, err error) error {
	if errors.Is(err, errChanged) {
		return damaged(path, 0, "%v since the run; delete it to report without it", errChanged)
	}
	return err
}

// readScreen returns the file at path, if it is the screenshot of that name.
func readScreen(path, name string) ([]byte, error) {
	file, err := openRegular(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	if err == nil && !strings.HasPrefix(name, Digest(data)) {
		return nil, errChanged
	}
	return data, err
}

// openRegular refuses a link, which could lead anywhere, and a pipe, which would wait for ever.
func openRegular(path string) (*os.File, error) {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return nil, damaged(path, 0, "it is not a regular file")
	}
	return os.Open(path)
}

func copyScreen(path, source string) error {
	file, err := openRegular(source)
	if err != nil {
		return err
	}
	defer file.Close()
	return writeScreen(path, file)
}

// writeScreen replaces the file at path with a private one, if content is what its name says.
func writeScreen(path string, content io.Reader) error {
	return replaceScreen(path, func(partial string) error {
		file, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, PrivateFile)
		if err != nil {
			return err
		}
		_, err = io.Copy(file, content)
		return errors.Join(err, file.Close())
	})
}

// replaceScreen has create make a file, and moves it to path if it is the screenshot of that name.
func replaceScreen(path string, create func(partial string) error) error {
	partial := path + ".partial"
	_ = os.Remove(partial) // a crash may have left it
	defer os.Remove(partial)
	if err := create(partial); err != nil {
		return err
	}
	if _, err := readScreen(partial, filepath.Base(path)); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.Rename(partial, path)
}
